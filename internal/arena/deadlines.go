package arena

import (
	"slices"

	"highlow/internal/store"
)

// closedAtOnce bounds the rounds that one pass closes, so that thousands of deadlines
// at one moment delay nobody else's command by more than a pass.
const closedAtOnce = 32

// deadlines finds the rounds that should close. The follower owns it. It trusts memory
// only to suggest: the transaction decides, by the database's clock and rows.
type deadlines struct {
	// running holds the rooms with an open round.
	running map[*room]struct{}
	// due waits to be closed, the most urgent last.
	due []*room
}

// checkDeadline looks at a room that has just changed or been asked for, and so goes first.
func (a *Arena) checkDeadline(r *room) {
	contest := r.snapshot.Load()
	if contest == nil || !contest.LastRound().Open {
		delete(a.deadlines.running, r)
		return
	}
	a.deadlines.running[r] = struct{}{}
	if contest.due(a.Now()) {
		a.deadlines.due = append(a.deadlines.due, r)
	}
}

// findDue looks at every open round. The contest with the most seats goes first.
func (a *Arena) findDue() {
	d, now := &a.deadlines, a.Now()
	d.due = nil
	for r := range d.running {
		if r.dropped.Load() {
			delete(d.running, r)
		} else if r.snapshot.Load().due(now) {
			d.due = append(d.due, r)
		}
	}
	slices.SortFunc(d.due, func(a, b *room) int { return len(a.snapshot.Load().Seats) - len(b.snapshot.Load().Seats) })
}

// closeDueRounds closes the most urgent, and asks for another pass if more are waiting.
func (a *Arena) closeDueRounds() (tried bool) {
	d := &a.deadlines
	rest := max(len(d.due)-closedAtOnce, 0)
	urgent := d.due[rest:]
	d.due = d.due[:rest]
	if len(urgent) == 0 {
		return false
	}
	err := a.store.Write(func(tx *store.Tx) error { // the store logs a fault, and findDue finds them again
		for _, r := range urgent {
			tx.CloseIfDue(r.code)
		}
		return nil
	})
	if err == nil && rest > 0 {
		signal(a.passWanted)
	}
	return true
}
