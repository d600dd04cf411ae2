package terminal

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/charmbracelet/x/xpty"
	"golang.org/x/sys/windows"
)

// consoleDelay is how long the console may take to pass on what has been printed.
const consoleDelay = 30 * time.Millisecond

// screen is a pseudo-console, and the job that runs on it.
type screen struct {
	console xpty.Pty
	process *os.Process
	job     windows.Handle
	output  chan []byte
}

func startOnScreen(command *exec.Cmd, _ *sandbox) (*screen, error) {
	if command.Err != nil {
		return nil, command.Err
	}
	console, err := xpty.NewPty(screenWidth, screenHeight)
	if err != nil {
		return nil, err
	}
	if err := console.Start(command); err != nil {
		_ = console.Close()
		return nil, err
	}
	s := &screen{console: console, process: command.Process, output: make(chan []byte)}
	s.job = newJob(command.Process.Pid)
	go s.relay()
	return s, nil
}

// newJob puts a process, and those that it starts, in a job. It returns 0 if it cannot.
func newJob(pid int) windows.Handle {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return 0
	}
	defer func() { _ = windows.CloseHandle(process) }()
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0
	}
	_ = windows.AssignProcessToJobObject(job, process) // killAll also ends the process itself
	return job
}

func (s *screen) relay() {
	defer close(s.output)
	buffer := make([]byte, 16<<10)
	for {
		n, err := s.console.Read(buffer)
		if err != nil {
			return
		}
		s.output <- bytes.Clone(buffer[:n])
	}
}

func waitFor(command *exec.Cmd) { _ = xpty.WaitProcess(context.Background(), command) }

// read appends what is printed within a time.
func (s *screen) read(output []byte, patience time.Duration) []byte {
	select {
	case more := <-s.output:
		return append(output, more...)
	case <-time.After(max(patience, consoleDelay)):
		return output
	}
}

func (s *screen) write(keys string) { _, _ = s.console.Write([]byte(keys)) }

func (s *screen) killAll() {
	_ = windows.TerminateJobObject(s.job, 1)
	_ = s.process.Kill()
}

func (s *screen) close() {
	go func() {
		for range s.output { // a console does not close until its output is taken
		}
	}()
	_ = s.console.Close()
	_ = windows.CloseHandle(s.job)
}

// faultOf names an exit status that stands for an exception.
func faultOf(state *os.ProcessState) string {
	const exceptions = 0xC
	if status := uint32(state.ExitCode()); status>>28 == exceptions {
		return fmt.Sprintf("0x%X", status)
	}
	return ""
}
