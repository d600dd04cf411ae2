package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

const checkedPrograms = "../internal/check/testdata/"

func TestOurOwnDinosaurPassesTheCheck(t *testing.T) {
	t.Parallel()
	report, _, status := run(t, "", "check", "dinosaur", "--range", "1..8", "--json",
		"--setup", "Ann", "--setup", "5", "--setup", "1", "--setup", "8", "--", binary, "play")
	assert.Zero(t, status, report)
	assert.Contains(t, report, `{"id":"finds","result":"pass","message":"It found all 8 numbers`)
}

func TestTheStatusOfACheckTellsTheWorstResult(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "gcc")
	table := filepath.Join(t.TempDir(), "marks.csv")
	broken := checkedPrograms + "wrong/builds_semicolon.c"
	report, progress, status := run(t, "", "check", "highlow", broken, "gone.py", "--csv", table)
	assert.Equal(t, 1, status)
	assert.Contains(t, report, "Passed: 0. Failed: 1. Unknown: 1.")
	assert.Contains(t, progress, "Checked 2 of 2")
	written, err := os.ReadFile(table)
	require.NoError(t, err)
	assert.Contains(t, string(written), "gone.py,unknown,")

	_, _, status = run(t, "", "check", "highlow", "--", "no-such-program")
	assert.Equal(t, 3, status)
	_, complaint, status := run(t, "", "check", "highlow", "--csv", broken, "gone.py", "lost.py")
	assert.Equal(t, 2, status)
	assert.Contains(t, complaint, "not a .csv file")
}

func TestCtrlCEndsACheckAndLeavesNothing(t *testing.T) {
	t.Parallel()
	temporary := t.TempDir()
	script := `trap '' HUP INT; sleep 600 & echo $! > ~/pid; wait`
	command := exec.CommandContext(t.Context(), binary, "check", "highlow", "--", "sh", "-c", script)
	command.Env = append(os.Environ(), "TMPDIR="+temporary)
	require.NoError(t, command.Start())
	var pid []byte
	testkit.Eventually(t, "the child starts", func() bool {
		written, _ := filepath.Glob(temporary + "/*/home*/pid")
		pid, _ = os.ReadFile(strings.Join(written, ""))
		return len(pid) > 0
	})

	require.NoError(t, command.Process.Signal(os.Interrupt))
	require.ErrorContains(t, command.Wait(), "130")
	left, err := os.ReadDir(temporary)
	require.NoError(t, err)
	assert.Empty(t, left)
	testkit.Eventually(t, "the child ends", func() bool {
		stat, err := os.ReadFile("/proc/" + strings.TrimSpace(string(pid)) + "/stat")
		return err != nil || strings.Contains(string(stat), ") Z")
	})
}
