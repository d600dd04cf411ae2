package view

import (
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

var styleInks = map[game.Style]draw.Ink{
	game.Halving:   draw.Green,
	game.Near:      draw.Cyan,
	game.Stepping:  draw.Yellow,
	game.Scattered: draw.Magenta,
	game.Ignoring:  draw.Red,
}

func (s Screen) styleName(style game.Style) string { return s.text("style." + string(style)) }
func (s Screen) styleMeaning(style game.Style) string {
	return s.text("style." + string(style) + ".means")
}

// styleQuestion is what a teacher can ask a student who searches that way.
func (s Screen) styleQuestion(style game.Style) string {
	if style == game.NoStyle {
		return s.text("report.first_question")
	}
	return s.text("style." + string(style) + ".ask")
}

func (s Screen) styleCell(style game.Style) string {
	if style == game.NoStyle {
		return "-"
	}
	return s.paint(styleInks[style], s.styleName(style))
}

func (s Screen) styleAdvice(style game.Style) string {
	if style == game.NoStyle {
		return s.text("report.no_style")
	}
	return s.text("report.style_advice",
		"style", s.styleName(style), "meaning", s.styleMeaning(style), "question", s.styleQuestion(style))
}

// described fills in the styles' rendered fields.
func (s Screen) described(styles []protocol.StyleCount) []protocol.StyleCount {
	styles = slices.Clone(styles)
	for i, count := range styles {
		styles[i].Means = s.styleMeaning(count.Style)
		styles[i].Ask = s.styleQuestion(count.Style)
	}
	return styles
}

// styleChart compares each style's first count with its last. With no firstHeading, it shows only the last.
func (s Screen) styleChart(styles []protocol.StyleCount, firstHeading, lastHeading string) string {
	const barWidth = 8
	latest := func(count protocol.StyleCount) int { return count.Counts[len(count.Counts)-1] }
	tallest := minChartTop
	for _, count := range styles {
		tallest = max(tallest, latest(count))
	}
	table := [][]string{{s.text("heading.style"), firstHeading, lastHeading, "", ""}}
	for _, count := range styles {
		bar := when(!s.Plain, draw.Bar("#", latest(count), tallest, barWidth))
		table = append(table, []string{
			s.styleCell(count.Style),
			when(firstHeading != "", digits(count.Counts[0])),
			digits(latest(count)),
			s.paint(styleInks[count.Style], bar),
			when(!s.narrow(), s.styleMeaning(count.Style)),
		})
	}
	return block(s.table("lrrll", 4, s.width(), table))
}
