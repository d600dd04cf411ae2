package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Keys of PostgreSQL's advisory locks: "highlow" in ASCII, and the next numbers.
const (
	// writeLock is held alone by a Write, as by every write of a format 1 node. Writes
	// for players hold it shared, so they exclude those and not each other.
	writeLock     = "29389290432393079"
	migrationLock = "29389290432393080"
	// announceLock orders the announcements of those who share writeLock. It is taken
	// in the trip that commits, so it is never held while the network is waited for.
	announceLock = "29389290432393081"
)

const (
	// READ COMMITTED sees what a lock's last holder wrote.
	beginWrite = "BEGIN ISOLATION LEVEL READ COMMITTED"
	// dropIfSilent takes the locks from a node that freezes between two trips, or is
	// cut off in the middle of one.
	dropIfSilent = `SELECT set_config('idle_in_transaction_session_timeout', '2s', TRUE),
		set_config('tcp_keepalives_idle', '2', TRUE), set_config('tcp_keepalives_interval', '1', TRUE),
		set_config('tcp_user_timeout', '5000', TRUE)`
)

// call is a statement on its way to PostgreSQL, with room for its result.
type call struct {
	statement
	changed int64
}

func newCall(query string, args ...any) *call {
	return &call{statement: statement{query: query, args: args}}
}

type postgresConn struct {
	config *pgx.ConnConfig
	// conn is nil until it is needed, and after a fault.
	conn          *pgx.Conn
	inTransaction bool
	began         time.Time
}

func (c *postgresConn) readClock() *call {
	return &call{statement: statement{
		query:   "SELECT (EXTRACT(EPOCH FROM clock_timestamp()) * 1000000)::BIGINT",
		columns: []any{(*instant)(&c.began)}, visit: func() {},
	}}
}

func (c *postgresConn) beginRead(ctx context.Context) error {
	_, err := c.send(ctx, []*call{newCall("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"), c.readClock()})
	return err
}

func (c *postgresConn) beginWrite(ctx context.Context) error {
	_, err := c.send(ctx, []*call{
		newCall(beginWrite), newCall(dropIfSilent), newCall("SELECT pg_advisory_xact_lock(" + writeLock + ")"), c.readClock(),
	})
	return err
}

// beginningFor is how a transaction for some players begins. Every such transaction
// takes its locks in the same order, so none can deadlock.
func (c *postgresConn) beginningFor(players []int64) []*call {
	return []*call{
		newCall(beginWrite), newCall(dropIfSilent), newCall("SELECT pg_advisory_xact_lock_shared(" + writeLock + ")"),
		newCall("SELECT FROM players WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", players), c.readClock(),
	}
}

// ending is how a transaction for some players ends.
func ending(announcements []Change) (calls []*call) {
	if len(announcements) > 0 {
		calls = append(calls, newCall("SELECT pg_advisory_xact_lock("+announceLock+")"))
	}
	for _, change := range announcements {
		calls = append(calls, &call{statement: change.insert()})
	}
	return append(calls, newCall("COMMIT"))
}

func (c *postgresConn) now(context.Context) (time.Time, error) { return c.began, nil }

func (c *postgresConn) execute(ctx context.Context, s statement) (int64, error) {
	only := &call{statement: s}
	_, err := c.send(ctx, []*call{only})
	return only.changed, err
}

func (c *postgresConn) commit(ctx context.Context) error {
	_, err := c.send(ctx, ending(nil))
	c.inTransaction = false
	return err
}

func (c *postgresConn) rollback(ctx context.Context) {
	if c.inTransaction {
		_, _ = c.execute(ctx, statement{query: "ROLLBACK"}) // a fault closes the connection, which rolls back too
		c.inTransaction = false
	}
}

func (c *postgresConn) close() {
	if c.conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), txTimeout)
		defer cancel()
		_ = c.conn.Close(ctx)
	}
	c.conn, c.inTransaction = nil, false
}

// send makes one round trip. Outside a transaction, the first call must be a BEGIN.
// A fault closes the connection, since the server may have become a standby.
func (c *postgresConn) send(ctx context.Context, calls []*call) (failed *call, err error) {
	mayBeStale := c.conn != nil && !c.inTransaction // it breaks unnoticed when the database restarts
	if c.conn == nil {
		if c.conn, err = pgx.ConnectConfig(ctx, c.config); err != nil {
			return nil, err
		}
	}
	if failed, err = c.exchange(ctx, calls); err == nil {
		c.inTransaction = true
		return nil, nil
	}
	if c.close(); mayBeStale && failed == calls[0] && ctx.Err() == nil {
		return c.send(ctx, calls)
	}
	return failed, err
}

func (c *postgresConn) exchange(ctx context.Context, calls []*call) (failed *call, err error) {
	var batch pgx.Batch
	for _, call := range calls {
		batch.Queue(call.query, call.args...)
	}
	results := c.conn.SendBatch(ctx, &batch)
	for _, failed = range calls {
		if err = failed.receive(results); err != nil {
			break
		}
	}
	if closeErr := results.Close(); err == nil {
		return nil, closeErr
	}
	// pgx reports a statement that it could not prepare or encode in place of the first result.
	var unsent pgx.ErrPreprocessingBatch
	if errors.As(err, &unsent) && !c.conn.IsClosed() {
		failed = calls[max(0, slices.IndexFunc(calls, func(call *call) bool { return call.query == unsent.SQL() }))]
	}
	return failed, err
}

func (c *call) receive(results pgx.BatchResults) (err error) {
	if c.visit == nil {
		tag, err := results.Exec()
		c.changed = tag.RowsAffected()
		return err
	}
	defer func() { // in a pipeline, visit runs outside its write's Tx.run
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	rows, err := results.Query()
	if err != nil {
		return err
	}
	defer rows.Close()
	return c.scan(rows)
}
