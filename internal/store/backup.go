package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"highlow/internal/newfile"
)

// Backup writes a snapshot of a database of either engine to a new SQLite file. A
// SQLite database is only read: it keeps its format, and its disk may be full.
func Backup(source Options, path string) error {
	if source.URL != "" {
		source.MustExist = true
		s, err := Open(source)
		if err != nil {
			return err
		}
		return errors.Join(writeBackup(path, s.copyToFile), s.Close())
	}
	db, err := inspectSQLite(source.Path, sqliteReadOnly)
	if forbidden(err) || diskFailed(err) {
		db, err = inspectSQLite(source.Path, sqliteAlone)
	}
	if err != nil {
		return explainSQLite(source.Path, err)
	}
	defer func() { _ = db.Close() }()
	return writeBackup(path, func(path string) error {
		return newfile.Create(path, func(draft string) error {
			draft, err := filepath.Abs(draft) // so that no name is read as a URI
			if err == nil {
				_, err = db.Exec("VACUUM INTO ?", draft)
			}
			return err
		})
	})
}

func writeBackup(path string, write func(path string) error) error {
	err := checkNoLeftoverLog(path)
	if _, missing := os.Lstat(path); missing == nil {
		err = fs.ErrExist
	}
	if err == nil {
		err = write(path)
	}
	if err != nil {
		return fmt.Errorf("cannot write the backup %s: %w", path, err)
	}
	return nil
}

func (s *Store) copyToFile(path string) error {
	return createSQLite(path, func(draft string) error {
		target, err := Open(Options{Path: draft})
		if err != nil {
			return err
		}
		return errors.Join(s.CopyTo(target, func(int, int) {}), target.Close())
	})
}
