package e2e_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestTheStarterBots(t *testing.T) {
	t.Parallel()
	examples, err := filepath.Abs("../examples")
	require.NoError(t, err)
	for language, build := range map[string]func(t *testing.T) []string{
		"Python": func(t *testing.T) []string { return []string{testkit.Need(t, "python3"), examples + "/bot.py"} },
		"Java": func(t *testing.T) []string {
			testkit.Need(t, "javac") // java needs it to run a source file
			return []string{testkit.Need(t, "java"), examples + "/Bot.java"}
		},
		"C++": func(t *testing.T) []string {
			bot := filepath.Join(t.TempDir(), "bot")
			compile := exec.CommandContext(t.Context(), testkit.Need(t, "g++"), "-std=c++17", "-o", bot, "bot.cpp")
			compile.Dir = examples
			output, err := compile.CombinedOutput()
			require.NoError(t, err, "%s", output)
			return []string{bot}
		},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			program, p := build(t), serve(t)
			play := func(dir string, code ...string) (stdout, stderr string, status int) {
				command := exec.CommandContext(t.Context(), program[0], program[1:]...)
				command.Dir = dir
				command.Args = append(command.Args, "127.0.0.1", port(p.Telnet), "Robo Rex")
				command.Args = append(command.Args, code...)
				return runProgram(t, command, "")
			}
			home, printed := t.TempDir(), ""
			for range 2 {
				stdout, stderr, status := play(home)
				require.Zero(t, status, stderr)
				printed += stdout
			}
			board := p.JSON().Do("top hard bots")
			require.Equal(t, []string{"Robo Rex"}, board.RowNames())
			assert.Contains(t, printed, fmt.Sprintf("That took %d guesses.", board.Int("rows.0.guesses")))

			elsewhere := t.TempDir()
			_, stderr, status := play(elsewhere)
			assert.NotZero(t, status)
			assert.Contains(t, stderr, "is taken")
			code, err := os.ReadFile(filepath.Join(home, "Robo Rex.code"))
			require.NoError(t, err)
			_, stderr, status = play(elsewhere, strings.TrimSpace(string(code)))
			assert.Zero(t, status, stderr)

			bot := p.JSON()
			bot.Do("bot Robo Rex code=%s", strings.TrimSpace(string(code)))
			assert.Equal(t, []string{"hard 3"}, bot.Do("stats").Table("rows", "level", "won"))
		})
	}
}
