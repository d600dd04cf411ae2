package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
)

// SQLite overwrites a row that is deleted. But older copies of it stay in the log, and in
// the unused parts of pages from which it has been moved. Only writing the whole file anew
// removes those. PostgreSQL does its own cleaning, so there all of this does nothing.

// spareSpace is what a scrub leaves free on the disk, even at its peak.
const spareSpace = 4 << 20

// NoteErasure notes that students' data was deleted, and must leave no trace. It is for Write alone.
func (tx *Tx) NoteErasure() {
	if tx.onSQLite() {
		tx.exec(`INSERT INTO unscrubbed (only_row, erasures) VALUES (1, 1)
			ON CONFLICT (only_row) DO UPDATE SET erasures = unscrubbed.erasures + 1`)
	}
}

// RemoveTraces scrubs the database's files of the noted erasures, if there are any.
// All writes wait meanwhile, so it is for a moment when nobody plays.
func (s *Store) RemoveTraces() error {
	var erasures int
	err := s.Read(func(tx *Tx) error {
		erasures = tx.query(`SELECT erasures FROM unscrubbed`).count()
		return nil
	})
	if err != nil || erasures == 0 {
		return err
	}
	if err := s.write(s.exclusive, &request{rewrite: true}); err != nil {
		return err
	}
	return s.Write(func(tx *Tx) error {
		tx.exec(`DELETE FROM unscrubbed WHERE erasures = $1`, erasures) // later ones have a scrub of their own
		return nil
	})
}

// rewrite writes the file anew. It takes the writer's turn, so that writes wait and are not refused as locked.
func (c *sqliteConn) rewrite() error {
	// A log that holds nothing but a failed rewrite can be cut off even when the disk is full.
	if err := errors.Join(c.engine.checkPlace(), emptyLog(c.conn)); err != nil {
		return err
	}
	ctx := context.Background()
	var size uint64
	err := c.conn.QueryRowContext(ctx, `SELECT (page_count - freelist_count) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&size)
	free, freeErr := freeSpace(filepath.Dir(c.engine.path))
	if err := errors.Join(err, freeErr); err != nil {
		return err
	}
	needed := 2*size + size/10 + spareSpace // a temporary copy, and one in the log with its headers
	if free < needed {
		return fmt.Errorf("writing the database anew needs %d MiB free, and its disk has %d", needed>>20+1, free>>20)
	}
	_, err = c.conn.ExecContext(ctx, "VACUUM")
	return errors.Join(err, emptyLog(c.conn))
}
