package game

import (
	"slices"
	"time"
)

var runLengths = map[string]int{"classic": 5, "easy": 3, "medium": 2, "hard": 1}

// RunLength is how many wins in a row make a run.
func (l Level) RunLength() int { return max(runLengths[l.Name], 1) }

// RunPar is the fewest guesses that a run can take.
func (l Level) RunPar() int { return l.RunLength() * l.Par() }

// Run is a player's latest solo wins in a row against the adversary, on one level.
type Run struct {
	Level Level
	// Games has RunLength at most, the oldest first.
	Games []RunGame
}

// RunGame is one win of a run.
type RunGame struct {
	Guesses int
	// Time is from the first guess to the last.
	Time time.Duration
}

// Complete reports whether the run is long enough for the skill board.
func (r Run) Complete() bool { return len(r.Games) == r.Level.RunLength() }

// Carried is what the next win builds on: a complete run loses its oldest game.
func (r Run) Carried() Run {
	if r.Complete() {
		r.Games = r.Games[1:]
	}
	return r
}

// With is the run after one more win.
func (r Run) With(win RunGame) Run {
	r.Games = slices.Concat(r.Carried().Games, []RunGame{win})
	return r
}

// Guesses is the total so far.
func (r Run) Guesses() (total int) {
	for _, g := range r.Games {
		total += g.Guesses
	}
	return total
}

// Time is the playing time so far.
func (r Run) Time() (total time.Duration) {
	for _, g := range r.Games {
		total += g.Time
	}
	return total
}
