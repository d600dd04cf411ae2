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
	read := func(from *Tx) error {
		rows := 0
		for _, table := range tables {
			rows += from.query("SELECT COUNT(*) FROM " + table.name).count()
		}
		return target.write(target.exclusive, &request{limit: noLimit, work: func(to *Tx) error {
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
		}})
	}
	return s.read(context.Background(), s.longReads, &request{work: read, limit: noLimit})
}

type table struct {
	name    string
	columns []column
}

type column struct {
	name    string
	boolean bool
}

// persistentTables lists the tables that a copy needs: all but those that only running
// processes use. It makes the tables in memory and reads the result, so it never
// lists another program's tables. The order is that of creation, in which a table
// comes after those that it refers to.
func persistentTables() (tables []table, err error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	if err := createTables(db); err != nil {
		return nil, err
	}
	rows, err := db.Query(`SELECT t.name, c.name, c.type = 'BOOLEAN' FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT IN ('announcements', 'attendance', 'unscrubbed', $1)
		ORDER BY t.rowid, c.cid`, versionTable)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var name string
		var c column
		if err := rows.Scan(&name, &c.name, &c.boolean); err != nil {
			return nil, err
		}
		if len(tables) == 0 || tables[len(tables)-1].name != name {
			tables = append(tables, table{name: name})
		}
		last := &tables[len(tables)-1]
		last.columns = append(last.columns, c)
	}
	return tables, rows.Err()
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
