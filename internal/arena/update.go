package arena

import (
	"context"
	"maps"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/store"
)

// update is what one pass read. It is applied only if all of it could be read.
type update struct {
	revision int64
	now      time.Time
	reset    []string
	// records has all the records of each player whose records may have changed.
	records map[int64][]boardRecord
	// players should read their profile again.
	players []int64
	// homework has the students whose homework or marks may have changed.
	homework []int64
	// classes has nil for one that is gone.
	classes map[string]*game.Class
	rooms   map[*room]*roomUpdate
	// operated is what the admin tools have done, for the log.
	operated []store.Change
}

func (a *Arena) newUpdate(tx *store.Tx, revision int64) *update {
	if now := tx.Now(); !now.IsZero() {
		a.clock.Store(&clockSample{now, time.Now()})
	}
	return &update{
		revision: revision,
		now:      tx.Now(),
		records:  map[int64][]boardRecord{},
		classes:  map[string]*game.Class{},
		rooms:    map[*room]*roomUpdate{},
	}
}

func (u *update) room(r *room) *roomUpdate {
	if u.rooms[r] == nil {
		u.rooms[r] = &roomUpdate{seats: map[int64]bool{}}
	}
	return u.rooms[r]
}

// readChanges makes no more queries for many players' changes than for few, or a
// process that had fallen behind a distant database could never catch up.
func (a *Arena) readChanges(tx *store.Tx, changes []store.Change, asked map[*room]struct{}) *update {
	u := a.newUpdate(tx, a.revision+int64(len(changes)))
	for r := range asked {
		if !r.followed {
			u.room(r).everySeat = true // for what has changed since it was last read
		}
	}
	for _, change := range changes {
		a.note(tx, u, change)
	}
	if len(u.records) > 0 {
		tx.RecordsOf(slices.Collect(maps.Keys(u.records)), func(board Board, record game.Record) {
			u.records[record.Player] = append(u.records[record.Player], boardRecord{board, record})
		})
	}
	for code := range u.classes {
		u.classes[code] = tx.Class(code)
	}
	if len(u.rooms) > 2*closedAtOnce {
		a.unfollowEmptyRooms(u, asked)
	}
	for r, changed := range u.rooms {
		changed.read(tx, r.code, r.snapshot.Load())
	}
	return u
}

func (a *Arena) note(tx *store.Tx, u *update, change store.Change) {
	switch change.Topic {
	case store.LevelReset:
		u.reset = append(u.reset, change.Subject)
	case store.PlayerChanged:
		u.players = append(u.players, change.Player)
		fallthrough
	case store.RecordsChanged:
		u.records[change.Player] = nil
	case store.ContestChanged, store.SeatChanged:
		if r := a.followedRoom(change.Subject); r != nil {
			u.room(r).note(change)
		}
	case store.NamesSwept:
		players, contests := tx.PlayersFrom(change.Player)
		u.players = append(u.players, players...)
		for _, player := range players {
			u.records[player] = nil
		}
		for _, code := range contests {
			a.note(tx, u, store.Change{Topic: store.SeatChanged, Subject: code})
		}
	case store.OperatorActed:
		u.operated = append(u.operated, change)
	case store.ClassChanged:
		u.classes[change.Subject] = nil
	case store.StudentsCalled:
		u.players = append(u.players, tx.PlayersOfClass(change.Subject)...)
	case store.HomeworkChanged:
		if change.Player != 0 {
			u.homework = append(u.homework, change.Player)
		} else {
			u.homework = append(u.homework, tx.PlayersOfClass(change.Subject)...)
		}
	}
}

// unfollowEmptyRooms stops following the changed rooms that nobody is in, until they are
// asked for. One command can change thousands of contests, and each costs queries.
func (a *Arena) unfollowEmptyRooms(u *update, asked map[*room]struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for r := range u.rooms {
		if _, wanted := asked[r]; !wanted && r.empty() {
			r.followed = false
			delete(u.rooms, r)
			delete(a.deadlines.running, r)
		}
	}
}

// followedRoom leaves out a room that came during this pass, and may be newer than what the pass reads.
func (a *Arena) followedRoom(code string) *room {
	a.mu.Lock()
	defer a.mu.Unlock()
	if r := a.rooms[code]; r != nil && r.followed {
		return r
	}
	return nil
}

// reloadAll starts over, at start-up or when the list of changes does not say all that is new.
func (a *Arena) reloadAll() error {
	a.mu.Lock()
	rooms := maps.Clone(a.rooms)
	a.mu.Unlock()
	records := map[Board][]game.Record{}
	var classes map[string]*game.Class
	var u *update
	err := a.store.ReadLong(context.Background(), func(tx *store.Tx) error {
		u, classes = a.newUpdate(tx, tx.Revision()), tx.Classes()
		tx.Records(func(board Board, record game.Record) { records[board] = append(records[board], record) })
		for _, r := range rooms {
			u.room(r).everySeat = true
			u.room(r).read(tx, r.code, nil)
		}
		return nil
	})
	if err != nil {
		return err
	}
	a.boards.Store(newBoards(records))
	a.readAt = u.now
	index := newClassIndex(classes)
	a.mu.Lock()
	a.classes, u.players = index, slices.Collect(maps.Keys(a.subscriptions))
	a.mu.Unlock()
	u.homework = u.players
	a.apply(u)
	a.wakeBoardWatchers()
	return nil
}

func (a *Arena) apply(u *update) {
	a.revision = u.revision
	for _, act := range u.operated {
		a.log.Info("done by the operator", "command", "admin "+act.Subject, "player", act.Player)
	}
	boardsChanged := a.applyToBoards(u)
	a.mu.Lock()
	for code, class := range u.classes {
		a.classes.set(code, class)
	}
	for _, student := range u.homework {
		for _, subscription := range a.subscriptions[student] {
			subscription.homeworkChanges.Add(1)
			subscription.Wake()
		}
	}
	// Players first: a session that sees its seat gone must already know why.
	for _, player := range u.players {
		for _, subscription := range a.subscriptions[player] {
			subscription.playerChanged.Store(true)
			subscription.Wake()
		}
	}
	for r, changed := range u.rooms {
		a.publishRoom(r, changed)
	}
	a.mu.Unlock()
	for r := range u.rooms {
		a.checkDeadline(r)
	}
	if boardsChanged {
		a.wakeBoardWatchers()
	}
}

func (a *Arena) applyToBoards(u *update) (changed bool) {
	boards := a.boards.Load()
	over := func(period Period) bool { return !period.Start(u.now).Equal(period.Start(a.readAt)) }
	changed = over(Today) || len(u.reset) > 0
	if changed {
		boards.empty(func(board Board) bool { return over(board.Period) || slices.Contains(u.reset, board.Level) })
	}
	a.readAt = u.now
	for player, records := range u.records {
		boards.set(player, records)
	}
	for code, class := range u.classes {
		if class == nil {
			boards.forgetClass(code)
		}
	}
	return changed || len(u.records)+len(u.classes) > 0
}

func (a *Arena) wakeBoardWatchers() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for subscription := range a.boardWatchers {
		subscription.Wake()
	}
}
