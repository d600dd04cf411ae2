package arena

import (
	"maps"
	"time"

	"highlow/internal/store"
)

// pollInterval bounds how late a deadline, or another process's write, is seen.
const pollInterval = 250 * time.Millisecond

// pass is one look at the database, shared by all who wait for it.
type pass struct {
	done chan struct{}
	err  error
}

func newPass() *pass { return &pass{done: make(chan struct{})} }

// catchUp returns once memory holds everything committed before the call.
func (a *Arena) catchUp() error {
	a.mu.Lock()
	next := a.nextPass
	a.mu.Unlock()
	signal(a.passWanted)
	select {
	case <-next.done:
		return next.err
	case <-a.running.Done():
		return store.ErrClosed
	}
}

func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

func (a *Arena) follow() {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		ticked := false
		select {
		case <-a.running.Done():
			return
		case <-a.passWanted:
		case <-ticker.C:
			ticked = true
		}
		a.mu.Lock()
		current := a.nextPass
		a.nextPass = newPass()
		a.mu.Unlock()

		current.err = a.refresh()
		if ticked {
			a.findDue()
		}
		if current.err == nil && a.closeDueRounds() {
			current.err = a.refresh()
		}
		wasBehind := a.behind.Swap(current.err != nil)
		close(current.done)

		if current.err != nil && !wasBehind {
			a.log.Error("cannot read the database", "error", current.err)
		} else if current.err == nil && wasBehind {
			a.log.Info("reading the database works again")
		}
	}
}

// refresh brings memory up to the database's newest revision.
func (a *Arena) refresh() error {
	a.mu.Lock()
	asked := a.asked
	a.asked = map[*room]struct{}{}
	a.mu.Unlock()

	next, err := read(a.store, func(tx *store.Tx) (*update, error) {
		changes, complete := tx.ChangesSince(a.revision)
		// The boards of a day that the clock had left, and has come back to, are no longer in memory.
		clockWentBack := Today.Start(tx.Now()).Before(Today.Start(a.readAt))
		if complete && !clockWentBack {
			return a.readChanges(tx, changes, asked), nil
		}
		return nil, nil
	})
	if err == nil && next == nil {
		err = a.reloadAll()
	} else if err == nil {
		a.apply(next)
	}
	if err != nil {
		a.mu.Lock()
		defer a.mu.Unlock()
		maps.Copy(a.asked, asked)
		return err
	}
	for r := range asked {
		a.checkDeadline(r)
	}
	return nil
}
