package e2e_test

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// loseLandlock makes the kernel look old to whatever this goroutine starts. Its thread ends with it.
func loseLandlock(t *testing.T) {
	runtime.LockOSThread()
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS},
		{Code: unix.BPF_JMP | unix.BPF_JEQ, K: unix.SYS_LANDLOCK_CREATE_RULESET, Jf: 1},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW},
	}
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	require.NoError(t, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(program)))
	require.Zero(t, errno)
}

func TestACheckThatCannotConfineAsksFirst(t *testing.T) {
	t.Parallel()
	loseLandlock(t)
	for _, test := range []struct {
		answer, flags string
		runs          bool
	}{{"", "", false}, {"n\n", "", false}, {"y\n", "", true}, {"", "--yes", true}} {
		folder := t.TempDir()
		table, mark := filepath.Join(folder, "marks.csv"), filepath.Join(folder, "mark")
		args := append(strings.Fields("check dinosaur "+test.flags), "--csv", table, "--", "touch", mark)
		_, said, status := runProgram(t, exec.CommandContext(t.Context(), binary, args...), test.answer)
		assert.Contains(t, said, "cannot be confined")
		assert.Equal(t, test.flags == "", strings.Contains(said, "(y/N)"))
		if test.runs {
			assert.FileExists(t, mark)
			assert.Equal(t, 3, status)
		} else {
			assert.NoFileExists(t, mark)
			assert.NoFileExists(t, table)
			assert.Equal(t, 2, status)
		}
	}
}
