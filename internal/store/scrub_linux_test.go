package store_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/store"
	"highlow/internal/testkit"
)

// awaitingScrub is a database of some 6 MiB, whose newest rows are still in its log.
func awaitingScrub(t *testing.T, dir string) (db *store.Store, path string) {
	options := store.Options{Path: filepath.Join(dir, "highlow.db")}
	require.NoError(t, open(t, options).Close())
	execute(t, options, `CREATE TABLE ballast AS SELECT zeroblob(6000000)`)
	db = open(t, options)
	write(t, db, func(tx *store.Tx) {
		for i := range 200 {
			addPlayer(tx, fmt.Sprint("p", i))
		}
		tx.NoteErasure()
	})
	return db, options.Path
}

func size(t *testing.T, path string) int64 {
	file, err := os.Stat(path)
	require.NoError(t, err)
	return file.Size()
}

// The test runs itself again, with a small file system of its own.
func TestAScrubWaitsForRoomOnTheDisk(t *testing.T) {
	t.Parallel()
	disk := os.Getenv("SMALL_DISK")
	if disk == "" {
		if exec.Command(testkit.Need(t, "unshare"), "-rm", "mount", "-t", "tmpfs", "none", t.TempDir()).Run() != nil {
			t.Skip("this system does not let a test mount a file system in a namespace of its own")
		}
		again := exec.CommandContext(t.Context(), "unshare", "-rm", "sh", "-c",
			`mount -t tmpfs -o size=28m none "$SMALL_DISK" && "$0" -test.run="^$1$"`, os.Args[0], t.Name())
		again.Env = append(os.Environ(), "SMALL_DISK="+t.TempDir())
		output, err := again.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return
	}
	db, path := awaitingScrub(t, disk)
	filler := filepath.Join(disk, "filler")
	require.NoError(t, os.WriteFile(filler, make([]byte, 18<<20), 0o600))
	require.ErrorContains(t, db.RemoveTraces(), "MiB free")
	assert.Zero(t, size(t, path+"-wal"))
	write(t, db, func(tx *store.Tx) { addPlayer(tx, "Ada") })

	require.NoError(t, os.Remove(filler))
	require.NoError(t, db.RemoveTraces())
}

// It limits the whole process's files, and so does not run in parallel.
func TestAScrubThatFailsGivesTheSpaceBack(t *testing.T) {
	db, path := awaitingScrub(t, t.TempDir())
	var before syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	// The log has a header for each page, so the file fits where its copy in the log does not.
	limit := syscall.Rlimit{Cur: uint64(pages(t, path)) * 4096, Max: before.Max}
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	err := db.RemoveTraces()
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before))
	require.ErrorContains(t, err, "I/O error")
	assert.Zero(t, size(t, path+"-wal"))
	write(t, db, func(tx *store.Tx) { addPlayer(tx, "Ada") })
	assert.True(t, exists(t, db, "p199"))
}

func pages(t *testing.T, path string) int64 {
	return number(t, lines(t, raw(t, store.Options{Path: path}), `PRAGMA page_count`)[0])
}
