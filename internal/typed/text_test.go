package typed_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/width"

	"highlow/internal/typed"
)

func TestFoldAgreesWithTheLibraryOnEveryCharacterThatHasTwoWidths(t *testing.T) {
	for r := range rune(0x10000) {
		if want, got := strings.ToLower(width.Fold.String(string(r))), typed.Fold(string(r)); got != want {
			t.Errorf("%U: got %q, want %q", r, got, want)
		}
	}
}

func TestFoldingAPlainWordMakesNoGarbage(t *testing.T) {
	var folded string
	assert.Zero(t, testing.AllocsPerRun(10, func() { folded = typed.Fold("giveup") }))
	assert.Equal(t, "giveup", folded)
}
