package bench_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

// contestCost leaves out the SSH handshakes, which would hide any growth.
func contestCost(b *testing.B, size int) side {
	return side{strconv.Itoa(size), func() figures {
		t := startHighLow(b, b.TempDir())
		defer t.stop()
		host, code := t.newContest()
		for range 5 {
			watcher := t.connect(true, "watch "+code)
			go func() { _, _ = io.Copy(io.Discard, watcher.out) }()
		}
		players := crowd(b, size, t.bot)

		cpu := t.cpu()
		testkit.Together(b, size, func(i int) { players[i].ask("join " + code) })
		for _, round := range [][2]string{{"classic", "random practice"}, {"easy"}, {"easy"}, {"medium"}} {
			level, _ := game.LevelNamed(round[0])
			host.ask("start " + round[0] + " " + round[1])
			testkit.Together(b, size, func(i int) {
				players[i].ask("wait")
				search := &testkit.Search{Low: int(level.Min), High: int(level.Max)}
				for won := false; !won; {
					won = players[i].step(search)
				}
				players[i].ask("results")
			})
			host.ask("who")
			testkit.Together(b, size, func(i int) { players[i].ask("review") })
		}
		host.ask("finish")
		require.Equal(b, size+1, bytes.Count(host.ask("export"), []byte(`\r\n`))/2, "rows, which come in two fields")
		return figures{"cpu-ms/player": milliseconds(t.cpu()-cpu) / float64(size)}
	}}
}

func BenchmarkContest(b *testing.B) {
	compare(b, contestCost(b, scaled(3000)), contestCost(b, scaled(300)))
}

// populate makes a data folder in which so many players have a record on classic.
func populate(b *testing.B, players int) string {
	dir := b.TempDir()
	path := filepath.Join(dir, "highlow.db")
	empty, err := store.Open(store.Options{Path: path})
	require.NoError(b, err)
	require.NoError(b, empty.Close())
	db, err := sql.Open("sqlite", path)
	require.NoError(b, err)
	_, err = db.Exec(fmt.Sprintf(`
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO players (id, name, name_key, bot, hidden, code_hash, joined, expires_at)
			SELECT i, 'Player ' || i, 'player ' || i, FALSE, FALSE, hex(zeroblob(32)), '', NULL FROM n;
		INSERT INTO games (player, level, adversary, serial, secret, guesses, moves, status)
			SELECT id, 'classic', FALSE, 1 + id %% 5, 50, '50', 1, 'solved' FROM players;
		INSERT INTO records (player, level, daily, guesses, games, achieved_at)
			SELECT id, 'classic', FALSE, 1 + id * 7919 %% 12, 1 + id %% 5, id * 104729 %% 1000003 FROM players`,
		players))
	require.NoError(b, errors.Join(err, db.Close()))
	return dir
}

func boardCost(b *testing.B, players int) side {
	data, newcomers := populate(b, players), 0
	return side{strconv.Itoa(players), func() figures {
		began := time.Now()
		t := startHighLow(b, data)
		defer t.stop()
		measured := figures{"start-s": time.Since(began).Seconds(), "MiB": t.residentKiB() / 1024}
		var saves, tops []float64
		for range scaled(200) {
			newcomers++
			c := t.connect(false, "json")
			c.until("\n")
			c.ask(fmt.Sprint("login Newcomer ", newcomers))
			c.ask("play classic")
			search := &testkit.Search{Low: 1, High: 100}
			for won := false; !won; {
				began = time.Now()
				won = c.step(search)
			}
			saves = append(saves, milliseconds(time.Since(began)))
			began = time.Now()
			board := c.ask("top classic")
			tops = append(tops, milliseconds(time.Since(began)))
			require.Contains(b, string(board), `"you":{"rank":`)
		}
		measured["record-ms"], measured["top-ms"] = percentile(saves, 50), percentile(tops, 50)
		return measured
	}}
}

func BenchmarkMillionPlayers(b *testing.B) {
	compare(b, boardCost(b, scaled(1_000_000)), boardCost(b, scaled(100_000)))
}
