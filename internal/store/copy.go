package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// lastingTables holds every table worth copying, each after those it refers to.
var lastingTables = []string{
	"players", "ssh_keys", "games", "last_games", "wins", "records", "contests", "rounds", "seats", "entries",
}

// CopyTo copies one consistent snapshot into an empty database of either engine.
// All of it arrives, or none.
func (s *Store) CopyTo(target *Store) error {
	return s.ReadBulk(func(from *Tx) error {
		return target.WriteBulk(func(to *Tx) error {
			if to.query(`SELECT 1 FROM players UNION ALL SELECT 1 FROM contests LIMIT 1`).one(new(int)) {
				return errors.New("the target database already has players or contests, and was not changed")
			}
			for _, table := range lastingTables {
				copyTable(from, to, table)
			}
			// Nodes that are already running find their revision gone, and reload.
			to.announce(Change{Topic: nothing})
			to.exec(`DELETE FROM changes WHERE revision < $1`, to.Revision())
			return from.err
		})
	})
}

func copyTable(from, to *Tx, table string) {
	types := from.columnTypes(table)
	values, columns, marks := make([]any, len(types)), make([]any, len(types)), make([]string, len(types))
	for i, name := range types {
		columns[i], marks[i] = &values[i], fmt.Sprintf("$%d", i+1)
		if strings.HasPrefix(name, "BOOL") { // SQLite hands these out as integers
			columns[i] = new(bool)
			values[i] = columns[i]
		}
	}
	insert := "INSERT INTO " + table + " VALUES (" + strings.Join(marks, ", ") + ")"
	from.query("SELECT * FROM "+table).each(func() { to.exec(insert, values...) }, columns...)
}

func (tx *Tx) columnTypes(table string) (names []string) {
	if tx.err != nil {
		return nil
	}
	rows, err := tx.link.conn.QueryContext(tx.ctx, "SELECT * FROM "+table+" LIMIT 0")
	if err != nil {
		tx.err = err
		return nil
	}
	types, err := rows.ColumnTypes()
	tx.err = errors.Join(err, rows.Err(), rows.Close())
	for _, column := range types {
		names = append(names, column.DatabaseTypeName())
	}
	return names
}

// Backup writes a snapshot to a new SQLite file, whatever the engine.
func (s *Store) Backup(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	return createSQLite(path, func(draft string) error {
		target, err := Open(Options{Path: draft})
		if err != nil {
			return err
		}
		return errors.Join(s.CopyTo(target), target.Close())
	})
}
