package game

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestThePlanGoesOnFromWhateverWasPlayed(t *testing.T) {
	practice, scored, void := Round{Practice: true}, Round{}, Round{Practice: true, Void: true}
	for _, step := range []struct {
		played   []Round
		level    string
		practice bool
	}{
		{nil, "classic", true},
		{[]Round{void}, "classic", true},
		{[]Round{practice}, "easy", true},
		{[]Round{practice, practice, practice}, "easy", false},
		{[]Round{scored}, "medium", false},
		{[]Round{practice, {Void: true}}, "easy", false},
	} {
		next, ok := (&Contest{Rounds: step.played}).PlannedRound()
		assert.True(t, ok)
		assert.Equal(t, step.level, next.Level.Name)
		assert.Equal(t, step.practice, next.Practice)
		assert.Equal(t, len(step.played)+1, next.Number)
	}
	_, ok := (&Contest{Rounds: []Round{scored, scored}}).PlannedRound()
	assert.False(t, ok)
}

func TestWhoCountsUpIsVisitedBeforeWhoGaveUpAndWhoHalves(t *testing.T) {
	play := func(status Status, guesses ...int64) Urgency {
		g := Game{Level: levels[0], Secret: 100}
		for _, n := range guesses {
			g = g.Guess(n)
		}
		g.Status = status
		return UrgencyAfter(g)
	}
	halves := play(Solved, 50, 75, 88, 94, 97, 99, 100)
	gaveUp := play(GaveUp, 50)
	countsUp := play(OutOfTime, 1, 2, 3, 4, 5, 6, 7, 8)
	assert.True(t, slices.IsSortedFunc([]Urgency{{}, halves, gaveUp, countsUp}, Urgency.Compare))
	assert.Positive(t, countsUp.Compare(gaveUp))
	assert.False(t, halves.NeedsVisit())
	assert.True(t, gaveUp.NeedsVisit())
}
