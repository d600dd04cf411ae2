package e2e_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
		// The interpreter itself, and no launcher that needs the PATH.
		python, err := exec.Command(testkit.Need(t, "python3"), "-c", "import sys; print(sys.executable)").Output()
		require.NoError(t, err)
		return []string{strings.TrimSpace(string(python)), source}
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

// withSSH prepares a run in which the program ssh is a shell script.
func (b builtBot) withSSH(t *testing.T, script, dir, address string, args ...string) *exec.Cmd {
	programs := t.TempDir()
	// A shell writes it, since a file that this process has open for writing may be too busy to run.
	write := exec.Command("sh", "-c", `printf '#!/bin/sh\n%s\n' "$0" > ssh && chmod +x ssh`, script)
	write.Dir = programs
	require.NoError(t, write.Run())
	args = slices.Concat(b[1:], []string{"127.0.0.1", port(address)}, args)
	command := exec.CommandContext(t.Context(), b[0], args...)
	command.Dir, command.Env = dir, append(os.Environ(), "PATH="+programs+":"+os.Getenv("PATH"))
	return command
}

// realSSH runs OpenSSH without the user's own files, after showing its arguments.
func realSSH(t *testing.T) string {
	return `echo "ssh $*" >&2; exec ` + testkit.Need(t, "ssh") + ` -F none -oUserKnownHostsFile=/dev/null "$@"`
}

func (b builtBot) run(t *testing.T, dir, address string, args ...string) (stdout, stderr string, status int) {
	return runProgram(t, b.withSSH(t, realSSH(t), dir, address, args...), "")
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
			// It halves, and does so with eggs too.
			improved := starter.compile(t, "/ 10", "/ 2", "rule.eggs > 0", "rule.eggs > 2")
			t.Run("keeps its name", func(t *testing.T) { testBotKeepsItsName(t, bot, server.Site) })
			t.Run("loses no reply", func(t *testing.T) { testBotLosesNoReply(t, bot) })
			t.Run("explains", func(t *testing.T) { testBotExplainsWhatIsWrong(t, bot, server.Site) })
			t.Run("finishes every level", func(t *testing.T) { testBotFinishesEveryLevelBadly(t, bot) })
			t.Run("loses an egg game", func(t *testing.T) { testBotSaysHowItLost(t, improved) })
			t.Run("does homework", func(t *testing.T) { testBotDoesHomework(t, bot, improved, server.Site) })
		})
	}
}

func testBotKeepsItsName(t *testing.T, bot builtBot, server testkit.Site) {
	server.T = t
	home := t.TempDir()
	printed := bot.succeeds(t, home, server.SSH, "Robo Rex") + bot.succeeds(t, home, server.SSH, "Robo Rex")
	board := server.JSON().Do("top hard bots")
	require.Equal(t, []string{"Robo Rex"}, board.RowNames())
	assert.Contains(t, printed, fmt.Sprintf("That took %d guesses.", board.Int("rows.0.guesses")))

	elsewhere := t.TempDir()
	_, stderr, status := bot.run(t, elsewhere, server.SSH, "Robo Rex")
	assert.NotZero(t, status)
	assert.Contains(t, stderr, "is taken")
	kept, err := os.ReadFile(filepath.Join(home, "Robo Rex.code"))
	require.NoError(t, err)
	code := strings.TrimSpace(string(kept))
	bot.succeeds(t, elsewhere, server.SSH, "Robo Rex", code)

	same := server.JSON()
	same.Do("bot Robo Rex code=%s", code)
	assert.Equal(t, []string{"hard 3"}, same.Do("stats").Table("rows", "level", "won"))
}

// testBotLosesNoReply sends all the replies at once, so that the bot reads ahead.
func testBotLosesNoReply(t *testing.T, bot builtBot) {
	const replies = `{"type":"ok"}
{"type":"welcome","text":"Hello"}
{"type":"game","level":"hard","min":1,"max":1,"guesses":0}
{"type":"verdict","verdict":"correct","guesses":1}`
	command := bot.withSSH(t, "echo '"+replies+"'; cat >/dev/null", t.TempDir(), "127.0.0.1:1", "Rex")
	stdout, stderr, _ := runProgram(t, command, "")
	assert.Contains(t, stdout, "It was 1.", stderr)
}

func testBotExplainsWhatIsWrong(t *testing.T, bot builtBot, server testkit.Site) {
	impatient := strings.Replace(realSSH(t), `"$@"`, `-oConnectTimeout=1 "$@"`, 1)
	for _, wrong := range []string{server.Telnet, server.Web, testkit.FreeAddress(t)} {
		_, stderr, status := runProgram(t, bot.withSSH(t, impatient, t.TempDir(), wrong, "Rex"), "")
		assert.Equal(t, 1, status)
		assert.Contains(t, stderr, "-oConnectTimeout=10")
		assert.Contains(t, stderr, "port "+port(wrong)+". Use the host and port of the ssh line on your card.")
	}
	withoutSSH := bot.withSSH(t, "", t.TempDir(), server.SSH, "Rex")
	withoutSSH.Env = append(withoutSSH.Env, "PATH="+t.TempDir())
	_, stderr, _ := runProgram(t, withoutSSH, "")
	assert.Contains(t, stderr, "needs the ssh program")
}

// homeworkOn sets homework for bots on some levels, runs a student's bot, and gives what it printed and its marks.
func homeworkOn(t *testing.T, bot builtBot, levels ...string) (printed string, points []int) {
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	teacher.Do("class new Mine")
	card := teacher.AddList("Mia Roy\n").Str("rows.0.code")
	for _, level := range levels {
		teacher.Do("class assign %s 3d --bot", level)
	}
	printed = bot.succeeds(t, t.TempDir(), node.SSH, card)
	marks := teacher.Do("class gradebook")
	for i := range levels {
		points = append(points, marks.Int(fmt.Sprintf("rows.0.marks.%d.points", i)))
	}
	return printed, points
}

var everyLevel = []string{"classic", "easy", "medium", "hard", "eggs", "liar"}

func testBotFinishesEveryLevelBadly(t *testing.T, bot builtBot) {
	printed, points := homeworkOn(t, bot, everyLevel...)
	assert.Equal(t, len(everyLevel), strings.Count(printed, "It was "), printed)
	assert.Positive(t, slices.Min(points))
	assert.Less(t, slices.Max(points), 50)
}

func testBotSaysHowItLost(t *testing.T, halving builtBot) {
	printed, _ := homeworkOn(t, halving, "eggs")
	assert.Regexp(t, `not found in \d+ guesses: out of eggs\.`, printed)
}

func TestTheMarkedFunctionIsEnoughForParOnEveryLevel(t *testing.T) {
	t.Parallel()
	good, err := os.ReadFile("testdata/good_bot.py")
	require.NoError(t, err)
	const endOfTheirPart = "# ======== The rest"
	bot := starters["Python"].compile(t, endOfTheirPart, string(good)+endOfTheirPart)
	_, points := homeworkOn(t, bot, everyLevel...)
	assert.Equal(t, slices.Repeat([]int{100}, len(everyLevel)), points)
}

func TestTheHomeworkScreenGivesAStarterThatRunsAsItSays(t *testing.T) {
	t.Parallel()
	server := serve(t, "--rate-limit", "0")
	teacher := server.Player("Teacher")
	teacher.Do("class new Mine")
	card := teacher.AddList("Mia Roy\n").Str("rows.0.code")
	teacher.Do("class assign classic 3d --bot")
	student := server.Text()
	student.Send(card + "\nhomework")
	shown := student.Match(`(http://\S+/bot\.py)\s+python3 bot\.py 127\.0\.0\.1 (\d+)\s`)
	assert.Equal(t, port(server.SSH), shown[2])

	source, _ := fetch(t, oneOff, shown[1])
	file := filepath.Join(t.TempDir(), "bot.py")
	require.NoError(t, os.WriteFile(file, []byte(source), 0o600))
	bot := builtBot(starters["Python"].build(t, file))
	printed, stderr, _ := runProgram(t, bot.withSSH(t, realSSH(t), t.TempDir(), server.SSH), card+"\n")
	assert.Contains(t, printed, "Homework 1: ", stderr)

	p := browse(t, "http://"+server.Web, phone)
	p.fill("Your name", card+"\r")
	p.shows("java Bot.java 127.0.0.1 " + port(server.SSH))
	p.audit("homework for bots")
	assert.Equal(t, source, evaluate[string](p, `fetch(one("a[download]").href).then(file => file.text())`))
}

func testBotDoesHomework(t *testing.T, poor, improved builtBot, server testkit.Site) {
	server.T = t
	teacher, home := server.Player("Teacher"), t.TempDir()
	teacher.Do("class new Mine")
	card := teacher.AddList("Mia Roy\n").Str("rows.0.code")
	for _, homework := range []string{"easy 3d", "classic 3d --bot", "hard 3d --bot", "easy 3d --bot --from 2d"} {
		teacher.Do("class assign %s", homework)
	}

	printed, sshLine, _ := runProgram(t, poor.withSSH(t, realSSH(t), home, server.SSH), card+"\n")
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
	printed, stderr, _ := improved.run(t, home, server.SSH, card)
	assert.Contains(t, stderr, "127.0.0.1 json")
	assert.NotContains(t, sshLine+stderr, card)
	assert.Contains(t, printed, "Homework 2: 100 points.")
	assert.Contains(t, printed, "Homework 3: 100 points.")
	files, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, files, "a card's code is not left on a shared computer")
}
