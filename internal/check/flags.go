package check

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/check/judge"
)

const (
	// rangeLimit keeps every number exact as a float64, which is how printed numbers are read.
	rangeLimit = 1_000_000_000_000_000
	// leastRange leaves room for a secret between the two ends, most of the time.
	leastRange = 5
	mostTries  = 1000
	// longestLine fits the input line of every system's terminal.
	longestLine = 250
)

// notFor lists the flags that an assignment has no use for.
var notFor = map[judge.Assignment][]string{
	judge.HighLow: {"menu", "answers"}, judge.Digits: {"range", "answers"}, judge.Dinosaur: {"menu", "tries"},
}

// Variant is a teacher's flags as they were typed. An empty one keeps the standard rule.
type Variant struct {
	Range   string        `placeholder:"MIN..MAX" env:"-" help:"Another range. A dinosaur then does not ask for one."`
	Setup   []string      `placeholder:"LINE" sep:"none" env:"-" help:"Typed before the first game. It may be repeated."`
	Menu    string        `placeholder:"1/2/3" env:"-" help:"What chooses each level of digits."`
	Tries   int           `placeholder:"N" env:"-" help:"The game is lost after N guesses."`
	Again   string        `placeholder:"YES/NO" env:"-" help:"The answers to play again (default: 1/0), or none."`
	Answers string        `placeholder:"LOWER/HIGHER/EQUAL" env:"-" help:"What to tell a dinosaur (default: N/Y/N)."`
	Skip    []judge.Check `placeholder:"CHECK" env:"-" help:"Leave out a check. It may be repeated."`
}

// Rules applies the flags to an assignment as docs/assignments.md gives it. An error names the flag that is wrong.
func (v Variant) Rules(assignment judge.Assignment) (rules judge.Rules, err error) {
	rules = judge.Rules{Assignment: assignment, Setup: v.Setup, Tries: v.Tries, Skip: v.Skip}
	rules.Given = map[string]bool{
		"range": v.Range != "", "setup": len(v.Setup) > 0, "menu": v.Menu != "",
		"tries": v.Tries != 0, "again": v.Again != "", "answers": v.Answers != "",
	}
	if err := v.fit(rules); err != nil {
		return rules, err
	}
	if err := v.setReplies(&rules); err != nil {
		return rules, err
	}
	if len(rules.Checks()) == 0 {
		return rules, fmt.Errorf("--skip leaves nothing of %s to check", assignment)
	}
	rules.Range, err = parseRange(cmp.Or(v.Range, "1..100"))
	return rules, err
}

func (v Variant) fit(rules judge.Rules) error {
	for _, flag := range notFor[rules.Assignment] {
		if rules.Given[flag] {
			return fmt.Errorf("--%s is not for the assignment %s", flag, rules.Assignment)
		}
	}
	for _, name := range v.Skip {
		if checks := rules.Assignment.Checks(); !slices.Contains(checks, name) {
			return fmt.Errorf("--skip needs one of the checks %v, not %q", checks, name)
		}
	}
	if v.Tries < 0 || v.Tries == 1 || v.Tries > mostTries {
		return fmt.Errorf("--tries must be from 2 to %d", mostTries)
	}
	for _, line := range append([]string{v.Menu, v.Again, v.Answers}, v.Setup...) {
		if len(line) > longestLine || strings.ContainsAny(line, "\r\n") {
			return fmt.Errorf("what is typed to a program must be one line of at most %d bytes", longestLine)
		}
	}
	return nil
}

// setReplies sets what is typed at a menu, at "play again" and to a dinosaur.
func (v Variant) setReplies(rules *judge.Rules) error {
	rules.Menu = strings.Split(cmp.Or(v.Menu, "1/2/3"), "/")
	again, answers := strings.Split(cmp.Or(v.Again, "1/0"), "/"), strings.Split(cmp.Or(v.Answers, "N/Y/N"), "/")
	switch {
	case len(rules.Menu) != 3:
		return fmt.Errorf("--menu needs three choices such as 1/2/3, not %q", v.Menu)
	case len(answers) != 3 || answers[0] == answers[1]:
		return fmt.Errorf("--answers needs what to type for lower, higher and equal, such as h/l/c, not %q", v.Answers)
	case v.Again == "none", v.Again == "" && rules.Assignment != judge.HighLow: // it does not ask
	case len(again) != 2 || again[0] == again[1]:
		return fmt.Errorf("--again needs two answers such as y/n, or none, not %q", v.Again)
	default:
		rules.Again = &judge.YesNo{Yes: again[0], No: again[1]}
	}
	rules.Answers = judge.Answers{Lower: answers[0], Higher: answers[1], Equal: answers[2]}
	return nil
}

func parseRange(text string) (game.Range, error) {
	first, last, _ := strings.Cut(text, "..")
	low, lowErr := strconv.ParseInt(strings.TrimSpace(first), 10, 64)
	high, highErr := strconv.ParseInt(strings.TrimSpace(last), 10, 64)
	span := game.Range{Min: low, Max: high}
	switch {
	case lowErr != nil || highErr != nil:
		return span, fmt.Errorf("--range needs two whole numbers such as 1..100, not %q", text)
	case min(low, high) < -rangeLimit || max(low, high) > rangeLimit:
		return span, fmt.Errorf("the ends of --range must be from %d to %d", int64(-rangeLimit), int64(rangeLimit))
	case span.Size() < leastRange:
		return span, fmt.Errorf("--range must go upwards and hold at least %d numbers", leastRange)
	}
	return span, nil
}
