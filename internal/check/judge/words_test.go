package judge

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWordsCountOnlyWhereTheyLeaveNoDoubt(t *testing.T) {
	for meaning, hints := range map[direction][]string{
		goUp: {
			"Higher!", "Try a greater number", "The secret is greater", "50 is too low, try again",
			"Nope, guess higher", "Higher number please!", "The number is larger than your guess",
			"Your guess is lower than my number", "Your guess is lower, go higher.", "My number is bigger than 1,000",
		},
		goDown: {"Too high", "your guess is higher", "Wrong. LOWER", "Too big! Pick a smaller one", "Go a bit lower"},
		none: {
			"High", "The number is higher", "It's greater", "You guess higher", "Your guess is: HIGHER", "Mayor",
			"Higher than the secret", "Not too high", "Too low, go lower", "My number is too big for that",
			"I will say if it is too high", "Guess higher than the number", "Higher or lower?",
		},
	} {
		for _, hint := range hints {
			assert.Equal(t, meaning, plainMeaning(hint), hint)
		}
	}
}

func TestAPauseIsToldFromAQuestion(t *testing.T) {
	pauses := []string{"Press Enter to continue...", "Hit <RETURN>", "Think of a number and press any key"}
	for _, line := range pauses {
		assert.True(t, isPause(line), line)
	}
	questions := []string{
		"Type a number and press Enter", "Press Enter to play again", "Press the Y key", "Enter a guess",
	}
	for _, line := range questions {
		assert.False(t, isPause(line), line)
	}
}

func TestRepliesThatDifferOnlyInNumbersLookAlike(t *testing.T) {
	first, later := readReply("♥♥♥ 5 is low: [5]\nGuess 2: "), readReply("♥ 1,250 is low: [5, 9, 1250]\nGuess 10: ")
	assert.Equal(t, first, later)
	assert.NotEqual(t, readReply("\xb4\xf3"), readReply("\xd0\xa1"), "hints in another encoding stay apart")
}

func TestFiguresAreReadAsAPersonWould(t *testing.T) {
	values := func(text string, signed bool) (all []float64) {
		for _, f := range figures(text, signed) {
			all = append(all, f.value)
		}
		return all
	}
	assert.Equal(t, []float64{1, 100, 57, 1250000, 3, 4}, values("(1-100) --57.0-- 1,250,000 and 3,4.", false))
	assert.Equal(t, []float64{-50, 1, 9}, values("from -50, or 1-9", true))
}
