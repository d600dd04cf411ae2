package arena

import (
	"slices"
	"sync/atomic"
	"time"

	"highlow/game"
)

// MaxConnections is how many subscriptions one player may have on a node.
const MaxConnections = 32

// Role is a way of taking part in a contest. A subscription has one contest a role.
type Role int

// Every role is woken when a contest's rounds or settings change. A seated player is also woken when
// their seat changes, and between rounds when the standings do. A watcher is woken at every change.
const (
	Seated Role = iota
	Hosting
	Watching
	// Asking is a player at the private question, whom the host should see.
	Asking
	roles
)

// Subscription is one session's interest in the arena. The arena never sends it data:
// it fills a one-slot channel, and the session reads what is newest when it can.
// Only Wake may be called from another goroutine.
type Subscription struct {
	arena           *Arena
	woken           chan struct{}
	playerChanged   atomic.Bool
	displaced       atomic.Bool
	homeworkChanges atomic.Int64
	// Written under Arena.mu.
	player int64
	rooms  [roles]*room
}

// Subscribe begins a subscription, which must be closed.
func (a *Arena) Subscribe() *Subscription {
	return &Subscription{arena: a, woken: make(chan struct{}, 1)}
}

// Close ends every interest.
func (s *Subscription) Close() {
	s.Identify(0)
	s.Exit(Watching)
	s.WatchBoards(false)
}

// Woken receives when something may have changed.
func (s *Subscription) Woken() <-chan struct{} { return s.woken }

// Wake never blocks.
func (s *Subscription) Wake() { signal(s.woken) }

// PlayerChanged reports, once, that the player's Profile should be read again.
func (s *Subscription) PlayerChanged() bool { return s.playerChanged.Swap(false) }

// HomeworkChanges rises whenever the player's homework or marks should be read again.
func (s *Subscription) HomeworkChanges() int64 { return s.homeworkChanges.Load() }

// Displaced reports that the session must end, because its player has MaxConnections
// newer ones. The oldest goes, so a dead connection never keeps its owner out.
func (s *Subscription) Displaced() bool { return s.displaced.Load() }

// Identify says whose session it is, or nobody for 0, and exits their contests.
func (s *Subscription) Identify(player int64) {
	seatedIn := s.Contest(Seated)
	s.Exit(Seated)
	if seatedIn != nil && seatedIn.Gathering() && player != s.player {
		s.arena.stopWaiting(s.player, seatedIn.Code)
	}
	s.Exit(Hosting)
	s.Exit(Asking)
	a := s.arena
	a.mu.Lock()
	defer a.mu.Unlock()
	others := slices.DeleteFunc(a.subscriptions[s.player], func(other *Subscription) bool { return other == s })
	if len(others) > 0 {
		a.subscriptions[s.player] = others
	} else {
		delete(a.subscriptions, s.player)
	}
	s.player = player
	if player == 0 {
		return
	}
	all := append(a.subscriptions[player], s)
	if len(all) > MaxConnections {
		all[0].displaced.Store(true)
		all[0].Wake()
		all = slices.Delete(all, 0, 1)
	}
	a.subscriptions[player] = all
}

// WatchBoards says whether changes to any leaderboard wake the subscription.
func (s *Subscription) WatchBoards(on bool) {
	a := s.arena
	a.mu.Lock()
	defer a.mu.Unlock()
	if on {
		a.boardWatchers[s] = struct{}{}
	} else {
		delete(a.boardWatchers, s)
	}
}

// Enter takes a role in a contest, in place of the one it was held in before.
// It checks no rights.
func (s *Subscription) Enter(role Role, code string) (*Snapshot, error) {
	r, contest, err := s.arena.loadRoom(code)
	if err == nil && role == Seated {
		contest, err = s.arena.confirmSeat(r, s.player)
	}
	if err != nil {
		return nil, err
	}
	s.move(role, r)
	s.Wake() // for a change between loading and moving in
	return contest, nil
}

// confirmSeat returns a room's snapshot, which lacks the player only if the database does. While
// that is away, a snapshot may be older than their joining.
func (a *Arena) confirmSeat(r *room, player int64) (*Snapshot, error) {
	contest := r.snapshot.Load()
	if contest == nil || contest.Seat(player) == nil || contest.Seat(player).Status == game.Left {
		if err := a.catchUp(); err != nil {
			return nil, err
		}
		contest = r.snapshot.Load()
	}
	if contest == nil {
		return nil, noSuchContest(r.code)
	}
	return contest, nil
}

// Exit gives up a role.
func (s *Subscription) Exit(role Role) { s.move(role, nil) }

func (s *Subscription) move(role Role, to *room) {
	from := s.rooms[role]
	if from == to {
		return
	}
	s.arena.mu.Lock()
	defer s.arena.mu.Unlock()
	s.rooms[role] = to
	if from != nil {
		delete(from.members[role], s)
	}
	if to != nil {
		to.members[role][s] = struct{}{}
		if !to.followed {
			s.arena.asked[to] = struct{}{}
		}
	}
	for _, r := range []*room{from, to} {
		if r != nil && (role == Seated || role == Asking) {
			r.attendanceDue = time.Time{}
		}
	}
}

// Code names the contest in which the subscription holds a role, or is empty.
func (s *Subscription) Code(role Role) string {
	if r := s.rooms[role]; r != nil {
		return r.code
	}
	return ""
}

// Contest is the newest snapshot of the contest in which the subscription holds a role.
// It is nil if there is none, or if that has been deleted.
func (s *Subscription) Contest(role Role) *Snapshot {
	if r := s.rooms[role]; r != nil {
		return r.snapshot.Load()
	}
	return nil
}
