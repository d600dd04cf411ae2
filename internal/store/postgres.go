package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// A process holds three connections that write, and two that read. Each serves many
// requests at once, so more would gain little, and a pooler's default is only 20.
const (
	postgresReaders     = 2
	postgresConnections = 3 + postgresReaders
)

type postgresEngine struct {
	config *pgx.ConnConfig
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
	e := &postgresEngine{config: config}
	if err := e.detectPooler(); err != nil {
		return nil, e.explain(err)
	}
	// A pooler may give each transaction another server connection, which lacks the last one's prepared statements.
	if e.mayBePooled && !strings.Contains(options.URL, "default_query_exec_mode=") {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	db := stdlib.OpenDB(*config)
	if err := errors.Join(e.migrateAlone(db, options.MustExist), db.Close()); err != nil {
		return nil, e.explain(err)
	}
	return e, nil
}

// waitForPool bounds the wait for a pooler to have a server connection free.
func (e *postgresEngine) waitForPool() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), 3*e.config.ConnectTimeout)
}

// detectPooler recognises PgBouncer and its like by the process id that they make up for a client.
func (e *postgresEngine) detectPooler() error {
	ctx, cancel := e.waitForPool()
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

// migrateAlone lets nodes that start together migrate one after the other.
func (e *postgresEngine) migrateAlone(db *sql.DB, mustExist bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), bulkTimeout)
	defer cancel()
	holder, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = holder.Rollback() }()
	if _, err := holder.ExecContext(ctx, "SELECT pg_advisory_xact_lock("+migrationLock+")"); err != nil {
		return err
	}
	var exists bool
	var encoding string
	const describe = "SELECT to_regclass($1) IS NOT NULL, current_setting('server_encoding')"
	err = holder.QueryRowContext(ctx, describe, versionTable).Scan(&exists, &encoding)
	switch {
	case err != nil:
		return err
	case !exists && mustExist:
		return ErrMissing
	case !exists && encoding != "UTF8": // one that is already in use must go on opening
		return fmt.Errorf("its encoding is %s, and players' names need UTF8. "+
			"Make one with CREATE DATABASE name OWNER role ENCODING 'UTF8' TEMPLATE template0", encoding)
	}
	waiting, stopWaiting := e.waitForPool()
	defer stopWaiting()
	if err := db.PingContext(waiting); err != nil { // on the second connection, which will migrate
		return err
	}
	for {
		err := migrate(db, goose.DialectPostgres)
		if !hasCode(err, lockNotAvailable) || ctx.Err() != nil {
			return err
		}
		time.Sleep(migrationPause)
	}
}

// A migration runs beside nodes of the version before. It shuts their writes out. Their
// reads take no such lock, and one may hold a table that the migration needs while it waits
// for another that the migration has. So the migration gives way, long before PostgreSQL
// would call that a deadlock and perhaps end the read, and tries again after a pause.
const (
	beginMigration = "SELECT pg_advisory_xact_lock(" + writeLock + "); SET LOCAL lock_timeout = '100ms';\n"
	migrationPause = 100 * time.Millisecond
)

// PostgreSQL's error codes.
const (
	noPrivilege      = "42501"
	noSchema         = "3F000"
	lockNotAvailable = "55P03"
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

func (e *postgresEngine) newConnection() connection { return &postgresConn{config: e.config} }

func (*postgresEngine) readers() int { return postgresReaders }

func (*postgresEngine) deadline(limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), limit)
}

func (*postgresEngine) checkPlace() error { return nil }
func (*postgresEngine) close() error      { return nil }
