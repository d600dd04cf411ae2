package arena

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"highlow/game"
	"highlow/internal/store"
)

// smallContest is the most games, played or not, that a contest is loaded with at once.
// A larger one takes its turn among the long reads.
const smallContest = 20_000

// room is a contest that somebody on this node cares about.
type room struct {
	code string
	// snapshot is nil once the contest has been deleted.
	snapshot atomic.Pointer[Snapshot]
	// dropped is set once the arena has forgotten the room.
	dropped atomic.Bool

	// Guarded by Arena.mu.
	members [roles]map[*Subscription]struct{}
	usedAt  time.Time
	// followed is set while the follower, which alone changes it, keeps the snapshot current.
	followed bool
	// attendanceDue is when to save who is here again. It is zero after a change.
	attendanceDue time.Time
}

// empty reports whether no session is in the room. It needs Arena.mu.
func (r *room) empty() bool {
	return !slices.ContainsFunc(r.members[:], func(members map[*Subscription]struct{}) bool { return len(members) > 0 })
}

// roomUpdate is what changed in a room, so that one player's move costs one
// seat's rows and wakes no other player.
type roomUpdate struct {
	settings  bool
	everySeat bool
	seats     map[int64]bool
	next      *Snapshot
}

func (u *roomUpdate) note(change store.Change) {
	switch {
	case change.Topic == store.ContestChanged:
		u.settings = true
	case change.Player == 0:
		u.everySeat = true
	default:
		u.seats[change.Player] = true
	}
}

func (u *roomUpdate) read(tx *store.Tx, code string, previous *Snapshot) {
	var c *game.Contest
	if u.settings || u.everySeat || previous == nil {
		c = tx.Contest(code)
		if c == nil {
			return
		}
	} else {
		c = new(*previous.Contest)
	}
	switch {
	case previous == nil:
		c.Seats = tx.Seats(code, 0)
	case u.everySeat:
		c.Seats = previous.complete(tx, tx.Seats(code, previous.closedRounds()))
	case len(u.seats) == 0:
		c.Seats = previous.Seats
	default:
		c.Seats = slices.Clone(previous.Seats)
		for player := range u.seats { // it may be gone
			c.SetSeat(player, nil)
		}
		changed := tx.SeatsOf(code, previous.closedRounds(), slices.Collect(maps.Keys(u.seats)))
		for _, seat := range previous.complete(tx, changed) {
			c.SetSeat(seat.Player, seat)
		}
	}
	u.next = newSnapshot(c)
}

func (s *Snapshot) closedRounds() int {
	if s.LastRound().Open {
		return len(s.Rounds) - 1
	}
	return len(s.Rounds)
}

// complete gives seats that were read without the snapshot's closed rounds their results
// in those. These are final, so they are read again only for a seat that has changed hands.
func (s *Snapshot) complete(tx *store.Tx, seats []*game.Seat) []*game.Seat {
	closed := s.closedRounds()
	if closed == 0 {
		return seats
	}
	unknown := map[int64]*game.Seat{}
	for _, seat := range seats {
		old := s.Seat(seat.Player)
		if old == nil || old.Number != seat.Number {
			unknown[seat.Player] = seat
			continue
		}
		final := old.Results
		if _, playing := old.Result(closed + 1); playing {
			final = final[:len(final)-1]
		}
		seat.Results = append(slices.Clip(final), seat.Results...)
	}
	if len(unknown) > 0 {
		for _, whole := range tx.SeatsOf(s.Code, 0, slices.Collect(maps.Keys(unknown))) {
			unknown[whole.Player].Results = whole.Results
		}
	}
	return seats
}

// publishRoom puts a room's next snapshot in place, and wakes those whom the change concerns. It needs Arena.mu.
func (a *Arena) publishRoom(r *room, u *roomUpdate) {
	previous := r.snapshot.Swap(u.next)
	r.followed = true
	everybody := u.settings || u.everySeat || u.next != nil && u.next.IsRace()
	for role, members := range r.members {
		if everybody || Role(role) == Watching || Role(role) == Seated && u.altersStandings(previous) {
			for subscription := range members {
				subscription.Wake()
			}
		}
	}
	for player := range u.seats {
		for _, subscription := range a.subscriptions[player] {
			subscription.Wake()
		}
	}
}

// loadRoom returns a contest's room, up to date. While the database is away, a
// room that is in memory serves as it is.
func (a *Arena) loadRoom(code string) (*room, *Snapshot, error) {
	r := a.askFor(code)
	if r == nil {
		if _, err, _ := a.loadingRooms.Do(code, func() (any, error) { return nil, a.openRoom(code) }); err != nil {
			return nil, nil, err
		}
		r = a.askFor(code)
	}
	if r != nil {
		if !a.behind.Load() {
			_ = a.catchUp()
		}
		if contest := r.snapshot.Load(); contest != nil {
			return r, contest, nil
		}
	}
	return nil, nil, noSuchContest(code)
}

// askFor finds a room in memory, and has the next pass look at it.
func (a *Arena) askFor(code string) *room {
	a.mu.Lock()
	defer a.mu.Unlock()
	r := a.rooms[code]
	if r != nil {
		r.usedAt, a.asked[r] = time.Now(), struct{}{}
	}
	return r
}

// openRoom reads a contest at its asker's cost, not the follower's. A wrong code
// costs one query, and leaves nothing behind.
func (a *Arena) openRoom(code string) error {
	var large bool
	c, err := look(a.store, func(tx *store.Tx) *game.Contest {
		c := tx.Contest(code)
		large = c != nil && tx.SeatsGiven(code)*len(c.Rounds) > smallContest
		if c != nil && !large {
			c.Seats = tx.Seats(code, 0)
		}
		return c
	})
	if err == nil && large {
		err = a.store.ReadLong(context.Background(), func(tx *store.Tx) error {
			c = tx.WholeContest(code)
			return nil
		})
	}
	if err != nil || c == nil {
		return cmp.Or(err, noSuchContest(code))
	}
	r := &room{code: code, usedAt: time.Now()}
	r.snapshot.Store(newSnapshot(c))
	for role := range r.members {
		r.members[role] = map[*Subscription]struct{}{}
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.rooms[code] == nil {
		a.rooms[code] = r
	}
	return nil
}

// Contest looks at a contest once.
func (a *Arena) Contest(code string) (*Snapshot, error) {
	_, contest, err := a.loadRoom(code)
	return contest, err
}

// listing is what the standings show of a seat, besides its results.
type listing struct {
	number int
	name   string
}

// listingOf is the zero value for a player who is not in the standings.
func listingOf(c *game.Contest, player int64) listing {
	seat := c.Seat(player)
	if seat == nil || !seat.InStandings() {
		return listing{}
	}
	return listing{seat.Number, c.NameInRoom(seat)}
}

// altersStandings reports whether some seats' changes show on the other players' screens. Those have
// standings only after a round, when no result can change.
func (u *roomUpdate) altersStandings(previous *Snapshot) bool {
	if previous == nil || u.next == nil || len(u.next.Rounds) == 0 || u.next.LastRound().Open {
		return false
	}
	for player := range u.seats {
		if listingOf(previous.Contest, player) != listingOf(u.next.Contest, player) {
			return true
		}
	}
	return false
}
