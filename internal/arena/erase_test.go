package arena_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/testkit"
)

// refuseErasing makes the database refuse every step of erasing, until allow is called.
func (s *site) refuseErasing() (allow func()) {
	s.sql(`CREATE TABLE holding (contest TEXT REFERENCES contests, player BIGINT REFERENCES players)`)
	s.sql(`INSERT INTO holding SELECT code, NULL FROM contests UNION ALL SELECT NULL, id FROM players`)
	return func() { s.sql(`DELETE FROM holding`) }
}

func TestADeletedClassIsGoneAtOnceAndErasedAfterARestart(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		boss, c := n.moderator("Boss"), n.class("Teacher", "Ada", "Bob")
		code, host := n.classContest(c)
		require.NoError(t, n.Join(c.students[0], code, ""))
		must(n.Subscribe().Enter(arena.Watching, code))
		must(host.Start(game.Round{Level: easy}, time.Hour))
		n.winIn(c.students[0], 2)
		require.Len(t, n.rows(arena.Board{Level: "classic"}), 1)

		allow := s.refuseErasing()
		require.NoError(t, c.Delete(), "the deletion holds, though nothing could be erased")
		require.Equal(t, 2, s.count(`SELECT COUNT(*) FROM students`))
		for range 2 {
			require.ErrorIs(t, second(n.Class(c.code)), protocol.ErrNoSuchClass)
			require.ErrorIs(t, second(n.Contest(code)), protocol.ErrNoSuchContest)
			require.ErrorIs(t, second(n.SignInWithCard(c.cards[1].Code)), protocol.ErrWrongCode)
			require.ErrorIs(t, second(n.Profile(c.students[0].ID)), protocol.ErrNoSuchPlayer)
			assert.Empty(t, n.rows(arena.Board{Level: "classic"}))
			assert.Empty(t, must(n.Classes(c.teacher.ID)))
			assert.Empty(t, must(n.Contests(c.teacher.ID)))
			assert.Zero(t, must(n.Moderate(boss).Overview()))
			for _, gone := range []string{code, c.code} {
				exported, err := arena.Export(n.db, gone)
				contest, term := exported.Contest, exported.Term
				require.NoError(t, err)
				assert.Nil(t, contest)
				assert.Nil(t, term)
			}
			n = n.restart()
		}

		n.stop()
		allow()
		s.open()
		testkit.Eventually(t, "the erasing", func() bool {
			return s.count(`SELECT COUNT(*) FROM classes`) == 0
		})
		assert.Zero(t, s.count(`SELECT COUNT(*) FROM contests`))
		assert.Equal(t, 2, s.count(`SELECT COUNT(*) FROM players`))
	})
}

func TestErasingThatFailedGoesOnByItself(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada := n.player("Ada")
	code, host := n.contest(ada, ada)
	allow := n.refuseErasing()
	require.NoError(t, host.Delete())
	require.ErrorIs(t, n.Join(ada, code, ""), protocol.ErrNoSuchContest)
	allow()
	testkit.Eventually(t, "the erasing", func() bool { return n.count(`SELECT COUNT(*) FROM contests`) == 0 })
}

// Rows of mixed lengths make SQLite move them about, and leave copies where they were.
func TestNoErasedNameOfAnyLengthStaysInTheFiles(t *testing.T) {
	t.Parallel()
	runs := 8
	if testing.Short() {
		runs = 2
	}
	for run := range runs {
		n, random := onSQLite(t).open(), rand.New(rand.NewPCG(uint64(run), 1))
		var classes []class
		for i := range 3 {
			classes = append(classes, n.class(fmt.Sprint("Teacher ", i)))
		}
		for turn := range 12 {
			var students game.Roster
			for i := range 30 {
				name := fmt.Sprintf("class%d-%d-%d%s", turn%3, turn, i, strings.Repeat("x", random.IntN(60)))
				students.Students = append(students.Students, game.Student{Name: name, Cells: []string{name}})
			}
			must(classes[turn%3].Add(students))
		}
		for i, c := range classes {
			traces := regexp.MustCompile(fmt.Sprintf(`class%d-\d+-\d+`, i))
			require.NotEmpty(t, traces.FindString(n.files()))
			require.NoError(t, c.Delete())
			require.NoError(t, n.db.RemoveTraces())
			assert.Empty(t, traces.FindAllString(n.files(), 3), "run %d", run)
		}
		n.stop()
	}
}

func TestOnlyErasingStudentsDataAsksForAScrub(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada, c := n.player("Ada"), n.class("Teacher", "Bob", "Cy")
	_, empty := n.contest(ada)
	_, played := n.contest(ada, ada)
	asks := func(erase func() error) bool {
		require.NoError(t, n.db.RemoveTraces())
		require.NoError(t, erase())
		return n.count(`SELECT COUNT(*) FROM unscrubbed`) > 0
	}
	assert.False(t, asks(empty.Delete))
	assert.False(t, asks(n.class("Other").Delete))
	assert.True(t, asks(played.Delete), "and leaves it for later")
	assert.True(t, asks(func() error { return c.Drop(c.students[0].ID) }))
	assert.True(t, asks(c.Delete))
	assert.True(t, asks(func() error { return second(arena.Operate(n.db).Delete("Ada")) }))
}

// Time passes at once in a synctest bubble, so these sleeps only move its clock.
func TestTracesGoOnceNothingHasHappenedForAMinute(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		n := onSQLite(t).open()
		bob, c := n.player("Bob"), n.class("Teacher", "Adalberta")
		_, host := n.contest(bob)
		require.NoError(t, c.Delete())
		for range 3 {
			must(n.Guess(must(n.PlaySolo(bob.ID, hard, true)), 1))
			time.Sleep(50 * time.Second)
		}
		for range 3 {
			require.NoError(t, host.Lock(true))
			time.Sleep(50 * time.Second)
		}
		require.Equal(t, 1, n.count(`SELECT COUNT(*) FROM unscrubbed`), "while Bob plays and hosts")

		time.Sleep(70 * time.Second)
		synctest.Wait()
		assert.Zero(t, n.count(`SELECT COUNT(*) FROM unscrubbed`))
		assert.False(t, strings.Contains(n.files(), "adalberta"), "the name is in the files")
	})
}

// The newest fixture has a row in every table, so this finds a table that erasing forgets.
func TestDeletingEverybodyAndEverythingEmptiesEveryTable(t *testing.T) {
	t.Parallel()
	s := onSQLite(t)
	fixtures := must(filepath.Glob("../../e2e/testdata/format*"))
	require.NoError(t, os.CopyFS(filepath.Dir(s.options.Path), os.DirFS(fixtures[len(fixtures)-1])))
	n := s.open()
	teacher := must(n.Named("Teacher"))
	require.NoError(t, n.Teach(teacher.Player, teacher.Teaches).Delete())
	require.NoError(t, n.db.RemoveTraces())
	assert.NotRegexp(t, "lovelace|00421[789]|brave puffin|period 3|lesson [12]", n.files())
	players, _, err := n.Moderate(teacher.Player).Names(100)
	require.NoError(t, err)
	for _, player := range players {
		must(arena.Operate(n.db).Delete(player.Name))
	}
	testkit.Eventually(t, "the erasing of a contest", func() bool {
		return s.count(`SELECT COUNT(*) FROM contests`) == 0
	})
	require.NoError(t, n.db.RemoveTraces())

	db := s.raw()
	var tables string
	require.NoError(t, db.QueryRow(`SELECT string_agg(name, ' ') FROM sqlite_schema WHERE type = 'table' AND name
		NOT IN ('announcements', 'moderation_log', 'highlow_version', 'sqlite_sequence')`).Scan(&tables))
	require.NoError(t, db.Close())
	for table := range strings.FieldsSeq(tables) {
		assert.Zero(t, s.count(`SELECT COUNT(*) FROM `+table), table)
	}
}
