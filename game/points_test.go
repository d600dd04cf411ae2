package game_test

import (
	"math"
	"testing"
	"time"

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
		contest.SetSeat(0, c.seat)
		points, ok := contest.Grade(game.Student{}).Points()
		assert.Equal(t, c.points, points, name)
		assert.Equal(t, c.ok, ok, name)
	}
}

func TestRoundsFromBeforeAStudentWasAddedDoNotCount(t *testing.T) {
	t.Parallel()
	classic := game.Levels()[0]
	minute := func(n int) time.Time { return time.Unix(int64(60*n), 0) }
	atPar := func(round int) game.Result { return game.Result{Round: round, Status: game.Solved, Guesses: 7} }
	for name, c := range map[string]struct {
		added   int
		results []game.Result
		want    game.Grade
	}{
		"there from the start":       {0, []game.Result{atPar(2), atPar(3)}, game.Grade{Computed: 67, Played: true}},
		"added after round 1":        {15, []game.Result{atPar(2), atPar(3)}, game.Grade{Computed: 100, Played: true}},
		"and then missed one":        {15, []game.Result{atPar(3)}, game.Grade{Computed: 50, Played: true}},
		"and then missed both":       {15, nil, game.Grade{Missed: true}},
		"added in a round they play": {31, []game.Result{atPar(3)}, game.Grade{Computed: 100, Played: true}},
		"added after the lesson":     {40, nil, game.Grade{}},
	} {
		contest := game.Contest{Seats: []*game.Seat{{Player: 1, Results: c.results}}}
		for number := 1; number <= 3; number++ {
			round := game.Round{Number: number, Level: classic, StartedAt: minute(10 * number)}
			contest.Rounds = append(contest.Rounds, round)
		}
		student := game.Student{Player: 1, AddedAt: minute(c.added)}
		assert.Equal(t, c.want, contest.Grade(student), name)
		contest.KeepOnlyPoints()
		assert.Equal(t, c.want, contest.Grade(student), name)
	}
}
