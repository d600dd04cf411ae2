// Package judge plays a student's program and says which checks it passes.
//
// A right program is never accused. What a reply means is learnt from how the program behaves. A check
// fails only on evidence that luck, timing and a misread reply cannot explain, and is otherwise unknown.
package judge

import (
	"context"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/catalog"
	"highlow/internal/check/terminal"
)

// Result is how a check came out.
type Result string

// The results.
const (
	Pass    Result = "pass"
	Unknown Result = "unknown"
	Fail    Result = "fail"
)

// Verdict is the result of one check. Its texts are safe to print.
type Verdict struct {
	Check   Check
	Result  Result
	Message string
	// Transcript is the few lines of play that show it.
	Transcript []string
}

// Worst is the first of some verdicts that is the worst news.
func Worst(verdicts ...Verdict) Verdict {
	order := []Result{Pass, Unknown, Fail}
	return slices.MaxFunc(verdicts, func(a, b Verdict) int {
		return slices.Index(order, a.Result) - slices.Index(order, b.Result)
	})
}

// Options say how long to play, and in which language to report.
type Options struct {
	Limits terminal.Limits
	// Survey is the time for the many games that find a rare fault. All play ends after six times as long.
	Survey time.Duration
	// Games is how many are played in that time, if nothing is in doubt.
	Games    int
	Language *catalog.Language
}

// DefaultOptions catch a secret that strays once in 100 games, 99 times in 100.
func DefaultOptions() Options {
	return Options{Limits: terminal.DefaultLimits(), Survey: 10 * time.Second, Games: 500}
}

// Verdicts holds the worst verdict of each check.
type Verdicts map[Check]Verdict

func (v Verdicts) add(check Check, verdict Verdict) {
	verdict.Check = check
	v[check] = Worst(v[check], verdict)
}

func (v Verdicts) failed(checks ...Check) bool {
	return slices.ContainsFunc(checks, func(check Check) bool { return v[check].Result == Fail })
}

// Play gives a verdict for each check that play has reached.
func Play(ctx context.Context, program terminal.Program, rules Rules, options Options) Verdicts {
	checks := rules.Checks()
	found, exact := playOnce(ctx, program, rules, options)
	if !exact && found.failed(checks...) {
		// We may have typed too soon. A failure stands only if it comes again with much more patience.
		options.Limits.Silence *= 3
		again, _ := playOnce(ctx, program, rules, options)
		for _, check := range checks {
			if found.failed(check) && !again.failed(check) {
				found[check] = Verdict{Check: check, Result: Unknown, Message: options.Language.Text("check.timing")}
			}
		}
	}
	return found
}

func playOnce(ctx context.Context, program terminal.Program, rules Rules, options Options) (Verdicts, bool) {
	runner := terminal.NewRunner(program, options.Limits)
	defer runner.Close()
	d := &driver{
		ctx: ctx, runner: runner, rules: rules, options: options,
		found: Verdicts{}, deadline: time.Now().Add(6 * options.Survey),
	}
	switch rules.Assignment {
	case Dinosaur:
		judgeDinosaur(d)
	case Digits:
		judgeDigits(d)
	default:
		newPlayer(d, rules.Range, rules.Setup).judge(options.Survey)
	}
	if played := d.found[Hints].Result == Pass || d.found[Finds].Result == Pass; !played && d.doubt != nil {
		d.found.add(Runs, *d.doubt)
	}
	d.found.add(Runs, d.pass("check.runs.pass"))
	return d.found, runner.Exact()
}

// judgeDigits takes each level as a game of its own. The hardest comes first, to be the one that is reported.
func judgeDigits(d *driver) {
	levels := slices.DeleteFunc(game.Levels(), func(level game.Level) bool { return level.Digits == 0 })
	for i, level := range slices.Backward(levels) {
		setup := append(slices.Clone(d.rules.Setup), d.rules.Menu[i])
		newPlayer(d, level.Range, setup).judge(d.options.Survey / 2)
	}
}
