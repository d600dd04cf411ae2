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
	// writeLock is held alone by a Write and by a migration. Writes for players and
	// arrivals hold it shared, so they exclude those and not each other.
	writeLock = "29389290432393079"
	// announceLock orders the announcements of those who share writeLock. It is taken
	// in the trip that commits, so it is never held while the network is waited for.
	announceLock = "29389290432393081"
	// arrivalLock is held by one batch of arrivals at a time.
	arrivalLock = "29389290432393082"
)

const (
	// READ COMMITTED sees what a lock's last holder wrote.
	beginWrite = "BEGIN ISOLATION LEVEL READ COMMITTED"
	// dropIfIdle takes the locks from a node that freezes between two trips.
	dropIfIdle = `SELECT set_config('idle_in_transaction_session_timeout', '2s', TRUE)`
	// dropIfCutOff takes them from one that is cut off in the middle of a trip. It is set once for
	// each connection, since a system that lacks one of the settings logs a line each time.
	dropIfCutOff = `SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1; SET tcp_user_timeout = 5000`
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
	writes bool
	// conn is nil until it is needed, and after a fault.
	conn *pgx.Conn
	// opening begins a transaction. It waits to travel with the first statement.
	opening []*call
	began   time.Time
}

func (c *postgresConn) readClock() *call {
	return &call{statement: statement{
		query:   "SELECT (EXTRACT(EPOCH FROM clock_timestamp()) * 1000000)::BIGINT",
		columns: []any{(*instant)(&c.began)}, visit: func() {},
	}}
}

func (c *postgresConn) beginRead(context.Context) error {
	c.opening = []*call{newCall("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"), c.readClock()}
	return nil
}

// beginWrite makes a trip of its own, so that a failure to get the lock is not taken for the first write's.
func (c *postgresConn) beginWrite(ctx context.Context, check statement) error {
	c.opening = []*call{
		newCall(beginWrite),
		newCall(dropIfIdle),
		newCall("SELECT pg_advisory_xact_lock(" + writeLock + ")"),
		{statement: check},
		c.readClock(),
	}
	_, err := c.send(ctx)
	return err
}

// beginWriteFor begins a transaction for a batch's players. Every such transaction takes
// its locks in the same order, so none can deadlock.
func (c *postgresConn) beginWriteFor(batch []*request, check statement) {
	players := make([]int64, len(batch))
	for i, r := range batch {
		players[i] = r.who.Player
	}
	c.opening = []*call{
		newCall(beginWrite),
		newCall(dropIfIdle),
		newCall("SELECT pg_advisory_xact_lock_shared(" + writeLock + ")"),
	}
	if batch[0].arriving {
		c.opening = append(c.opening, newCall("SELECT pg_advisory_xact_lock("+arrivalLock+")"))
	}
	lockPlayers := newCall("SELECT FROM players WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", players)
	c.opening = append(c.opening, &call{statement: check}, lockPlayers, c.readClock())
}

func (c *postgresConn) now(ctx context.Context) (now time.Time, err error) {
	if c.opening != nil {
		_, err = c.send(ctx)
	}
	return c.began, err
}

func (c *postgresConn) execute(ctx context.Context, s statement) (int64, error) {
	only := &call{statement: s}
	_, err := c.send(ctx, only)
	return only.changed, err
}

func (c *postgresConn) commit(ctx context.Context) error { return c.commitAnnouncing(ctx, nil) }

func (c *postgresConn) commitAnnouncing(ctx context.Context, announcements []statement) error {
	var calls []*call
	if len(announcements) > 0 {
		calls = append(calls, newCall("SELECT pg_advisory_xact_lock("+announceLock+")"))
	}
	for _, announcement := range announcements {
		calls = append(calls, &call{statement: announcement})
	}
	_, err := c.send(ctx, append(calls, newCall("COMMIT"))...)
	return err
}

func (c *postgresConn) rollback(ctx context.Context) {
	c.opening = nil
	if c.conn != nil && c.conn.PgConn().TxStatus() != 'I' {
		_, _ = c.send(ctx, newCall("ROLLBACK")) // a fault closes the connection, which rolls back too
	}
}

func (c *postgresConn) close() {
	if c.conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), txTimeout)
		defer cancel()
		_ = c.conn.Close(ctx)
	}
	c.conn = nil
}

// send makes one round trip. A fault closes the connection, since its server may have become a standby.
func (c *postgresConn) send(ctx context.Context, calls ...*call) (failed *call, err error) {
	opening := c.opening
	c.opening = nil
	calls = append(opening, calls...)
	if c.conn != nil {
		failed, err = c.exchange(ctx, calls)
		if err == nil || opening == nil || failed != opening[0] || ctx.Err() != nil {
			return failed, err
		}
		// Even BEGIN failed: the connection broke while idle, as when the database restarts.
	}
	if opening == nil {
		return nil, errors.New("the transaction lost its connection")
	}
	c.conn, err = pgx.ConnectConfig(ctx, c.config)
	if err == nil && c.writes {
		_, err = c.conn.Exec(ctx, dropIfCutOff)
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c.exchange(ctx, calls)
}

func (c *postgresConn) exchange(ctx context.Context, calls []*call) (failed *call, err error) {
	defer func() {
		if err != nil {
			c.close()
		}
	}()
	var batch pgx.Batch
	for _, call := range calls {
		batch.Queue(call.query, call.args...)
	}
	results := c.conn.SendBatch(ctx, &batch)
	for _, failed = range calls {
		err = failed.receive(results)
		if err != nil {
			break
		}
	}
	closeErr := results.Close()
	if err == nil {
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
