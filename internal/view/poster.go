package view

import (
	"cmp"
	"strings"

	"highlow/internal/draw"
)

// poster is a frame in the making, of centred pieces.
type poster struct {
	Screen
	width, height int
	// scale is how many times a screen of 80x24 fits.
	scale int
	rows  []string
}

func (s Screen) poster() *poster {
	return &poster{Screen: s, width: s.Width - 1, height: s.Height - 1, scale: min((s.Width+20)/80, s.Height/20, 4)}
}

func (f *poster) add(ink draw.Ink, text string) {
	for line := range strings.SplitSeq(draw.Wrap(text, f.width), "\n") {
		f.rows = append(f.rows, draw.Center(f.paint(ink, line), f.width))
	}
}

// addLarge falls back on ordinary letters where large ones do not fit.
func (f *poster) addLarge(ink draw.Ink, text string, scale int) {
	large := draw.Large(text, f.width, scale)
	if large == nil {
		f.add(cmp.Or(ink, draw.Bold), text)
	}
	for _, line := range large {
		f.rows = append(f.rows, draw.Center(f.paint(ink, line), f.width))
	}
}

func (f *poster) addBlock(rows []string) { f.rows = append(f.rows, draw.CenterBlock(rows, f.width)...) }

func (f *poster) gap() { f.rows = append(f.rows, "") }

func (f *poster) room() int { return f.height - len(f.rows) }

// done fills the screen, and ends it with a footer.
func (f *poster) done(footer string) Words {
	f.rows = append(f.rows, make([]string, max(f.room(), 0))...)
	if footer != "" && f.height > 0 {
		f.rows[f.height-1] = draw.Center(footer, f.width)
	}
	return f.frame(f.rows)
}

// largeCell is four rows high: large letters, or else ordinary ones.
func (f *poster) largeCell(ink draw.Ink, text string, width int) []string {
	rows := draw.Large(text, width, 1)
	if rows == nil {
		return []string{"", f.paint(cmp.Or(ink, draw.Bold), draw.Isolate(draw.Shorten(text, width))), "", ""}
	}
	for i, row := range rows {
		rows[i] = f.paint(ink, row)
	}
	return rows
}
