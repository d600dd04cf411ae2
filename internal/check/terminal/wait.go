package terminal

import (
	"bytes"
	"context"
	"regexp"
	"strings"
	"sync"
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
	// longTurn is when processor time begins to be measured. A short turn never pays for that.
	longTurn = 250 * time.Millisecond
	// silenceAtPrompt is enough after a line at which the program has been seen to wait.
	silenceAtPrompt = 25 * time.Millisecond
)

var (
	digits = regexp.MustCompile(`\d+`)
	// shellComplaint is what system("cls") and system("pause") print outside Windows.
	shellComplaint = regexp.MustCompile(`(/\S*/)?(ba)?sh: .*not found\n`)
	lineEnds       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// turn waits for the end of the current launch's answer.
func (r *Runner) turn(ctx context.Context, typed string, limits Limits) Turn {
	p, turn := r.current, Turn{Typed: typed}
	turn.State, turn.Fault = r.wait(ctx, typed, limits)
	var output []byte
	output, p.unread, p.restarted = bytes.Cut(p.unread, []byte(RestartMark))
	turn.Text = plainText(output, typed)
	if p.restarted {
		turn.State, turn.Fault = Ended, ""
	}
	p.state = turn.State
	return turn
}

func (r *Runner) wait(ctx context.Context, typed string, limits Limits) (state State, fault string) {
	p, began := r.current, time.Now()
	lastOutput, pause := began, shortestPause
	busyBefore := sync.OnceValue(p.probe.processorTime)
	for {
		if p.read(pause) {
			lastOutput, pause = time.Now(), shortestPause
		} else {
			pause = min(2*pause, longestPause)
		}
		doing := hidden
		if !limits.SilenceOnly {
			doing = p.probe.activity(pause >= thoroughPause)
		}
		metered := !limits.SilenceOnly && time.Since(began) > longTurn
		switch {
		case p.repeats && bytes.Contains(p.unread, []byte(RestartMark)):
			return Ended, ""
		case len(p.unread) > limits.Output:
			return Flooding, ""
		case p.hasExited():
			p.drain(limits.Output)
			return p.exitState()
		case doing == reading:
			p.drain(limits.Output)
			return Waiting, ""
		case doing != working && !p.read(0) && r.silentEnough(doing, typed, time.Since(lastOutput)):
			r.guessed = true
			return Waiting, ""
		case metered && busyBefore()+limits.Busy <= p.probe.processorTime():
			return Spinning, ""
		case ctx.Err() != nil || time.Since(began) > limits.Clock:
			return Stalled, ""
		}
	}
}

// silentEnough is quick at a prompt that it has seen before, and patient elsewhere.
func (r *Runner) silentEnough(doing activity, typed string, silence time.Duration) bool {
	atPrompt, elsewhere := silenceAtPrompt, r.limits.Silence
	if doing == listening {
		atPrompt, elsewhere = 0, r.limits.Silence/3
	}
	if silence < atPrompt {
		return false
	}
	const longestPrompt = 2000
	tail := r.current.unread[max(0, len(r.current.unread)-longestPrompt):]
	text := strings.TrimSpace(plainText(tail, typed))
	if text == "" {
		return silence >= 3*elsewhere
	}
	prompt := digits.ReplaceAllString(text[strings.LastIndexByte(text, '\n')+1:], "#")
	if silence >= elsewhere {
		r.prompts[prompt] = true
	}
	return r.prompts[prompt]
}

func plainText(output []byte, typed string) string {
	text := lineEnds.Replace(ansi.Strip(string(output)))
	text = strings.TrimPrefix(text, typed+"\n")
	if strings.Contains(text, "not found") {
		return shellComplaint.ReplaceAllString(text, "")
	}
	return text
}
