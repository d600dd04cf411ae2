package view

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/game"
)

func TestOnlyATerminalGetsAnArrowAndItPointsToTheSecret(t *testing.T) {
	for _, want := range []struct {
		level        string
		verdict      game.Verdict
		words, arrow string
	}{
		{"classic", game.Higher, "Higher!", "↑"},
		{"classic", game.Lower, "Lower!", "↓"},
		{"easy", game.Higher, "Too low, try again.", "↑"},
		{"easy", game.Lower, "Too high, try again.", "↓"},
	} {
		assert.Equal(t, want.words+" "+want.arrow, screens["wide"].verdictLine(want.level, want.verdict, 1))
		for _, other := range []Screen{screens["plain"], screens["JSON"], {}} {
			assert.Equal(t, want.words, other.verdictLine(want.level, want.verdict, 1))
		}
	}
}
