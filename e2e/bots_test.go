package e2e_test

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// starter is a program of examples. Its search guesses a tenth of the way up.
type starter struct {
	file  string
	build func(t *testing.T, source string) (command []string)
}

var starters = map[string]starter{
	"Python": {"bot.py", func(t *testing.T, source string) []string {
		return []string{testkit.Need(t, "python3"), source}
	}},
	"Java": {"Bot.java", func(t *testing.T, source string) []string {
		classes := t.TempDir()
		compileStarter(t, "javac", "-d", classes, source)
		return []string{testkit.Need(t, "java"), "-cp", classes, "Bot"}
	}},
	"C++": {"bot.cpp", func(t *testing.T, source string) []string {
		bot := filepath.Join(t.TempDir(), "bot")
		compileStarter(t, "g++", "-std=c++17", "-o", bot, source)
		return []string{bot}
	}},
}

func compileStarter(t *testing.T, compiler string, args ...string) {
	output, err := exec.CommandContext(t.Context(), testkit.Need(t, compiler), args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// builtBot is the command that runs a bot.
type builtBot []string

// compile builds a copy of the starter, with some replacements in its source.
func (s starter) compile(t *testing.T, replacements ...string) builtBot {
	source, err := os.ReadFile(filepath.Join("..", "examples", s.file))
	require.NoError(t, err)
	changed := strings.NewReplacer(replacements...).Replace(string(source))
	path := filepath.Join(t.TempDir(), s.file)
	require.NoError(t, os.WriteFile(path, []byte(changed), 0o600))
	return s.build(t, path)
}

func (b builtBot) run(t *testing.T, dir, address string, args ...string) (stdout, stderr string, status int) {
	command := exec.CommandContext(t.Context(), b[0], b[1:]...)
	command.Dir = dir
	command.Args = append(command.Args, "127.0.0.1", port(address))
	command.Args = append(command.Args, args...)
	return runProgram(t, command, "")
}

func (b builtBot) succeeds(t *testing.T, dir, address string, args ...string) (stdout string) {
	stdout, stderr, status := b.run(t, dir, address, args...)
	require.Zero(t, status, stderr)
	return stdout
}

func TestTheStarterBots(t *testing.T) {
	t.Parallel()
	for language, starter := range starters {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			bot, server := starter.compile(t), serve(t, "--rate-limit", "0")
			t.Run("keeps its name", func(t *testing.T) { testBotKeepsItsName(t, bot, server.Site) })
			t.Run("loses no reply", func(t *testing.T) { testBotLosesNoReply(t, bot) })
			t.Run("does homework", func(t *testing.T) {
				testBotDoesHomework(t, bot, starter.compile(t, "/ 10", "/ 2"), server.Site)
			})
		})
	}
}

func testBotKeepsItsName(t *testing.T, bot builtBot, server testkit.Site) {
	server.T = t
	home := t.TempDir()
	printed := bot.succeeds(t, home, server.Telnet, "Robo Rex") + bot.succeeds(t, home, server.Telnet, "Robo Rex")
	board := server.JSON().Do("top hard bots")
	require.Equal(t, []string{"Robo Rex"}, board.RowNames())
	assert.Contains(t, printed, fmt.Sprintf("That took %d guesses.", board.Int("rows.0.guesses")))

	elsewhere := t.TempDir()
	_, stderr, status := bot.run(t, elsewhere, server.Telnet, "Robo Rex")
	assert.NotZero(t, status)
	assert.Contains(t, stderr, "is taken")
	kept, err := os.ReadFile(filepath.Join(home, "Robo Rex.code"))
	require.NoError(t, err)
	code := strings.TrimSpace(string(kept))
	bot.succeeds(t, elsewhere, server.Telnet, "Robo Rex", code)

	same := server.JSON()
	same.Do("bot Robo Rex code=%s", code)
	assert.Equal(t, []string{"hard 3"}, same.Do("stats").Table("rows", "level", "won"))
}

// testBotLosesNoReply sends all the replies at once, so that the bot reads ahead.
func testBotLosesNoReply(t *testing.T, bot builtBot) {
	const replies = `{"type":"welcome","text":"Hello"}
{"type":"game","min":1,"max":1,"guesses":0}
{"type":"verdict","verdict":"correct","guesses":1}
`
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = listener.Close() }()
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer func() { _ = conn.Close() }()
		_ = conn.SetDeadline(time.Now().Add(time.Minute))
		_, _ = io.WriteString(conn, replies)
		_ = conn.(*net.TCPConn).CloseWrite()
		_, _ = io.Copy(io.Discard, conn)
	}()
	assert.Contains(t, bot.succeeds(t, t.TempDir(), listener.Addr().String(), "Rex"), "It was 1.")
}

func testBotDoesHomework(t *testing.T, poor, improved builtBot, server testkit.Site) {
	server.T = t
	teacher, home := server.Player("Teacher"), t.TempDir()
	teacher.Do("class new Mine")
	card := teacher.AddList("Mia Roy\n").Str("rows.0.code")
	for _, homework := range []string{"easy 3d", "classic 3d --bot", "hard 3d --bot", "easy 3d --bot --from 2d"} {
		teacher.Do("class assign %s", homework)
	}

	printed := poor.succeeds(t, home, server.Telnet, card)
	marks := teacher.Do("class gradebook")
	assert.Equal(t, []string{"none", "earned", "earned", "none"}, marks.Table("rows.0.marks", "state"))
	for _, number := range []int{2, 3} {
		points := marks.Int(fmt.Sprintf("rows.0.marks.%d.points", number-1))
		assert.Less(t, points, 50)
		assert.Contains(t, printed, fmt.Sprintf("Homework %d: %d points.", number, points))
	}

	stopped := server.Text()
	stopped.Do("bot %s", card)
	stopped.Do("homework 3")
	stopped.Do("1")
	printed = improved.succeeds(t, home, server.Telnet, card)
	assert.Contains(t, printed, "Homework 2: 100 points.")
	assert.Contains(t, printed, "Homework 3: 100 points.")
	files, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, files, "a card's code is not left on a shared computer")
}
