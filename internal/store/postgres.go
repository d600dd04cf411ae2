package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// Keys of PostgreSQL's advisory locks: "highlow" in ASCII, and the next number.
const (
	writeLock     = "29389290432393079"
	migrationLock = "29389290432393080"
)

var postgresEngine = engine{
	beginRead: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
	// READ COMMITTED sees what the lock's last holder wrote. The timeout takes the
	// lock from a node that freezes while it holds it.
	beginWrite: "BEGIN ISOLATION LEVEL READ COMMITTED; " +
		"SET LOCAL idle_in_transaction_session_timeout = '2s'; SELECT pg_advisory_xact_lock(" + writeLock + ")",
	now:    "SELECT (EXTRACT(EPOCH FROM clock_timestamp()) * 1000000)::BIGINT",
	remote: true,
}

func openPostgres(url string, mustExist bool) (*sql.DB, error) {
	if !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return nil, errors.New("a database URL must start with postgres://. Without --database, SQLite is used")
	}
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("cannot use the database URL: %w", err) // pgx masks the password
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = txTimeout
	}
	db := stdlib.OpenDB(*config)
	if err := migrateAlone(db, mustExist); err != nil {
		return nil, errors.Join(fmt.Errorf("the database %s on %s: %w", config.Database, config.Host, err), db.Close())
	}
	return db, nil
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
	if err := holder.QueryRowContext(ctx, "SELECT to_regclass($1) IS NOT NULL", versionTable).Scan(&exists); err != nil {
		return err
	}
	if mustExist && !exists {
		return ErrMissing
	}
	return migrate(db, goose.DialectPostgres)
}
