//go:build linux

package terminal_test

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/check/terminal"
	"highlow/internal/testkit"
)

func needConfinement(t *testing.T) {
	t.Helper()
	if !terminal.CanConfine() {
		testkit.Unavailable(t, "this kernel cannot confine")
	}
}

func finish(t *testing.T, program terminal.Program) terminal.Turn {
	t.Helper()
	program.Scratch = t.TempDir()
	turn, err := terminal.Finish(t.Context(), program, terminal.DefaultLimits())
	require.NoError(t, err)
	return turn
}

// bait makes a file, listeners and a process, and returns the command that tries to reach them.
func bait(t *testing.T) []string {
	folder, err := os.MkdirTemp("", "bait") // short enough for a socket's name
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	require.NoError(t, os.WriteFile(folder+"/cards.csv", []byte("Ann,swordfish"), 0o600))
	listen := func(network, address string) net.Addr {
		var socket io.Closer
		var local net.Addr
		if network == "udp" || network == "unixgram" {
			listener, err := net.ListenPacket(network, address)
			require.NoError(t, err)
			socket, local = listener, listener.LocalAddr()
		} else {
			listener, err := net.Listen(network, address)
			require.NoError(t, err)
			socket, local = listener, listener.Addr()
		}
		t.Cleanup(func() { _ = socket.Close() })
		return local
	}
	listen("unix", folder+"/stream")
	listen("unix", "@"+folder)
	listen("unixgram", folder+"/datagram")
	tcp, udp := listen("tcp", "127.0.0.1:0").(*net.TCPAddr), listen("udp", "127.0.0.1:0").(*net.UDPAddr)
	leftOpen, err := syscall.Open(folder+"/cards.csv", syscall.O_RDONLY, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _ = syscall.Close(leftOpen) })
	other := exec.CommandContext(t.Context(), testkit.Need(t, "sleep"), "600")
	require.NoError(t, other.Start())
	t.Cleanup(func() { _ = other.Wait() })
	return []string{
		testkit.Need(t, "python3"), "testdata/reach.py",
		folder, fmt.Sprint(tcp.Port), fmt.Sprint(udp.Port), fmt.Sprint(other.Process.Pid), fmt.Sprint(leftOpen),
	}
}

func TestConfinedItReachesNothingOutside(t *testing.T) {
	needConfinement(t)
	args := bait(t)
	free := exec.Command(args[0], args[1:]...)
	free.Env = append(os.Environ(), "HOME="+t.TempDir())
	unconfined, err := free.CombinedOutput()
	require.NoError(t, err, string(unconfined))
	require.NotContains(t, string(unconfined), "refused", "every try must be one that can work")

	args = bait(t)
	turn := finish(t, terminal.Program{Args: args, Reads: []string{"testdata", "/proc"}})
	require.Equal(t, terminal.Ended, turn.State, turn.Text)
	assert.NotContains(t, turn.Text, "reached")
	assert.Contains(t, turn.Text, "refused: signal the checker")
	cards, err := os.ReadFile(args[2] + "/cards.csv")
	require.NoError(t, err)
	assert.Equal(t, "Ann,swordfish", string(cards))
}

func TestConfinedItHasItsOwnFolderTerminalAndChildren(t *testing.T) {
	_, turn := launch(t, terminal.DefaultLimits(), `set -e; cd; mkdir a; echo kept > a/x; mv a/x y; cat y > /dev/stdout
		stty size < /dev/tty; sleep 600 & kill $!; echo > /dev/null`)
	assert.Equal(t, terminal.Turn{Text: "kept\n50 400\n", State: terminal.Ended}, turn)
}

func TestConfinedItSeesNoCommandLines(t *testing.T) {
	needConfinement(t)
	_, turn := launch(t, terminal.DefaultLimits(), `cat /proc/$PPID/cmdline`)
	assert.Contains(t, turn.Text, "Permission denied")
}

func TestConfinedItReadsItsToolsAndNotTheFolderAroundThem(t *testing.T) {
	needConfinement(t)
	home := t.TempDir()
	for name, text := range map[string]string{
		"bin/tool":  fmt.Sprintf("#!/bin/sh\ncat %s/lib/part %[1]s/cards.csv", home),
		"lib/part":  "a library\n",
		"cards.csv": "swordfish",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(home, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(home, name), []byte(text), 0o700))
	}
	link := filepath.Join(t.TempDir(), "tool")
	require.NoError(t, os.Symlink(home+"/bin/tool", link))
	turn := finish(t, terminal.Program{Args: []string{link}, Tools: []string{link}})
	assert.Regexp(t, `^a library\n.*cards.csv: Permission denied\n$`, turn.Text)
}

// Each script uses little, and then only waits, so a limit that fails does no harm.
func TestConfinedItIsStoppedAtEachLimit(t *testing.T) {
	needConfinement(t)
	for script, want := range map[string]string{
		`x=$(head -c 20000000 /dev/zero | tr '\0' x); sleep 20`:                  terminal.MemoryLimit,
		`for i in $(seq 12); do sleep 20 & done; wait`:                           terminal.TaskLimit,
		`for i in $(seq 12); do (setsid sleep 20 &); done; sleep 20`:             terminal.TaskLimit,
		`head -c 2000000 /dev/zero > ~/big; sleep 20`:                            terminal.DiskLimit,
		`for i in 1 2 3; do head -c 500000 /dev/zero > ~/$i; done; sleep 20`:     terminal.DiskLimit,
		`cd; i=0; while [ $i -lt 300 ]; do : > $i; i=$((i + 1)); done; sleep 20`: terminal.DiskLimit,
		`cd; mkdir -p $(seq -s / 400); sleep 20`:                                 terminal.DiskLimit,
	} {
		limits := terminal.DefaultLimits()
		limits.Disk, limits.Tasks = 1<<20, 10
		if want == terminal.MemoryLimit {
			limits.Memory = 16 << 20
		}
		runner, turn := launch(t, limits, script)
		runner.Close()
		assert.Equal(t, terminal.Limited, turn.State, script)
		assert.Equal(t, want, turn.Fault, script)
	}
}

func isGone(pid string) bool {
	_, err := os.Stat("/proc/" + pid)
	return err != nil
}

func TestConfinedItsChildrenEndWithItAndNobodyElses(t *testing.T) {
	needConfinement(t)
	testkit.Need(t, "setsid")
	const script = `trap '' HUP; (sleep 60 & echo $!); setsid sleep 60 & echo $!; (setsid sleep 60 & echo $!); `
	_, classmate := launch(t, terminal.DefaultLimits(), script+"read line")
	for _, ending := range []string{"read line", "exit"} {
		runner, turn := launch(t, terminal.DefaultLimits(), script+ending)
		require.Len(t, strings.Fields(turn.Text), 3)
		runner.Close()
		for _, pid := range strings.Fields(turn.Text) {
			assert.True(t, isGone(pid), ending)
		}
	}
	for _, pid := range strings.Fields(classmate.Text) {
		assert.False(t, isGone(pid))
	}
}

// The checker starts programs of its own, such as to find Python, from a thread that may start a launch next.
func TestConfinedItsEndSparesOurOtherChildren(t *testing.T) {
	for range 20 {
		ours := exec.CommandContext(t.Context(), testkit.Need(t, "cat"))
		input, err := ours.StdinPipe()
		require.NoError(t, err)
		require.NoError(t, ours.Start())
		finish(t, terminal.Program{Args: []string{testkit.Need(t, "true")}})
		require.NoError(t, input.Close())
		require.NoError(t, ours.Wait())
	}
}

func TestRemoveTakesFoldersHoweverDeepOrClosed(t *testing.T) {
	const script = `import os
os.mkdir("closed", 0)
for _ in range(1500): os.mkdir("deep"); os.chdir("deep")`
	maker := exec.Command(testkit.Need(t, "python3"), "-c", script)
	maker.Dir = t.TempDir()
	require.NoError(t, maker.Run())
	terminal.Remove(maker.Dir)
	assert.NoDirExists(t, maker.Dir)
}

// Root passes checks that others do not, and the other way round once it is confined.
func TestAllOfThatHoldsForAUserWhoIsNotRoot(t *testing.T) {
	needConfinement(t)
	if os.Geteuid() != 0 {
		t.Skip("the other tests have run as such a user")
	}
	const nobody = 65534
	folder, err := os.MkdirTemp("", "nobody")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	require.NoError(t, os.Chown(folder, nobody, nobody))
	require.NoError(t, os.CopyFS(folder+"/testdata", os.DirFS("testdata")))
	require.NoError(t, exec.Command("install", "-m", "755", os.Args[0], folder+"/tests").Run())

	tests := exec.CommandContext(t.Context(), "./tests", "-test.v", "-test.run", "^Test(Confined|Remove|APause)")
	tests.Dir, tests.Env = folder, []string{"PATH=/usr/bin:/bin", "TMPDIR=" + folder, "CI=" + os.Getenv("CI")}
	tests.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	output, err := tests.CombinedOutput()
	require.NoError(t, err, string(output))
	assert.Contains(t, string(output), "--- PASS: TestConfinedItSeesNoCommandLines")
}
