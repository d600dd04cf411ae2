package store

import (
	"cmp"
	"embed"
	"fmt"
	"regexp"
	"strings"
)

// format numbers the schema that this version reads and writes.
const format = 4

const versionTable = "highlow_version"

//go:embed schema.sql migrations/*.sql
var scripts embed.FS

// upgrades has the step to each format from the one before.
var upgrades = map[int]func(*Tx){
	2: func(tx *Tx) { tx.runScript(script("migrations/2.sql")) },
	3: func(tx *Tx) { tx.runScript(script("migrations/3.sql")) },
	4: upgradeTo4,
}

func checkFormat(found int) error {
	if found > format {
		return fmt.Errorf("it has format %d, from a newer version of HighLow, and this one reads up to format %d. "+
			"It has not been changed. Upgrade HighLow", found, format)
	}
	return nil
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
	for {
		r := newRequest(noLimit, func(tx *Tx) error {
			if err := readFormat(tx); err != nil || found == format {
				return err
			}
			tx.upgradeFrom(found)
			return nil
		})
		fault := s.writeSerially(conn, []*request{r}).fault
		if !hasCode(fault, deadlock) { // with a read of a node that was left running
			return cmp.Or(fault, r.err)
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

const (
	selectFormat = `SELECT MAX(version_id) FROM ` + versionTable
	noteFormat   = `INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES ($1, TRUE)`
)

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
