package store

import (
	"cmp"
	"context"
	"embed"
	"regexp"
	"strings"
)

//go:embed schema.sql migrations/*.sql
var scripts embed.FS

// upgrades has the step to each format from the one before.
var upgrades = map[int]func(*Tx){
	2: func(tx *Tx) { tx.runScript(script("migrations/2.sql")) },
	3: func(tx *Tx) { tx.runScript(script("migrations/3.sql")) },
	4: upgradeTo4,
}

// migrate brings the database to this version's format in one transaction, so one that is
// interrupted changes nothing. Processes that start together take turns, as in any Write.
func (s *Store) migrate(conn connection) error {
	var found int
	readFormat := func(tx *Tx) (err error) {
		found, err = s.engine.format(tx)
		return cmp.Or(err, checkFormat(found))
	}
	if err := s.readOn(conn, txTimeout, readFormat); err != nil || found == format {
		return err
	}
	if found > 0 {
		s.log.Info("upgrading the database", "from", found, "to", format)
	}
	ctx := context.Background()
	for {
		tx := &Tx{store: s, ctx: ctx, executor: conn, err: conn.beginWrite(ctx, statement{query: "SELECT 1"})}
		err := tx.run(readFormat)
		if err == nil && found < format {
			tx.upgradeFrom(found)
			err = tx.err
		}
		if err == nil {
			err = conn.commit(ctx)
		}
		conn.rollback(ctx)
		if !hasCode(err, deadlock) { // with a read of a node that was left running
			return err
		}
	}
}

// upgradeFrom takes 0 for an empty database.
func (tx *Tx) upgradeFrom(found int) {
	if !tx.onSQLite() {
		tx.exec(`SET LOCAL idle_in_transaction_session_timeout = 0`) // some steps think for long between statements
	}
	if found == 0 {
		tx.runScript(script("schema.sql"))
	} else {
		for next := found + 1; next <= format; next++ {
			upgrades[next](tx)
		}
	}
	tx.exec(noteFormat, format)
}

func script(name string) string {
	text, err := scripts.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// runScript runs statements that each end with a semicolon at the end of a line.
func (tx *Tx) runScript(text string) {
	if tx.onSQLite() {
		text = withoutRowID(text)
	}
	for statement := range strings.SplitSeq(strings.TrimSuffix(text, ";\n"), ";\n") {
		tx.exec(statement)
	}
}

// tableEnd is the last line of a CREATE TABLE.
var tableEnd = regexp.MustCompile(`(?m)^\);`)

// withoutRowID has SQLite keep rows in their key's tree, so that a write takes one search and one page.
func withoutRowID(script string) string { return tableEnd.ReplaceAllString(script, ") WITHOUT ROWID;") }
