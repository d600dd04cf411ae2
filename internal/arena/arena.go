// Package arena is what players do to shared state: save, update what is in
// memory, and wake those who are looking.
//
// Memory is only ever a copy of the database. One goroutine, the follower, keeps
// it current, by the same path whether a change came from this process, from the
// admin tool or from another node.
package arena

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"highlow/internal/store"
)

// Arena is the shared state of one process. It is safe for concurrent use.
type Arena struct {
	store  *store.Store
	policy Policy
	log    *slog.Logger
	// node tells this process from others in the attendance table.
	node string

	boards  atomic.Pointer[boards]
	clock   atomic.Pointer[clockSample]
	guesses atomic.Uint64
	// behind is set while the follower cannot read the database.
	behind atomic.Bool

	// Owned by the follower.
	revision  int64
	readAt    time.Time
	deadlines deadlines

	loadingRooms singleflight.Group

	passWanted  chan struct{}
	eraseWanted chan struct{}
	stop        context.CancelFunc
	// running ends when the arena is closed.
	running context.Context
	workers sync.WaitGroup

	mu       sync.Mutex
	nextPass *pass
	rooms    map[string]*room
	// asked holds the rooms that the next pass should look at.
	asked   map[*room]struct{}
	classes classIndex
	// histories are by class.
	histories map[string]*history
	// subscriptions has each player's, the oldest first.
	subscriptions map[int64][]*Subscription
	boardWatchers map[*Subscription]struct{}
}

// clockSample pairs the database's time with this process's monotonic clock.
type clockSample struct{ database, local time.Time }

// Open loads the boards and starts following the database.
func Open(db *store.Store, log *slog.Logger, policy Policy) (*Arena, error) {
	a := &Arena{
		store:         db,
		policy:        policy,
		deadlines:     deadlines{running: map[*room]struct{}{}},
		asked:         map[*room]struct{}{},
		log:           log,
		node:          rand.Text(),
		passWanted:    make(chan struct{}, 1),
		histories:     map[string]*history{},
		eraseWanted:   make(chan struct{}, 1),
		nextPass:      newPass(),
		rooms:         map[string]*room{},
		subscriptions: map[int64][]*Subscription{},
		boardWatchers: map[*Subscription]struct{}{},
	}
	if err := a.reloadAll(); err != nil {
		return nil, err
	}
	a.running, a.stop = context.WithCancel(context.Background())
	a.workers.Go(a.follow)
	a.workers.Go(a.housekeeping)
	a.workers.Go(a.eraser)
	a.workers.Go(a.scrubber)
	return a, nil
}

// Close stops the arena's goroutines. It leaves the store open.
func (a *Arena) Close() {
	a.stop()
	a.workers.Wait()
}

// sleep waits for a time, or until wake receives. It returns false if the arena is closed instead.
func (a *Arena) sleep(d time.Duration, wake <-chan struct{}) (running bool) {
	select {
	case <-time.After(d):
	case <-wake:
	case <-a.running.Done():
	}
	return a.running.Err() == nil
}

// Now is the database's time, which all nodes share, without asking it.
func (a *Arena) Now() time.Time {
	last := a.clock.Load()
	return last.database.Add(time.Since(last.local))
}

// Healthy reports whether the database answers, and memory keeps up with it.
func (a *Arena) Healthy() error {
	err := a.store.Ping()
	if err == nil && a.behind.Load() {
		err = a.catchUp()
	}
	return err
}

// Counters are totals since the process began.
type Counters struct{ Guesses, Commits, FailedCommits uint64 }

// Counters reads the totals.
func (a *Arena) Counters() Counters {
	commits, failed := a.store.Commits()
	return Counters{a.guesses.Load(), commits, failed}
}

// read returns what a read of the database finds.
func read[T any](db *store.Store, find func(*store.Tx) (T, error)) (found T, err error) {
	err = db.Read(func(tx *store.Tx) (err error) {
		found, err = find(tx)
		return err
	})
	return found, err
}

// look is read for work that refuses nothing.
func look[T any](db *store.Store, find func(*store.Tx) T) (T, error) {
	return read(db, func(tx *store.Tx) (T, error) { return find(tx), nil })
}

// publish is a write whose effect is in memory, and has woken everyone it
// concerns, by the time it returns.
func (a *Arena) publish(write func(*store.Tx) error) error { return a.afterWrite(a.store.Write(write)) }

// publishArrival is publish for a player who takes or gives up a seat.
func (a *Arena) publishArrival(player int64, write func(*store.Tx) error) error {
	return a.afterWrite(a.store.WriteArrival(store.Arrival{Player: player}, write))
}

func (a *Arena) afterWrite(err error) error {
	if err == nil {
		_ = a.catchUp() // the write stands even if this read fails; a later pass brings it in
	}
	return err
}
