package store_test

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/store"
	"highlow/internal/testkit"
)

func execute(t *testing.T, options store.Options, statements ...string) {
	t.Helper()
	db := raw(t, options)
	for _, statement := range statements {
		_, err := db.Exec(statement)
		require.NoError(t, err)
	}
	require.NoError(t, db.Close())
}

func TestADatabaseThatAnotherProgramHoldsIsCalledLocked(t *testing.T) {
	t.Parallel()
	for name, hold := range map[string]string{
		"for writing": "BEGIN IMMEDIATE", "alone": "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := store.Options{Path: filepath.Join(t.TempDir(), "highlow.db")}
			require.NoError(t, open(t, options).Close())
			other := raw(t, options)
			_, err := other.Exec(hold)
			require.NoError(t, err)
			_, err = store.Open(options)
			require.ErrorContains(t, err, "locked by another program")
			assert.NotContains(t, err.Error(), "damaged")
			require.NoError(t, other.Close())
			open(t, options)
		})
	}
}

func TestAnotherProgramsDatabaseIsRefusedUntouched(t *testing.T) {
	options := store.Options{Path: filepath.Join(t.TempDir(), "highlow.db")}
	execute(t, options, `CREATE TABLE recipes (name TEXT)`)
	before, _ := os.ReadFile(options.Path)
	_, err := store.Open(options)
	require.ErrorContains(t, err, "not HighLow's")
	after, err := os.ReadFile(options.Path)
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

func TestABackupLeavesAnOlderDatabaseAsItIs(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../e2e/testdata/format1")))
	original, backup := filepath.Join(dir, "highlow.db"), filepath.Join(dir, "backup.db")
	before := dump(t, original)
	require.NoError(t, store.Backup(store.Options{Path: original}, backup))
	assert.Equal(t, before, dump(t, original))
	assert.Equal(t, before, dump(t, backup))
	open(t, store.Options{Path: backup})
}

func TestPostgresMustBeTheRolesOwnAndInUTF8(t *testing.T) {
	t.Parallel()
	admin := store.Options{URL: testkit.PostgresURL(t)}
	address, err := url.Parse(admin.URL)
	require.NoError(t, err)
	name := address.Path[1:]
	execute(t, admin, "CREATE ROLE guest_"+name+" LOGIN", "REVOKE CREATE ON SCHEMA public FROM PUBLIC",
		"CREATE DATABASE latin_"+name+" ENCODING 'LATIN1' TEMPLATE template0")

	guest, latin := *address, *address
	guest.User, latin.Path = url.User("guest_"+name), "/latin_"+name
	_, err = store.Open(store.Options{URL: guest.String()})
	require.ErrorContains(t, err, "The role guest_"+name+" must own the database")
	execute(t, admin, "ALTER DATABASE "+name+" OWNER TO guest_"+name, "ALTER SCHEMA public OWNER TO pg_database_owner")
	db := open(t, store.Options{URL: guest.String()})
	player := addPlayers(t, db, 1)[0]
	require.NoError(t, errors.Join(db.WriteFor(player, startAnother(player)), db.Ping()))

	_, err = store.Open(store.Options{URL: latin.String()})
	require.ErrorContains(t, err, "its encoding is LATIN1")
}
