package game

import (
	"slices"
	"strings"
	"time"
)

// Level is a named range, with the rule of its game.
type Level struct {
	Name string
	Range
	Rule
	// Digits is the length of the longest secret, or 0 if the level is not
	// described by its digits.
	Digits int
	// RoundTime is how long a contest round lasts unless the host says.
	RoundTime time.Duration
}

// Rule is what makes a level a puzzle, which is always played against the adversary. It is zero on a plain level.
type Rule struct {
	// Puzzle names the kind of rule.
	Puzzle string `json:"puzzle,omitempty"`
	// Eggs is how many the player begins with.
	Eggs int `json:"eggs,omitempty"`
	// Lies is how many answers may be false.
	Lies int `json:"lies,omitempty"`
	// Date is set on a daily puzzle, as 2027-01-05.
	Date string `json:"date,omitempty"`
}

// IsPuzzle is false on the plain levels, which halving solves.
func (r Rule) IsPuzzle() bool { return r.Puzzle != "" }

func withEggs(count int) Rule { return Rule{Puzzle: "eggs", Eggs: count} }

var withALie = Rule{Puzzle: "liar", Lies: 1}

var levels = []Level{
	{Name: "classic", Range: Range{1, 100}, RoundTime: 2 * time.Minute},
	{Name: "easy", Range: Range{0, 999}, Digits: 3, RoundTime: 3 * time.Minute},
	{Name: "medium", Range: Range{0, 999_999}, Digits: 6, RoundTime: 6 * time.Minute},
	{Name: "hard", Range: Range{0, 999_999_999}, Digits: 9, RoundTime: 10 * time.Minute},
	{Name: "eggs", Range: Range{1, 100}, Rule: withEggs(2), RoundTime: 4 * time.Minute},
	{Name: "liar", Range: Range{1, 100}, Rule: withALie, RoundTime: 4 * time.Minute},
}

func (l Level) start() position {
	switch {
	case l.Eggs > 0:
		return eggs{l.Range, l.Eggs}
	case l.Lies > 0:
		return liar{below: l.below(l.Min), fits: l.Range, above: l.above(l.Max)}
	}
	return halving(l.Range)
}

// Par is the most guesses that best play ever needs, counting the right one.
func (l Level) Par() int { return l.start().needs() }

// Covered is the size of the largest range that the level's rule lets one solve in a guess fewer than par.
func (l Level) Covered() int64 {
	par := l.Par()
	return l.first(func(last int64) bool { return Level{Range: Range{l.Min, last}, Rule: l.Rule}.Par() == par }) - l.Min
}

// Ladder is the boldest guesses that still make par, one after another, for as long as every answer is Higher.
func (l Level) Ladder() (guesses []int64) {
	for p, left := l.start(), l.Par(); p.needs() > 0; left-- {
		tooBold := l.first(func(guess int64) bool { return p.after(guess, Lower).needs() >= left })
		guesses, p = append(guesses, tooBold-1), p.after(tooBold-1, Higher)
	}
	return guesses
}

// Levels lists the plain levels, from the smallest, and then the puzzles.
func Levels() []Level { return slices.Clone(levels) }

// LevelNamed finds a level by its name, in any letter case.
func LevelNamed(name string) (Level, bool) {
	for _, level := range levels {
		if strings.EqualFold(level.Name, name) {
			return level, true
		}
	}
	return Level{}, false
}
