package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// damage is what is wrong with a file that was read without a fault.
type damage string

func (d damage) Error() string { return string(d) }

var errForeign = errors.New("it is a SQLite database, but not HighLow's. It has not been changed. " +
	"Choose another folder with --data")

// inspectSQLite connects to a file if it is a sound HighLow database that this version can read.
func inspectSQLite(path, settings string) (*sql.DB, error) {
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrMissing
	case err != nil:
		return nil, err
	case file.Size() == 0:
		return nil, damage("the file is empty")
	}
	db, err := connectSQLite(path, settings)
	if err != nil {
		return nil, err
	}
	if err := checkContents(db); err != nil {
		_ = db.Close()
		return nil, err
	}
	return db, nil
}

func checkContents(db *sql.DB) error {
	var verdict string
	if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return damage(strings.Join(strings.Fields(verdict), " "))
	}
	var found int
	err := db.QueryRow(selectFormat).Scan(&found)
	switch {
	case resultCode(err) == codes.SQLITE_ERROR: // there is no such table
		return errForeign
	case err != nil:
		return err
	}
	return checkFormat(found)
}

// resultCode is SQLite's primary result code, or 0 for an error that is not SQLite's.
func resultCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}

// cannotWrite reports whether an error may come from a full, read-only or forbidden disk.
func cannotWrite(err error) bool {
	switch resultCode(err) {
	case codes.SQLITE_FULL, codes.SQLITE_IOERR, codes.SQLITE_CANTOPEN, codes.SQLITE_READONLY, codes.SQLITE_PERM:
		return true
	}
	return false
}

// explainSQLite names why a database did not open. The process must have no connection
// to it left, since closing a file drops the process's locks on it.
func explainSQLite(path string, err error) error {
	_, damaged := errors.AsType[damage](err)
	code := resultCode(err)
	switch {
	case damaged || code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB:
		return fmt.Errorf("the database %s is damaged (%w). It has not been changed. "+
			"Move it away, with any -wal and -shm files beside it, and then restore a backup or start afresh",
			path, err)
	case code == codes.SQLITE_BUSY || code == codes.SQLITE_LOCKED:
		return fmt.Errorf("the database %s is locked by another program, such as sqlite3 or a backup tool. "+
			"Close that, and try again", path)
	case cannotWrite(err):
		if cause := tryWriting(path); cause != nil { // SQLite does not pass on what the system said
			err = cause
		}
	}
	switch {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("no permission to use the database %s (%w). The folder and the files in it must belong to "+
			"the user who runs HighLow, and be writable: after a restore as root, use chown -R", path, err)
	case errors.Is(err, errNoRoom):
		return fmt.Errorf("cannot open the database %s: %w. Free some space, and keep any -wal file: it holds scores. "+
			"Meanwhile, admin backup can write to another disk", path, err)
	}
	return fmt.Errorf("the database %s: %w", path, err)
}

var errNoRoom = errors.New("the disk is full")

// tryWriting does what SQLite must be able to do: open its files for writing, and add one to their folder.
func tryWriting(path string) error {
	for _, suffix := range []string{"", "-wal", "-shm"} {
		file, err := os.OpenFile(path+suffix, os.O_RDWR, 0)
		if err == nil {
			_ = file.Close()
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	trial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".trial-*")
	if err == nil {
		_, err = trial.Write(make([]byte, 1<<20))
		err = errors.Join(err, trial.Close(), os.Remove(trial.Name()))
	}
	for _, full := range diskFullErrors {
		if errors.Is(err, full) {
			return fmt.Errorf("%w (%w)", errNoRoom, full)
		}
	}
	return err
}
