package game

import (
	"cmp"
	"iter"
)

// FullPoints is what a game solved within par earns.
const FullPoints = 100

// Points is what a game solved in so many guesses earns: 100 × par / guesses,
// rounded, and at most 100.
func (l Level) Points(guesses int) int {
	return roundedQuotient(FullPoints*l.Par(), max(guesses, l.Par()))
}

// Points is what a result earns in the round: 0 unless it is solved.
func (r Round) Points(result Result) int {
	if result.Status != Solved {
		return 0
	}
	return r.Level.Points(result.Guesses)
}

// earnings is all that a mark needs of a seat.
type earnings struct {
	points int
	// firstRound is the first marked round that the seat played, or 0.
	firstRound int
}

// earningsOf is empty for a player who has no seat, or was kicked.
func (c *Contest) earningsOf(player int64) earnings {
	earned, seat := c.keptPoints[player], c.Seat(player)
	if seat == nil || seat.Status == Kicked {
		return earned
	}
	for _, result := range seat.Results {
		if round := c.Rounds[result.Round-1]; round.Marked() {
			earned.points += round.Points(result)
			earned.firstRound = cmp.Or(earned.firstRound, round.Number)
		}
	}
	return earned
}

// KeepOnlyPoints drops the seats, and keeps of them what Grade needs. That is a small part, which
// matters for a whole term's contests.
func (c *Contest) KeepOnlyPoints() {
	kept := make(map[int64]earnings, len(c.Seats))
	for _, seat := range c.Seats {
		kept[seat.Player] = c.earningsOf(seat.Player)
	}
	c.keptPoints, c.Seats = kept, nil
}

// MarkedRounds yields the rounds that a student's mark is the mean of. One that began before they
// were added to the class is among them only if they came in time to play it.
func (c *Contest) MarkedRounds(student Student) iter.Seq[Round] {
	firstPlayed := c.earningsOf(student.Player).firstRound
	return func(yield func(Round) bool) {
		for _, round := range c.Rounds {
			asked := !student.AddedAt.After(round.StartedAt) || round.Number == firstPlayed
			if round.Marked() && asked && !yield(round) {
				return
			}
		}
	}
}

// roundedQuotient rounds halves up.
func roundedQuotient(a, b int) int { return (2*a + b) / (2 * b) }
