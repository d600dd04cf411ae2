package view

import (
	"slices"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// minChartTop keeps the bars of a few games short, so that one game does not look like many.
const minChartTop = 8

func (s Screen) theory(t protocol.Theory) Rendered {
	point := func(heading, why string) string { return lines(s.bold(heading), "  "+why) }
	whyPar := sentences(
		s.text("theory.halving", "halves", s.halves(t.Halves)),
		s.text("theory.bound", "count", t.Par-1, "covered", t.Covered),
	)
	return Rendered{Text: lines(
		s.text("theory.size", "min", t.Min, "max", t.Max, "count", t.Most),
		point(s.text("theory.fewest", "guesses", t.Fewest), s.text("theory.fewest_why")),
		point(s.text("theory.most", "guesses", t.Most), s.text("theory.most_why")),
		point(s.text("theory.par", "guesses", t.Par), whyPar),
		point(s.text("theory.mean", "guesses", s.hundredths(t.BestMean)), s.text("theory.mean_why")),
	)}
}

func (s Screen) hundredths(x float64) string { return s.Language.Decimal(x, 2) }

// halves lists how many numbers are left at each guess. It leaves out the middle of a long list.
func (s Screen) halves(sizes []int64) (text string) {
	const longest, ends = 10, 3
	var steps []string
	for _, size := range sizes {
		steps = append(steps, s.Language.Number(size))
	}
	if len(steps) > longest {
		steps = slices.Concat(steps[:ends], []string{"..."}, steps[len(steps)-ends:])
	}
	for i, step := range steps {
		if i == 0 {
			text = step
		} else {
			text = s.text("theory.then", "earlier", text, "next", step)
		}
	}
	return text
}

func (s Screen) stats(stats protocol.Stats) Rendered {
	var text string
	stats.Rows = slices.Clone(stats.Rows)
	for i, row := range stats.Rows {
		summary := s.statsSummary(row)
		stats.Rows[i].Summary = summary
		text = lines(text, summary, indented(s.histogram(row.Histogram, "#", min(s.width()-4, 40))))
	}
	if stats.Daily != nil {
		stats.Daily = s.dailyStats(*stats.Daily)
		text = lines(text, stats.Daily.Summary)
	}
	if len(stats.Contests) > 0 {
		text = lines(text, s.bold(s.text("stats.contests")), s.contestStats(stats.Contests))
	}
	if text == "" {
		text = sentences(s.text("stats.no_games"), s.text("stats.try_play"))
	}
	return Rendered{Text: text, Fields: stats}
}

func (s Screen) statsSummary(row protocol.StatsRow) string {
	figures := commaList(s.text("stats.games", "count", row.Games), s.text("stats.won", "count", row.Won))
	if row.Won > 0 {
		mean := s.Language.Decimal(row.Mean, 1)
		figures = commaList(figures, s.text("stats.best_and_mean", "best", row.Best, "mean", mean))
	}
	return labelled(s.bold(s.gameName(row.Level, row.Adversary)), figures)
}

func (s Screen) contestStats(contests []protocol.ContestStats) string {
	table := [][]string{{
		s.text("heading.date"), s.text("heading.contest"), s.text("heading.solved"),
		s.text("heading.guesses"), s.text("heading.points"),
	}}
	for _, c := range contests {
		solved := s.text("stats.solved", "solved", c.Solved, "rounds", c.Rounds)
		mark := s.markCell(protocol.Mark{State: c.State, Points: c.Points})
		table = append(table, []string{
			s.date(c.Date), s.contestName(c.ContestName), solved, digits(c.Guesses), mark,
		})
	}
	return s.indentedTable("llrrr", 1, table)
}

func (s Screen) histogram(bins []protocol.Bin, cell string, width int) (rows []string) {
	if s.Plain {
		return s.plainHistogram(bins)
	}
	tallest, labelWidth := 0, 0
	for _, bin := range bins {
		tallest = max(tallest, bin.Count)
		labelWidth = max(labelWidth, len(bin.Label))
	}
	parMark := s.text("histogram.par") + " "
	room := width - draw.Width(parMark) - labelWidth - len(digits(tallest)) - 3
	for _, bin := range bins {
		mark, ink := draw.Pad("", draw.Width(parMark)), draw.Cyan
		if bin.Par {
			mark, ink = parMark, draw.Green
		}
		row := s.paint(ink, mark) + draw.PadLeft(bin.Label, labelWidth) + " |"
		if bin.Count > 0 {
			row += s.paint(ink, draw.Bar(cell, bin.Count, max(tallest, minChartTop), room)) + " " + digits(bin.Count)
		}
		rows = append(rows, row)
	}
	return rows
}

func (s Screen) plainHistogram(bins []protocol.Bin) (rows []string) {
	for _, bin := range bins {
		switch {
		case bin.Count > 0 && bin.Par:
			rows = append(rows, s.text("histogram.par_row", "guesses", bin.Label, "count", bin.Count))
		case bin.Count > 0:
			rows = append(rows, s.text("histogram.row", "guesses", bin.Label, "count", bin.Count))
		}
	}
	return rows
}
