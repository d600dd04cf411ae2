package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"time"
)

// connection is a database connection with its prepared statements. It connects on demand.
type connection struct {
	sql      *sql.Conn
	prepared map[string]*sql.Stmt
}

func (c *connection) drop() {
	if c.sql == nil {
		return
	}
	for _, statement := range c.prepared {
		_ = statement.Close()
	}
	_ = c.sql.Close()
	*c = connection{}
}

// Tx is a transaction. Its methods return no errors: after the first fault they
// do nothing and return zero values, and Read or Write reports that fault in
// place of whatever the caller's function made of them.
type Tx struct {
	store *Store
	ctx   context.Context
	conn  *connection
	now   time.Time
	// changed counts the rows written.
	changed int64
	err     error
}

func (s *Store) begin(ctx context.Context, c *connection, begin string) *Tx {
	tx := &Tx{store: s, ctx: ctx, conn: c}
	if c.sql != nil {
		if tx.control(begin); tx.err == nil || !s.engine.remote {
			return tx
		}
		c.drop() // it may have broken while idle, when the database restarted
	}
	c.prepared = map[string]*sql.Stmt{}
	c.sql, tx.err = s.db.Conn(ctx)
	tx.control(begin)
	return tx
}

func (tx *Tx) rollback() {
	if tx.conn.sql == nil {
		return
	}
	// SQLite ends a transaction by itself after some faults, and then refuses this.
	end := Tx{store: tx.store, ctx: tx.ctx, conn: tx.conn}
	if end.control("ROLLBACK"); tx.store.engine.remote && (end.err != nil || tx.err != nil) {
		tx.conn.drop()
	}
}

func (tx *Tx) run(work func(*Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			tx.err = fmt.Errorf("panic: %v", cause)
			tx.store.log.Error("a transaction panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
		if tx.err != nil {
			err = tx.err
		}
	}()
	return work(tx)
}

// control begins or ends the transaction.
func (tx *Tx) control(query string) {
	if tx.store.engine.remote { // where it can be several statements in one round trip
		if tx.err == nil {
			_, tx.err = tx.conn.sql.ExecContext(tx.ctx, query)
		}
	} else if statement := tx.prepare(query); tx.err == nil {
		_, tx.err = statement.ExecContext(tx.ctx)
	}
}

func (tx *Tx) prepare(query string) *sql.Stmt {
	statement := tx.conn.prepared[query]
	if statement == nil && tx.err == nil {
		adapted := query
		if adapt := tx.store.engine.adapt; adapt != nil {
			adapted = adapt(query)
		}
		if statement, tx.err = tx.conn.sql.PrepareContext(tx.ctx, adapted); tx.err == nil {
			tx.conn.prepared[query] = statement
		}
	}
	return statement
}

// exec reports whether the statement changed any row.
func (tx *Tx) exec(query string, args ...any) bool {
	statement := tx.prepare(query)
	if tx.err != nil {
		return false
	}
	var result sql.Result
	if result, tx.err = statement.ExecContext(tx.ctx, args...); tx.err != nil {
		return false
	}
	var rows int64
	rows, tx.err = result.RowsAffected()
	tx.changed += rows
	return rows > 0
}

// selection is a query that has not run yet.
type selection struct {
	tx    *Tx
	query string
	args  []any
}

func (tx *Tx) query(query string, args ...any) selection { return selection{tx, query, args} }

// each scans every row into columns and calls visit, which must not use the Tx.
func (s selection) each(visit func(), columns ...any) {
	tx := s.tx
	statement := tx.prepare(s.query)
	if tx.err != nil {
		return
	}
	var rows *sql.Rows
	if rows, tx.err = statement.QueryContext(tx.ctx, s.args...); tx.err != nil {
		return
	}
	defer func() { tx.err = errors.Join(tx.err, rows.Err(), rows.Close()) }()
	for tx.err == nil && rows.Next() {
		if tx.err = rows.Scan(columns...); tx.err == nil {
			visit()
		}
	}
}

// one scans the only row into columns, and reports whether there was one.
func (s selection) one(columns ...any) (found bool) {
	s.each(func() { found = true }, columns...)
	return found && s.tx.err == nil
}

// Now is the database's time, the same throughout a transaction.
func (tx *Tx) Now() time.Time {
	if tx.now.IsZero() {
		if tx.store.engine.now == "" {
			tx.now = time.UnixMicro(tx.store.clock().UnixMicro())
		} else {
			tx.query(tx.store.engine.now).one((*instant)(&tx.now))
		}
	}
	return tx.now
}
