package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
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

// forbidden reports whether an error may come from a file or folder that this user cannot write.
func forbidden(err error) bool {
	code := resultCode(err)
	return code == codes.SQLITE_CANTOPEN || code == codes.SQLITE_READONLY || code == codes.SQLITE_PERM ||
		errors.Is(err, fs.ErrPermission)
}

// diskFailed reports whether an error may come from a full disk, which SQLite often calls an I/O error.
func diskFailed(err error) bool {
	code := resultCode(err)
	return code == codes.SQLITE_FULL || code == codes.SQLITE_IOERR
}

// explainSQLite names why a database did not open.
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
	case forbidden(err):
		return fmt.Errorf("no permission to use the database %s (%w). The folder and the files in it must belong to "+
			"the user who runs HighLow, and be writable: after a restore as root, use chown -R", path, err)
	case diskFailed(err):
		return fmt.Errorf("cannot open the database %s: the disk is full, or failing (%w). Free some space, and keep "+
			"any -wal file: it holds scores. Meanwhile, admin backup can write to another disk", path, err)
	}
	return fmt.Errorf("the database %s: %w", path, err)
}
