package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// CopyTo copies one consistent snapshot into an empty database of either engine.
// All of it arrives, or none.
func (s *Store) CopyTo(target *Store) error {
	tables, err := persistentTables()
	if err != nil {
		return err
	}
	return s.ReadBulk(func(from *Tx) error {
		return target.WriteBulk(func(to *Tx) error {
			if to.query(`SELECT 1 FROM players UNION ALL SELECT 1 FROM contests LIMIT 1`).one(new(int)) {
				return errors.New("the target database already has players or contests, and was not changed")
			}
			for _, table := range tables {
				copyTable(from, to, table)
			}
			// Nodes that are already running find their revision gone, and reload.
			to.announce(Change{Topic: nothing})
			to.exec(`DELETE FROM changes WHERE revision < $1`, to.Revision())
			return from.err
		})
	})
}

func copyTable(from, to *Tx, t table) {
	n := len(t.columns)
	names, marks := make([]string, n), make([]string, n)
	values, targets := make([]any, n), make([]any, n)
	for i, column := range t.columns {
		names[i], marks[i], targets[i] = `"`+column.name+`"`, fmt.Sprint("$", i+1), &values[i]
		if column.boolean { // SQLite hands these out as integers
			targets[i] = new(sql.NullBool)
			values[i] = targets[i]
		}
	}
	columns := strings.Join(names, ", ")
	insert := "INSERT INTO " + t.name + " (" + columns + ") VALUES (" + strings.Join(marks, ", ") + ")"
	from.query("SELECT "+columns+" FROM "+t.name).each(func() { to.exec(insert, values...) }, targets...)
}
