package store

import "database/sql"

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
