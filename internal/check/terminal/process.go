package terminal

import (
	"os"
	"os/exec"
	"runtime"
	"time"
)

const (
	// screenWidth is so great that no line is wrapped.
	screenWidth  = 400
	screenHeight = 50
)

// passedOn are the only variables of ours that a program sees: where its tools are.
var passedOn = []string{
	"PATH", "PATHEXT", "JAVA_HOME", "DOTNET_ROOT", "DEVELOPER_DIR", "SDKROOT", "PYENV_VERSION",
	"SystemRoot", "SystemDrive", "ComSpec",
}

// process is one started program, with its terminal.
type process struct {
	command *exec.Cmd
	screen  *screen
	probe   *probe
	box     *sandbox
	home    string
	exited  chan struct{}
	// unread is output that no turn has taken yet.
	unread []byte
	state  State
	// repeats is set for a Program.Repeat command, and restarted while it is between two runs.
	repeats, restarted bool
}

func start(args []string, program Program, box *sandbox) (*process, error) {
	home, err := os.MkdirTemp(program.Scratch, "home")
	if err != nil {
		return nil, err
	}
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Env = program.Dir, environment(home)
	screen, err := startOnScreen(command, box)
	if err != nil {
		_ = os.Remove(home)
		return nil, err
	}
	p := &process{command: command, screen: screen, box: box, home: home, exited: make(chan struct{})}
	p.probe = newProbe(command.Process.Pid, screen)
	go func() {
		defer close(p.exited)
		waitFor(command)
	}()
	return p, nil
}

func environment(home string) []string {
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	variables := []string{"TERM=dumb", "LANG=" + locale}
	for _, name := range []string{"HOME", "TMPDIR", "USERPROFILE", "LOCALAPPDATA", "TEMP", "TMP"} {
		variables = append(variables, name+"="+home)
	}
	for _, name := range passedOn {
		if value, isSet := os.LookupEnv(name); isSet {
			variables = append(variables, name+"="+value)
		}
	}
	return variables
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// read takes what is printed within a time, and reports whether there was any.
func (p *process) read(patience time.Duration) bool {
	before := len(p.unread)
	p.unread = p.screen.read(p.unread, patience)
	return len(p.unread) > before
}

// drain takes what has been printed already, up to a limit.
func (p *process) drain(limit int) {
	for len(p.unread) <= limit {
		if !p.read(0) {
			return
		}
	}
}

// exitState is for a process that has exited.
func (p *process) exitState() (state State, fault string) {
	status := p.command.ProcessState
	if status == nil || status.Success() {
		return Ended, ""
	}
	if limit := p.box.enforce(); limit != "" {
		return Limited, limit
	}
	if fault := faultOf(status); fault != "" {
		return Crashed, fault
	}
	return Failed, ""
}

func (p *process) end() {
	p.screen.killAll()
	p.probe.close()
	p.screen.close()
	<-p.exited
	p.box.end()
	Remove(p.home)
}
