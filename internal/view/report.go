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
	r.Rows = slices.Clone(r.Rows)
	for i, row := range r.Rows {
		if last := len(row.Games) - 1; last >= 0 && row.Games[last].Puzzle != "" {
			r.Rows[i].Advice = s.puzzleAdvice(row.Games[last].Puzzle, row.Games[last].FirstWaste)
		}
	}
	hasPuzzles, hasStyles := len(r.Puzzles) > 0, len(r.Puzzles) < len(r.Rounds)
	key := lines(
		when(hasStyles, s.text("report.key")),
		when(hasPuzzles, s.text("report.puzzle_key")),
		when(anyTooFast(r.Rows), s.text("report.too_fast")),
	)
	text := lines(s.bold(s.contestName(r.ContestName)), s.reportTable(r), s.paint(draw.Faint, key))
	if hasStyles {
		text = lines(text, "\n"+s.stylesOfPlainRounds(r))
	}
	if hasPuzzles {
		text = lines(text, "\n"+s.puzzleRounds(r.Puzzles))
	}
	if r.Visit > 0 {
		text = lines(text, "\n"+s.bold(s.text("report.visit")))
	}
	for _, row := range r.Rows[:r.Visit] {
		text = lines(text, numbered(row.Seat, s.visit(row)))
	}
	return Rendered{Text: text, Fields: r}
}

// stylesOfPlainRounds compares the first round that is no puzzle with the last.
func (s Screen) stylesOfPlainRounds(r protocol.Report) string {
	var plain []int
	for i, round := range r.Rounds {
		if !slices.ContainsFunc(r.Puzzles, func(p protocol.PuzzleRound) bool { return p.Round == round.Number }) {
			plain = append(plain, i)
		}
	}
	first, last := plain[0], plain[len(plain)-1]
	styles := slices.Clone(r.Styles)
	for i, count := range styles {
		styles[i].Counts = count.Counts[first : last+1]
	}
	firstRound := when(first < last, s.roundNumber(r.Rounds[first].Number))
	return s.styleChart(styles, firstRound, s.roundNumber(r.Rounds[last].Number))
}

func (s Screen) visit(row protocol.ReportRow) string {
	if row.Advice != "" {
		return labelled(s.bold(draw.Isolate(row.Name)), row.Advice)
	}
	style := s.text("report.hardly_guessed")
	if row.Style != game.NoStyle {
		style = s.styleName(row.Style)
	}
	return s.text("report.visit_row", "name", s.bold(row.Name), "style", style, "question", s.styleQuestion(row.Style))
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
		if played.Round == round && played.Puzzle != "" {
			return sentences(s.puzzleCell(played), s.playingTime(played.Pace))
		}
		if played.Round == round {
			guesses := digits(played.Guesses) + when(played.Status != game.Solved, "?")
			style := when(played.Style != game.NoStyle, s.styleCell(played.Style))
			return sentences(style, guesses, s.playingTime(played.Pace))
		}
	}
	return ""
}
