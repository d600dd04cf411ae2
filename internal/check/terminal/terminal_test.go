//go:build linux

package terminal_test

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/check/terminal"
	"highlow/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func launch(t *testing.T, limits terminal.Limits, script string) (*terminal.Runner, terminal.Turn) {
	program := terminal.Program{Args: []string{testkit.Need(t, "sh"), "-c", script}, Scratch: t.TempDir()}
	runner := terminal.NewRunner(program, limits)
	t.Cleanup(runner.Close)
	turn, err := runner.Launch(t.Context())
	require.NoError(t, err)
	return runner, turn
}

func TestAPauseIsNotTakenForAWait(t *testing.T) {
	limits := terminal.DefaultLimits()
	limits.Silence = time.Millisecond
	runner, opening := launch(t, limits, `printf 'Wait: '; sleep 0.1; printf '\033[1mName?\033[0m '
		read name; pause; read more; echo "Hello $name"`)
	assert.Equal(t, terminal.Turn{Text: "Wait: Name? "}, opening)
	assert.Equal(t, terminal.Turn{Typed: "Zoë"}, runner.Type(t.Context(), "Zoë"))
	assert.Equal(t, terminal.Turn{Text: "Hello Zoë\n", State: terminal.Ended}, runner.Type(t.Context(), ""))
	assert.True(t, runner.Exact())
}

func TestEveryReplyIsWhole(t *testing.T) {
	runner, _ := launch(t, terminal.DefaultLimits(), `while read line; do printf "$line "; printf "$line"; done`)
	for range 500 {
		require.Equal(t, "go go", runner.Type(t.Context(), "go").Text)
	}
}

func TestSilenceStandsInForTheSystem(t *testing.T) {
	limits := terminal.DefaultLimits()
	limits.SilenceOnly, limits.Silence = true, 300*time.Millisecond
	runner, opening := launch(t, limits, `printf 'Name? '; read name`)
	assert.Equal(t, terminal.Turn{Text: "Name? "}, opening)
	assert.False(t, runner.Exact())
}

func TestHowAProgramStops(t *testing.T) {
	for script, want := range map[string]terminal.State{
		`exit 3`:              terminal.Failed,
		`kill -FPE $$`:        terminal.Crashed,
		`kill -KILL $$`:       terminal.Failed,
		`yes`:                 terminal.Flooding,
		`while :; do :; done`: terminal.Spinning,
		`exec sleep 600 <&- `: terminal.Stalled,
	} {
		limits := terminal.DefaultLimits()
		limits.Busy, limits.Output = 50*time.Millisecond, 10_000
		if want == terminal.Stalled {
			limits.Clock = 50 * time.Millisecond
		}
		runner, turn := launch(t, limits, "ulimit -c 0; "+script)
		runner.Close()
		assert.Equal(t, want, turn.State, script)
	}
}

func TestADescriptorMayBeAbove1023(t *testing.T) {
	for range 1100 {
		file, err := os.Open(os.DevNull)
		require.NoError(t, err)
		t.Cleanup(func() { _ = file.Close() })
	}
	_, opening := launch(t, terminal.DefaultLimits(), `printf 'Name? '; read name`)
	assert.Equal(t, terminal.Turn{Text: "Name? "}, opening)
}

func TestAProgramSeesNoneOfOurVariables(t *testing.T) {
	t.Setenv("HIGHLOW_DATABASE", "postgres://teacher:swordfish@localhost")
	t.Setenv("HOME", "/home/swordfish")
	_, turn := launch(t, terminal.DefaultLimits(), "env")
	assert.Contains(t, turn.Text, "PATH=")
	assert.NotContains(t, turn.Text, "swordfish")
}

func TestPrintableLeavesOnlyText(t *testing.T) {
	assert.Equal(t, "a b Zoë \uFFFD", terminal.Printable("\x1b[2Ja\x1b]0;title\a\rb\b \u202eZoë\u009b \xff"))
}
