package judge

import (
	"context"
	"time"

	"highlow/internal/check/terminal"
)

const (
	mostTroubles = 3
	mostPauses   = 8
	// clockTick is long enough for a program that seeds by the second to get a new seed.
	clockTick = 1100 * time.Millisecond
)

// driver types to a program, gets past "press Enter", and notes crashes and hangs.
type driver struct {
	ctx      context.Context
	runner   *terminal.Runner
	rules    Rules
	options  Options
	found    Verdicts
	deadline time.Time
	// log is the turns of the current launch.
	log []terminal.Turn
	// pressedEnter is set if the last turn took an Enter that was our own idea.
	pressedEnter bool
	troubles     int
	// doubt is trouble that our own input may have caused. It is told only if the program cannot be played.
	doubt *Verdict
}

func (d *driver) pass(key string, values ...any) Verdict {
	return Verdict{Result: Pass, Message: d.options.Language.Text(key, values...)}
}

func (d *driver) unknown(transcript []string, key string, values ...any) Verdict {
	return Verdict{Result: Unknown, Message: d.options.Language.Text(key, values...), Transcript: transcript}
}

func (d *driver) fail(transcript []string, key string, values ...any) Verdict {
	return Verdict{Result: Fail, Message: d.options.Language.Text(key, values...), Transcript: transcript}
}

// advise adds how some flags may help, but for those that were given.
func (d *driver) advise(verdict Verdict, flags ...string) Verdict {
	untried := keep(flags, func(flag string) bool { return !d.rules.Given[flag] })
	for _, flag := range untried {
		verdict.Message += " " + d.options.Language.Text("check.advice."+flag)
	}
	if len(untried) == 0 && len(flags) > 0 {
		verdict.Message += " " + d.options.Language.Text("check.advice.given")
	}
	return verdict
}

// stopped reports whether play must end.
func (d *driver) stopped() bool {
	return d.troubles >= mostTroubles || d.ctx.Err() != nil || time.Now().After(d.deadline)
}

func (d *driver) letTheClockTick() {
	select {
	case <-time.After(clockTick):
	case <-d.ctx.Done():
	}
}

func (d *driver) last() terminal.Turn { return d.log[len(d.log)-1] }

func (d *driver) waiting() bool { return d.last().State == terminal.Waiting }

// launch starts the program and types the setup. It reports whether the program then waits for more.
func (d *driver) launch(setup []string) bool {
	turn, err := d.runner.Launch(d.ctx)
	if err != nil {
		d.found.add(Runs, d.unknown(nil, "check.runs.cannot_start", "reason", terminal.Printable(err.Error())))
		d.log, d.troubles = []terminal.Turn{{State: terminal.Ended}}, mostTroubles
		return false
	}
	d.log = []terminal.Turn{d.passPauses(turn)}
	valid := true
	for _, line := range setup {
		if !d.waiting() {
			break
		}
		if line == "" && d.pressedEnter {
			continue
		}
		valid = valid && mentions(d.last().Text, line)
		d.say(line)
	}
	d.troubled(valid)
	return d.waiting()
}

func (d *driver) say(line string) terminal.Turn {
	d.log = append(d.log, d.passPauses(d.runner.Type(d.ctx, line)))
	return d.last()
}

// passPauses presses Enter when asked to, and joins what follows to the turn.
func (d *driver) passPauses(turn terminal.Turn) terminal.Turn {
	d.pressedEnter = false
	latest := turn.Text
	for range mostPauses {
		if turn.State != terminal.Waiting || !isPause(lastLine(latest)) {
			break
		}
		next := d.runner.Type(d.ctx, "")
		latest, d.pressedEnter = next.Text, true
		turn.Text, turn.State, turn.Fault = turn.Text+"\n"+next.Text, next.State, next.Fault
	}
	return turn
}

func inTrouble(turn terminal.Turn) bool {
	switch turn.State {
	case terminal.Waiting, terminal.Ended:
		return false
	case terminal.Failed:
		return stackTrace.MatchString(turn.Text)
	}
	return true
}

// troubled reports whether the last turn was a crash, hang or flood. That fails the program only
// if all that was typed was surely valid.
func (d *driver) troubled(valid bool) bool {
	turn := d.last()
	if !inTrouble(turn) {
		return false
	}
	valid = valid && !d.pressedEnter
	costly := turn.State == terminal.Spinning || turn.State == terminal.Stalled || turn.State == terminal.Limited
	verdict := d.troubleVerdict(turn, valid)
	switch {
	case !valid && !costly:
		d.doubt = &verdict
	case d.runner.Repeating(): // only a launch of its own is evidence
		d.runner.StopRepeating()
	case costly: // another would cost as much
		d.found.add(Runs, verdict)
		d.troubles = mostTroubles
	default:
		d.found.add(Runs, verdict)
		d.troubles++
	}
	return true
}

func (d *driver) troubleVerdict(turn terminal.Turn, valid bool) Verdict {
	shown := ending(d.log, 3)
	switch {
	case turn.State == terminal.Stalled:
		return d.unknown(shown, "check.runs.slow")
	case turn.State == terminal.Limited:
		return d.unknown(shown, "check.limit."+turn.Fault, "most", d.options.Limits.Of(turn.Fault))
	case turn.State == terminal.Failed && needsMore.MatchString(turn.Text):
		return d.unknown(shown, "check.needs_more")
	case !valid:
		return d.advise(d.unknown(shown, "check.runs.maybe_our_input"), "setup")
	case turn.State == terminal.Spinning:
		return d.fail(shown, "check.runs.hangs")
	case turn.State == terminal.Flooding:
		return d.fail(shown, "check.runs.floods")
	case turn.State == terminal.Crashed:
		return d.fail(shown, "check.runs.fault", "fault", turn.Fault)
	}
	return d.fail(shown, "check.runs.crashes")
}
