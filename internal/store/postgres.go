package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

type postgresEngine struct{ config *pgx.ConnConfig }

func openPostgres(options Options) (engine, error) {
	config, err := parseURL(options.URL)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = txTimeout
	}
	e := &postgresEngine{config}
	pooled, err := behindPooler(config)
	if err != nil {
		return nil, e.explain(err)
	}
	// A pooler may give each transaction another server connection, which lacks the last one's prepared statements.
	if pooled && !strings.Contains(options.URL, "default_query_exec_mode=") {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	db := stdlib.OpenDB(*config)
	if err := errors.Join(migrateAlone(db, options.MustExist), db.Close()); err != nil {
		return nil, e.explain(err)
	}
	return e, nil
}

// behindPooler recognises PgBouncer and its like by the process id that they make up for a client.
func behindPooler(config *pgx.ConnConfig) (bool, error) {
	ctx, cancel := context.WithTimeout(context.Background(), config.ConnectTimeout+time.Minute)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close(ctx) }()
	var server uint32
	err = conn.QueryRow(ctx, "SELECT pg_backend_pid()", pgx.QueryExecModeExec).Scan(&server)
	return server != conn.PgConn().PID(), err
}

// migrateAlone lets nodes that start together migrate one after the other.
func migrateAlone(db *sql.DB, mustExist bool) error {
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
	return migrate(db, goose.DialectPostgres)
}

func (e *postgresEngine) explain(err error) error {
	const noPrivilege, noSchema = "42501", "3F000"
	err = fmt.Errorf("the database %s on %s: %w", e.config.Database, e.config.Host, err)
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok && (cause.Code == noPrivilege || cause.Code == noSchema) {
		return fmt.Errorf("%w. The role %s must own the database and its tables: see ALTER DATABASE and REASSIGN OWNED",
			err, e.config.User)
	}
	return err
}

func (e *postgresEngine) newConnection() connection { return &postgresConn{config: e.config} }

func (*postgresEngine) deadline(limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), limit)
}

func (*postgresEngine) checkPlace() error { return nil }
func (*postgresEngine) scrub() error      { return nil }
func (*postgresEngine) close() error      { return nil }
