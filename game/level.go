package game

import (
	"slices"
	"strings"
	"time"
)

// Level is a difficulty: a named range.
type Level struct {
	Name string
	Range
	// Digits is the length of the longest secret, or 0 if the level is not
	// described by its digits.
	Digits int
	// RoundTime is how long a contest round lasts unless the host says.
	RoundTime time.Duration
}

func (l Level) start() position { return halving(l.Range) }

// Par is the most guesses that best play ever needs, counting the right one.
func (l Level) Par() int { return l.start().needs() }

var levels = []Level{
	{"classic", Range{1, 100}, 0, 2 * time.Minute},
	{"easy", Range{0, 999}, 3, 3 * time.Minute},
	{"medium", Range{0, 999_999}, 6, 6 * time.Minute},
	{"hard", Range{0, 999_999_999}, 9, 10 * time.Minute},
}

// Levels lists the levels in menu order.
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
