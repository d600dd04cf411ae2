package draw_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/bidi"

	"highlow/internal/draw"
)

// reversed gives the parts of a line that the bidirectional algorithm shows from right to left.
func reversed(t *testing.T, line string) (runs []string) {
	var paragraph bidi.Paragraph
	_, err := paragraph.SetString(line)
	require.NoError(t, err)
	order, err := paragraph.Order()
	require.NoError(t, err)
	for i := range order.NumRuns() {
		if run := order.Run(i); run.Direction() == bidi.RightToLeft {
			runs = append(runs, run.String())
		}
	}
	return runs
}

func TestARightToLeftNameTurnsNothingButItself(t *testing.T) {
	lines := draw.Table("rlrrl", [][]string{{"1", "محمد", "7", "12", "שרה"}, {"2", "Ada", "10", "9", "Bob"}})
	assert.Equal(t, []string{"محمد", "שרה"}, reversed(t, lines[0]))
	assert.Equal(t, "2  Ada   10   9  Bob", lines[1], "other rows have no marks")
	assert.Equal(t, draw.Width(lines[1]), draw.Width(lines[0]))
	sentence := draw.Isolate("שרה") + ", " + draw.Isolate("محمد") + ": 7 guesses"
	assert.Equal(t, []string{"שרה", "محمد"}, reversed(t, sentence))
}

func TestShorten(t *testing.T) {
	for cell, want := range map[string]string{
		"Maria": "Maria", "Maria F": "Maria…", "Marian": "Marian", "李明李明": "李明…", "abc👩‍🏫de": "abc👩‍🏫…",
		strings.Repeat("e\u0301", 7):          strings.Repeat("e\u0301", 5) + "…",
		draw.Pen(true).Paint("1", "Fernanda"): "\x1b[1mFerna…\x1b[m",
	} {
		assert.Equal(t, want, draw.Shorten(cell, 6))
	}
}
