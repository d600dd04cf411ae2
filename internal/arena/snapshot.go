package arena

import (
	"slices"
	"sync"
	"time"

	"highlow/game"
)

// Snapshot is a contest at one moment. It never changes, and all sessions share
// it, so what takes work is computed once.
type Snapshot struct {
	*game.Contest
	// Overall is the standings, and InRound those of the last round alone.
	Overall, InRound func() Table
	// Done counts the seats that have finished the last round, out of those that take part in it.
	Done func() (done, seats int)
	// Scores counts the last round's wins by their number of guesses.
	Scores func() map[int]int
	// Closing is when the open round will close, which extra time can put after its deadline.
	Closing func() time.Time
}

// Table is standings with an index.
type Table struct {
	Rows     []game.Standing
	byPlayer map[int64]int
}

// Of finds a player's row.
func (t Table) Of(player int64) (game.Standing, bool) {
	if i, ok := t.byPlayer[player]; ok {
		return t.Rows[i], true
	}
	return game.Standing{}, false
}

// Sharing counts the players on a rank that occurs. Where nobody has scored, nobody has a rank.
func (t Table) Sharing(rank int) int {
	if len(t.Rows) == 0 || t.Rows[0].Solved == 0 {
		return 0
	}
	// Equal scores share a rank, and take the rows from that rank on.
	end, _ := slices.BinarySearchFunc(t.Rows, rank+1, func(row game.Standing, next int) int { return row.Rank - next })
	return end - (rank - 1)
}

func newTable(rows []game.Standing) Table {
	table := Table{rows, make(map[int64]int, len(rows))}
	for i, row := range rows {
		table.byPlayer[row.Seat.Player] = i
	}
	return table
}

func newSnapshot(c *game.Contest) *Snapshot {
	last := c.LastRound().Number
	return &Snapshot{
		Contest: c,
		Overall: sync.OnceValue(func() Table { return newTable(c.Standings()) }),
		InRound: sync.OnceValue(func() Table { return newTable(c.RoundStandings(last)) }),
		Done:    sync.OnceValues(func() (int, int) { return c.Progress(last) }),
		Scores:  sync.OnceValue(c.Scores),
		Closing: sync.OnceValue(c.ClosesAt),
	}
}

// due is the contest's Due, without counting its seats again.
func (s *Snapshot) due(now time.Time) bool { return s.LastRound().ShouldClose(s.Closing(), now) }

// HeldOpen reports whether the last round is being kept open for those with extra time.
func (s *Snapshot) HeldOpen(now time.Time) bool { return s.LastRound().HeldOpen(s.Closing(), now) }
