package game_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/game"
)

func firstStep(size, guess int64) game.Step {
	return against(level(1, size), size, guess).Review().Steps[0]
}

// against plays some guesses against a fixed secret.
func against(level game.Level, secret int64, guesses ...int64) game.Game {
	g := game.Game{Level: level, Secret: secret, Status: game.Open}
	for _, n := range guesses {
		g = g.Guess(n)
	}
	return g
}

// parGuesses is the best guesses against the adversary, by the review of one more guess.
func parGuesses(g game.Game) game.Range {
	return g.Guess(g.Level.Min).Review().Steps[len(g.Guesses)].Best
}

func TestClosedFormsAgreeWithTryingEveryGuess(t *testing.T) {
	const most = 1000
	var worst, total [most + 1]int64
	for n := int64(1); n <= most; n++ {
		worst[n], total[n] = math.MaxInt64, math.MaxInt64
		for guess := int64(1); guess <= n; guess++ {
			worst[n] = min(worst[n], 1+max(worst[guess-1], worst[n-guess]))
			total[n] = min(total[n], n+total[guess-1]+total[n-guess])
		}
		r := game.Range{Min: 1, Max: n}
		require.EqualValues(t, worst[n], r.Par(), "par of %d", n)
		require.InDelta(t, float64(total[n])/float64(n), r.BestMean(), 1e-9, "best mean of %d", n)
		keepPar := parGuesses(game.New(level(1, n), true))
		for guess := int64(1); guess <= n; guess++ {
			extra := n + total[guess-1] + total[n-guess] - total[n]
			keepsPar := 1+max(worst[guess-1], worst[n-guess]) == worst[n]
			if (extra == 0) != r.BestGuesses().Contains(guess) || keepsPar != keepPar.Contains(guess) ||
				math.Abs(float64(extra)/float64(n)-firstStep(n, guess).Waste) > 1e-9 {
				t.Fatalf("guess %d of %d: %+v", guess, n, firstStep(n, guess))
			}
		}
	}
}

func TestKnownValues(t *testing.T) {
	assert.Equal(t, game.Range{Min: 37, Max: 64}, firstStep(100, 50).Best)
	assert.InDelta(t, 0.29, firstStep(100, 20).Waste, 1e-12)
	assert.InDelta(t, 0.93, firstStep(100, 1).Waste, 1e-12)
	for i, mean := range []float64{5.8, 8.987, 18.951445, 28.926258207} {
		assert.InDelta(t, mean, game.Levels()[i].BestMean(), 1e-9)
	}
	assert.Equal(t, 5, level(1, 16).Par())
	widest := level(-game.Limit, game.Limit)
	assert.Equal(t, 61, widest.Par())
	assert.InDelta(t, 59.847, widest.BestMean(), 0.001)
}

func TestAnExcludedGuessWastesOne(t *testing.T) {
	review := game.Game{Level: level(1, 100), Secret: 70, Status: game.Open}.Guess(50).Guess(50).Guess(10).Review()
	assert.Equal(t, []float64{0, 1, 1}, []float64{review.Steps[0].Waste, review.Steps[1].Waste, review.Steps[2].Waste})
}

// If waste is what it claims to be, luck must cancel out over all secrets.
func TestLuckAveragesZeroForAnyStrategy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, lean := rapid.Int64Range(1, 200).Draw(t, "size"), rapid.Int64Range(0, 100).Draw(t, "lean")
		luck := 0.0
		for secret := int64(1); secret <= size; secret++ {
			g := game.Game{Level: level(1, size), Secret: secret, Status: game.Open}
			for g.Status == game.Open {
				possible := g.Known().Possible
				g = g.Guess(possible.Min + (possible.Max-possible.Min)*lean/100)
			}
			luck += g.Review().Luck
		}
		require.InDelta(t, 0, luck, 1e-6)
	})
}

func findsSecret(t *testing.T, r game.Range, secret int64) {
	allowed := 0
	for int64(1)<<allowed < r.Size() {
		allowed++
	}
	search, known := game.NewReverse(r), r
	for search.Possible().Size() > 1 {
		question := search.Question()
		if question < known.Min || question >= known.Max {
			t.Fatalf("%v: asked about %d, knowing %v", r, question, known)
		}
		search.Answer(secret > question)
		if secret > question {
			known.Min = question + 1
		} else {
			known.Max = question
		}
	}
	if search.Possible().Min != secret || search.Answered() > allowed || search.MostQuestions() != allowed {
		t.Fatalf("%v, secret %d: found %v in %d questions", r, secret, search.Possible(), search.Answered())
	}
}

func TestTheDinosaurFindsEverySecret(t *testing.T) {
	for size := int64(1); size <= 300; size++ {
		for _, low := range []int64{1, 42, game.Limit - size + 1} {
			for secret := low; secret < low+size; secret++ {
				findsSecret(t, game.Range{Min: low, Max: low + size - 1}, secret)
			}
		}
	}
	for _, secret := range []int64{1, 2, game.Limit / 2, game.Limit/2 + 1, game.Limit - 1, game.Limit} {
		findsSecret(t, game.Range{Min: 1, Max: game.Limit}, secret)
	}
}

func TestUndoGoesBackOneAnswer(t *testing.T) {
	search := game.NewReverse(game.Range{Min: 1, Max: 100})
	assert.False(t, search.Undo())
	search.Answer(true)
	search.Answer(false)
	assert.True(t, search.Undo())
	assert.Equal(t, game.Range{Min: 51, Max: 100}, search.Possible())
}
