package game

import (
	"cmp"
	"slices"
	"time"
)

// Visits is how many students a teacher can get to between two rounds.
const Visits = 3

// A player is stuck after so long with no guess, or so many guesses over par.
const (
	stuckAfter   = 30 * time.Second
	stuckOverPar = 5
)

// Quiet is how long a seat has gone without a guess in the round, once that is long
// enough to count as stuck. Until then it is 0.
func (r Round) Quiet(seat *Seat, now time.Time) time.Duration {
	since := r.StartedAt
	if result, begun := seat.Result(r.Number); begun {
		since = result.MovedAt
	}
	if seat.Since.After(since) { // a late joiner
		since = seat.Since
	}
	if quiet := now.Sub(since); quiet >= stuckAfter {
		return quiet
	}
	return 0
}

// Stuck reports whether a seat that is playing the round needs the teacher.
func (r Round) Stuck(seat *Seat, now time.Time) bool {
	result, _ := seat.Result(r.Number)
	return r.Quiet(seat, now) > 0 || result.Guesses >= r.Level.Par()+stuckOverPar
}

// Need orders styles by how much help they call for: 0 for halving, and -1 for no style.
func (s Style) Need() int { return slices.Index(Styles(), s) }

// Struggles is true of those who have not found the idea of aiming for the middle.
func (s Style) Struggles() bool { return s.Need() > Near.Need() }

// Urgency is how soon a teacher should walk over to a student. The zero value is for one
// who has not played, and is the least.
type Urgency struct {
	played, unsolved, need, overPar int
}

// UrgencyAfter judges a student by their latest game. One who stopped after a few guesses
// counts as much as one who is near.
func UrgencyAfter(latest Game) Urgency {
	urgency := Urgency{played: 1}
	if latest.Status != Solved && latest.Status != Open {
		urgency.unsolved = 1
	}
	switch style := latest.Style(); {
	case latest.Level.IsPuzzle():
		urgency.overPar = int(latest.Review().Waste)
		urgency.need = min(urgency.overPar+urgency.unsolved, 1)
	case style != NoStyle:
		urgency.need = style.Need()
		urgency.overPar = len(latest.Guesses) - latest.Level.Par()
	default:
		urgency.need = urgency.unsolved
		urgency.overPar = -latest.Level.Par()
	}
	return urgency
}

// NeedsVisit reports whether the student needs any help.
func (u Urgency) NeedsVisit() bool { return u.need > 0 }

// Compare is positive if u is more urgent than other.
func (u Urgency) Compare(other Urgency) int {
	return cmp.Or(u.played-other.played, u.need-other.need, u.unsolved-other.unsolved, u.overPar-other.overPar)
}
