package arena

import (
	"maps"
	"slices"
	"time"

	"highlow/game"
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
	case <-a.stopped:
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
		select {
		case <-a.stopped:
			return
		case <-a.passWanted:
		case <-ticker.C:
		}
		a.mu.Lock()
		current := a.nextPass
		a.nextPass = newPass()
		a.mu.Unlock()

		current.err = a.refresh()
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

// closeDueRounds trusts memory only to suggest. The transaction decides, by the
// database's clock and rows.
func (a *Arena) closeDueRounds() (tried bool) {
	for _, r := range a.openRooms() {
		if contest := r.snapshot.Load(); contest != nil && contest.Due(a.Now()) {
			tried = true
			_ = a.store.Write(func(tx *store.Tx) error { // the store logs a fault, and the next pass tries again
				tx.SettledContest(r.code)
				return nil
			})
		}
	}
	return tried
}

// update is what one pass read. It is applied only if all of it could be read.
type update struct {
	revision int64
	today    time.Time
	reset    []string
	records  map[int64]map[store.Board]game.Record
	// players had more than their records changed.
	players []int64
	rooms   map[*room]*roomUpdate
}

func (a *Arena) refresh() error {
	rooms := a.openRooms()
	var next *update
	err := a.store.Read(func(tx *store.Tx) error {
		if changes, complete := tx.ChangesSince(a.revision); complete {
			next = a.readChanges(tx, changes, rooms)
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case next == nil:
		return a.reloadAll()
	}
	a.apply(next)
	return nil
}

// readChanges makes no more queries for many changes than for few, or a process
// that had fallen behind a distant database could never catch up.
func (a *Arena) readChanges(tx *store.Tx, changes []store.Change, rooms map[string]*room) *update {
	u := a.newUpdate(tx, a.revision+int64(len(changes)))
	for _, r := range rooms {
		if !r.loaded.Load() {
			u.room(r).everySeat = true
		}
	}
	for _, change := range changes {
		switch change.Topic {
		case store.LevelReset:
			u.reset = append(u.reset, change.Subject)
		case store.PlayerChanged:
			u.players = append(u.players, change.Player)
			fallthrough
		case store.RecordsChanged:
			u.records[change.Player] = map[store.Board]game.Record{}
		case store.ContestChanged, store.SeatChanged:
			if r := rooms[change.Subject]; r != nil {
				u.room(r).note(change)
			}
		}
	}
	if len(u.records) > 0 {
		tx.ChangedRecords(a.revision, func(board store.Board, record game.Record) { u.records[record.Player][board] = record })
	}
	for r, changed := range u.rooms {
		changed.read(tx, r, a.revision)
	}
	return u
}

func (a *Arena) newUpdate(tx *store.Tx, revision int64) *update {
	if now := tx.Now(); !now.IsZero() {
		a.clock.Store(&clockSample{now, time.Now()})
	}
	return &update{
		revision: revision,
		today:    tx.Today(),
		records:  map[int64]map[store.Board]game.Record{},
		rooms:    map[*room]*roomUpdate{},
	}
}

func (u *update) room(r *room) *roomUpdate {
	if u.rooms[r] == nil {
		u.rooms[r] = &roomUpdate{seats: map[int64]*game.Seat{}}
	}
	return u.rooms[r]
}

// reloadAll starts over, at start-up or when the list of changes has a gap.
func (a *Arena) reloadAll() error {
	fresh, rooms := emptyBoards(), a.openRooms()
	var u *update
	err := a.store.ReadBulk(func(tx *store.Tx) error {
		u = a.newUpdate(tx, tx.Revision())
		tx.Records(func(board store.Board, record game.Record) { fresh[board].Add(record) })
		for _, r := range rooms {
			u.room(r).everySeat = true
			u.room(r).read(tx, r, a.revision)
		}
		return nil
	})
	if err != nil {
		return err
	}
	a.boards.Store(&fresh)
	a.today = u.today
	a.mu.Lock()
	u.players = slices.Collect(maps.Keys(a.subscriptions))
	a.mu.Unlock()
	a.apply(u)
	a.wakeBoardWatchers()
	return nil
}

func emptyBoards() boards {
	all := boards{}
	for _, level := range game.Levels() {
		for _, bots := range []bool{false, true} {
			for _, today := range []bool{false, true} {
				all[store.Board{Level: level.Name, Bots: bots, Today: today}] = game.NewLeaderboard()
			}
		}
	}
	return all
}

func (a *Arena) apply(u *update) {
	a.revision = u.revision
	if newDay := !u.today.Equal(a.today); newDay || len(u.reset)+len(u.records) > 0 {
		a.today = u.today
		a.applyToBoards(u, newDay)
		a.wakeBoardWatchers()
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	// Players first: a session that sees its seat gone must already know why.
	for _, player := range u.players {
		for subscription := range a.subscriptions[player] {
			subscription.playerChanged.Store(true)
			subscription.Wake()
		}
	}
	for r, changed := range u.rooms {
		a.publishRoom(r, changed)
	}
}

func (a *Arena) applyToBoards(u *update, newDay bool) {
	all := maps.Clone(*a.boards.Load())
	for board := range all {
		if newDay && board.Today || slices.Contains(u.reset, board.Level) {
			all[board] = game.NewLeaderboard()
		}
		for player, records := range u.records {
			if record, ok := records[board]; ok {
				all[board].Add(record)
			} else {
				all[board].Remove(player)
			}
		}
	}
	a.boards.Store(&all)
}

func (a *Arena) wakeBoardWatchers() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for subscription := range a.boardWatchers {
		subscription.Wake()
	}
}
