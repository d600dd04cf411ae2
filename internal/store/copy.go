package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"
)

// rowsCopiedAtOnce share a statement, and so a round trip. Both engines allow that many parameters.
const rowsCopiedAtOnce = 500

// CopyTo copies one consistent snapshot into an empty database of either engine. All
// of it arrives, or none, however long that takes. It calls progress as it goes.
func (s *Store) CopyTo(target *Store, progress func(rowsCopied, rows int)) error {
	tables, err := persistentTables()
	if err != nil {
		return err
	}
	read := newRequest(noLimit, func(from *Tx) error {
		rows := 0
		for _, table := range tables {
			rows += from.query("SELECT COUNT(*) FROM " + table.name).count()
		}
		return target.exclusive.submit(newRequest(noLimit, func(to *Tx) error {
			if to.query(`SELECT 1 FROM players UNION ALL SELECT 1 FROM contests LIMIT 1`).exists() {
				return errors.New("the target database already has players or contests, and was not changed")
			}
			copied := 0
			for _, table := range tables {
				copyTable(from, to, table, func(more int) {
					copied += more
					progress(copied, rows)
				})
			}
			// Nodes that are already running find their revision gone, and reload.
			to.announce(Change{Topic: nothing})
			to.exec(`DELETE FROM announcements WHERE revision < $1`, to.Revision())
			return from.err
		}))
	})
	return s.submitRead(context.Background(), s.longReads, read)
}

func copyTable(from, to *Tx, t table, copied func(rows int)) {
	row := make([]any, len(t.columns))
	targets := make([]any, len(t.columns))
	for i, column := range t.columns {
		targets[i] = &row[i]
		if column.boolean { // SQLite hands these out as integers
			targets[i] = new(sql.NullBool)
		}
	}
	var pending []any
	flush := func() {
		rows := len(pending) / len(row)
		if rows > 0 && to.exec(t.insert(rows), pending...) {
			copied(rows)
		}
		pending = pending[:0]
	}
	from.query("SELECT "+t.columnNames()+" FROM "+t.name).each(func() {
		for i, value := range row {
			if boolean, ok := targets[i].(*sql.NullBool); ok {
				value = *boolean
			}
			pending = append(pending, value)
		}
		if len(pending) == rowsCopiedAtOnce*len(row) {
			flush()
		}
	}, targets...)
	flush()
}

func (t table) columnNames() string {
	names := make([]string, len(t.columns))
	for i, column := range t.columns {
		names[i] = `"` + column.name + `"`
	}
	return strings.Join(names, ", ")
}

// insert is a statement that takes the values of so many rows as its parameters.
func (t table) insert(rows int) string {
	tuples := make([]string, rows)
	parameters := make([]string, len(t.columns))
	for row := range tuples {
		for i := range parameters {
			parameters[i] = "$" + strconv.Itoa(row*len(parameters)+i+1)
		}
		tuples[row] = "(" + strings.Join(parameters, ", ") + ")"
	}
	return "INSERT INTO " + t.name + " (" + t.columnNames() + ") VALUES " + strings.Join(tuples, ", ")
}
