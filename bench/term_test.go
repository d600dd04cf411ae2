package bench_test

import (
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/roster"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

// teach makes a data folder with a class whose every student has played a solo game, a
// homework and three rounds. It returns the class's code and its teacher's.
func teach(b *testing.B, size int) (data, class, code string) {
	data, code = b.TempDir(), identity.NewPlayerCode()
	db, err := store.Open(store.Options{Path: filepath.Join(data, "highlow.db")})
	require.NoError(b, err)
	shared, err := arena.Open(db, slog.New(slog.DiscardHandler), arena.Policy{})
	require.NoError(b, err)
	defer func() {
		shared.Close()
		require.NoError(b, db.Close())
	}()

	teacher, err := shared.Claim("Teacher", code, false)
	require.NoError(b, err)
	class, err = shared.NewClass(teacher, "Maths", false)
	require.NoError(b, err)
	var list game.Roster
	for i := range size {
		student := game.Student{Name: fmt.Sprint("Student ", i), ID: strconv.Itoa(100_000 + i)}
		list.Students = append(list.Students, student)
	}
	plan, err := roster.Reconcile(game.Roster{}, list, nil)
	require.NoError(b, err)
	cards, err := shared.Teach(teacher, class).Apply(plan)
	require.NoError(b, err)
	classic := game.Levels()[0]
	_, err = shared.Teach(teacher, class).Assign(game.Homework{Level: classic, Due: time.Now().Add(time.Hour)}, false)
	require.NoError(b, err)
	contest, err := shared.NewContest(game.Contest{Host: teacher.ID, Class: class})
	require.NoError(b, err)

	solve := func(p *arena.Play, err error) {
		for err == nil && p.Status == game.Open {
			_, err = shared.Guess(p, (p.Known().Possible.Min+p.Known().Possible.Max)/2)
		}
		assert.NoError(b, err)
	}
	testkit.Together(b, size, func(i int) {
		solve(shared.PlaySolo(cards[i].Player, classic, false))
		solve(shared.PlaySolo(cards[i].Player, classic, true))
		connection := shared.Subscribe()
		connection.Identify(cards[i].Player)
		joinErr := shared.Join(arena.Player{ID: cards[i].Player}, contest, "")
		_, err := connection.Enter(arena.Seated, contest)
		assert.NoError(b, errors.Join(joinErr, err))
	})
	for range 3 {
		round, err := shared.Host(teacher, contest, nil).Start(game.Round{Level: classic, Adversary: true}, time.Hour)
		require.NoError(b, err)
		testkit.Together(b, size, func(i int) { solve(arena.FreshEntry(cards[i].Player, contest, round), nil) })
	}
	return data, class, code
}

func classCost(b *testing.B, size int) side {
	data, class, code := teach(b, size)
	return side{strconv.Itoa(size), func() figures {
		t := startHighLow(b, data)
		defer t.stop()
		c := t.json()
		c.ask("login Teacher " + code)
		cpu := func(line string, times int) float64 {
			before := t.cpu()
			for range times {
				require.Contains(b, string(c.ask(line)), `"text":`)
			}
			return milliseconds(t.cpu()-before) / float64(times)
		}
		measured := figures{"board-cpu-ms": cpu("top classic "+class, 100)}
		for unit, line := range map[string]string{
			"report":       "report",
			"class-report": "class report",
			"csv":          "export " + class,
			"xlsx":         "export " + class + " xlsx",
		} {
			measured[unit+"-cpu-ms/student"] = cpu(line, 3) / float64(size)
		}
		return measured
	}}
}

func BenchmarkClass(b *testing.B) {
	compare(b, 3, classCost(b, scaled(2000)), classCost(b, scaled(200)))
}
