package view

import (
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// leadersNamed is how many names stand under a sealed round.
const leadersNamed = 3

// cardShapes are the ways to draw a card, the largest first. The face goes in place of the question mark.
var cardShapes = [][]string{
	{"╭───────╮", "│       │", "│   ?   │", "│       │", "╰───────╯"},
	{"╭───╮", "│ ? │", "╰───╯"},
	{"╭─╮", "│?│", "╰─╯"},
	{"[?]"},
	{"?"},
}

// sealedPane stands in for the table while a round's scores are sealed. It has a card, face down, for each seat.
func (p *poster) sealedPane(c protocol.Contest, width, height int) []string {
	wrapped := func(ink draw.Ink, text string) (rows []string) {
		for line := range strings.Lines(draw.Wrap(text, width)) {
			rows = append(rows, p.paint(ink, strings.TrimSuffix(line, "\n")))
		}
		return rows
	}
	heading := wrapped(draw.Bold, p.text("contest.sealed"))
	remarks := wrapped(draw.Yellow, p.text("projector.on_par", "count", c.Round.OnPar))
	if c.Round.OnPar == 0 {
		remarks = wrapped(draw.Yellow, p.text("projector.none_on_par", "par", c.Round.Par))
	}
	if len(c.Rows) > 0 {
		remarks = append(remarks, p.leaders(c.Rows, width))
	}
	return slices.Concat(heading, p.cardGrid(c.Round, width, height-len(heading)-len(remarks)), remarks)
}

// leaders names as many of the first few as fit on a line.
func (p *poster) leaders(rows []protocol.Standing, width int) (line string) {
	var names []string
	for _, row := range first(rows, leadersNamed) {
		names = append(names, draw.Isolate(draw.Shorten(row.Name, nameWidth)))
		if longer := p.text("projector.leading", "names", commaList(names...)); draw.Width(longer) <= width {
			line = longer
		}
	}
	return line
}

// cardGrid is empty if not even the smallest cards fit. They fill up in order, so none belongs to anybody.
func (p *poster) cardGrid(round *protocol.Round, width, height int) (rows []string) {
	perRow := func(shape []string) int { return (width + 1) / (draw.Width(shape[0]) + 1) }
	fitting := slices.IndexFunc(cardShapes, func(shape []string) bool {
		return perRow(shape)*(height/len(shape)) >= round.Seats
	})
	if fitting < 0 {
		return nil
	}
	shape := cardShapes[fitting]
	for start := 0; start < round.Seats; start += perRow(shape) {
		for _, line := range shape {
			var cards []string
			for card := start; card < min(start+perRow(shape), round.Seats); card++ {
				ink, face := cardFace(round, card)
				cards = append(cards, p.paint(ink, strings.Replace(line, "?", face, 1)))
			}
			rows = append(rows, strings.Join(cards, " "))
		}
	}
	return rows
}

func cardFace(round *protocol.Round, card int) (draw.Ink, string) {
	switch {
	case card < round.OnPar:
		return draw.Yellow, "★"
	case card < round.Done:
		return draw.Cyan, "?"
	}
	return draw.Faint, "·"
}
