package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A process holds three connections that write, and two that read. Each serves many
// requests at once, so more would gain little, and a pooler's default is only 20.
const (
	postgresReaders     = 2
	postgresConnections = 3 + postgresReaders
)

type postgresEngine struct {
	config    *pgx.ConnConfig
	mustExist bool
	// mayBePooled is set unless the server is known to be PostgreSQL itself.
	mayBePooled bool
}

func openPostgres(options Options) (engine, error) {
	config, err := parseURL(options.URL)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = txTimeout
	}
	e := &postgresEngine{config: config, mustExist: options.MustExist}
	if err := e.detectPooler(); err != nil {
		return nil, e.explain(err)
	}
	// A pooler may give each transaction another server connection, which lacks the last one's prepared statements.
	if e.mayBePooled && !strings.Contains(options.URL, "default_query_exec_mode=") {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return e, nil
}

// detectPooler recognises PgBouncer and its like by the process id that they make up for a client.
// Without one, statements can stay prepared, which saves most of PostgreSQL's work.
func (e *postgresEngine) detectPooler() error {
	ctx, cancel := e.deadline(3 * e.config.ConnectTimeout) // a pooler may have to wait for a server connection
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	var server uint32
	err = conn.QueryRow(ctx, "SELECT pg_backend_pid()", pgx.QueryExecModeExec).Scan(&server)
	e.mayBePooled = err != nil || server != conn.PgConn().PID()
	return err
}

func (e *postgresEngine) format(tx *Tx) (int, error) {
	var exists bool
	var encoding string
	tx.query(`SELECT EXISTS (SELECT FROM pg_class WHERE relname = $1 AND pg_table_is_visible(oid)),
		current_setting('server_encoding')`, versionTable).one(&exists, &encoding)
	switch {
	case exists:
		return tx.query(selectFormat).count(), nil
	case e.mustExist:
		return 0, ErrMissing
	case encoding != "UTF8":
		return 0, fmt.Errorf("its encoding is %s, and players' names need UTF8. "+
			"Make one with CREATE DATABASE name OWNER role ENCODING 'UTF8' TEMPLATE template0", encoding)
	}
	return 0, nil
}

// PostgreSQL's error codes.
const (
	noPrivilege = "42501"
	noSchema    = "3F000"
	deadlock    = "40P01"
)

func hasCode(err error, codes ...string) bool {
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains(codes, cause.Code)
}

func (e *postgresEngine) explain(err error) error {
	err = fmt.Errorf("the database %s on %s: %w", e.config.Database, e.config.Host, err)
	if e.mayBePooled && errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%w. If PgBouncer is in between, its pool is probably full. In session mode, "+
			"default_pool_size must allow %d connections for each node and each admin command",
			err, postgresConnections)
	}
	if hasCode(err, noPrivilege, noSchema) {
		return fmt.Errorf("%w. The role %s must own the database and its tables: see ALTER DATABASE and REASSIGN OWNED",
			err, e.config.User)
	}
	return err
}

func (e *postgresEngine) newConnection(writes bool) connection {
	return &postgresConn{config: e.config, writes: writes}
}

func (*postgresEngine) readers() int { return postgresReaders }

func (*postgresEngine) deadline(limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), limit)
}

func (*postgresEngine) checkPlace() error { return nil }
func (*postgresEngine) close() error      { return nil }
