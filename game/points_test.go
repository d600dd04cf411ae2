package game_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
)

func TestPointsForEveryCountOfGuesses(t *testing.T) {
	t.Parallel()
	for i, par := range []float64{7, 10, 20, 30} {
		for guesses := 1; guesses <= game.MaxGuesses; guesses++ {
			want := min(100, math.Round(100*par/float64(guesses)))
			require.Equal(t, int(want), game.Levels()[i].Points(guesses), "par %v, %d guesses", par, guesses)
		}
	}
}

func TestPointsForASeat(t *testing.T) {
	t.Parallel()
	classic, easy := game.Levels()[0], game.Levels()[1]
	contest := game.Contest{Rounds: []game.Round{
		{Number: 1, Level: classic, Practice: true},
		{Number: 2, Level: classic},
		{Number: 3, Level: easy},
		{Number: 4, Level: easy, Void: true},
		{Number: 5, Level: easy, Open: true},
	}}
	solved := func(round, guesses int) game.Result {
		return game.Result{Round: round, Status: game.Solved, Guesses: guesses}
	}
	seat := func(results ...game.Result) *game.Seat { return &game.Seat{Results: results} }
	for name, c := range map[string]struct {
		seat   *game.Seat
		points int
		ok     bool
	}{
		"par and luck":        {seat(solved(2, 7), solved(3, 1)), 100, true},
		"88 and 83":           {seat(solved(1, 50), solved(2, 8), solved(3, 12), solved(4, 50)), 86, true},
		"one missed":          {&game.Seat{Status: game.Left, Results: []game.Result{solved(3, 10)}}, 50, true},
		"unsolved":            {seat(game.Result{Round: 2, Status: game.OutOfTime, Guesses: 3}), 0, true},
		"nothing that counts": {seat(solved(1, 7), solved(4, 7), solved(5, 7)), 0, false},
		"kicked":              {&game.Seat{Status: game.Kicked, Results: []game.Result{solved(2, 7)}}, 0, false},
		"absent":              {nil, 0, false},
	} {
		points, ok := contest.Points(c.seat)
		assert.Equal(t, c.points, points, name)
		assert.Equal(t, c.ok, ok, name)
	}
}
