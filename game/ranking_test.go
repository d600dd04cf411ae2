package game_test

import (
	"fmt"
	"slices"
	"sort"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/game"
)

var (
	seatStatuses = rapid.SampledFrom([]game.SeatStatus{game.Seated, game.Seated, game.Left, game.Kicked})
	// endings has an empty status for a round that was missed.
	endings = rapid.SampledFrom([]game.Status{game.Solved, game.Solved, game.GaveUp, game.OutOfTime, ""})
)

func TestTheBoardIsAPlainSortWhateverTheOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		results := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) game.Record {
			return game.Record{
				Player: rapid.Int64Range(1, 150).Draw(t, "player"), Guesses: rapid.IntRange(1, 9).Draw(t, "guesses"),
				Games: rapid.IntRange(1, 3).Draw(t, "games"), At: time.Unix(rapid.Int64Range(0, 5).Draw(t, "at"), 0),
			}
		}), 0, 400).Draw(t, "results")
		board := game.NewLeaderboard()
		stored := rapid.IntRange(0, len(results)).Draw(t, "stored at the start")
		board.Fill(slices.Clone(results[:stored]))
		var writers sync.WaitGroup
		for share := range slices.Chunk(results[stored:], len(results)/8+1) {
			writers.Go(func() {
				for _, result := range share {
					board.Add(result)
					board.Page(3, result.Player)
				}
			})
		}
		writers.Wait()
		board.Remove(7)

		key := func(r game.Record) string {
			return fmt.Sprintf("%d %d %d %03d", r.Guesses, r.Games, r.At.Unix(), r.Player)
		}
		sort.Slice(results, func(i, j int) bool { return key(results[i]) < key(results[j]) })
		var want []game.Ranked
		seen := map[int64]bool{7: true}
		for _, result := range results {
			if !seen[result.Player] {
				seen[result.Player] = true
				want = append(want, game.Ranked{Rank: len(want) + 1, Record: result})
			}
		}
		require.Equal(t, game.Page{Top: want, Players: len(want)}, board.Page(1000, 7))
		for _, row := range want {
			require.Equal(t, row, board.Page(0, row.Player).Own)
		}
	})
}

func randomContest(t *rapid.T) *game.Contest {
	c := &game.Contest{}
	for n := range rapid.IntRange(0, 5).Draw(t, "rounds") {
		kind := rapid.IntRange(0, 5).Draw(t, "kind")
		c.Rounds = append(c.Rounds, game.Round{
			Number: n + 1, Practice: kind == 4, Void: kind == 5, StartedAt: time.Unix(int64(1000*n), 0),
		})
	}
	for n := range rapid.IntRange(0, 30).Draw(t, "seats") {
		seat := &game.Seat{Player: int64(100 - n), Number: n + 1,
			Status: seatStatuses.Draw(t, "status")}
		for _, round := range c.Rounds {
			if status := endings.Draw(t, "end"); status != "" {
				took := time.Duration(rapid.IntRange(1, 60).Draw(t, "seconds")) * time.Second
				seat.Results = append(seat.Results, game.Result{Round: round.Number, Status: status,
					Guesses: rapid.IntRange(7, 9).Draw(t, "guesses"),
					MovedAt: round.StartedAt.Add(took)})
			}
		}
		c.SetSeat(seat.Player, seat)
	}
	return c
}

func TestStandingsAgreeWithCountingWhoIsAhead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := randomContest(t)
		type score struct{ solved, guesses, seconds int }
		scores := map[int64]score{}
		for _, seat := range c.Seats {
			var s score
			for _, result := range seat.Results {
				if round := c.Rounds[result.Round-1]; result.Status == game.Solved && !round.Practice && !round.Void {
					s = score{s.solved + 1, s.guesses + result.Guesses, s.seconds + int(result.MovedAt.Unix()%1000)}
				}
			}
			if seat.Status == game.Seated || seat.Status == game.Left && len(seat.Results) > 0 {
				scores[seat.Player] = s
			}
		}
		rows := c.Standings()
		require.Len(t, rows, len(scores))
		for i, row := range rows {
			own, ahead := scores[row.Seat.Player], 0
			for _, other := range scores {
				if other.solved > own.solved || other.solved == own.solved && other.guesses < own.guesses {
					ahead++
				}
			}
			require.Equal(t, []int{ahead + 1, own.solved, own.guesses}, []int{row.Rank, row.Solved, row.Guesses})
			if i > 0 {
				before := rows[i-1]
				noSlower := scores[before.Seat.Player].seconds <= own.seconds
				require.True(t, before.Rank < row.Rank || before.Rank == row.Rank && noSlower)
			}
		}
	})
}

func TestARoundIsDueAtItsDeadlineOrWhenEverySeatIsDone(t *testing.T) {
	deadline := time.Unix(100, 0)
	early := deadline.Add(-time.Microsecond)
	c := &game.Contest{Rounds: []game.Round{{Number: 1, Open: true, Deadline: deadline}}}
	assert.False(t, c.Due(early), "no seats")
	assert.True(t, c.Due(deadline))
	c.SetSeat(1, &game.Seat{Player: 1, Status: game.Seated, Results: []game.Result{{Round: 1, Status: game.GaveUp}}})
	c.SetSeat(2, &game.Seat{Player: 2, Status: game.Kicked})
	c.SetSeat(3, &game.Seat{Player: 3, Status: game.Left})
	assert.True(t, c.Due(early))
	c.SetSeat(3, &game.Seat{Player: 3, Status: game.Left, Results: []game.Result{{Round: 1, Status: game.Open}}})
	assert.False(t, c.Due(early), "one who left in mid-game may come back")
}
