package store

import (
	"context"
	"errors"
	"os"
	"time"
)

// SQLite overwrites a row that is deleted. But older copies of it stay in the log, and in
// the unused parts of pages from which it has been moved. Only writing the whole file anew
// removes those. PostgreSQL does its own cleaning, so there all of this does nothing.

const (
	// quickScrubSize is the largest file that is written anew in a fraction of a second.
	quickScrubSize = 32 << 20
	// scrubRest is how many times as long as a scrub took the next one waits, so that
	// deleting again and again leaves most of the time to everybody else's writes.
	scrubRest = 4

	emptyLogTries = 15
	emptyLogPause = 100 * time.Millisecond
)

// NoteErasure notes that rows were deleted which must leave no trace. It is for Write alone.
func (tx *Tx) NoteErasure() {
	if tx.onSQLite() {
		tx.exec(`INSERT INTO unscrubbed (only_row, erasures) VALUES (1, 1)
			ON CONFLICT (only_row) DO UPDATE SET erasures = unscrubbed.erasures + 1`)
	}
}

// Scrub removes all traces of the noted erasures from the database's files, and reports
// whether none are left. Writes wait meanwhile. So unless anySize is set, a large file
// only has its log emptied.
func (s *Store) Scrub(anySize bool) (clean bool, err error) {
	local, isLocal := s.engine.(*sqliteEngine)
	if !isLocal {
		return true, nil
	}
	nextScrub := <-local.scrubTurn
	defer func() { local.scrubTurn <- nextScrub }()

	var erasures int
	err = s.Read(func(tx *Tx) error {
		erasures = tx.query(`SELECT erasures FROM unscrubbed`).count()
		return nil
	})
	if err != nil || erasures == 0 {
		return err == nil, err
	}
	file, err := os.Stat(local.path)
	if err != nil {
		return false, err
	}
	if file.Size() > quickScrubSize && !anySize {
		return false, local.emptyLog()
	}

	time.Sleep(time.Until(nextScrub))
	began := time.Now()
	vacuum := newRequest(bulkTimeout, nil)
	vacuum.vacuum = true
	err = s.exclusive.submit(vacuum)
	nextScrub = time.Now().Add(min(scrubRest*time.Since(began), txTimeout))
	if err := errors.Join(err, local.emptyLog()); err != nil {
		return false, err
	}
	err = s.Write(func(tx *Tx) error {
		tx.exec(`DELETE FROM unscrubbed WHERE erasures = $1`, erasures) // later ones have a scrub of their own
		return nil
	})
	return err == nil, err
}

// vacuum takes the writer's turn, so that writes wait for it and are not refused as locked.
func (c *sqliteConn) vacuum(r *request) attempt {
	r.err = c.engine.checkPlace()
	if r.err == nil {
		_, r.err = c.conn.ExecContext(context.Background(), "VACUUM")
	}
	return attempt{ran: 1}
}

// emptyLog moves the log into the main file. To do that SQLite shuts writers out until all
// readers have finished, so it makes short tries, and lets writers in between them.
func (e *sqliteEngine) emptyLog() error {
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
	for range emptyLogTries {
		var busy bool
		err := conn.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int))
		if err != nil || !busy {
			return err
		}
		time.Sleep(emptyLogPause)
	}
	return errors.New("the database is busy")
}
