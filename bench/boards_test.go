package bench_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/testkit"
)

// boardKind is a board of all time, with how to fill it and how to get on it.
type boardKind struct {
	level game.Level
	// fill gives every player a record.
	fill string
	// play and top are commands.
	play, top string
}

var (
	fewestGuesses = boardKind{
		level: classic, play: "play classic", top: "top classic",
		fill: `INSERT INTO bests (player, level, skill, period, guesses, games, playing_time, achieved_at)
			SELECT id, 'classic', FALSE, '', 1 + id * 7919 % 12, 1 + id % 5, 0, id * 104729 % 1000003 FROM players`,
	}
	skill = boardKind{
		level: hard, play: "play hard adversary", top: "top hard skill",
		fill: `INSERT INTO bests (player, level, skill, period, guesses, games, playing_time, achieved_at)
			SELECT id, 'hard', TRUE, '', 30 + id * 7919 % 12, 0, id * 7907 % 90000000, id * 104729 % 1000003
			FROM players`,
	}
)

// populate makes a data folder in which so many players have a record.
func populate(b *testing.B, players int, board boardKind) string {
	data := b.TempDir()
	migrate(b, data)
	execute(b, data, numbers(players)+`INSERT INTO players (id, name, name_key, code_hash, code_key, created_at)
			SELECT i, 'Player ' || i, 'player ' || i, hex(zeroblob(32)), hex(zeroblob(32)), i FROM n;
		INSERT INTO games (player, level, adversary, serial, secret, guesses, answers, status)
			SELECT id, 'classic', FALSE, 1 + id % 5, 50, '50', 'c', 'solved' FROM players;`+board.fill)
	return data
}

func boardCost(b *testing.B, name string, players int, board boardKind) side {
	data, newcomers := populate(b, players, board), 0
	return side{strconv.Itoa(players) + name, func() figures {
		began := time.Now()
		t := startHighLow(b, data)
		defer t.stop()
		measured := figures{"start-s": time.Since(began).Seconds(), "MiB": t.residentKiB() / 1024}
		var saves, tops []float64
		for range scaled(100) {
			newcomers++
			c := t.json()
			c.ask(fmt.Sprint("login Newcomer ", newcomers))
			c.ask(board.play)
			search := &testkit.Search{Low: int(board.level.Min), High: int(board.level.Max)}
			for won := false; !won; {
				began = time.Now()
				won = c.step(search)
			}
			saves = append(saves, milliseconds(time.Since(began)))
			began = time.Now()
			page := c.ask(board.top)
			tops = append(tops, milliseconds(time.Since(began)))
			require.Contains(b, string(page), `"you":{"rank":`)
		}
		measured["record-ms"], measured["top-ms"] = percentile(saves, 50), percentile(tops, 50)
		return measured
	}}
}

func BenchmarkMillionPlayers(b *testing.B) {
	compare(b, 3,
		boardCost(b, "", scaled(1_000_000), fewestGuesses),
		boardCost(b, "", scaled(100_000), fewestGuesses),
		boardCost(b, " on the skill board", scaled(1_000_000), skill))
}
