package game_test

import (
	"fmt"
	"math"
	"testing"
	"testing/cryptotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/game"
)

// search plays the puzzles by their rules alone: it keeps each number's fate, and tries every guess.
type search struct {
	rule  game.Rule
	known map[fates]int
}

// fates has a letter for each number from 1: 'o' is ruled out, and a digit counts the answers that it
// makes false. spare is how many eggs are left.
type fates struct {
	numbers string
	spare   int
}

const lost = math.MaxInt32

func newSearch(rule game.Rule) *search { return &search{rule, map[fates]int{}} }

func (s *search) start(size int64) fates {
	return fates{fmt.Sprintf("%0*d", size, 0), s.rule.Eggs}
}

func (s *search) after(f fates, guess int64, answer game.Verdict) fates {
	numbers := []byte(f.numbers)
	for i, fate := range numbers {
		n := int64(i + 1)
		if fate != 'o' && (n > guess) != (answer == game.Higher) {
			numbers[i]++
		}
		if n == guess || int(numbers[i]-'0') > s.rule.Lies {
			numbers[i] = 'o'
		}
	}
	if answer == game.Lower && s.rule.Eggs > 0 {
		f.spare--
	}
	return fates{string(numbers), f.spare}
}

func (f fates) with(wanted func(fate rune) bool) (numbers []int64) {
	for i, fate := range f.numbers {
		if wanted(fate) {
			numbers = append(numbers, int64(i+1))
		}
	}
	return numbers
}

func (f fates) possible() []int64 { return f.with(func(fate rune) bool { return fate != 'o' }) }

func (s *search) needs(f fates) int {
	if needs, found := s.known[f]; found {
		return needs
	}
	needs := lost
	switch {
	case f.possible() == nil:
		needs = 0
	case s.rule.Eggs == 0 || f.spare > 0:
		for guess := range int64(len(f.numbers)) {
			higher, lower := s.after(f, guess+1, game.Higher), s.after(f, guess+1, game.Lower)
			if higher != f && lower != f {
				needs = min(needs, 1+max(s.needs(higher), s.needs(lower)))
			}
		}
	}
	s.known[f] = needs
	return needs
}

func (s *search) worst(f fates, guess int64) int {
	return max(s.needs(s.after(f, guess, game.Higher)), s.needs(s.after(f, guess, game.Lower)))
}

func puzzle(rule game.Rule, size int64) game.Level {
	return game.Level{Range: game.Range{Min: 1, Max: size}, Rule: rule}
}

func named(name string) game.Level {
	level, _ := game.LevelNamed(name)
	return level
}

var rules = []game.Rule{named("eggs").Rule, {Puzzle: "eggs", Eggs: 3}, {Puzzle: "eggs", Eggs: 4}, named("liar").Rule}

// smallRange is as far as the plain search goes in a second.
const smallRange = 22

func TestParAgreesWithAPlainSearchOnEverySmallRange(t *testing.T) {
	t.Parallel()
	for _, rule := range rules {
		s := newSearch(rule)
		for size := int64(1); size <= smallRange; size++ {
			require.Equal(t, s.needs(s.start(size)), puzzle(rule, size).Par(), "%+v with %d numbers", rule, size)
		}
	}
}

func TestEveryAnswerFitsTheRuleAndLeavesTheMostWork(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	for _, rule := range rules {
		s := newSearch(rule)
		rapid.Check(t, func(t *rapid.T) {
			level := puzzle(rule, rapid.Int64Range(1, smallRange).Draw(t, "size"))
			g, f := game.New(level, true), s.start(level.Max)
			for g.Status == game.Open {
				guess := carelessGuess(t, g)
				g = g.Guess(guess)
				step := g.Review().Steps[len(g.Guesses)-1]
				require.Positive(t, step.Best.Size())
				for n := step.Best.Min; n <= step.Best.Max; n++ {
					require.Less(t, s.worst(f, n), s.needs(f), "%d is called a best guess", n)
				}
				if step.Verdict == game.Correct {
					require.Equal(t, []int64{guess}, f.possible())
					require.Equal(t, guess, g.Secret)
					require.EqualValues(t, len(g.Guesses)-level.Par(), g.Review().Waste)
					break
				}
				next := s.after(f, guess, step.Verdict)
				require.Contains(t, next.possible(), g.Secret)
				require.Equal(t, s.worst(f, guess), s.needs(next))
				require.Equal(t, s.needs(next) == lost, g.Status == game.OutOfEggs)
				require.Equal(t, s.needs(next) == lost, step.Lost)
				require.Equal(t, next.spare, g.Known().WholeEggs)
				require.ElementsMatch(t, next.possible(), listed(g.Known().Numbers()))
				require.Equal(t, next.with(func(fate rune) bool { return fate == '1' }), listed(g.Known().NeedLie))
				require.Equal(t, next.numbers[g.Secret-1] == '1', g.Lie() > 0)
				if !step.Lost {
					require.EqualValues(t, 1+s.needs(next)-s.needs(f), step.Waste)
				}
				f = next
			}
		})
	}
}

func listed(ranges []game.Range) (numbers []int64) {
	for _, r := range ranges {
		for n := r.Min; n <= r.Max; n++ {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// carelessGuess is a best guess half of the time, and always in a long game.
func carelessGuess(t *rapid.T, g game.Game) int64 {
	from := g.Level.Range
	if len(g.Guesses) > 20 || rapid.Bool().Draw(t, "careful") {
		from = parGuesses(g)
	}
	return rapid.Int64Range(from.Min, from.Max).Draw(t, "guess")
}

func TestGuessesAreParAndWasteAtFullSize(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	rapid.Check(t, func(t *rapid.T) {
		level := rapid.SampledFrom(game.Levels()[4:]).Draw(t, "level")
		g, best := game.New(level, true), game.New(level, true)
		for g.Status == game.Open {
			g = g.Guess(carelessGuess(t, g))
		}
		if g.Status == game.Solved {
			require.EqualValues(t, len(g.Guesses), float64(level.Par())+g.Review().Waste)
		}
		for best.Status == game.Open {
			span := parGuesses(best)
			best = best.Guess(rapid.Int64Range(span.Min, span.Max).Draw(t, "best"))
		}
		require.Equal(t, game.Solved, best.Status)
		require.Len(t, best.Guesses, level.Par())
	})
}

func TestEggs(t *testing.T) {
	eggs := named("eggs")
	assert.Equal(t, []int64{14, 27, 39, 50, 60, 69, 77, 84, 90, 95, 99, 100}, eggs.Ladder())
	assert.EqualValues(t, 91, eggs.Covered())

	halved := game.New(eggs, true).Guess(50)
	assert.EqualValues(t, 36, halved.Review().Waste)
	assert.Equal(t, game.OutOfEggs, halved.Guess(25).Status)
	assert.Equal(t, game.OutOfEggs, halved.Guess(50).Status, "a repeated guess breaks an egg too")
	assert.Equal(t, game.Open, halved.Guess(1).Status)
	assert.Equal(t, game.NoStyle, halved.Guess(1).Guess(2).Guess(3).Guess(4).Guess(5).Style())
}

func TestWhoLostAPuzzleIsVisitedBeforeWhoWastedGuesses(t *testing.T) {
	wasteful := game.New(named("eggs"), true).Guess(50)
	lostGame := wasteful.Guess(25)
	for n := int64(1); wasteful.Status == game.Open; n++ {
		wasteful = wasteful.Guess(n)
	}
	assert.Positive(t, game.UrgencyAfter(lostGame).Compare(game.UrgencyAfter(wasteful)))
	assert.True(t, game.UrgencyAfter(wasteful).NeedsVisit())
	assert.False(t, game.UrgencyAfter(game.New(named("eggs"), true).Guess(14)).NeedsVisit())
}

func TestTheLessonPlanStaysWithAPuzzle(t *testing.T) {
	contest := game.Contest{Rounds: []game.Round{{Number: 1, Level: named("eggs"), Adversary: true, Practice: true}}}
	next, _ := contest.PlannedRound()
	assert.Equal(t, game.Round{Number: 2, Level: named("eggs"), Adversary: true, Practice: true}, next)
}
