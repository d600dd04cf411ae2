package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"regexp"

	"github.com/pressly/goose/v3"
)

const versionTable = "highlow_version"

// Migrations are plain SQL, numbered from 1 with no gaps. A released one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

// tableEnd is the last line of a CREATE TABLE.
var tableEnd = regexp.MustCompile(`(?m)^\);`)

func checkVersion(version int64) error {
	known, err := migrations.ReadDir("migrations")
	if err == nil && version > int64(len(known)) {
		return fmt.Errorf("it has format %d, from a newer version of HighLow, and this one reads up to format %d. "+
			"It has not been changed. Upgrade HighLow", version, len(known))
	}
	return err
}

func migrationsFor(dialect goose.Dialect) ([]*goose.Migration, error) {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return nil, err
	}
	steps := make([]*goose.Migration, len(files))
	for i, file := range files {
		script, err := migrations.ReadFile("migrations/" + file.Name())
		if err != nil {
			return nil, err
		}
		if dialect == goose.DialectSQLite3 { // rows then lie in their key's tree: one search and one page for a write
			script = tableEnd.ReplaceAll(script, []byte(") WITHOUT ROWID;"))
		} else {
			script = append([]byte(beginMigration), script...)
		}
		steps[i] = goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, string(script))
			return err
		}}, nil)
	}
	return steps, nil
}

func migrate(db *sql.DB, dialect goose.Dialect) error {
	steps, err := migrationsFor(dialect)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, nil,
		goose.WithTableName(versionTable), goose.WithGoMigrations(steps...))
	if err != nil {
		return err
	}
	version, err := provider.GetDBVersion(context.Background())
	if err != nil {
		return err
	}
	if err := checkVersion(version); err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	return err
}
