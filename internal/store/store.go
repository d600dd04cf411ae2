// Package store holds all SQL, written once for SQLite and PostgreSQL.
//
// On both engines a Write runs alone, across all processes, so the code inside it
// may read, decide and write with no further locking. The same holds for one
// player's rows inside WriteFor and WriteArrival, which on PostgreSQL run beside
// other players'.
package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// txTimeout bounds a transaction, so that players hear of a database that hangs.
	txTimeout = 3 * time.Second
	// bulkTimeout is for work that grows with the whole database.
	bulkTimeout = 10 * time.Minute
	// noLimit is for work that an operator watches, and can interrupt.
	noLimit = time.Duration(math.MaxInt64)
)

// ErrClosed is returned for work that arrives after Close.
var ErrClosed = errors.New("the database is closed")

// ErrMissing is what Options.MustExist finds.
var ErrMissing = errors.New("it holds no HighLow data")

// engine is everything that differs between the databases.
type engine interface {
	newConnection(writes bool) connection
	// format is the database's, or 0 if it is empty and may be filled.
	format(*Tx) (int, error)
	// readers is how many connections read.
	readers() int
	// deadline bounds a transaction, where one can hang.
	deadline(limit time.Duration) (context.Context, context.CancelFunc)
	// checkPlace fails when what is saved would not be found at the next start.
	checkPlace() error
	// explain adds the cause, in an operator's terms, to a fault at start-up.
	explain(error) error
	close() error
}

// connection runs one transaction at a time, on one goroutine. It connects on demand.
type connection interface {
	executor
	beginRead(context.Context) error
	// beginWrite also shuts all other writers out, and then runs a check.
	beginWrite(ctx context.Context, check statement) error
	commit(context.Context) error
	rollback(context.Context)
	close()
}

// Options says which database to open.
type Options struct {
	// URL names a PostgreSQL database. If it is empty, Path names a SQLite file.
	URL  string
	Path string
	// MustExist refuses to make a database, and returns ErrMissing.
	MustExist bool
	// Clock is this machine's time. PostgreSQL has its own, which all nodes use.
	Clock func() time.Time
	Log   *slog.Logger
	// Outdated, if set, is told when another process has upgraded the open database. Every write fails from then on.
	Outdated func(reason error)
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	engine      engine
	log         *slog.Logger
	outdated    func(reason error)
	connections []connection
	// These serve Read and ReadLong.
	shortReads, longReads chan *request
	// These serve Write with WriteArrival, WriteFor, and QuickWriteFor. On SQLite they are one writer.
	exclusive, perPlayer, quick chan<- *request

	// No more writes are added once refusing is set, which mu guards.
	mu       sync.Mutex
	refusing bool
	writes   sync.WaitGroup

	closing sync.Once
	closed  chan struct{}
	workers sync.WaitGroup

	commits, failures atomic.Uint64
	// failing is set from a failed commit until the next that succeeds.
	failing atomic.Bool
}

// Open opens a database, creating or migrating it as needed. One that is damaged,
// or was written by a newer version, is refused and left as it is.
func Open(options Options) (*Store, error) {
	s := &Store{
		log:        cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		outdated:   options.Outdated,
		shortReads: make(chan *request),
		longReads:  make(chan *request),
		closed:     make(chan struct{}),
	}
	var err error
	if options.URL != "" {
		s.engine, err = openPostgres(options)
	} else {
		s.engine, err = openSQLite(options)
	}
	if err != nil {
		return nil, err
	}
	if err := s.start(); err != nil {
		closeErr := s.Close()
		return nil, errors.Join(s.engine.explain(err), closeErr)
	}
	return s, nil
}

// start opens every connection now, while there are file descriptors to be had.
func (s *Store) start() error {
	conn := s.newConnection(true)
	if err := s.migrate(conn); err != nil {
		return err
	}
	s.startWriters(conn)
	for _, writer := range []chan<- *request{s.exclusive, s.perPlayer, s.quick} {
		if err := s.write(writer, &request{work: checkWritable, limit: txTimeout}); err != nil {
			return err
		}
	}
	return s.startReaders()
}

func (s *Store) newConnection(writes bool) connection {
	c := s.engine.newConnection(writes)
	s.connections = append(s.connections, c)
	return c
}

// Close waits for the work in progress. A second call does nothing.
func (s *Store) Close() (err error) {
	s.closing.Do(func() {
		s.mu.Lock()
		s.refusing = true
		s.mu.Unlock()
		s.writes.Wait()
		close(s.closed)
		s.workers.Wait()
		// One at a time: SQLite empties its log only if the last connection closes alone.
		for _, c := range slices.Backward(s.connections) {
			c.close()
		}
		err = s.engine.close()
	})
	return err
}

// checkWritable is needed since SQLite opens a file that it may not write without a word.
func checkWritable(tx *Tx) error {
	tx.exec(`DELETE FROM announcements WHERE revision < 0`)
	return nil
}

func checkReadable(tx *Tx) error {
	tx.Revision()
	return nil
}

// Ping reports whether the database answers. After a failed commit it tries a
// write, so that health returns even if no player does.
func (s *Store) Ping() error {
	if s.failing.Load() || s.engine.checkPlace() != nil {
		return s.Write(func(tx *Tx) error {
			tx.announce(Change{Topic: nothing})
			return nil
		})
	}
	return s.Read(checkReadable)
}

// Commits counts the write transactions that succeeded and that failed.
func (s *Store) Commits() (succeeded, failed uint64) { return s.commits.Load(), s.failures.Load() }
