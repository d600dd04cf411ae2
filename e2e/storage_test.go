package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// withARecord leaves a data folder in which Ada has a record. After a kill, it is still in the log.
func withARecord(t *testing.T, stop syscall.Signal) *process {
	p := serve(t)
	ada := p.Player("Ada")
	ada.Solve(ada.Do("play easy"), 0)
	require.NoError(t, p.command.Process.Signal(stop))
	_ = p.ended()
	return p
}

func TestACleanStopLeavesEverythingInOneFile(t *testing.T) {
	t.Parallel()
	for _, stop := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		p, moved := serve(t), newProcess(t)
		class := p.Class("", "Ada")
		ada := class.Students[0]
		ada.Solve(ada.Do("play easy"), 0)
		class.Host.Do("start hard")
		ada.Do("wait")
		ada.Do("5")
		require.NoError(t, p.command.Process.Signal(stop))
		require.NoError(t, p.ended())
		assert.NoFileExists(t, filepath.Join(p.data, "highlow.db-wal"))

		require.NoError(t, os.Mkdir(moved.data, 0o700))
		require.NoError(t, os.Rename(filepath.Join(p.data, "highlow.db"), filepath.Join(moved.data, "highlow.db")))
		ada = moved.start().Return(ada)
		assert.Len(t, ada.Do("wait").History(), 1)
		assert.Equal(t, []string{"Ada"}, ada.Do("top easy").RowNames())
	}
}

// onAFullDisk runs a script with a copy of the data folder at $FULL, on a file system
// of its own that has no byte free.
func onAFullDisk(p *process, script string, args ...string) (output string) {
	if exec.Command(testkit.Need(p.T, "unshare"), "-rm", "mount", "-t", "tmpfs", "none", p.T.TempDir()).Run() != nil {
		p.T.Skip("this system does not let a test mount a file system in a namespace of its own")
	}
	const fill = `mount -t tmpfs -o size=8m none "$FULL" && cp "$DATA"/* "$FULL" && rm -f "$FULL"/*-shm || exit
		cat /dev/zero > "$FULL/filler" 2> /dev/null; `
	unshare := append([]string{"-rm", "sh", "-c", fill + script, binary}, args...)
	command := exec.CommandContext(p.T.Context(), "unshare", unshare...)
	command.Env = append(os.Environ(), "DATA="+p.data, "FULL="+p.T.TempDir())
	stdout, stderr, _ := runProgram(p.T, command, "")
	return stdout + stderr
}

func TestAFullDiskIsNamedAndCanBeBackedUp(t *testing.T) {
	t.Parallel()
	for _, stop := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		p, restored := withARecord(t, stop), newProcess(t)
		require.NoError(t, os.Mkdir(restored.data, 0o700))
		const serveThenBackUp = `timeout 20 "$0" --data "$FULL" --ssh "$1" --telnet off --web off
			"$0" admin --data "$FULL" backup "$2"`
		output := onAFullDisk(p, serveThenBackUp, p.SSH, filepath.Join(restored.data, "highlow.db"))
		assert.Contains(t, output, "the disk is full")
		assert.NotContains(t, output, "damaged")
		require.Contains(t, output, "The backup is in")
		assert.Equal(t, []string{"Ada"}, restored.start().JSON().Do("top easy").RowNames())
	}
}

func TestADatabaseThatMayNotBeUsedIsNotCalledDamaged(t *testing.T) {
	t.Parallel()
	source, program := withARecord(t, syscall.SIGTERM), filepath.Join(testkit.PublicDir(t), "highlow")
	require.NoError(t, os.Link(binary, program))
	for name, modes := range map[string]struct{ folder, file os.FileMode }{
		"unreadable file":  {0o777, 0},
		"read-only file":   {0o777, 0o444},
		"read-only folder": {0o555, 0o666},
		"closed folder":    {0, 0o666},
	} {
		data := testkit.PublicDir(t)
		require.NoError(t, os.CopyFS(data, os.DirFS(source.data)))
		require.NoError(t, os.Chmod(filepath.Join(data, "highlow.db"), modes.file))
		require.NoError(t, os.Chmod(data, modes.folder))
		_, stderr, status := runProgram(t, testkit.Unprivileged(program, "admin", "--data", data, "hide", "Ada"), "")
		require.NoError(t, os.Chmod(data, 0o700))
		assert.NotZero(t, status, name)
		assert.Contains(t, stderr, "no permission to use the database", name)
		assert.NotContains(t, stderr, "damaged", name)
	}
}
