package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"modernc.org/sqlite"

	"highlow/internal/newfile"
)

const (
	sqliteReadOnly = "mode=ro&_pragma=busy_timeout(3000)"
	// sqliteAlone shuts out other processes, and so needs no -shm file and no room on the disk.
	sqliteAlone     = "mode=rw&_pragma=busy_timeout(3000)&_pragma=locking_mode(EXCLUSIVE)"
	sqliteReadWrite = "mode=rw&_pragma=busy_timeout(3000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)&_pragma=journal_size_limit(16777216)" +
		"&_pragma=fullfsync(ON)" // without it, macOS stops at the drive's cache
)

type sqliteEngine struct {
	db    *sql.DB
	path  string
	file  fs.FileInfo
	clock func() time.Time
}

func openSQLite(options Options) (engine, error) {
	// As durable as fsync, and skips a journal write for the file's timestamps.
	_, _ = sqlite.Fdatasync(true) // where there is none, fsync stays
	e := &sqliteEngine{path: options.Path, clock: options.Clock}
	if e.clock == nil {
		e.clock = time.Now
	}
	if _, err := os.Stat(e.path); errors.Is(err, fs.ErrNotExist) && !options.MustExist {
		// Made whole under another name, so an empty file can only mean damage.
		if err := createSQLite(e.path, nil); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, fmt.Errorf("cannot create the database %s: %w", e.path, err)
		}
	}
	inspected, err := inspectSQLite(e.path, sqliteReadOnly)
	if err != nil {
		return nil, e.explain(err)
	}
	_ = inspected.Close()
	e.db, err = connectSQLite(e.path, sqliteReadWrite)
	if err != nil {
		return nil, err
	}
	e.file, err = os.Stat(e.path)
	if err != nil {
		_ = e.db.Close()
		return nil, e.explain(err)
	}
	e.db.SetMaxIdleConns(0) // a sqliteConn keeps its connection, and closing it must close the file
	return e, nil
}

func (e *sqliteEngine) newConnection(bool) connection {
	return &sqliteConn{engine: e, prepared: map[string]*sql.Stmt{}}
}

func (*sqliteEngine) format(tx *Tx) (int, error) { return tx.query(selectFormat).count(), nil }

func (tx *Tx) onSQLite() bool {
	_, is := tx.store.engine.(*sqliteEngine)
	return is
}

func (*sqliteEngine) readers() int { return 4 }

// deadline sets none: SQLite cannot hang on a network, and its driver pays for a
// cancellable context with a goroutine for every statement.
func (*sqliteEngine) deadline(time.Duration) (context.Context, context.CancelFunc) {
	return context.Background(), func() {}
}

// checkPlace is needed since SQLite would go on saving into a file that has been deleted or replaced.
func (e *sqliteEngine) checkPlace() error {
	if runtime.GOOS == "windows" { // where an open file cannot be moved
		return nil
	}
	if now, err := os.Stat(e.path); err != nil || !os.SameFile(e.file, now) {
		return fmt.Errorf("%s was moved, deleted or replaced while in use. Put it back, or restart", e.path)
	}
	return nil
}

func (e *sqliteEngine) explain(err error) error { return explainSQLite(e.path, err) }
func (e *sqliteEngine) close() error            { return e.db.Close() }

func connectSQLite(path, settings string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A URI keeps ? and # in a folder's name from being read as settings.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	return sql.Open("sqlite", uri.String())
}

// createSQLite makes a database that appears whole or not at all. If fill is set,
// it may open the draft and write to it.
func createSQLite(path string, fill func(draft string) error) error {
	if err := checkNoLeftoverLog(path); err != nil {
		return err
	}
	return newfile.Create(path, func(draft string) error {
		defer func() { _, _ = os.Remove(draft+"-wal"), os.Remove(draft+"-shm") }()
		db, err := connectSQLite(draft, sqliteReadWrite)
		if err != nil {
			return err
		}
		err = createTables(db)
		if err == nil && fill != nil {
			err = fill(draft)
		}
		if err == nil {
			err = emptyLog(db) // only the main file is renamed, and Close would not report a failure to do this
		}
		return errors.Join(err, db.Close())
	})
}

func createTables(db *sql.DB) error {
	_, err := db.Exec("BEGIN;"+withoutRowID(script("schema.sql"))+noteFormat+"; COMMIT", format)
	return err
}

// checkNoLeftoverLog is needed since SQLite would replay the log onto a new file of that name.
func checkNoLeftoverLog(path string) error {
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s-wal is left from another database. Keep it with that one, or move it away", path)
		}
	}
	return nil
}

// querier is a *sql.DB or a *sql.Conn.
type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// emptyLog moves the whole log into the main file.
func emptyLog(db querier) error {
	var busy bool
	err := db.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int))
	if busy {
		return errors.New("the database is busy")
	}
	return err
}
