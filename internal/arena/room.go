package arena

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"highlow/game"
	"highlow/internal/store"
)

// room is a contest that somebody on this node cares about.
type room struct {
	code   string
	loaded atomic.Bool
	// snapshot is nil if there is no such contest.
	snapshot atomic.Pointer[Snapshot]

	// Guarded by Arena.mu.
	members [roles]map[*Subscription]struct{}
	usedAt  time.Time
	// loading counts the calls of loadRoom that wait for it.
	loading int
	// attendanceDue is when to save who is here again. It is zero after a change.
	attendanceDue time.Time
}

// Snapshot is a contest at one moment. It never changes, and all sessions share
// it, so what takes work is computed once.
type Snapshot struct {
	*game.Contest
	// Overall is the standings, and InRound those of the last round alone.
	Overall, InRound func() Table
	// Done is the Progress of the last round.
	Done func() (done, seats int)
	// Scores counts those who solved the last round, by their number of guesses.
	Scores func() map[int]int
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
	s := &Snapshot{
		Contest: c,
		Overall: sync.OnceValue(func() Table { return newTable(c.Standings()) }),
		InRound: sync.OnceValue(func() Table { return newTable(c.RoundStandings(last)) }),
		Done:    sync.OnceValues(func() (int, int) { return c.Progress(last) }),
	}
	s.Scores = sync.OnceValue(func() map[int]int {
		scores := map[int]int{}
		for _, seat := range c.Seats {
			if result, _ := seat.Result(last); result.Status == game.Solved && seat.Status != game.Kicked {
				scores[result.Guesses]++
			}
		}
		return scores
	})
	return s
}

// roomUpdate is what changed in a room, so that one player's move costs one
// seat's rows and wakes no other player.
type roomUpdate struct {
	settings  bool
	everySeat bool
	// seats is by player, and nil for a seat that is gone.
	seats map[int64]*game.Seat
	next  *Snapshot
}

func (u *roomUpdate) note(change store.Change) {
	switch {
	case change.Topic == store.ContestChanged:
		u.settings = true
	case change.Player == 0:
		u.everySeat = true
	default:
		u.seats[change.Player] = nil
	}
}

func (u *roomUpdate) read(tx *store.Tx, r *room, sinceRevision int64) {
	previous := r.snapshot.Load()
	var c *game.Contest
	if u.settings || u.everySeat || previous == nil {
		if c = tx.Contest(r.code); c == nil {
			return
		}
	} else {
		c = new(*previous.Contest)
	}
	if u.everySeat || previous == nil {
		c.Seats = tx.Seats(r.code)
	} else {
		c.Seats = slices.Clone(previous.Seats)
		for _, seat := range tx.ChangedSeats(r.code, sinceRevision) {
			u.seats[seat.Player] = seat
		}
		for player, seat := range u.seats {
			c.SetSeat(player, seat)
		}
	}
	u.next = newSnapshot(c)
}

// publishRoom needs a.mu.
func (a *Arena) publishRoom(r *room, u *roomUpdate) {
	r.snapshot.Store(u.next)
	r.loaded.Store(true)
	for role, members := range r.members {
		if Role(role) == Watching || u.settings || u.everySeat {
			for subscription := range members {
				subscription.Wake()
			}
		}
	}
	for player := range u.seats {
		for subscription := range a.subscriptions[player] {
			subscription.Wake()
		}
	}
}

func (a *Arena) openRooms() map[string]*room {
	a.mu.Lock()
	defer a.mu.Unlock()
	return maps.Clone(a.rooms)
}

// loadRoom returns a contest's room, up to date. While the database is away, a
// room that is in memory serves as it is.
func (a *Arena) loadRoom(code string) (*room, *Snapshot, error) {
	a.mu.Lock()
	r := a.rooms[code]
	if r == nil {
		r = &room{code: code}
		for role := range r.members {
			r.members[role] = map[*Subscription]struct{}{}
		}
		a.rooms[code] = r
	}
	r.usedAt = time.Now()
	r.loading++
	a.mu.Unlock()

	var err error
	if r.snapshot.Load() == nil || !a.behind.Load() {
		err = a.catchUp()
	}
	a.mu.Lock()
	r.loading--
	a.mu.Unlock()
	if contest := r.snapshot.Load(); contest != nil {
		return r, contest, nil
	}
	if err == nil {
		err = noSuchContest(code)
	}
	return nil, nil, err
}

// Contest looks at a contest once.
func (a *Arena) Contest(code string) (*Snapshot, error) {
	_, contest, err := a.loadRoom(code)
	return contest, err
}
