package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

const versionTable = "highlow_version"

// Migrations are numbered from 1 with no gaps. A released one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

func checkVersion(version int64) error {
	known, err := migrations.ReadDir("migrations")
	if err == nil && version > int64(len(known)) {
		return fmt.Errorf("it has format %d, from a newer version of HighLow, and this one reads up to format %d. "+
			"It has not been changed. Upgrade HighLow", version, len(known))
	}
	return err
}

func migrate(db *sql.DB, dialect goose.Dialect) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName(versionTable))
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
