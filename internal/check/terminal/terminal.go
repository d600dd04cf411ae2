// Package terminal runs a program on a terminal of its own, and tells when it waits for input.
// It bounds what the program uses, ends all that it started, and confines it where CanConfine says so.
package terminal

import (
	"context"
	"time"
)

// RestartMark is printed by a Program.Repeat command between two runs.
const RestartMark = "\x1b]highlow-restart\a"

// Program says how to start a program.
type Program struct {
	Args []string
	// Repeat is optional. It runs the program over and over in one process, which is much faster
	// for Java and Python. It prints RestartMark after each run that ends well or meets the end of its input.
	Repeat []string
	// Dir is the working folder, or empty for our own.
	Dir string
	// Scratch is the one folder that a confined program can write. Each launch gets a home folder in it.
	Scratch string
	// Beside the system and the tools on the PATH, it can read Reads, and whatever was installed with Tools.
	Reads, Tools []string
}

// State is what a program did after it had printed its text.
type State int

// The states. Only a Waiting program takes another line.
const (
	Waiting State = iota
	Ended
	// Failed is an end with a status other than 0. Many a right program ends so.
	Failed
	// Crashed is an end by a fault of the program's own, such as a division by zero in C.
	Crashed
	// Spinning has used Limits.Busy of processor time without asking for input.
	Spinning
	Flooding
	// Stalled has taken too long by the clock, which may be the machine's fault.
	Stalled
	// Limited was ended for using too much of something else.
	Limited
)

// The faults of a Limited program, which only Linux measures.
const (
	MemoryLimit = "memory"
	TaskLimit   = "tasks"
	DiskLimit   = "disk"
)

// Turn is a typed line and the program's answer. Nothing is typed in a launch's first turn.
type Turn struct {
	Typed string
	// Text has no echo and no escape codes. It may hold any other bytes.
	Text  string
	State State
	// Fault names what a Crashed program died of, or the limit of a Limited one.
	Fault string
}

// Limits bound a program.
type Limits struct {
	// Busy, Clock and Output are for one turn.
	Busy, Clock time.Duration
	Output      int
	// Memory and Disk are in bytes, and Tasks counts processes and threads.
	Memory, Disk, Tasks int
	// Silence is how long a program must be quiet to count as waiting, where the system cannot tell.
	Silence time.Duration
	// SilenceOnly does not ask the system, as on systems other than Linux.
	SilenceOnly bool
}

// Of is the amount of a limit, in megabytes or tasks.
func (l Limits) Of(limit string) int {
	return map[string]int{MemoryLimit: l.Memory >> 20, DiskLimit: l.Disk >> 20, TaskLimit: l.Tasks}[limit]
}

// DefaultLimits leave room for a slow program on a busy machine.
func DefaultLimits() Limits {
	return Limits{
		Busy: 8 * time.Second, Clock: 30 * time.Second, Output: 1 << 20, Silence: 1500 * time.Millisecond,
		Memory: 1 << 30, Disk: 100 << 20, Tasks: 200,
	}
}

// Runner launches one program many times, one launch at a time.
type Runner struct {
	program Program
	limits  Limits
	box     *sandbox
	current *process
	// launched is set after the first launch, which never uses Program.Repeat.
	launched bool
	// prompts holds the last lines after which the program stayed silent for long.
	prompts map[string]bool
	guessed bool
}

// NewRunner starts nothing yet. Close must follow.
func NewRunner(program Program, limits Limits) *Runner {
	return &Runner{program: program, limits: limits, box: newSandbox(program, limits), prompts: map[string]bool{}}
}

// Launch ends the launch before, starts the program afresh, and returns its first turn.
func (r *Runner) Launch(ctx context.Context) (Turn, error) {
	if r.Repeating() && r.restart(ctx) {
		return r.turn(ctx, "", r.limits), nil
	}
	r.Close()
	args := r.program.Args
	repeats := r.launched && r.program.Repeat != nil && r.Exact()
	if repeats {
		args = r.program.Repeat
	}
	started, err := start(args, r.program, r.box)
	if err != nil {
		return Turn{}, err
	}
	started.repeats = repeats
	r.current, r.launched = started, true
	return r.turn(ctx, "", r.limits), nil
}

// restart brings a repeating process to the start of its next run, by ending its input if need be.
func (r *Runner) restart(ctx context.Context) bool {
	const endOfInput = "\x04"
	if r.current.state == Waiting {
		r.current.screen.write(endOfInput)
		brief, guessed := r.limits, r.guessed
		brief.Clock, brief.Output = time.Second, 8<<10
		r.turn(ctx, "", brief)
		r.guessed = guessed // nobody reads this turn
	}
	return r.current.restarted
}

// Type sends a line to a Waiting program.
func (r *Runner) Type(ctx context.Context, line string) Turn {
	r.current.screen.write(line + "\r")
	return r.turn(ctx, line, r.limits)
}

// Repeating reports whether the current launch is through Program.Repeat.
func (r *Runner) Repeating() bool { return r.current != nil && r.current.repeats }

// StopRepeating makes every later launch a process of its own.
func (r *Runner) StopRepeating() {
	r.program.Repeat = nil
	r.Close()
}

// Exact reports whether the system has told of every wait so far, so that none was guessed from silence.
func (r *Runner) Exact() bool { return !r.guessed }

// Close ends the current launch, with every process that it started.
func (r *Runner) Close() {
	if r.current != nil {
		r.current.end()
		r.current = nil
	}
}

// Finish runs a program that needs no input, such as a compiler, to its end.
func Finish(ctx context.Context, program Program, limits Limits) (Turn, error) {
	limits.SilenceOnly, limits.Silence = true, 2*limits.Clock
	runner := NewRunner(program, limits)
	defer runner.Close()
	return runner.Launch(ctx)
}
