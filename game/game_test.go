package game_test

import (
	"slices"
	"testing"
	"testing/cryptotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/game"
)

func level(low, high int64) game.Level { return game.Level{Range: game.Range{Min: low, Max: high}} }

var anyLevel = rapid.OneOf(rapid.SampledFrom(plainLevels()), rapid.Custom(func(t *rapid.T) game.Level {
	low := rapid.Int64Range(0, 1000).Draw(t, "min")
	return level(low, low+rapid.Int64Range(0, 5000).Draw(t, "width"))
}))

func plainLevels() []game.Level { return slices.DeleteFunc(game.Levels(), game.Level.IsPuzzle) }

func halve(g game.Game) game.Game {
	for g.Status == game.Open {
		g = g.Guess(g.Known().Possible.Middle())
	}
	return g
}

// wander plays any strategy: mostly possible numbers, sometimes excluded ones.
// It returns the answers as they were given.
func wander(t *rapid.T, g game.Game) (game.Game, []game.Verdict) {
	var answers []game.Verdict
	for g.Status == game.Open {
		from := g.Known().Possible
		switch {
		case len(g.Guesses) > 40:
			from = game.Range{Min: from.Middle(), Max: from.Middle()}
		case rapid.IntRange(0, 9).Draw(t, "careless") == 9:
			from = g.Level.Range
		}
		n := rapid.Int64Range(from.Min, from.Max).Draw(t, "guess")
		g = g.Guess(n)
		answers = append(answers, g.Answers[len(g.Answers)-1])
	}
	return g, answers
}

func TestLevels(t *testing.T) {
	want := map[string][3]int64{
		"classic": {1, 100, 7}, "easy": {0, 999, 10}, "medium": {0, 999_999, 20}, "hard": {0, 999_999_999, 30},
		"eggs": {1, 100, 14}, "liar": {1, 100, 10},
	}
	require.Len(t, game.Levels(), len(want))
	for _, l := range game.Levels() {
		assert.Equal(t, want[l.Name], [3]int64{l.Min, l.Max, int64(l.Par())})
	}
}

func TestHalvingWinsWithinPar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := game.New(anyLevel.Draw(t, "level"), false)
		g.Secret = rapid.Int64Range(g.Level.Min, g.Level.Max).Draw(t, "secret")
		g = halve(g)
		require.Equal(t, game.Solved, g.Status)
		require.LessOrEqual(t, len(g.Guesses), g.Level.Par())
	})
}

func TestEveryNumberCanBeTheSecret(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	for _, l := range game.Levels()[:2] {
		seen := map[int64]bool{}
		for range 30 * l.Size() {
			secret := game.New(l, false).Secret
			require.True(t, l.Contains(secret))
			seen[secret] = true
		}
		assert.Len(t, seen, int(l.Size()), "both ends included")
	}
}

func TestNineDigitSecretsAreUniform(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	const draws = 50_000
	hard, _ := game.LevelNamed("hard")
	var counts [9][10]float64
	for range draws {
		secret := game.New(hard, false).Secret
		for place := range counts {
			counts[place][secret%10]++
			secret /= 10
		}
	}
	for place, digits := range counts {
		chiSquare := 0.0
		for _, count := range digits {
			chiSquare += (count - draws/10) * (count - draws/10) / (draws / 10)
		}
		assert.Less(t, chiSquare, 33.7, "digit %d; the bound is p = 0.0001 at 9 degrees of freedom", place)
	}
}

func TestAGuessLeavesTheOldGameAsItWas(t *testing.T) {
	before := game.New(level(1, 100), true).Guess(1).Guess(2).Guess(3)
	one, other := before.Guess(4), before.Guess(5)
	assert.Equal(t, []int64{1, 2, 3}, before.Guesses)
	assert.Equal(t, []int64{1, 2, 3, 4}, one.Guesses)
	assert.Equal(t, []int64{1, 2, 3, 5}, other.Guesses)
}

func TestAGameEndsUnwonAfter2000Guesses(t *testing.T) {
	g := game.Game{Level: level(1, 100), Secret: 7, Status: game.Open}
	for range 1999 {
		g = g.Guess(8)
	}
	assert.Equal(t, game.Open, g.Status)
	assert.Equal(t, game.OutOfGuesses, g.Guess(8).Status)
	assert.Equal(t, game.Solved, g.Guess(7).Status)
}

func TestHalvingScoresExactlyParAgainstTheAdversary(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	levels := plainLevels()
	for size := range int64(600) {
		levels = append(levels, level(1, size+1))
	}
	for _, l := range levels {
		require.Len(t, halve(game.New(l, true)).Guesses, l.Par(), "%+v", l)
	}
}

func TestNoStrategyBeatsTheAdversaryWhoNeverLies(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	rapid.Check(t, func(t *rapid.T) {
		g, answers := wander(t, game.New(anyLevel.Draw(t, "level"), true))
		require.GreaterOrEqual(t, len(g.Guesses), g.Level.Par())
		final := g.Guesses[len(g.Guesses)-1]
		for i, n := range g.Guesses {
			require.Equal(t, n < final, answers[i] == game.Higher)
			require.Equal(t, n > final, answers[i] == game.Lower)
		}
		overPar := len(g.Guesses) - g.Level.Par()
		require.Equal(t, float64(overPar), g.Review().Waste, "review counts the guesses that lost par")
	})
}

// By induction on the size, this covers every strategy.
func TestNoGuessLowersParByMoreThanOne(t *testing.T) {
	for size := int64(2); size <= 300; size++ {
		for n := int64(1); n <= size; n++ {
			g := game.New(level(1, size), true).Guess(n)
			require.Equal(t, game.Open, g.Status)
			require.GreaterOrEqual(t, g.Known().Possible.Par(), g.Level.Par()-1)
		}
	}
}

func TestTheAdversaryFlipsACoinOnlyBetweenEqualPars(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	higher := map[int64]int{}
	for range 1000 {
		for _, n := range []int64{36, 37, 64, 65} {
			if game.New(level(1, 100), true).Guess(n).Answers[0] == game.Higher {
				higher[n]++
			}
		}
	}
	assert.Equal(t, 1000, higher[36])
	assert.InDelta(t, 500, higher[37], 70)
	assert.InDelta(t, 500, higher[64], 70)
	assert.Zero(t, higher[65])
}
