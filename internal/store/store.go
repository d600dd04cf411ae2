// Package store holds all SQL, written once for SQLite and PostgreSQL.
//
// On both engines one write transaction runs at a time, across all processes,
// so code inside Write may read, decide and write with no further locking.
package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

const (
	readers = 4
	// txTimeout bounds a transaction, so that players hear of a database that hangs.
	txTimeout = 3 * time.Second
	// bulkTimeout is for work that grows with the whole database.
	bulkTimeout = 10 * time.Minute
)

// ErrClosed is returned for work that arrives after Close.
var ErrClosed = errors.New("the database is closed")

// ErrMissing is what Options.MustExist finds.
var ErrMissing = errors.New("it holds no HighLow data")

// engine is everything that differs between the databases.
type engine struct {
	// beginWrite also shuts all other writers out.
	beginRead, beginWrite string
	// adapt, if set, rewrites a statement to the same effect.
	adapt func(query string) string
	// now selects the database's time. If it is empty, the local clock serves.
	now string
	// scrub, if set, overwrites what a log still holds of deleted rows.
	scrub func(*sql.DB) error
	// inPlace, if set, fails when what is saved would not be found at the next start.
	inPlace func() error
	// remote is set when connections can break and statements can hang.
	remote bool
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
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db      *sql.DB
	engine  engine
	clock   func() time.Time
	log     *slog.Logger
	reads   chan *request
	closed  chan struct{}
	workers sync.WaitGroup
	writer  writer
	readers [readers]connection

	commits, failures atomic.Uint64
}

// Open opens a database, creating or migrating it as needed. One that is damaged,
// or was written by a newer version, is refused and left as it is.
func Open(options Options) (*Store, error) {
	s := &Store{clock: options.Clock, log: options.Log, reads: make(chan *request), closed: make(chan struct{})}
	if s.clock == nil {
		s.clock = time.Now
	}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	var err error
	if options.URL != "" {
		s.engine = postgresEngine
		s.db, err = openPostgres(options.URL, options.MustExist)
	} else {
		s.engine = sqliteEngine
		s.db, err = openSQLite(options.Path, options.MustExist)
		s.engine.inPlace = stillInPlace(options.Path)
	}
	if err != nil {
		return nil, err
	}
	s.db.SetMaxIdleConns(0) // a connection is given back only when it is broken
	s.startWriter()
	// Open every connection now, while there are file descriptors to be had.
	err = s.Write(func(*Tx) error { return nil })
	for i := range s.readers {
		reader := &s.readers[i]
		err = errors.Join(err, s.readOn(reader, txTimeout, touch))
		s.workers.Go(func() { s.serveReads(reader) })
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close waits for the work in progress. A second call does nothing.
func (s *Store) Close() error {
	if !s.stopWriter() {
		return nil
	}
	close(s.closed)
	s.workers.Wait()
	// One at a time: SQLite empties its log only if the last connection closes alone.
	for i := range s.readers {
		s.readers[i].drop()
	}
	s.writer.conn.drop()
	return s.db.Close()
}

// Read runs read on one consistent snapshot, on another goroutine.
func (s *Store) Read(read func(*Tx) error) error { return s.read(txTimeout, read) }

// ReadBulk is Read for work that may take minutes.
func (s *Store) ReadBulk(read func(*Tx) error) error { return s.read(bulkTimeout, read) }

// read uses a reader's goroutine, since SQLite would leave a deep stack on every session's.
func (s *Store) read(limit time.Duration, read func(*Tx) error) error {
	r := newRequest(limit, read)
	queueing, cancel := s.deadline(limit)
	defer cancel()
	select {
	case s.reads <- r:
		return r.wait()
	case <-queueing.Done():
		return queueing.Err()
	case <-s.closed:
		return ErrClosed
	}
}

func (s *Store) serveReads(reader *connection) {
	for {
		select {
		case r := <-s.reads:
			r.err = s.readOn(reader, r.limit, r.work)
			r.done.Done()
		case <-s.closed:
			return
		}
	}
}

func touch(tx *Tx) error {
	tx.Revision()
	return nil
}

func (s *Store) readOn(reader *connection, limit time.Duration, read func(*Tx) error) error {
	ctx, cancel := s.deadline(limit)
	defer cancel()
	tx := s.begin(ctx, reader, s.engine.beginRead)
	defer tx.rollback()
	if tx.err != nil {
		return tx.err
	}
	return tx.run(read)
}

// deadline gives SQLite none: it cannot hang on a network, and its driver pays
// for a cancellable context with a goroutine for every statement.
func (s *Store) deadline(limit time.Duration) (context.Context, context.CancelFunc) {
	if !s.engine.remote {
		return context.Background(), func() {}
	}
	return context.WithTimeout(context.Background(), limit)
}

// Ping reports whether the database answers. After a failed commit it tries a
// write, so that health returns even if no player does.
func (s *Store) Ping() error {
	if s.writer.failing.Load() || s.checkPlace() != nil {
		return s.Write(func(tx *Tx) error {
			tx.announce(Change{Topic: nothing})
			return nil
		})
	}
	return s.Read(touch)
}

func (s *Store) checkPlace() error {
	if s.engine.inPlace == nil {
		return nil
	}
	return s.engine.inPlace()
}

// Scrub leaves no trace of deleted rows in SQLite's files. PostgreSQL does that in its own time.
func (s *Store) Scrub() error {
	if s.engine.scrub == nil {
		return nil
	}
	return s.engine.scrub(s.db)
}

// Commits counts the write transactions that succeeded and that failed.
func (s *Store) Commits() (succeeded, failed uint64) { return s.commits.Load(), s.failures.Load() }
