package store_test

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

var classic = game.Levels()[0]

func open(t *testing.T, options store.Options) *store.Store {
	t.Helper()
	db, err := store.Open(options)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func onBothEngines(t *testing.T, test func(*testing.T, store.Options)) {
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		var setup testkit.Setup
		database(&setup)
		test(t, setup.Store)
	})
}

func write(t *testing.T, db *store.Store, do func(*store.Tx)) {
	t.Helper()
	require.NoError(t, db.Write(func(tx *store.Tx) error { do(tx); return nil }))
}

func read[T any](t *testing.T, db *store.Store, get func(*store.Tx) T) (value T) {
	t.Helper()
	require.NoError(t, db.Read(func(tx *store.Tx) error { value = get(tx); return nil }))
	return value
}

func addPlayer(tx *store.Tx, name string) int64 {
	id, _ := tx.AddPlayer(name, "code", false)
	return id
}

func exists(t *testing.T, db *store.Store, name string) bool {
	return read(t, db, func(tx *store.Tx) bool { _, found := tx.PlayerNamed(name); return found })
}

// raw is a connection that goes round the store.
func raw(t *testing.T, options store.Options) *sql.DB {
	driver, source := "sqlite", options.Path
	if options.URL != "" {
		driver, source = "pgx", options.URL
	}
	db, err := sql.Open(driver, source)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestProcessesStartTogetherOnAnEmptyDatabase(t *testing.T) {
	onBothEngines(t, func(t *testing.T, options store.Options) {
		var claimed atomic.Int32
		testkit.Together(t, 6, func(int) {
			write(t, open(t, options), func(tx *store.Tx) {
				if _, added := tx.AddPlayer("Ada", "code", false); added {
					claimed.Add(1)
				}
			})
		})
		assert.EqualValues(t, 1, claimed.Load())
	})
}

func TestAMoveNeedsTheGameToBeAsItWas(t *testing.T) {
	onBothEngines(t, func(t *testing.T, options store.Options) {
		write(t, open(t, options), func(tx *store.Tx) {
			p := store.Play{Game: game.New(classic, true), Player: addPlayer(tx, "ada"), Serial: 1}
			tx.StartSolo(p)
			next := p.Guess(50)
			assert.True(t, tx.MoveSolo(p, next))
			assert.False(t, tx.MoveSolo(p, p.Guess(60)))
			stored, _ := tx.SoloGame(p.Player, classic, true)
			assert.EqualExportedValues(t, next, stored.Game)
			tx.StartSolo(store.Play{Game: p.Game, Player: p.Player, Serial: 2})
			assert.False(t, tx.MoveSolo(p, next), "that is another game")
		})
	})
}

func TestAWriteThatFailsSpoilsNoOtherInItsCommit(t *testing.T) {
	onBothEngines(t, func(t *testing.T, options store.Options) {
		db := open(t, options)
		testkit.Together(t, 80, func(i int) {
			err := db.Write(func(tx *store.Tx) error {
				addPlayer(tx, fmt.Sprint("p", i))
				switch i % 8 {
				case 1:
					return errors.New("changed my mind")
				case 2:
					tx.RememberKey("key", 404) // no such player
				case 3:
					panic("a bug")
				}
				return nil
			})
			good := i%8 == 0 || i%8 > 3
			assert.Equal(t, good, err == nil, "%d: %v", i, err)
			assert.Equal(t, good, exists(t, db, fmt.Sprint("p", i)))
		})
	})
}

func TestChangesComeInOrderAndAGapIsNoticed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, options store.Options) {
		db := open(t, options)
		start := read(t, db, (*store.Tx).Revision)
		write(t, db, func(tx *store.Tx) {
			tx.ResetLevel(classic)
			tx.HidePlayer(7, true)
			changes, complete := tx.ChangesSince(start)
			assert.True(t, complete)
			want := []store.Change{
				{Topic: store.LevelReset, Subject: "classic"},
				{Topic: store.PlayerChanged, Player: 7},
			}
			assert.Equal(t, want, changes)
			_, complete = tx.ChangesSince(start + 3)
			assert.False(t, complete, "as after a restore")
		})
		_, err := raw(t, options).Exec(`INSERT INTO announcements VALUES (20000, 'nothing', '', 0)`)
		require.NoError(t, err)
		write(t, db, func(tx *store.Tx) {
			tx.Prune()
			_, complete := tx.ChangesSince(start)
			assert.False(t, complete)
		})
	})
}

func TestOnlyUnusedNamesExpire(t *testing.T) {
	var days atomic.Int64
	clock := func() time.Time { return time.Now().AddDate(0, 0, int(days.Load())) }
	db := open(t, store.Options{Path: filepath.Join(t.TempDir(), "db"), Clock: clock})
	write(t, db, func(tx *store.Tx) {
		addPlayer(tx, "unused")
		tx.KeepPlayer(addPlayer(tx, "used"))
	})
	days.Store(29)
	write(t, db, (*store.Tx).Prune)
	assert.True(t, exists(t, db, "unused"))
	days.Store(31)
	write(t, db, (*store.Tx).Prune)
	assert.False(t, exists(t, db, "unused"))
	assert.True(t, exists(t, db, "used"))
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	onBothEngines(t, func(t *testing.T, options store.Options) {
		require.NoError(t, open(t, options).Close())
		direct := raw(t, options)
		_, err := direct.Exec(`INSERT INTO highlow_version (version_id, is_applied) VALUES (99, TRUE)`)
		require.NoError(t, err)
		require.NoError(t, direct.Close())
		before, _ := os.ReadFile(options.Path)
		_, err = store.Open(options)
		require.ErrorContains(t, err, "newer version of HighLow")
		after, _ := os.ReadFile(options.Path)
		assert.Equal(t, before, after)
	})
}

func TestADamagedDatabaseIsRefusedUntouched(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd ?#% name.db")
	require.NoError(t, open(t, store.Options{Path: path}).Close())
	good, err := os.ReadFile(path)
	require.NoError(t, err)
	scribbled := append([]byte(nil), good...)
	copy(scribbled[4096*4:], "this was never a page of a database")

	for name, damaged := range map[string][]byte{
		"empty": {}, "text": []byte("hello"), "cut short": good[:len(good)/2], "scribbled on": scribbled,
	} {
		require.NoError(t, os.WriteFile(path, damaged, 0o600))
		_, err := store.Open(store.Options{Path: path})
		require.ErrorContains(t, err, path+" is damaged", name)
		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, damaged, kept, name)
	}
}

// dump reads every table that is meant to last, found from the schema itself.
func dump(t *testing.T, path string) map[string][]string {
	db, tables := raw(t, store.Options{Path: path}), map[string][]string{}
	for _, table := range lines(t, db, `SELECT name FROM sqlite_schema WHERE type = 'table'
		AND name NOT IN ('changes', 'announcements', 'attendance', 'unscrubbed',
		'highlow_version', 'sqlite_sequence')`) {
		tables[table] = lines(t, db, "SELECT * FROM "+table+" ORDER BY 1")
	}
	return tables
}

func TestEveryRowSurvivesACopyAndABackup(t *testing.T) {
	fixtures, err := filepath.Glob("../../e2e/testdata/format*")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, fixture := range fixtures {
		onBothEngines(t, func(t *testing.T, options store.Options) {
			dir := t.TempDir()
			require.NoError(t, os.CopyFS(dir, os.DirFS(fixture)))
			original, backup := filepath.Join(dir, "highlow.db"), filepath.Join(dir, "backup.db")
			tables := dump(t, original) // those of its own format
			source, target := open(t, store.Options{Path: original}), open(t, options)
			var copied, rows int
			progress := func(rowsCopied, allRows int) { copied, rows = rowsCopied, allRows }
			require.NoError(t, source.CopyTo(target, progress))
			assert.Positive(t, copied)
			assert.Equal(t, rows, copied)
			require.ErrorContains(t, source.CopyTo(target, progress), "already has players")
			require.NoError(t, store.Backup(options, backup))
			require.ErrorIs(t, store.Backup(options, backup), fs.ErrExist)
			restored, migrated := dump(t, backup), dump(t, original)
			for table, rows := range tables {
				assert.NotEmpty(t, rows, "%s has no %s", fixture, table)
			}
			for table, rows := range migrated {
				assert.ElementsMatch(t, rows, restored[table], table)
			}
		})
	}
}

func TestABackupOrAClosedDatabaseIsOneWholeFile(t *testing.T) {
	for range 30 {
		dir := t.TempDir()
		options, backup := store.Options{Path: filepath.Join(dir, "highlow.db")}, filepath.Join(dir, "backup.db")
		db := open(t, options)
		write(t, db, func(tx *store.Tx) { addPlayer(tx, "ada") })
		require.NoError(t, store.Backup(options, backup))
		require.NoError(t, db.Close())
		files, err := os.ReadDir(dir)
		require.NoError(t, err)
		require.Len(t, files, 2)
		require.Len(t, dump(t, backup)["players"], 1)
	}
}

func TestNothingIsSavedIntoAFileThatIsGone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "highlow.db")
	db := open(t, store.Options{Path: path})
	require.NoError(t, os.Rename(path, path+".old"))
	require.ErrorContains(t, db.Ping(), "moved, deleted or replaced")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.Error(t, db.Write(func(tx *store.Tx) error { addPlayer(tx, "ada"); return nil }))

	require.NoError(t, os.Rename(path+".old", path))
	require.NoError(t, db.Ping())
	assert.False(t, exists(t, db, "ada"))
}

func TestALeftoverLogIsNeverReplayedOntoAnotherDatabase(t *testing.T) {
	dir := t.TempDir()
	source, path := store.Options{Path: filepath.Join(dir, "source.db")}, filepath.Join(dir, "highlow.db")
	open(t, source)
	require.NoError(t, os.WriteFile(path+"-wal", []byte("the last scores"), 0o600))
	require.ErrorContains(t, store.Backup(source, path), "highlow.db-wal is left from another database")
	_, err := store.Open(store.Options{Path: path})
	require.ErrorContains(t, err, "highlow.db-wal is left from another database")
	assert.NoFileExists(t, path)
	assert.FileExists(t, path+"-wal")
}
