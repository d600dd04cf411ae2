package view

import (
	"cmp"
	"strings"

	"highlow/internal/draw"
)

// largeRow is the height of a line in large letters.
const largeRow = 4

// poster is a frame in the making, of centred pieces.
type poster struct {
	Screen
	width, height int
	// scale is how many times a screen of 80x24 fits.
	scale int
	rows  []string
	// smallPrint stands under all else, in rows that height leaves out.
	smallPrint []string
}

func (s Screen) poster() *poster {
	scale := min((s.Width+20)/80, s.Height/20, 4)
	return &poster{Screen: s, width: s.Width - 1, height: s.Height - 1, scale: scale}
}

func (p *poster) add(ink draw.Ink, text string) {
	for line := range strings.SplitSeq(draw.Wrap(text, p.width), "\n") {
		p.rows = append(p.rows, draw.Center(p.paint(ink, line), p.width))
	}
}

// addLarge falls back on ordinary letters where large ones do not fit.
func (p *poster) addLarge(ink draw.Ink, text string, scale int) {
	large := draw.Large(text, p.width, scale)
	if large == nil {
		p.add(cmp.Or(ink, draw.Bold), text)
	}
	for _, line := range large {
		p.rows = append(p.rows, draw.Center(p.paint(ink, line), p.width))
	}
}

// setSmallPrint must come before anything is added.
func (p *poster) setSmallPrint(text string) {
	p.add(draw.Faint, text)
	p.smallPrint, p.rows = p.rows, nil
	p.height = max(p.height-len(p.smallPrint), 0)
}

func (p *poster) addBlock(rows []string) { p.rows = append(p.rows, draw.CenterBlock(rows, p.width)...) }

func (p *poster) gap() { p.rows = append(p.rows, "") }

func (p *poster) room() int { return p.height - len(p.rows) }

// finish fills the screen, and ends it with a footer.
func (p *poster) finish(footer string) Rendered {
	p.rows = append(p.rows, blankRows(p.room())...)
	if footer != "" && p.height > 0 {
		p.rows[p.height-1] = draw.Center(footer, p.width)
	}
	return p.frame(append(first(p.rows, max(p.height, 0)), p.smallPrint...))
}

// largeCell is four rows high: large letters, or else ordinary ones.
func (p *poster) largeCell(ink draw.Ink, text string, width int) []string {
	rows := draw.Large(text, width, 1)
	if rows == nil {
		small := draw.Isolate(draw.Shorten(text, width))
		return []string{"", p.paint(cmp.Or(ink, draw.Bold), small), "", ""}
	}
	for i, row := range rows {
		rows[i] = p.paint(ink, row)
	}
	return rows
}
