package arena_test

import (
	"database/sql"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var classic, easy, hard = game.Levels()[0], game.Levels()[1], game.Levels()[3]

// site is a database. On SQLite its clock stands still until a test moves it.
type site struct {
	testing.TB
	options store.Options
	policy  arena.Policy
	micros  *atomic.Int64
}

func onSQLite(t testing.TB) *site {
	s := &site{TB: t, micros: &atomic.Int64{}}
	s.setClock(time.Date(2027, 1, 13, 9, 0, 0, 0, time.Local)) // a Wednesday
	clock := func() time.Time { return time.UnixMicro(s.micros.Load()) }
	s.options = store.Options{Path: filepath.Join(t.TempDir(), "highlow.db"), Clock: clock}
	return s
}

func onPostgres(t testing.TB) *site {
	return &site{TB: t, micros: &atomic.Int64{}, options: store.Options{URL: testkit.PostgresURL(t)}}
}

func onBothEngines(t *testing.T, test func(t *testing.T, s *site)) {
	t.Parallel()
	for name, newSite := range map[string]func(testing.TB) *site{"SQLite": onSQLite, "PostgreSQL": onPostgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newSite(t))
		})
	}
}

func (s *site) ownsClock() bool         { return s.options.URL == "" }
func (s *site) setClock(to time.Time)   { s.micros.Store(to.UnixMicro()) }
func (s *site) advance(d time.Duration) { s.micros.Add(d.Microseconds()) }

func (s *site) raw() *sql.DB {
	if s.ownsClock() {
		return must(sql.Open("sqlite", s.options.Path+"?_pragma=busy_timeout(30000)"))
	}
	return must(sql.Open("pgx", s.options.URL))
}

// sql changes the database behind the nodes' backs.
func (s *site) sql(format string, args ...any) {
	s.Helper()
	db := s.raw()
	_, err := db.Exec(fmt.Sprintf(format, args...))
	require.NoError(s, err)
	require.NoError(s, db.Close())
}

func (s *site) count(query string) (n int) {
	s.Helper()
	db := s.raw()
	require.NoError(s, db.QueryRow(query).Scan(&n))
	require.NoError(s, db.Close())
	return n
}

// files is all that SQLite has on disk, in lower case.
func (s *site) files() string {
	log, _ := os.ReadFile(s.options.Path + "-wal")
	return strings.ToLower(string(must(os.ReadFile(s.options.Path))) + string(log))
}

// must is for steps that are not what a test is about.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type node struct {
	*site
	*arena.Arena
	db   *store.Store
	stop func()
}

func (s *site) open() *node {
	n := &node{site: s, db: must(store.Open(s.options))}
	n.Arena = must(arena.Open(n.db, slog.New(slog.DiscardHandler), s.policy))
	n.stop = sync.OnceFunc(func() {
		n.Close()
		require.NoError(s, n.db.Close())
	})
	s.Cleanup(n.stop)
	return n
}

func (n *node) restart() *node {
	n.stop()
	return n.open()
}

func (n *node) player(name string) arena.Player {
	n.advance(time.Millisecond)
	return must(n.Claim(name, identity.NewPlayerCode(), false))
}

func (n *node) moderator(name string) arena.Player {
	_, _, err := arena.Appoint(n.db, name)
	require.NoError(n, err)
	return must(n.Named(name)).Player
}

func (n *node) contest(host arena.Player, players ...arena.Player) (string, arena.Host) {
	n.advance(time.Millisecond)
	code := must(n.NewContest(game.Contest{Host: host.ID}))
	for _, player := range players {
		require.NoError(n, n.Join(player, code, ""))
	}
	return code, n.Host(host, code, nil)
}

func middle(g game.Game) int64 { return (g.Known().Possible.Min + g.Known().Possible.Max) / 2 }

// solve halves, after wasting so many guesses. Against the adversary that takes par and those.
func (n *node) solve(p *arena.Play, wasted int) (outcome arena.Outcome) {
	for p.Status == game.Open {
		guess := middle(p.Game)
		if wasted > 0 && len(p.Guesses) > 0 {
			guess, wasted = p.Guesses[0], wasted-1
		}
		n.advance(time.Second)
		outcome = must(n.Guess(p, guess))
	}
	return outcome
}

func (n *node) win(player arena.Player, level game.Level, wasted int) arena.Outcome {
	return n.solve(must(n.PlaySolo(player.ID, level, true)), wasted)
}

// winIn wins a game against a random secret with so many guesses.
func (n *node) winIn(player arena.Player, guesses int) {
	p := must(n.PlaySolo(player.ID, classic, false))
	for range guesses - 1 {
		must(n.Guess(p, p.Secret%100+1))
	}
	must(n.Guess(p, p.Secret))
}

func (n *node) playRound(player arena.Player, code string, wasted int) {
	n.solve(must(n.Entry(player.ID, code, must(n.Contest(code)).LastRound())), wasted)
}

// rows gives a board as lines of rank, name and guesses.
func (n *node) rows(board arena.Board) (rows []string) {
	require.NoError(n, n.CatchUp())
	for _, row := range n.Board(board, 100, 0).Top {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Name, " ", row.Guesses))
	}
	return rows
}

func numbers(n int) string {
	return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, n)
}

// crowd makes players, each with a record, and returns their ids.
func (n *node) crowd(size int) (players []int64) {
	n.advance(time.Second)
	require.NoError(n, n.CatchUp())
	before := n.Now().UnixMicro()
	n.sql(numbers(size)+`INSERT INTO players (id, name, name_key, code_hash, created_at)
		SELECT %[1]d + i, 'Junk ' || i, 'junk ' || i, '', %[1]d + i FROM n`, before)
	n.sql(`INSERT INTO bests SELECT id, 'classic', FALSE, '', 1, 1, 0, id FROM players WHERE id > %d`, before)
	n.advance(time.Second)
	for i := range int64(size) {
		players = append(players, before+1+i)
	}
	return players
}

// seatCrowd seats the crowd in a contest, after those who are there.
func (n *node) seatCrowd(code string, crowd []int64) {
	n.sql(`INSERT INTO seats (contest, player, number, alias, answer, status)
		SELECT '%[1]s', id, id - %[2]d + 1 + (SELECT COUNT(*) FROM seats WHERE contest = '%[1]s'), name, '', 'seated'
		FROM players WHERE id BETWEEN %[2]d AND %[3]d`, code, crowd[0], crowd[len(crowd)-1])
}

// announcements counts those that an action makes.
func (n *node) announcements(action func()) int {
	before := n.count(`SELECT MAX(revision) FROM announcements`)
	action()
	return n.count(`SELECT MAX(revision) FROM announcements`) - before
}
