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
	// Time orders equal ranks: see Round.timeTaken.
	Time time.Duration
}

// Standings ranks the seats over the rounds that count: most rounds solved,
// then fewest guesses. Equal scores share a rank, except that time decides a race.
// Kicked players are left out, as are those who left without taking part in a round.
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

// Sealed reports whether a round is kept out of the standings until it closes. All of a class's rounds are,
// since a name that came in after the common deadline would tell the room who has extra time.
func (c *Contest) Sealed(round Round) bool { return c.Class != "" && round.Open }

// Scores counts those who solved the last round, by their number of guesses. A game solved in extra
// time waits for the round to close, or the room could watch for its score and find it in the standings.
func (c *Contest) Scores() map[int]int {
	scores, round := map[int]int{}, c.LastRound()
	for _, seat := range c.Seats {
		result, _ := seat.Result(round.Number)
		waits := c.Sealed(round) && round.inExtraTime(result.MovedAt)
		if seat.Status != Kicked && result.Status == Solved && !waits {
			scores[result.Guesses]++
		}
	}
	return scores
}

// timeTaken counts from the round's start. For a game solved in extra time it is scaled back to the
// common clock, so that its player is not always the last among equals.
func (r Round) timeTaken(seat *Seat, result Result) time.Duration {
	taken := result.MovedAt.Sub(r.StartedAt)
	if seat.ExtraTime > 0 && r.inExtraTime(result.MovedAt) {
		return time.Duration(float64(taken) / seat.ExtraTime.Factor())
	}
	return taken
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
			if counts(round) && result.Status == Solved && !c.Sealed(round) {
				row.Solved++
				row.Guesses += result.Guesses
				row.Time += round.timeTaken(seat, result)
			}
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b Standing) int {
		return cmp.Or(compareScores(a, b), cmp.Compare(a.Time, b.Time), cmp.Compare(a.Seat.Number, b.Seat.Number))
	})
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && compareScores(rows[i-1], rows[i]) == 0 && (!c.IsRace() || rows[i-1].Time == rows[i].Time) {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func compareScores(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Solved, a.Solved), cmp.Compare(a.Guesses, b.Guesses))
}
