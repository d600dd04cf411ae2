package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"

	"highlow/internal/newfile"
)

var sqliteEngine = engine{
	beginRead: "BEGIN", beginWrite: "BEGIN IMMEDIATE", adapt: unnumbered, scrub: checkpoint,
}

var parameter = regexp.MustCompile(`\$\d+`)

// unnumbered writes parameters that come once each and in order as ?. The driver
// looks up every other kind by name, each time that a statement runs.
func unnumbered(query string) string {
	for i, name := range parameter.FindAllString(query, -1) {
		if name != fmt.Sprint("$", i+1) {
			return query
		}
	}
	return parameter.ReplaceAllString(query, "?")
}

const (
	sqliteReadOnly  = "mode=ro&_pragma=busy_timeout(3000)"
	sqliteReadWrite = "mode=rw&_pragma=busy_timeout(3000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)&_pragma=journal_size_limit(16777216)" +
		"&_pragma=fullfsync(ON)" // without it, macOS stops at the drive's cache
)

func openSQLite(path string, mustExist bool) (*sql.DB, error) {
	// As durable as fsync, and skips a journal write for the file's timestamps.
	_, _ = sqlite.Fdatasync(true) // where there is none, fsync stays
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if mustExist {
			return nil, ErrMissing
		}
		// Made whole under another name, so an empty file can only mean damage.
		if err := createSQLite(path, nil); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, fmt.Errorf("cannot create the database %s: %w", path, err)
		}
	}
	if err := inspectSQLite(path); err != nil {
		return nil, err
	}
	db, err := connectSQLite(path, sqliteReadWrite)
	if err != nil {
		return nil, err
	}
	if err := migrate(db, goose.DialectSQLite3); err != nil {
		return nil, errors.Join(fmt.Errorf("the database %s: %w", path, err), db.Close())
	}
	return db, nil
}

// stillInPlace makes a check that a path leads to the file that it leads to now.
// SQLite would go on saving into a file that has been deleted or replaced.
func stillInPlace(path string) func() error {
	if runtime.GOOS == "windows" { // where an open file cannot be moved
		return nil
	}
	opened, _ := os.Stat(path)
	return func() error {
		if now, err := os.Stat(path); err != nil || !os.SameFile(opened, now) {
			return fmt.Errorf("%s was moved, deleted or replaced while in use. Put it back, or restart", path)
		}
		return nil
	}
}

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
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) { // SQLite would replay the log onto the new file
			return fmt.Errorf("%s-wal is left from another database. Keep it with that one, or move it away", path)
		}
	}
	return newfile.Create(path, func(draft string) error {
		defer func() { _, _ = os.Remove(draft+"-wal"), os.Remove(draft+"-shm") }()
		db, err := connectSQLite(draft, sqliteReadWrite)
		if err != nil {
			return err
		}
		if err = migrate(db, goose.DialectSQLite3); err == nil && fill != nil {
			err = fill(draft)
		}
		if err == nil {
			err = checkpoint(db) // only the main file is renamed, and Close would not report a failed checkpoint
		}
		return errors.Join(err, db.Close())
	})
}

// checkpoint moves the whole log into the main file.
func checkpoint(db *sql.DB) error {
	var busy bool
	err := db.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int))
	if busy {
		return errors.New("the database is busy")
	}
	return err
}

// inspectSQLite looks at a file without the right to change it.
func inspectSQLite(path string) error {
	file, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("cannot open the database: %w", err)
	}
	unusable := func(cause error) error {
		return fmt.Errorf("the database %s is damaged or unreadable (%w). It has not been changed. "+
			"Move it away, with any -wal and -shm files beside it, and then restore a backup or start afresh", path, cause)
	}
	if file.Size() == 0 {
		return unusable(errors.New("the file is empty"))
	}
	db, err := connectSQLite(path, sqliteReadOnly)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	var verdict string
	if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return unusable(err)
	}
	if verdict != "ok" {
		return unusable(errors.New(strings.Join(strings.Fields(verdict), " ")))
	}
	var version int64
	if err := db.QueryRow("SELECT MAX(version_id) FROM " + versionTable).Scan(&version); err != nil {
		return unusable(fmt.Errorf("it is not a HighLow database: %w", err))
	}
	if err := checkVersion(version); err != nil {
		return fmt.Errorf("the database %s: %w", path, err)
	}
	return nil
}
