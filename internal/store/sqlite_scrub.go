package store

import (
	"context"
	"errors"
	"time"
)

const (
	scrubTries = 15
	scrubPause = 100 * time.Millisecond
)

// scrub empties the log. To do that SQLite shuts writers out until all readers have
// finished, so it makes short tries, and lets writers in between them.
func (e *sqliteEngine) scrub() error {
	ctx := context.Background()
	conn, err := e.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // which discards it, and its timeout
	// PASSIVE does the copying, and shuts nobody out.
	if _, err := conn.ExecContext(ctx, "PRAGMA busy_timeout = 40; PRAGMA wal_checkpoint(PASSIVE)"); err != nil {
		return err
	}
	for range scrubTries {
		var busy bool
		err := conn.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int))
		if err != nil || !busy {
			return err
		}
		time.Sleep(scrubPause)
	}
	return errors.New("the database is busy")
}
