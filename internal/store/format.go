package store

import (
	"errors"
	"fmt"
)

// format numbers the schema that this version reads and writes.
const format = 4

const (
	versionTable = "highlow_version"
	selectFormat = `SELECT MAX(version_id) FROM ` + versionTable
	noteFormat   = `INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES ($1, TRUE)`
)

// ErrUpgraded is in the reason that Options.Outdated is given.
var ErrUpgraded = errors.New("another process has upgraded the database")

func checkFormat(found int) error {
	if found > format {
		return fmt.Errorf("it has format %d, from a newer version of HighLow, and this one reads up to format %d. "+
			"This one leaves it as it is. Upgrade HighLow", found, format)
	}
	return nil
}

// formatGuard scans the result of selectFormat, and fails if another process has upgraded the database.
type formatGuard struct{ store *Store }

func (g formatGuard) Scan(value any) error {
	found, _ := value.(int64)
	err := checkFormat(int(found))
	if err != nil && g.store.outdated != nil {
		g.store.outdated(fmt.Errorf("%w: %w", ErrUpgraded, err))
	}
	return err
}

// formatCheck begins every write, once it holds the lock that a migration needs.
func (s *Store) formatCheck() statement {
	return statement{query: selectFormat, columns: []any{formatGuard{s}}, visit: func() {}}
}
