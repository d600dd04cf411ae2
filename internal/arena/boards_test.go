package arena_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
)

// ended is a solo game against the adversary, as the test saw it played.
type ended struct {
	won         bool
	guesses     int
	first, last time.Time
}

type wantedRow struct {
	name    string
	guesses int
	time    time.Duration
	at      time.Time
}

func compareRows(a, b wantedRow) int {
	return cmp.Or(cmp.Compare(a.guesses, b.guesses), cmp.Compare(a.time, b.time), a.at.Compare(b.at))
}

// skillBoard tries every window of every player's history.
func skillBoard(histories map[string][]ended, length int, since time.Time) (rows []wantedRow) {
	for name, games := range histories {
		var runs []wantedRow
		for end := length; end <= len(games); end++ {
			window, run := games[end-length:end], wantedRow{name: name, at: games[end-1].last}
			for _, g := range window {
				run.guesses, run.time = run.guesses+g.guesses, run.time+g.last.Sub(g.first)
			}
			if !run.at.Before(since) && !slices.ContainsFunc(window, func(g ended) bool { return !g.won }) {
				runs = append(runs, run)
			}
		}
		if len(runs) > 0 {
			rows = append(rows, slices.MinFunc(runs, compareRows))
		}
	}
	slices.SortFunc(rows, compareRows)
	return rows
}

func TestTheSkillBoardEqualsAnIndependentComputation(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		random, nodes := rand.New(rand.NewPCG(13, 1)), []*node{s.open(), s.open()}
		players := []arena.Player{nodes[0].player("Ada"), nodes[0].player("Bob"), nodes[1].player("Cy")}
		lengths := map[game.Level]int{classic: 5, easy: 3}
		histories := map[game.Level]map[string][]ended{classic: {}, easy: {}}
		now := func() time.Time { return time.UnixMicro(s.micros.Load()) }

		play := func(player arena.Player, level game.Level) (g ended) {
			giveUpAt, node := random.IntN(80), nodes[random.IntN(2)]
			p := must(node.PlaySolo(player.ID, level, true))
			for ; p.Status == game.Open; g.last = now() {
				s.advance(time.Duration(1+random.IntN(5000)) * time.Millisecond)
				guess, mover := middle(p.Game), p
				node = nodes[random.IntN(2)]
				switch random.IntN(12) {
				case 0:
					guess = p.Known().Possible.Min
				case 1: // a reconnect
					p = must(node.PlaySolo(player.ID, level, true))
					mover = p
				case 2: // a second connection moves, and the first goes on from its stale copy
					if len(p.Guesses) > 0 && len(p.Guesses) < 3 {
						must(node.Guess(new(*p), p.Guesses[0]))
					}
				}
				if len(p.Guesses) == giveUpAt {
					require.NoError(t, node.GiveUp(mover))
					continue
				}
				must(node.Guess(mover, guess))
				if len(p.Guesses) == 1 {
					g.first = now()
				}
			}
			g.won, g.guesses = p.Status == game.Solved, len(p.Guesses)
			return g
		}
		check := func(n *node, level game.Level, period arena.Period, since time.Time) int {
			want := skillBoard(histories[level], lengths[level], since)
			require.NoError(t, n.CatchUp())
			page := n.Board(arena.Board{Level: level.Name, Skill: true, Period: period}, 10, 0)
			var wanted, got []string
			line := func(rank int, name string, guesses int, playing time.Duration) string {
				if !s.ownsClock() {
					playing = 0
				}
				return fmt.Sprint(rank, name, guesses, playing)
			}
			for _, row := range want {
				rank := 1 + slices.IndexFunc(want, func(other wantedRow) bool { return other.guesses == row.guesses })
				wanted = append(wanted, line(rank, row.name, row.guesses, row.time))
			}
			for _, row := range page.Top {
				got = append(got, line(row.Rank, row.Name, row.Guesses, row.Time))
			}
			if !s.ownsClock() { // where the test cannot know the playing times
				slices.Sort(wanted)
				slices.Sort(got)
			}
			require.Equal(t, wanted, got, "%s %s", level.Name, period)
			return len(got)
		}

		rowsSeen := 0
		for step := range 75 {
			player, level := players[random.IntN(3)], []game.Level{classic, classic, easy}[random.IntN(3)]
			histories[level][player.Name] = append(histories[level][player.Name], play(player, level))
			s.advance(time.Duration(random.IntN(7)) * time.Hour)
			if step%15 == 14 {
				nodes[step%2] = nodes[step%2].restart()
			}
			rowsSeen += check(nodes[step%2], level, arena.AllTime, time.Time{})
			if s.ownsClock() {
				day := time.Date(now().Year(), now().Month(), now().Day(), 0, 0, 0, 0, time.Local)
				rowsSeen += check(nodes[step%2], level, arena.Today, day)
				for day.Weekday() != time.Monday {
					day = day.AddDate(0, 0, -1)
				}
				check(nodes[step%2], level, arena.Week, day)
			}
		}
		assert.Greater(t, rowsSeen, 20, "the histories hold runs")
	})
}

func TestEachGameSaysWhereTheRunStands(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada, bob := n.player("Ada"), n.player("Bob")
	for range 3 {
		n.win(bob, easy, 0)
	}
	stands := func() int { return len(must(n.Run(ada.ID, easy)).Games) }

	assert.Equal(t, []game.RunGame{{Guesses: 12, Time: 11 * time.Second}}, n.win(ada, easy, 2).Run.Games)
	n.win(ada, classic, 0)
	p := must(n.PlaySolo(ada.ID, easy, true))
	assert.Equal(t, 1, stands(), "before the first guess")
	must(n.Guess(p, 499))
	assert.Equal(t, 1, stands(), "in the middle of a game")
	assert.False(t, n.solve(p, 0).Best)

	third := n.win(ada, easy, 0)
	assert.True(t, third.Best && third.Run.Complete())
	board := arena.Board{Level: "easy", Skill: true}
	page := n.Board(board, 0, ada.ID)
	place := fmt.Sprint(page.Own.Rank, " ", page.Own.Guesses, ", behind ", page.Ahead.Rank, " ", page.Ahead.Name)
	assert.Equal(t, "2 32, behind 1 Bob", place)

	assert.True(t, n.win(ada, easy, 0).Best, "the window slides past her worst game")
	assert.Equal(t, []string{"1 Bob 30", "1 Ada 30"}, n.rows(board))
	assert.Equal(t, 1, n.Board(board, 0, ada.ID).Own.Rank)
	assert.False(t, n.win(ada, easy, 0).BestToday, "as good is not better")
	assert.Empty(t, n.rows(arena.Board{Level: "easy"}), "the fewest-guesses board takes no game against the adversary")

	require.NoError(t, n.GiveUp(must(n.PlaySolo(ada.ID, easy, true))))
	assert.Zero(t, stands())
	assert.Len(t, n.win(ada, easy, 0).Run.Games, 1)

	robot := must(n.Claim("Robot", "code", true))
	n.win(robot, hard, 0)
	assert.Empty(t, n.rows(arena.Board{Level: "hard", Skill: true}))
	assert.Equal(t, []string{"1 Robot 30"}, n.rows(arena.Board{Level: "hard", Skill: true, Bots: true}))

	require.NoError(t, arena.Operate(n.db).Reset(easy))
	assert.Empty(t, n.rows(board))
	assert.Zero(t, stands())
	assert.Empty(t, n.restart().rows(board))
}

func TestTodayEndsAtMidnightAndTheWeekOnSunday(t *testing.T) {
	t.Parallel()
	s := onSQLite(t)
	n := s.open()
	ada := n.player("Ada")
	expect := func(today, week, allTime int) {
		t.Helper()
		for range 2 {
			wastedIn := map[arena.Period]int{arena.Today: today, arena.Week: week, arena.AllTime: allTime}
			for period, wasted := range wastedIn {
				var fewest, skill []string
				if wasted > 0 {
					fewest, skill = []string{fmt.Sprint("1 Ada ", wasted)}, []string{fmt.Sprint("1 Ada ", 30+wasted)}
				}
				assert.Equal(t, fewest, n.rows(arena.Board{Level: "classic", Period: period}), period)
				assert.Equal(t, skill, n.rows(arena.Board{Level: "hard", Period: period, Skill: true}), period)
			}
			n = n.restart()
		}
	}
	play := func(guesses int) {
		n.winIn(ada, guesses)
		n.win(ada, hard, guesses)
	}
	midnight := func(day int) time.Time { return time.Date(2027, 1, day, 0, 0, 0, 0, time.Local) }

	play(2)
	s.setClock(midnight(14).Add(-time.Microsecond))
	expect(2, 2, 2)
	s.setClock(midnight(14))
	expect(0, 2, 2)
	play(5)
	s.setClock(midnight(17)) // Sunday
	play(6)
	s.setClock(midnight(18).Add(-time.Microsecond))
	expect(6, 2, 2)
	s.setClock(midnight(18))
	expect(0, 0, 2)
	play(4)
	s.setClock(midnight(19))
	play(7)
	expect(7, 4, 2)
}
