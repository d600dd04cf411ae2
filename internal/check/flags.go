package check

import (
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

// Variant is a teacher's flags as they were typed. An empty one keeps the standard rule.
type Variant struct {
	Range   string   `placeholder:"MIN..MAX" env:"-" help:"Another range. A dinosaur then does not ask for one."`
	Setup   []string `placeholder:"LINE" sep:"none" env:"-" help:"Typed before the first game. It may be repeated."`
	Menu    string   `placeholder:"1/2/3" env:"-" help:"What chooses each level of digits."`
	Tries   int      `placeholder:"N" env:"-" help:"The game is lost after N guesses."`
	Again   string   `placeholder:"YES/NO" env:"-" help:"The answers to play again (default: 1/0), or none."`
	Answers string   `placeholder:"LOWER/HIGHER/EQUAL" env:"-" help:"What to tell a dinosaur (default: N/Y/N)."`
	Skip    []string `placeholder:"CHECK" env:"-" help:"Leave out a check. It may be repeated."`
}

// Rules applies the flags to an assignment. An error names the flag that is wrong.
func (v Variant) Rules(assignment judge.Assignment) (judge.Rules, error) {
	rules := judge.Standard(assignment)
	rules.Setup, rules.Tries = v.Setup, v.Tries
	rules.Given = map[string]bool{
		"range": v.Range != "", "setup": len(v.Setup) > 0, "menu": v.Menu != "",
		"tries": v.Tries != 0, "again": v.Again != "", "answers": v.Answers != "",
	}
	steps := []func(*judge.Rules) error{v.fit, v.setRange, v.setMenu, v.setAgain, v.setAnswers, v.setSkip}
	for _, step := range steps {
		if err := step(&rules); err != nil {
			return judge.Rules{}, err
		}
	}
	return rules, nil
}

func (v Variant) fit(rules *judge.Rules) error {
	misplaced := ""
	switch assignment := rules.Assignment; {
	case v.Range != "" && assignment == judge.Digits:
		misplaced = "--range"
	case v.Menu != "" && assignment != judge.Digits:
		misplaced = "--menu"
	case v.Answers != "" && assignment != judge.Dinosaur:
		misplaced = "--answers"
	case v.Tries != 0 && assignment == judge.Dinosaur:
		misplaced = "--tries"
	}
	if misplaced != "" {
		return fmt.Errorf("%s is not for the assignment %s", misplaced, rules.Assignment)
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

func (v Variant) setRange(rules *judge.Rules) error {
	if v.Range == "" {
		return nil
	}
	first, last, _ := strings.Cut(v.Range, "..")
	low, lowErr := strconv.ParseInt(strings.TrimSpace(first), 10, 64)
	high, highErr := strconv.ParseInt(strings.TrimSpace(last), 10, 64)
	if lowErr != nil || highErr != nil {
		return fmt.Errorf("--range needs two whole numbers such as 1..100, not %q", v.Range)
	}
	if min(low, high) < -rangeLimit || max(low, high) > rangeLimit {
		return fmt.Errorf("the ends of --range must be from %d to %d", int64(-rangeLimit), int64(rangeLimit))
	}
	rules.Range = &game.Range{Min: low, Max: high}
	if rules.Range.Size() < leastRange {
		return fmt.Errorf("--range must go upwards and hold at least %d numbers", leastRange)
	}
	return nil
}

func (v Variant) setMenu(rules *judge.Rules) error {
	if v.Menu == "" {
		return nil
	}
	choices := strings.Split(v.Menu, "/")
	if len(choices) != len(rules.Menu) {
		return fmt.Errorf("--menu needs three choices such as 1/2/3, not %q", v.Menu)
	}
	copy(rules.Menu[:], choices)
	return nil
}

func (v Variant) setAgain(rules *judge.Rules) error {
	switch answers := strings.Split(v.Again, "/"); {
	case v.Again == "":
	case v.Again == "none":
		rules.Again = nil
	case len(answers) != 2 || answers[0] == answers[1]:
		return fmt.Errorf("--again needs two answers such as y/n, or none, not %q", v.Again)
	default:
		rules.Again = &judge.YesNo{Yes: answers[0], No: answers[1]}
	}
	return nil
}

func (v Variant) setAnswers(rules *judge.Rules) error {
	switch answers := strings.Split(v.Answers, "/"); {
	case v.Answers == "":
	case len(answers) != 3 || answers[0] == answers[1]:
		return fmt.Errorf("--answers needs what to type for lower, higher and equal, such as h/l/c, not %q", v.Answers)
	default:
		rules.Answers = judge.Answers{Lower: answers[0], Higher: answers[1], Equal: answers[2]}
	}
	return nil
}

func (v Variant) setSkip(rules *judge.Rules) error {
	checks := rules.Assignment.Checks()
	for _, name := range v.Skip {
		if !slices.Contains(checks, judge.Check(name)) {
			return fmt.Errorf("--skip needs one of the checks %v, not %q", checks, name)
		}
		rules.Skip = append(rules.Skip, judge.Check(name))
	}
	if len(rules.Checks()) == 0 {
		return fmt.Errorf("--skip leaves nothing of %s to check", rules.Assignment)
	}
	return nil
}
