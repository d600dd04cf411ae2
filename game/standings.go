package game

import (
	"cmp"
	"slices"
	"time"
)

// Standing is a seat's score over some rounds. Only solved rounds add to it.
type Standing struct {
	Rank    int
	Seat    *Seat
	Solved  int
	Guesses int
	// Time is counted from each round's start. It orders equal ranks.
	Time time.Duration
}

// Standings ranks the seats over the rounds that count: most rounds solved,
// then fewest guesses. Equal scores share a rank. Kicked players are left out,
// as are those who left without taking part in a round.
func (c *Contest) Standings() []Standing {
	return c.rank(Round.Counts, (*Seat).InStandings)
}

// InStandings reports whether the seat has a row in its contest's Standings.
func (s *Seat) InStandings() bool {
	tookPart := len(s.Results) > 0 || slices.Contains(s.Awaited, true)
	return s.Status == Seated || s.Status == Left && tookPart
}

// RoundStandings ranks the seats in one round, whether it counts or not.
func (c *Contest) RoundStandings(number int) []Standing {
	isThisRound := func(round Round) bool { return round.Number == number }
	tookPart := func(seat *Seat) bool { return seat.TookPart(number) }
	return c.rank(isThisRound, tookPart)
}

// Scores counts those who solved the last round, by their number of guesses.
func (c *Contest) Scores() map[int]int {
	scores, round := map[int]int{}, c.LastRound()
	for _, seat := range c.Seats {
		result, _ := seat.Result(round.Number)
		if seat.Status != Kicked && round.showsSolved(seat, result) {
			scores[result.Guesses]++
		}
	}
	return scores
}

// showsSolved holds back what was solved in extra time until the round closes. A score that
// appeared before then would tell everybody who has extra time.
func (r Round) showsSolved(seat *Seat, result Result) bool {
	heldBack := r.Open && seat.ExtraTime > 0 && r.inExtraTime(result.MovedAt)
	return result.Status == Solved && !heldBack
}

func (c *Contest) rank(counts func(Round) bool, listed func(*Seat) bool) []Standing {
	rows := make([]Standing, 0, len(c.Seats))
	for _, seat := range c.Seats {
		if !listed(seat) {
			continue
		}
		row := Standing{Seat: seat}
		for _, result := range seat.Results {
			round := c.Rounds[result.Round-1]
			if counts(round) && round.showsSolved(seat, result) {
				row.Solved++
				row.Guesses += result.Guesses
				row.Time += result.MovedAt.Sub(round.StartedAt)
			}
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b Standing) int {
		return cmp.Or(compareScores(a, b), cmp.Compare(a.Time, b.Time), cmp.Compare(a.Seat.Number, b.Seat.Number))
	})
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && compareScores(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func compareScores(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Solved, a.Solved), cmp.Compare(a.Guesses, b.Guesses))
}
