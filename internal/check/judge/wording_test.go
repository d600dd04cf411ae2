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
	w.usual["Go up"] = true
	for range 100 {
		w.learn(loss, none)
	}
	assert.False(t, w.closes(hint))
	assert.True(t, w.closes(loss))
}
