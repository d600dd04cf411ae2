//go:build unix

package terminal

import (
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// screen is a pseudo-terminal, and the process group that runs on it.
type screen struct {
	// ours is the keyboard and display. Theirs is the program's end, which we keep open to look at its input.
	ours, theirs     *os.File
	oursFD, theirsFD int
	group            int
	buffer           [16 << 10]byte
}

func startOnScreen(command *exec.Cmd, box *sandbox) (*screen, error) {
	ours, theirs, err := pty.Open()
	if err != nil {
		return nil, err
	}
	_ = pty.Setsize(ours, &pty.Winsize{Cols: screenWidth, Rows: screenHeight}) // few programs ask
	s := &screen{ours: ours, theirs: theirs, oursFD: int(ours.Fd()), theirsFD: int(theirs.Fd())}
	command.Stdin, command.Stdout, command.Stderr = theirs, theirs, theirs
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	err = unix.SetNonblock(s.oursFD, true)
	if err == nil {
		err = box.start(command, theirs.Name())
	}
	if err != nil {
		s.close()
		return nil, err
	}
	s.group = command.Process.Pid
	return s, nil
}

func waitFor(command *exec.Cmd) { _ = command.Wait() }

// readable uses select, because macOS cannot poll a terminal. On Linux it also delivers
// what is still on its way through the terminal, so the answer is exact.
func readable(fd int, patience time.Duration) bool {
	for {
		set := make([]unix.FdSet, fd/unix.FD_SETSIZE+1) // as long as this descriptor needs
		set[fd/unix.FD_SETSIZE].Set(fd % unix.FD_SETSIZE)
		timeout := unix.NsecToTimeval(patience.Nanoseconds())
		ready, err := unix.Select(fd+1, &set[0], nil, nil, &timeout)
		if err != unix.EINTR {
			return ready > 0
		}
	}
}

// read appends what is printed within a time.
func (s *screen) read(output []byte, patience time.Duration) []byte {
	if !readable(s.oursFD, patience) {
		return output
	}
	n, _ := unix.Read(s.oursFD, s.buffer[:])
	return append(output, s.buffer[:max(0, n)]...)
}

// write loses what the terminal does not take, as a keyboard would.
func (s *screen) write(keys string) { _, _ = unix.Write(s.oursFD, []byte(keys)) }

func (s *screen) killAll() { _ = unix.Kill(-s.group, unix.SIGKILL) }

func (s *screen) close() {
	_ = s.ours.Close()
	_ = s.theirs.Close()
}

// faultOf names a signal that a program brings on itself. Any other may have come from outside.
func faultOf(state *os.ProcessState) string {
	status, ok := state.Sys().(syscall.WaitStatus)
	if !ok || !status.Signaled() {
		return ""
	}
	switch status.Signal() {
	case unix.SIGSEGV, unix.SIGBUS, unix.SIGFPE, unix.SIGILL, unix.SIGABRT, unix.SIGTRAP:
		return status.Signal().String()
	}
	return ""
}
