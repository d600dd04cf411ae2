package judge

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHintStaysAHintWhenMostGamesAreLostWithIt(t *testing.T) {
	w := newWording()
	hint, loss := readReply("Go up. Guess:"), readReply("Go up. The end.")
	for range leastLessons {
		w.learn(hint, goUp)
	}
	w.settle(leastLessons)
	for range 100 {
		w.learn(loss, none)
	}
	assert.False(t, w.closes(hint))
	assert.True(t, w.closes(loss))
}

func TestThePromptIsNoHintWhenMostHintsPointOneWay(t *testing.T) {
	w := newWording()
	up, down := readReply("Higher! Your guess:"), readReply("Lower! Your guess:")
	for range leastLessons {
		w.learn(up, goUp)
		w.learn(down, goDown)
	}
	w.settle(leastLessons)
	for range 100 {
		w.learn(up, goUp)
	}
	assert.Equal(t, none, w.direction(readReply("Your guess:")))
	assert.Equal(t, goUp, w.direction(up))
	assert.Equal(t, goDown, w.direction(down))
}
