package arena

import (
	"sync/atomic"
	"time"
)

// Role is a way of taking part in a contest. A visit has one contest a role.
type Role int

// Seated and Hosting wake a visit when rounds or settings change, Seated also
// when its own seat does, and Watching at every change.
const (
	Seated Role = iota
	Hosting
	Watching
	roles
)

// Visit is one session's interest in the arena. The arena never sends it data:
// it fills a one-slot channel, and the session reads what is newest when it can.
// Only Wake may be called from another goroutine.
type Visit struct {
	arena         *Arena
	woken         chan struct{}
	playerChanged atomic.Bool
	// Written under Arena.mu.
	player int64
	rooms  [roles]*room
}

// Visit begins a visit, which must be closed.
func (a *Arena) Visit() *Visit { return &Visit{arena: a, woken: make(chan struct{}, 1)} }

// Close ends every interest.
func (v *Visit) Close() {
	v.Identify(0)
	v.Exit(Watching)
	v.WatchBoards(false)
}

// Woken receives when something may have changed.
func (v *Visit) Woken() <-chan struct{} { return v.woken }

// Wake never blocks.
func (v *Visit) Wake() { signal(v.woken) }

// PlayerChanged reports, once, that the player's Profile should be read again.
func (v *Visit) PlayerChanged() bool { return v.playerChanged.Swap(false) }

// Identify says who is visiting, or nobody for 0, and exits their contests.
func (v *Visit) Identify(player int64) {
	v.Exit(Seated)
	v.Exit(Hosting)
	a := v.arena
	a.mu.Lock()
	defer a.mu.Unlock()
	if delete(a.visits[v.player], v); len(a.visits[v.player]) == 0 {
		delete(a.visits, v.player)
	}
	if v.player = player; player != 0 {
		if a.visits[player] == nil {
			a.visits[player] = map[*Visit]struct{}{}
		}
		a.visits[player][v] = struct{}{}
	}
}

// WatchBoards says whether changes to any leaderboard wake the visit.
func (v *Visit) WatchBoards(on bool) {
	a := v.arena
	a.mu.Lock()
	defer a.mu.Unlock()
	if on {
		a.boardWatchers[v] = struct{}{}
	} else {
		delete(a.boardWatchers, v)
	}
}

// Enter takes up a role in a contest, in place of the one it was held in before.
// It checks no rights.
func (v *Visit) Enter(role Role, code string) (*Snapshot, error) {
	r, contest, err := v.arena.loadRoom(code)
	if err != nil {
		return nil, err
	}
	v.move(role, r)
	v.Wake() // for a change between loading and moving in
	return contest, nil
}

// Exit gives up a role.
func (v *Visit) Exit(role Role) { v.move(role, nil) }

func (v *Visit) move(role Role, to *room) {
	from := v.rooms[role]
	if from == to {
		return
	}
	v.arena.mu.Lock()
	defer v.arena.mu.Unlock()
	v.rooms[role] = to
	if from != nil {
		delete(from.members[role], v)
	}
	if to != nil {
		to.members[role][v] = struct{}{}
	}
	for _, r := range []*room{from, to} {
		if r != nil && role == Seated {
			r.attendanceDue = time.Time{}
		}
	}
}

// Code names the contest in which the visit holds a role, or is empty.
func (v *Visit) Code(role Role) string {
	if r := v.rooms[role]; r != nil {
		return r.code
	}
	return ""
}

// Contest is the newest snapshot of the contest in which the visit holds a role.
// It is nil if there is none, or if that has been deleted.
func (v *Visit) Contest(role Role) *Snapshot {
	if r := v.rooms[role]; r != nil {
		return r.snapshot.Load()
	}
	return nil
}
