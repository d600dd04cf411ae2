package e2e_test

import (
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// withDatabase gives, for each engine, a process that has not started, and a connection that goes round it.
func withDatabase(t *testing.T, test func(*testing.T, *process, *sql.DB)) {
	t.Parallel()
	on := func(t *testing.T, p *process, driver, source string) {
		db, err := sql.Open(driver, source)
		require.NoError(t, err)
		t.Cleanup(func() { _ = db.Close() })
		test(t, p, db)
	}
	t.Run("SQLite", func(t *testing.T) {
		p := newProcess(t)
		on(t, p, "sqlite", filepath.Join(p.data, "highlow.db")+"?_pragma=busy_timeout(10000)")
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := testkit.PostgresURL(t)
		on(t, newProcess(t, "--database", url), "pgx", url)
	})
}

func (p *process) onPostgres() bool { return slices.Contains(p.flags, "--database") }

// allRows gives each row of each table as text, in order.
func allRows(p *process, db *sql.DB) (all []string) {
	listTables := `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if p.onPostgres() {
		listTables = `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`
	}
	for _, table := range rowsOf(p.T, db, listTables) {
		for _, row := range rowsOf(p.T, db, `SELECT * FROM `+table) {
			all = append(all, table+": "+row)
		}
	}
	return slices.Sorted(slices.Values(all))
}

func rowsOf(t testing.TB, db *sql.DB, query string) (all []string) {
	rows, err := db.Query(query)
	require.NoError(t, err)
	columns, _ := rows.Columns()
	for rows.Next() {
		values, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		require.NoError(t, rows.Scan(targets...))
		all = append(all, fmt.Sprint(values...))
	}
	require.NoError(t, rows.Err())
	return all
}

func TestAForgottenNodeOfTheLastReleaseChangesNothing(t *testing.T) {
	withDatabase(t, func(t *testing.T, current *process, db *sql.DB) {
		old := newProcess(t, current.flags...)
		old.program, old.data = []string{testkit.LastRelease(t)}, current.data
		class := old.start().Class("", "Ada", "Bob")
		ada, bob, solo, fresh := class.Students[0], class.Students[1], old.Player("Cy"), old.Player("Di")
		teacher := old.Player("Boss")
		appoint := slices.Concat([]string{"admin", "--data", old.data}, old.flags, []string{"moderator", "Boss"})
		require.NoError(t, exec.Command(old.program[0], appoint...).Run())
		teacher.Do("class new Maths")
		class.Host.Do("start hard 10m")
		ada.Do("wait")
		ada.Do("5")
		bob.Do("wait")
		solo.Do("play hard adversary")
		solo.Do("5")
		fresh.Do("play hard")

		current.start().kill()
		before := allRows(current, db)
		for player, lines := range map[*testkit.Player][]string{
			&ada:        {"6", "giveup", "leave"},
			&bob:        {"6", "newcode"},
			&solo:       {"6", "giveup"},
			&fresh:      {"6", "play easy", "join " + class.Code},
			&class.Host: {"extend 1m", "kick Bob", "lock", "end", "contest delete " + class.Code, "contest new"},
			&teacher: {
				"class assign easy tomorrow", "class title Art", "class new Latin", "class delete",
				"mod rename Ada Eve", "mod hide Bob", "mod delete Cy",
			},
		} {
			for _, line := range lines {
				assert.Equal(t, "error", player.Ask("%s", line).Type, line)
			}
		}
		teacher.Do("mod reset hard")
		teacher.Refused("unavailable", "yes")
		old.JSON().Refused("unavailable", "login Newcomer")
		assert.False(t, old.healthy(), "so a load balancer drops it")

		old.kill()
		old.launch()
		old.output.Expect("from a newer version of HighLow")
		require.Error(t, old.ended())
		assert.Equal(t, before, allRows(current, db))
		assert.Len(t, current.start().Return(ada).Do("wait").History(), 1)
	})
}

func TestANodeStopsWhenAnotherUpgradesItsDatabase(t *testing.T) {
	withDatabase(t, func(t *testing.T, p *process, db *sql.DB) {
		ada := p.start().Player("Ada")
		_, err := db.Exec(`INSERT INTO highlow_version (version_id, is_applied) VALUES (99, TRUE)`)
		require.NoError(t, err)
		assert.Contains(t, ada.Rest(), "The server is stopping")
		p.output.Expect("another process has upgraded the database: it has format 99")
		require.EqualError(t, p.ended(), "exit status 1")
	})
}

func TestAnUpgradeThatIsKilledLeavesTheOldFormatWhole(t *testing.T) {
	withDatabase(t, func(t *testing.T, p *process, db *sql.DB) {
		require.NoError(t, os.CopyFS(p.data, os.DirFS("testdata/format3")))
		conn, err := db.Conn(t.Context())
		require.NoError(t, err)
		defer func() { _ = conn.Close() }()
		do := func(statement string) {
			_, err := conn.ExecContext(t.Context(), statement)
			require.NoError(t, err)
		}
		// The upgrade is held at its last statement. Enough players make SQLite write to its log before that.
		hold := `CREATE TRIGGER hold BEFORE INSERT ON highlow_version BEGIN
			SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2e9)
			SELECT COUNT(*) FROM n); END`
		release := `DROP TRIGGER hold`
		underWay := func() bool {
			log, err := os.Stat(filepath.Join(p.data, "highlow.db-wal"))
			return err == nil && log.Size() > 1<<20
		}
		if p.onPostgres() {
			copying := exec.Command(testkit.LastRelease(t), "admin", "--data", p.data, "copy", p.flags[1])
			require.NoError(t, copying.Run())
			hold, release = `BEGIN; LOCK TABLE highlow_version IN SHARE MODE`, `ROLLBACK`
			underWay = func() bool {
				return len(rowsOf(t, db, `SELECT 1 FROM pg_locks WHERE NOT granted
					AND relation = 'highlow_version'::regclass`)) > 0
			}
		} else {
			do(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
				INSERT INTO players (id, name, name_key, bot, hidden, code_hash, joined)
				SELECT i, 'p' || i, 'p' || i, FALSE, FALSE, hex(zeroblob(128)), '' FROM n;
				PRAGMA wal_checkpoint(TRUNCATE)`)
		}
		before := allRows(p, db)
		do(hold)
		p.launch()
		p.output.Expect("upgrading the database")
		testkit.Eventually(t, "the upgrade", underWay)
		p.kill()
		do(release)
		assert.Equal(t, before, allRows(p, db))

		assert.Contains(t, p.start().admin("", "export", "J9F3WC7JNP"), `"Lovelace, Ada",004217,96,88,100`)
	})
}
