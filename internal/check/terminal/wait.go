package terminal

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// activity is what the system says that a program is doing.
type activity int

const (
	working activity = iota
	// reading is blocked on the terminal, with all said.
	reading
	// listening is asleep and would take input, but a timer might yet make it print.
	listening
	// hidden is the answer of a system that cannot tell.
	hidden
)

const (
	shortestPause = 50 * time.Microsecond
	longestPause  = 16 * time.Millisecond
	// thoroughPause is when a quiet program is looked at whole, rather than only its known reader.
	thoroughPause = 3 * time.Millisecond
	// silenceAtPrompt is enough after a line at which the program has been seen to wait.
	silenceAtPrompt = 25 * time.Millisecond
)

var (
	digits = regexp.MustCompile(`\d+`)
	// shellComplaint is what system("cls") and system("pause") print outside Windows.
	shellComplaint = regexp.MustCompile(`(/\S*/)?(ba)?sh: .*not found\n`)
	lineEnds       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// waiter finds the ends of one program's turns.
type waiter struct {
	limits Limits
	// prompts holds the last lines after which the program stayed silent for long.
	prompts map[string]bool
	guessed bool
}

func newWaiter(limits Limits) *waiter {
	return &waiter{limits: limits, prompts: map[string]bool{}}
}

func (w *waiter) turn(ctx context.Context, p *process, typed string) Turn {
	turn := Turn{Typed: typed}
	turn.State, turn.Fault = w.wait(ctx, p, typed)
	turn.Text = plainText(p.take(), typed)
	if p.restarted {
		turn.State, turn.Fault = Ended, ""
	}
	p.state = turn.State
	return turn
}

func (w *waiter) wait(ctx context.Context, p *process, typed string) (state State, fault string) {
	began := time.Now()
	lastOutput, pause := began, shortestPause
	meter := busyMeter{probe: p.probe, next: began.Add(meterInterval)}
	for {
		if p.read(pause) {
			lastOutput, pause = time.Now(), shortestPause
		} else {
			pause = min(2*pause, longestPause)
		}
		doing := hidden
		if !w.limits.SilenceOnly {
			doing = p.probe.activity(pause >= thoroughPause)
		}
		switch {
		case p.hasRestarted():
			return Ended, ""
		case len(p.unread) > w.limits.Output:
			return Flooding, ""
		case p.hasExited():
			p.drain(w.limits.Output)
			return p.exitState()
		case doing == reading:
			p.drain(w.limits.Output)
			return Waiting, ""
		case doing != working && !p.read(0) && w.silentEnough(doing, p, typed, time.Since(lastOutput)):
			w.guessed = true
			return Waiting, ""
		case !w.limits.SilenceOnly && meter.used() >= w.limits.Busy:
			return Spinning, ""
		case ctx.Err() != nil || time.Since(began) > w.limits.Clock:
			return Stalled, ""
		}
	}
}

// silentEnough is quick at a prompt that it has seen before, and patient elsewhere.
func (w *waiter) silentEnough(doing activity, p *process, typed string, silence time.Duration) bool {
	atPrompt, elsewhere := silenceAtPrompt, w.limits.Silence
	if doing == listening {
		atPrompt, elsewhere = 0, w.limits.Silence/3
	}
	if silence < atPrompt {
		return false
	}
	const longestPrompt = 2000
	tail := p.unread[max(0, len(p.unread)-longestPrompt):]
	text := strings.TrimSpace(plainText(string(tail), typed))
	if text == "" {
		return silence >= 3*elsewhere
	}
	prompt := digits.ReplaceAllString(text[strings.LastIndexByte(text, '\n')+1:], "#")
	if silence >= elsewhere {
		w.prompts[prompt] = true
	}
	return w.prompts[prompt]
}

func plainText(output, typed string) string {
	text := lineEnds.Replace(ansi.Strip(output))
	text = strings.TrimPrefix(text, typed+"\n")
	if strings.Contains(text, "not found") {
		return shellComplaint.ReplaceAllString(text, "")
	}
	return text
}

const meterInterval = 250 * time.Millisecond

// busyMeter measures the processor time of a long turn. A short one never pays for it.
type busyMeter struct {
	probe       *probe
	next        time.Time
	first, last time.Duration
	started     bool
}

func (m *busyMeter) used() time.Duration {
	if time.Now().After(m.next) {
		m.last, m.next = m.probe.processorTime(), time.Now().Add(meterInterval)
		if !m.started {
			m.first, m.started = m.last, true
		}
	}
	return m.last - m.first
}
