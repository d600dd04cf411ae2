package game_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/game"
)

var classic = game.Levels()[0]

func minute(n int) time.Time { return time.Date(2027, 1, 11, 9, n, 0, 0, time.UTC) }

func TestARoundWaitsForThoseWithExtraTime(t *testing.T) {
	t.Parallel()
	round := game.Round{Number: 1, Level: classic, Open: true, StartedAt: minute(0), Deadline: minute(10)}
	usual := &game.Seat{Player: 1, Status: game.Seated}
	slower := &game.Seat{Player: 2, Status: game.Seated, ExtraTime: 50}
	slowest := &game.Seat{Player: 3, Status: game.Seated, ExtraTime: 200}
	absent := &game.Seat{Player: 4, Status: game.Left, ExtraTime: 200}
	seats := []*game.Seat{usual, slower, slowest, absent}
	contest := game.Contest{Class: "C", Rounds: []game.Round{round}, Seats: seats}

	assert.False(t, round.TakesGuesses(usual.ExtraTime, minute(10)))
	assert.True(t, round.TakesGuesses(slower.ExtraTime, minute(14)))
	assert.False(t, round.TakesGuesses(slower.ExtraTime, minute(15)))
	assert.Equal(t, minute(18), round.Extended(2*time.Minute, minute(5)).DeadlineWith(slower.ExtraTime))
	assert.Equal(t, minute(16), round.Extended(2*time.Minute, minute(14)).Deadline, "everybody gets the two minutes")
	assert.Equal(t, minute(30), contest.ClosesAt())

	slowest.Results = []game.Result{{Round: 1, Status: game.Solved, Guesses: 7, MovedAt: minute(12)}}
	assert.False(t, contest.Due(minute(14)))
	assert.True(t, contest.Due(minute(15)))
	assert.Zero(t, contest.Standings()[0].Solved, "the standings do not tell who has extra time")
	contest.Rounds[0].Open = false
	assert.Equal(t, slowest, contest.Standings()[0].Seat)
}

// Each seat's deadline is followed step by step here, where a round works it out from its pauses.
func TestAnExtensionIsMultipliedAndTheWaitBeforeItIsNot(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		factor := rapid.IntRange(1, 3).Draw(t, "factor")
		round := game.Round{Open: true, StartedAt: minute(0), Deadline: minute(2)}
		now, own := 0, 2*factor
		for range rapid.IntRange(1, 5).Draw(t, "extensions") {
			now += rapid.IntRange(0, 12).Draw(t, "wait")
			more := rapid.IntRange(1, 5).Draw(t, "more")
			round = round.Extended(time.Duration(more)*time.Minute, minute(now))
			own = max(own, now) + more*factor
			require.Equal(t, minute(own), round.DeadlineWith(game.ExtraTime(100*factor-100)))
		}
	})
}

func TestTheTryThatCounts(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var mark game.Mark
		solved := map[bool][]int{}
		allLate := true
		count := rapid.IntRange(1, 6).Draw(t, "tries")
		for range count {
			guesses, late := rapid.IntRange(0, 3).Draw(t, "guesses"), rapid.Bool().Draw(t, "late")
			try := game.Mark{Tries: 1, Guesses: guesses, Late: late}
			mark, allLate = mark.With(try), allLate && try.Late
			if try.Guesses > 0 {
				solved[try.Late] = append(solved[try.Late], try.Guesses)
			}
		}
		want := game.Mark{Tries: count, Late: allLate}
		if len(solved[false]) > 0 {
			want.Guesses = slices.Min(solved[false])
		} else if len(solved[true]) > 0 {
			want.Guesses, want.Late = slices.Min(solved[true]), true
		}
		require.Equal(t, want, mark)
	})
}

func TestWhatCountsAsATry(t *testing.T) {
	t.Parallel()
	homework := game.Homework{Level: classic, SetAt: minute(10), Due: minute(20)}
	homework.OwnDue = map[int64]time.Time{2: minute(40)}
	type scene struct {
		game.Played
		student game.Student
	}
	onTime := game.Mark{Tries: 1, Guesses: 2}
	for name, c := range map[string]struct {
		change func(*scene)
		want   game.Mark
	}{
		"at the due date":  {func(s *scene) { s.At = minute(20) }, onTime},
		"late":             {func(s *scene) { s.At = minute(21) }, game.Mark{Tries: 1, Guesses: 2, Late: true}},
		"a date of theirs": {func(s *scene) { s.At, s.student.Player = minute(30), 2 }, onTime},
		"added since":      {func(s *scene) { s.At, s.student.AddedAt = minute(30), minute(25) }, onTime},
		"given up":         {func(s *scene) { s.Status = game.GaveUp }, game.Mark{Tries: 1}},
		"before it opens":  {change: func(s *scene) { s.At = minute(9) }},
		"no guess":         {change: func(s *scene) { s.Status, s.Guesses = game.GaveUp, nil }},
		"a random number":  {change: func(s *scene) { s.Adversary = false }},
		"another level":    {change: func(s *scene) { s.Level = game.Levels()[1] }},
		"in a round":       {change: func(s *scene) { s.Contest = "ABCD" }},
	} {
		solved := game.Game{Level: classic, Adversary: true, Guesses: []int64{50, 75}, Status: game.Solved}
		s := scene{Played: game.Played{Game: solved, At: minute(15)}}
		c.change(&s)
		try, ok := homework.Try(s.student, s.Played)
		assert.Equal(t, c.want, try, name)
		assert.Equal(t, c.want.Tries > 0, ok, name)
	}
}

func TestAStudentWhoKeepsGivingUpIsSeen(t *testing.T) {
	t.Parallel()
	// An s is a solved game, and an x one that was given up.
	cases := map[string]bool{"": false, "x": true, "xxxx": true, "sx": false, "sxx": true, "xxs": false}
	for endings, want := range cases {
		var growth game.Growth
		for i, ending := range slices.Backward([]byte(endings)) {
			played := game.Played{Game: against(classic, 3, 1, 2, 3), At: minute(i)}
			played.Status = map[byte]game.Status{'s': game.Solved, 'x': game.GaveUp}[ending]
			growth = growth.With(played)
		}
		assert.Equal(t, want, growth.NotSolving(), endings)
		assert.Equal(t, len(endings), growth.Played)
	}
}

func TestFasterThanAnybodyTypes(t *testing.T) {
	t.Parallel()
	solved := against(classic, 33, 50, 25, 37, 31, 34, 32, 33)
	played := game.Played{Game: solved, At: minute(1)}
	assert.False(t, played.TooFast(), "with no time recorded")
	played.BegunAt = played.At.Add(-600 * time.Millisecond)
	assert.True(t, played.TooFast())
	played.BegunAt = played.At.Add(-3 * time.Second)
	assert.False(t, played.TooFast(), "half a second a guess is quick, but a person can do it")
}
