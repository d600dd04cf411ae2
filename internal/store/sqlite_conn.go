package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

type sqliteConn struct {
	engine *sqliteEngine
	// conn is nil until it is needed.
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	// began is zero until the transaction asks for the time.
	began time.Time
}

func (c *sqliteConn) beginRead(ctx context.Context) error { return c.begin(ctx, "BEGIN") }

func (c *sqliteConn) beginWrite(ctx context.Context, check statement) error {
	err := c.begin(ctx, "BEGIN IMMEDIATE")
	if err == nil {
		_, err = c.execute(ctx, check)
	}
	return err
}

func (c *sqliteConn) begin(ctx context.Context, begin string) (err error) {
	if c.conn == nil {
		c.conn, err = c.engine.db.Conn(ctx)
		if err != nil {
			return err
		}
	}
	c.began = time.Time{}
	_, err = c.execute(ctx, statement{query: begin})
	return err
}

func (c *sqliteConn) commit(ctx context.Context) error {
	if err := c.engine.checkPlace(); err != nil {
		return err
	}
	_, err := c.execute(ctx, statement{query: "COMMIT"})
	return err
}

func (c *sqliteConn) rollback(ctx context.Context) {
	if c.conn != nil {
		_, _ = c.execute(ctx, statement{query: "ROLLBACK"}) // refused after the faults that roll back by themselves
	}
}

func (c *sqliteConn) close() {
	for _, prepared := range c.prepared {
		_ = prepared.Close()
	}
	if c.conn != nil {
		_ = c.conn.Close()
	}
}

func (c *sqliteConn) now(context.Context) (time.Time, error) {
	if c.began.IsZero() {
		c.began = time.UnixMicro(c.engine.clock().UnixMicro())
	}
	return c.began, nil
}

func (c *sqliteConn) execute(ctx context.Context, s statement) (changed int64, err error) {
	prepared := c.prepared[s.query]
	if prepared == nil {
		prepared, err = c.conn.PrepareContext(ctx, s.query)
		if err != nil {
			return 0, err
		}
		c.prepared[s.query] = prepared
	}
	if s.visit == nil {
		result, err := prepared.ExecContext(ctx, s.args...)
		if err != nil {
			return 0, err
		}
		return result.RowsAffected()
	}
	rows, err := prepared.QueryContext(ctx, s.args...)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	return 0, s.scan(rows)
}
