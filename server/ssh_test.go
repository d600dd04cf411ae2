package server_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"highlow/internal/testkit"
)

func TestEveryWayOfLoggingInWorksWithoutAQuestion(t *testing.T) {
	node := testkit.Start(t)
	for name, method := range map[string]ssh.AuthMethod{
		"key": ssh.PublicKeys(testkit.NewKey(t)), "password": ssh.Password("anything"),
		"keyboard": ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
			return nil, errors.New("asked")
		}),
	} {
		client, err := testkit.TrySSH(t, node.SSH, "ada", method)
		require.NoError(t, err, name)
		client.Shell().Expect("Your name [ada]: ")
	}
	testkit.SSH(t, node.SSH, nil).Shell().Expect("Your name: ")
	_, err := testkit.TrySSH(t, node.SSH, "ada")
	require.Error(t, err, "none is for guest alone")
	client, err := testkit.TrySSH(t, node.SSH, "\x1b[31m\u202e", ssh.Password(""))
	require.NoError(t, err)
	assert.NotContains(t, client.Shell().Expect("Your name: "), "\x1b")
}

// pretender offers a key that it cannot prove. The server says that the key would
// do, turns down the signature for its format, and lets it try another way.
type pretender struct{ ssh.Signer }

func (pretender) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return &ssh.Signature{Format: "none"}, nil
}

func TestOnlyAProvenKeyIdentifiesAPlayer(t *testing.T) {
	node, key := testkit.Start(t), testkit.NewKey(t)
	testkit.SSH(t, node.SSH, key).Shell().Say("Ada\ny", "now signs you in")
	client, err := testkit.TrySSH(t, node.SSH, "ada", ssh.PublicKeys(pretender{key}), ssh.Password("x"))
	require.NoError(t, err)
	assert.NotContains(t, client.Shell().Expect("Your name"), "Welcome")
}

func TestACommandPrintsJustItsResultWithATrueStatus(t *testing.T) {
	node := testkit.Start(t)
	class := node.Class("--ask ID?")
	teacher := "Teacher\n" + class.Host.Code + "\n"
	for _, c := range []struct {
		command, input, stdout, stderr string
		status                         int
	}{
		{"top easy", "", `^easy: 0 to 999, par 10\n  No scores yet. Be the first!\n$`, `^$`, 0},
		{"top nonsense", "", `^$`, `don't know "nonsense"`, 1},
		{"rm -rf /", "", `^$`, `don't know "rm"`, 1},
		{"42", "", `^$`, `No game is running`, 1},
		{"top " + strings.Repeat("'a ", 20_000), "", `^$`, `too long`, 1},
		{"stats", "", `^$`, `Your name: \n.*not carried out`, 1},
		{"stats", teacher, `^No games yet.*\n$`, `Welcome back`, 0},
		{"export " + class.Code, teacher, "^\ufeffrank,name,alias,answer,solved,guesses,points\r\n$", `player code`, 0},
		{"export " + class.Code, "quit\n", `^$`, `not carried out`, 1},
		{"export " + class.Code, "Stranger\n", `^$`, `Only the host`, 1},
		{"join " + class.Code, "Ada\n", `ID\?`, `not carried out`, 1},
		{"join " + class.Code, "Bob\n7\nquit\n", `You are in`, `lobby> `, 0},
		{"play easy", "Cy\ngiveup\n0\nnever read\n", `(?s)^Guess my number.*My number was[^>]*$`, `Enter a guess: `, 0},
		{"bot Teacher", "", `wrong-kind`, `^$`, 1},
	} {
		stdout, stderr, status := testkit.SSH(t, node.SSH, nil).Run(c.command, c.input)
		assert.Regexp(t, c.stdout, stdout, c.command)
		assert.Regexp(t, c.stderr, stderr, c.command)
		assert.Equal(t, c.status, status, "%.40s with %q", c.command, c.input)
	}
}

func TestWatchAsACommandOutlastsItsInput(t *testing.T) {
	node := testkit.Start(t)
	class := node.Class("")
	client := testkit.SSH(t, node.SSH, nil)
	watcher := client.Start(client.Session(), "watch "+class.Code)
	require.NoError(t, watcher.In.Close())
	watcher.Expect("0 players joined")
	node.Player("Ada").Do("join %s", class.Code)
	watcher.Expect("Ada")
}

func TestColourOnlyOnATerminalThatHasIt(t *testing.T) {
	client := testkit.SSH(t, testkit.Start(t).SSH, nil)
	for _, c := range []struct {
		term, noColor string
		width         int
		colour        bool
	}{{"xterm", "", 80, true}, {"xterm", "1", 80, false}, {"dumb", "", 80, false}, {"xterm", "", 0, false}} {
		session := client.Session()
		require.NoError(t, session.RequestPty(c.term, c.width/4, c.width, nil))
		require.NoError(t, session.Setenv("NO_COLOR", c.noColor))
		output, err := session.Output("top classic")
		require.NoError(t, err)
		assert.Contains(t, string(output), "Be the first!\r\n")
		assert.Equal(t, c.colour, strings.Contains(string(output), "\x1b"), "%+v", c)
	}
}

func TestResizesBeforeAndDuringASessionDoNotHangIt(t *testing.T) {
	client := testkit.SSH(t, testkit.Start(t).SSH, nil)
	session := client.Session()
	require.NoError(t, session.RequestPty("xterm", 24, 80, nil))
	for range 3 {
		require.NoError(t, session.WindowChange(30, 100))
	}
	p := client.Start(session, "")
	p.SignUp("Ada")
	p.Send("1")
	testkit.Together(t, 2, func(i int) {
		if i == 0 {
			p.Halve()
			return
		}
		for n := range 200 {
			require.NoError(t, session.WindowChange(24, 80+n))
		}
	})
}

func TestCtrlCClearsALineAndQuitsOnAnEmptyOne(t *testing.T) {
	node := testkit.Start(t)
	for _, keys := range []string{"junk\x03top\r\x03", "top\r\x04", "top\rjson\rwatch\r\x03"} {
		term := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "")
		term.Type(keys)
		assert.Contains(t, term.Rest(), "No scores yet")
		assert.NoError(t, term.Session.Wait())
	}
}

func TestThereIsNothingButTheGame(t *testing.T) {
	node := testkit.Start(t)
	client := testkit.SSH(t, node.SSH, nil)
	_, err := client.Dial("tcp", node.Telnet)
	assert.Error(t, err, "local forwarding")
	_, err = client.Listen("tcp", "127.0.0.1:0")
	assert.Error(t, err, "remote forwarding")
	assert.Error(t, client.Session().RequestSubsystem("sftp"))
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		granted, err := client.Session().SendRequest(request, true, nil)
		require.NoError(t, err)
		assert.False(t, granted, request)
	}
}

func TestSessionsOfOneConnectionAreCappedAndEndSeparately(t *testing.T) {
	client := testkit.SSH(t, testkit.Start(t).SSH, nil)
	first := client.Session()
	client.Start(first, "watch classic").Expect("classic")
	var last *testkit.Peer
	for range 9 {
		last = client.Shell()
	}
	_, err := client.NewSession()
	require.ErrorContains(t, err, "too many sessions")
	require.NoError(t, first.Close())
	testkit.Eventually(t, "room for another session", func() bool {
		_, err := client.NewSession()
		return err == nil
	})
	last.SignUp("Ada")
}
