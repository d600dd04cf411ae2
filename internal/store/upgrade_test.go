package store_test

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

// fixtureFile is a copy of the SQLite database of a format.
func fixtureFile(t *testing.T, format int) store.Options {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(fmt.Sprint("../../e2e/testdata/format", format))))
	return store.Options{Path: filepath.Join(dir, "highlow.db")}
}

// fixtureOnPostgres has the tables of a format from 1 to 3, and the rows of its fixture.
func fixtureOnPostgres(t *testing.T, format int) store.Options {
	options := store.Options{URL: testkit.PostgresURL(t)}
	from, to := raw(t, fixtureFile(t, format)), raw(t, options)
	tx, err := to.Begin()
	require.NoError(t, err)
	exec := func(query string, args ...any) {
		_, err := tx.Exec(query, args...)
		require.NoError(t, err, query)
	}
	for _, name := range []string{"testdata/format1.sql", "migrations/2.sql", "migrations/3.sql"}[:format] {
		script, err := os.ReadFile(name)
		require.NoError(t, err)
		exec(string(script))
	}
	exec(fmt.Sprintf(`DELETE FROM changes;
		CREATE TABLE highlow_version (id SERIAL PRIMARY KEY, version_id BIGINT NOT NULL, is_applied BOOLEAN NOT NULL);
		INSERT INTO highlow_version (version_id, is_applied) SELECT generate_series(0, %d), TRUE`, format))
	for _, table := range lines(t, from, `SELECT name FROM sqlite_schema WHERE type = 'table'
		AND name NOT IN ('highlow_version', 'sqlite_sequence') ORDER BY rowid`) {
		fields := lines(t, from, `SELECT '''' || name || ''', ' || name FROM pragma_table_info('`+table+`')`)
		rows := lines(t, from, `SELECT json_group_array(json_object(`+strings.Join(fields, ", ")+`)) FROM `+table)
		exec(`INSERT INTO `+table+` SELECT * FROM json_populate_recordset(NULL::`+table+`, $1)`, rows[0])
	}
	require.NoError(t, tx.Commit())
	return options
}

func onOldDatabases(t *testing.T, format int, test func(*testing.T, store.Options)) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { test(t, fixtureFile(t, format)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, fixtureOnPostgres(t, format)) })
}

// lines gives each row of a query as text.
func lines(t *testing.T, db *sql.DB, query string) (all []string) {
	t.Helper()
	rows, err := db.Query(query)
	require.NoError(t, err)
	columns, _ := rows.Columns()
	for rows.Next() {
		values, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		require.NoError(t, rows.Scan(targets...))
		all = append(all, strings.TrimSpace(fmt.Sprintln(values...)))
	}
	require.NoError(t, rows.Err())
	return all
}

func TestAnUpgradeKeepsEveryRowAlikeOnBothEngines(t *testing.T) {
	t.Parallel()
	for format := 1; format <= 3; format++ {
		local := fixtureFile(t, format)
		before := dump(t, local.Path)
		open(t, local)
		after := dump(t, local.Path)
		before["bests"] = append(before["bests"], before["records"]...)
		before["former_names"] = before["logged_names"]
		for table, rows := range after {
			assert.Len(t, rows, len(before[table]), "%s of format %d", table, format)
		}
		t.Run(fmt.Sprint("PostgreSQL from ", format), func(t *testing.T) {
			backup := filepath.Join(t.TempDir(), "backup.db")
			require.NoError(t, store.Backup(fixtureOnPostgres(t, format), backup))
			for table, rows := range dump(t, backup) {
				assert.ElementsMatch(t, after[table], rows, table)
			}
		})
	}
}

func TestAnUpgradeGivesEveryGameItsAnswers(t *testing.T) {
	onOldDatabases(t, 3, func(t *testing.T, options store.Options) {
		execute(t, options, `UPDATE last_games SET secret = 7, guesses = '50 -3 9 8 10 11 12 13 14 15 16 6 7'`)
		open(t, options)
		db := raw(t, options)
		assert.Equal(t, []string{"lhlllllllllhc"}, lines(t, db, `SELECT DISTINCT answers FROM last_games`))
		for _, table := range []string{"games", "student_games", "entries", "tries"} {
			games := lines(t, db, `SELECT secret, answers || '.', guesses FROM `+table+` WHERE guesses IS NOT NULL`)
			require.NotEmpty(t, games, table)
			for _, stored := range games {
				fields, want := strings.Fields(stored), ""
				for _, guess := range fields[2:] {
					want += string("hcl"[1+cmp.Compare(number(t, guess), number(t, fields[0]))])
				}
				assert.Equal(t, want+".", fields[1], "%s: %s", table, stored)
			}
		}
	})
}

func number(t *testing.T, text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	require.NoError(t, err)
	return n
}

func TestNamesOfFormat1GetKeysAndFlagsAndAllStayApart(t *testing.T) {
	onOldDatabases(t, 1, func(t *testing.T, options store.Options) {
		execute(t, options, `INSERT INTO players (id, name, name_key, bot, hidden, code_hash, joined)
			SELECT column1, column2, column3, FALSE, FALSE, '', ''
			FROM (VALUES (1, 'İpek', 'i̇pek'), (2, 'ipek', 'ipek'),
			(3, 'Νίκος', 'νίκοσ'), (4, 'Shithead', 'shithead')) AS names`)
		write(t, open(t, options), func(tx *store.Tx) {
			for name, want := range map[string]int64{"İpek": 1, "ipek": 2, "IPEK": 2, "ΝΙΚΟΣ": 3, "Shithead": 4} {
				player, _ := tx.PlayerNamed(name)
				assert.Equal(t, want, player.ID, name)
				assert.Equal(t, want == 4, player.Flagged, name)
				assert.Equal(t, want, player.CreatedAt.UnixMicro())
				_, added := tx.AddPlayer(name, "code", false)
				assert.False(t, added, name)
			}
		})
	})
}

func TestAnUpgradeRemovesOnlyAnswersThatHoldTheirPlayersCode(t *testing.T) {
	const code = "4PF9-H7AV-694N"
	onOldDatabases(t, 3, func(t *testing.T, options store.Options) {
		owner := lines(t, raw(t, options),
			`SELECT player FROM students WHERE card_hash = '`+identity.HashCode(0, code)+`'`)[0]
		execute(t, options, `UPDATE seats SET answer = '2345-6789-2345'`,
			`UPDATE seats SET answer = '`+code+`' WHERE number = 2`,
			`UPDATE seats SET answer = CASE WHEN contest = (SELECT MIN(contest) FROM seats WHERE player = `+owner+`)
			THEN '`+code+`' ELSE 'it is 4pf9 h7av 694n!' END WHERE player = `+owner)
		const others = `SELECT contest, player, answer FROM seats WHERE player <> %s ORDER BY contest, player`
		before := lines(t, raw(t, options), fmt.Sprintf(others, owner))
		require.Contains(t, strings.Join(before, " "), code, "a classmate's answer, which is not their own code")
		open(t, options)
		assert.Equal(t, before, lines(t, raw(t, options), fmt.Sprintf(others, owner)))
		assert.Equal(t, []string{"2 0"},
			lines(t, raw(t, options), `SELECT COUNT(*), SUM(LENGTH(answer)) FROM seats WHERE player = `+owner))
	})
}

func TestAnUpgradeKeepsOnlyTheRunsThatAreUnbroken(t *testing.T) {
	onOldDatabases(t, 3, func(t *testing.T, options store.Options) {
		cases := []struct {
			game, run string // serial, guesses, moves and status; serial and begun_at
			wins      int
		}{
			{`5, '50', 1, 'solved'`, `5, NULL`, 2},
			{`6, '', 0, 'open'`, `5, NULL`, 2},
			{`6, '10', 1, 'open'`, `6, 1000`, 2},
			{`6, '10', 1, 'gave up'`, `6, 1000`, 0},
			{`6, '', 0, 'gave up'`, `5, NULL`, 0},
			{`7, '', 0, 'open'`, `5, NULL`, 0},
		}
		for id, c := range cases {
			execute(t, options, fmt.Sprintf(`INSERT INTO players (id, name, name_key, bot, hidden, code_hash, joined)
				VALUES (%[1]d, 'p%[1]d', 'p%[1]d', FALSE, FALSE, '', '');
				INSERT INTO games (player, level, adversary, secret, serial, guesses, moves, status)
				VALUES (%[1]d, 'classic', TRUE, 50, %[2]s);
				INSERT INTO runs VALUES (%[1]d, 'classic', %[3]s, '7 100 8 200')`, id, c.game, c.run))
		}
		db := open(t, options)
		for id, c := range cases {
			run := read(t, db, func(tx *store.Tx) store.Run { return tx.Run(int64(id), classic) })
			assert.Len(t, run.Games, c.wins, "%+v", c)
		}
	})
}

func TestAnUpgradeThatFailsAtItsEndChangesNothing(t *testing.T) {
	onOldDatabases(t, 1, func(t *testing.T, options store.Options) {
		const players = `SELECT * FROM players ORDER BY id`
		before := lines(t, raw(t, options), players)
		execute(t, options, `CREATE TABLE holding (player BIGINT REFERENCES players)`,
			`INSERT INTO holding SELECT id FROM players`)
		_, err := store.Open(options)
		require.Error(t, err)
		assert.Equal(t, before, lines(t, raw(t, options), players))
		assert.Equal(t, []string{"1"}, lines(t, raw(t, options), `SELECT MAX(version_id) FROM highlow_version`))
		execute(t, options, `DROP TABLE holding`)
		testkit.Together(t, 3, func(int) { assert.True(t, exists(t, open(t, options), "Ada")) })
	})
}

func TestAnUpgradeBringsInADueDateThatJSONCannotWrite(t *testing.T) {
	onOldDatabases(t, 2, func(t *testing.T, options store.Options) {
		execute(t, options, `UPDATE homework SET due = 9000000000000000000`)
		homework := read(t, open(t, options), func(tx *store.Tx) []game.Homework { return tx.Homework("J9F3WC7JNP") })
		due, err := homework[0].Due.UTC().MarshalJSON()
		require.NoError(t, err)
		assert.Equal(t, `"9999-01-01T00:00:00Z"`, string(due))
	})
}

func TestNoWriteGetsIntoADatabaseThatAnotherProcessHasUpgraded(t *testing.T) {
	onBothEngines(t, func(t *testing.T, options store.Options) {
		ctx, stop := context.WithCancelCause(t.Context())
		defer stop(nil)
		options.Outdated = stop
		db := open(t, options)
		player := addPlayers(t, db, 1)[0]
		execute(t, options, `INSERT INTO highlow_version (version_id, is_applied) VALUES (99, TRUE)`)
		change := startAnother(player)
		for _, err := range []error{
			db.Write(change), db.WriteFor(player, change), db.QuickWriteFor(player, change),
			db.WriteArrival(store.Arrival{Player: player}, change),
		} {
			assert.ErrorContains(t, err, "it has format 99")
		}
		assert.Empty(t, lines(t, raw(t, options), `SELECT * FROM games`))
		assert.ErrorIs(t, context.Cause(ctx), store.ErrUpgraded)
	})
}

func TestOnlyTheOwnerOfACodeIsAmongTheRenamedPlayersToCheck(t *testing.T) {
	onOldDatabases(t, 3, func(t *testing.T, options store.Options) {
		write(t, open(t, options), func(tx *store.Tx) {
			for i := range 20 {
				id, _ := tx.AddPlayer("Rude", fmt.Sprint("code ", i), false)
				tx.RenamePlayer(id, fmt.Sprint("Polite ", i))
				tx.Log(0, "rename", id, "")
				tx.LogFormerName(id, "Rude")
			}
			tx.AddPlayer("Ada", "code 7", false)
			assert.Empty(t, tx.RenamedPlayers("Rude", "wrong"))
			if found := tx.RenamedPlayers("Any Name", "code 7"); assert.Len(t, found, 1) {
				assert.Equal(t, "Polite 7", found[0].Name)
			}
			assert.Len(t, tx.RenamedPlayers("JUNK", "a code from before the upgrade"), 1)
		})
	})
}
