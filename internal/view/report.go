package view

import (
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// reportRounds is how many rounds have a column: the first, and the latest ones.
const reportRounds = 3

// report ends with the students to visit, so that they are what stays on screen.
func (s Screen) report(r protocol.Report) Rendered {
	if len(r.Rounds) == 0 || len(r.Rows) == 0 { // the styles go undescribed, since nobody has one
		return say(s.text("report.empty"))
	}
	r.Styles = s.described(r.Styles)
	firstRound := when(len(r.Rounds) > 1, s.roundNumber(r.Rounds[0].Number))
	lastRound := s.roundNumber(r.Rounds[len(r.Rounds)-1].Number)
	text := lines(
		s.bold(s.contestName(r.ContestName)),
		s.reportTable(r),
		s.paint(draw.Faint, lines(s.text("report.key"), when(anyTooFast(r.Rows), s.text("report.too_fast")))),
		"\n"+s.styleChart(r.Styles, firstRound, lastRound),
	)
	if r.Visit > 0 {
		text = lines(text, "\n"+s.bold(s.text("report.visit")))
	}
	for _, row := range r.Rows[:r.Visit] {
		style := s.text("report.hardly_guessed")
		if row.Style != game.NoStyle {
			style = s.styleName(row.Style)
		}
		visit := s.text("report.visit_row",
			"name", s.bold(row.Name), "style", style, "question", s.styleQuestion(row.Style))
		text = lines(text, numbered(row.Seat, visit))
	}
	return Rendered{Text: text, Fields: r}
}

func anyTooFast(rows []protocol.ReportRow) bool {
	tooFast := func(played protocol.ReportGame) bool { return played.TooFast }
	hasOne := func(row protocol.ReportRow) bool { return slices.ContainsFunc(row.Games, tooFast) }
	return slices.ContainsFunc(rows, hasOne)
}

func (s Screen) reportTable(r protocol.Report) string {
	latest := max(len(r.Rounds)-reportRounds, 0) + 1
	rounds := slices.Concat(r.Rounds[:1], r.Rounds[latest:])
	headings := []string{s.text("heading.seat"), s.text("heading.name")}
	for _, round := range rounds {
		headings = append(headings, s.roundNumber(round.Number))
	}
	table := [][]string{headings}
	for _, row := range slices.Backward(r.Rows) {
		cells := []string{digits(row.Seat), row.Name}
		for _, round := range rounds {
			cells = append(cells, s.reportCell(row.Games, round.Number))
		}
		table = append(table, cells)
	}
	return block(s.table("rl"+strings.Repeat("l", len(rounds)), 1, s.width(), table))
}

func (s Screen) reportCell(games []protocol.ReportGame, round int) string {
	for _, played := range games {
		if played.Round == round {
			guesses := digits(played.Guesses) + when(played.Status != game.Solved, "?")
			style := when(played.Style != game.NoStyle, s.styleCell(played.Style))
			return sentences(style, guesses, s.playingTime(played.Pace))
		}
	}
	return ""
}
