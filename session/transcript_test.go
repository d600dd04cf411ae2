package session_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"highlow/game"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

// TestTranscripts replays each testdata/*.txt on a server of its own. To add one,
// write its steps, and run go test ./session -run Transcript -update. The steps are:
//
//	Ada> play easy                       Ada enters a line, over telnet if she is new
//	! Ada connects                       on a new connection
//	! Ada connects by ssh                with a key that stays hers
//	! Ada's next classic secret is 42    for the player of that name, in a solo game
//	# A comment
//
// Indented lines are what came back, with a dot for an empty one. Placeholders such
// as <code1> and <contest1> can be typed too. A contest game is fixed by leaving the
// adversary no coin to flip: in classic, 36 68 84 92 96 98 99 100.
//
// Views that change by the clock are out of reach. In text a watch ends with its
// first view; in JSON, end it before the view changes. A wait must not block.
func TestTranscripts(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(path)
			require.NoError(t, err)
			got := replay(t, string(want))
			if *update {
				require.NoError(t, os.WriteFile(path, []byte(got), 0o600))
				return
			}
			require.Equal(t, string(want), got, "if the change is meant: go test ./session -run Transcript -update")
		})
	}
}

var (
	typeStep    = regexp.MustCompile(`^(\w+)> ?(.*)$`)
	connectStep = regexp.MustCompile(`^! (\w+) connects( by ssh)?$`)
	secretStep  = regexp.MustCompile(`^! (.+)'s next (\w+) secret is (\d+)$`)

	// probe is a line that changes nothing at any prompt. Its refusal marks the
	// end of whatever was sent before.
	probe = strings.Repeat("x", 1100)
)

type person struct {
	*testkit.Peer // nil while not connected
	name          string
	key           ssh.Signer
}

// stage is a transcript being played.
type stage struct {
	t       *testing.T
	node    *testkit.Node
	people  []*person
	refusal *regexp.Regexp // of the probe, in text or JSON
	masks   *masks
	record  strings.Builder
}

func replay(t *testing.T, script string, changes ...func(*testkit.Setup)) string {
	node := testkit.Start(t, append(changes, testkit.From(testkit.Monday))...)
	words, _, _ := strings.Cut(node.JSON().Refused("line-too-long", "%s", probe).Text, "\n")
	s := &stage{t: t, node: node, masks: newMasks(node)}
	s.refusal = regexp.MustCompile(fmt.Sprintf(`(?m)(^\{.*%s.*|%[1]s\r?)\n`, regexp.QuoteMeta(words)))
	for line := range strings.Lines(script) {
		if !strings.HasPrefix(line, " ") {
			s.step(strings.TrimRight(line, "\r\n"))
		}
	}
	return s.record.String()
}

func (s *stage) step(line string) {
	if m := typeStep.FindStringSubmatch(line); m != nil {
		p := s.person(m[1])
		if p.Peer == nil {
			s.step("! " + p.name + " connects")
		}
		s.record.WriteString(line + "\n")
		p.Send(s.masks.reveal(m[2]))
		s.settle(p)
		return
	}
	s.record.WriteString(line + "\n")
	if m := connectStep.FindStringSubmatch(line); m != nil {
		s.connect(s.person(m[1]), m[2] != "")
	} else if m := secretStep.FindStringSubmatch(line); m != nil {
		s.setSecret(m[1], m[2], m[3])
	} else {
		require.True(s.t, line == "" || line[0] == '#', "not a step: %s", line)
	}
}

func (s *stage) person(name string) *person {
	for _, p := range s.people {
		if p.name == name {
			return p
		}
	}
	p := &person{name: name, key: testkit.NewKey(s.t)}
	s.people = append(s.people, p)
	return p
}

func (s *stage) connect(p *person, bySSH bool) {
	if p.Peer != nil {
		p.Hang()
	}
	if bySSH {
		p.Peer = testkit.SSH(s.t, s.node.SSH, p.key).Shell()
	} else {
		p.Peer = s.node.Text()
	}
	s.settle(p)
}

// setSecret stores a new solo game, which the player's next play resumes.
func (s *stage) setSecret(name, levelName, secret string) {
	profile, err := s.node.Arena.Named(name)
	require.NoError(s.t, err)
	level, ok := game.LevelNamed(levelName)
	require.True(s.t, ok, "no level %s", levelName)
	next := game.New(level, false)
	next.Secret, err = strconv.ParseInt(secret, 10, 64)
	require.NoError(s.t, err)
	require.NoError(s.t, s.node.Store.Write(func(tx *store.Tx) error {
		last, _ := tx.SoloGame(profile.ID, level, false)
		tx.StartSolo(store.Play{Game: next, Player: profile.ID, Serial: last.Serial + 1})
		return nil
	}))
}

// settle records the reply to one person's step, and then everybody else's news.
func (s *stage) settle(actor *person) {
	s.write(s.drain(actor))
	for _, p := range s.people {
		if p == actor || p.Peer == nil {
			continue
		}
		if news := strings.TrimLeft(s.drain(p), "\r\n"); news != "" {
			s.record.WriteString("  " + p.name + " sees:\n")
			s.write(news)
		}
	}
}

// quietProbes is how many probes in a row must bring no news. More than one is
// needed, since a session may answer a line before it looks at news that is due.
const quietProbes = 8

// drain returns all that a person has been sent, without the replies to probes.
func (s *stage) drain(p *person) string { return ansi.Strip(s.drainRaw(p)) }

func (s *stage) drainRaw(p *person) string {
	p.Send(probe)
	output, open := p.Before(s.refusal)
	prompt := ""
	for quiet := 0; open && quiet < quietProbes; {
		p.Send(probe)
		var more string
		more, open = p.Before(s.refusal)
		switch _, news, hasNews := strings.Cut(more, "\n"); {
		case strings.HasPrefix(more, "{"):
			output, quiet = output+more, 0
		case hasNews: // after the prompt that the last probe brought back
			output, quiet = output+"\n"+news, 0
		default:
			prompt, quiet = more, quiet+1
		}
	}
	if !open {
		p.Peer = nil
		return strings.TrimRight(output, "\r\n") + "\n(the connection ends)"
	}
	p.Expect(strings.TrimSuffix(prompt, "\x1b[28m")) // that ends the concealing of a code, once it is typed
	return output
}

func (s *stage) write(output string) {
	s.masks.learn(output)
	for line := range strings.Lines(output) {
		if strings.HasPrefix(line, "{") {
			line = spellOut(s.t, line)
		}
		for line := range strings.Lines(s.masks.hide(line)) {
			line = strings.TrimRight(line, " \r\n")
			if line == "" {
				line = "." // an empty line would be a step, and editors strip a blank one
			}
			s.record.WriteString("    " + line + "\n")
		}
	}
}
