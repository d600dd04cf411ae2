package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

// reportRounds is how many rounds have a column: the first, and the latest ones.
const reportRounds = 3

var styleWords = map[game.Style]struct {
	ink        draw.Ink
	means, ask string
}{
	game.Halving:   {draw.Green, "wastes next to nothing", "How many guesses would a billion numbers take, and why?"},
	game.Near:      {draw.Cyan, "aims for the middle, and misses it", "How could you work out the exact middle of what is left?"},
	game.Stepping:  {draw.Yellow, "counts along in steps, or digit by digit", "Which guess rules out the most numbers, whatever the answer?"},
	game.Scattered: {draw.Magenta, "stays inside the range, with no plan", "If the answer goes against you, how many numbers are left?"},
	game.Ignoring:  {draw.Red, "keeps guessing numbers that are ruled out", "What is the least, and the most, that it can still be?"},
}

func init() {
	wording(Screen.report)
	wording(Screen.classReport)
	wording(Screen.studentReport)
	wordCommands(map[string]commandHelp{
		"report": {"how each student searched", "Says how each student searched, whom to walk over to, and what to ask them.", "report"},
	})
}

func (s Screen) style(style game.Style) string {
	return s.paint(styleWords[style].ink, cmp.Or(string(style), "-"))
}

func styleAdvice(style game.Style) string {
	if style == game.NoStyle {
		return "There are too few guesses to tell a style."
	}
	return "Style: " + string(style) + ", " + styleWords[style].means + ". Ask: " + styleWords[style].ask
}

// styleChart fills in the styles' words, and compares their first count with their last.
func (s Screen) styleChart(styles []p.StyleCount, first, last string) ([]p.StyleCount, string) {
	styles = slices.Clone(styles)
	tallest := 1
	for _, style := range styles {
		tallest = max(tallest, style.Counts[len(style.Counts)-1])
	}
	table := [][]string{{"Style", first, last, "", ""}}
	for i, style := range styles {
		words, now := styleWords[style.Style], style.Counts[len(style.Counts)-1]
		styles[i].Means, styles[i].Ask = words.means, words.ask
		table = append(table, []string{s.style(style.Style), when(first != "", digits(style.Counts[0])), digits(now),
			s.paint(words.ink, when(!s.Plain, draw.Bar("#", now, max(tallest, 8), 8))), when(!s.narrow(), words.means)})
	}
	return styles, block(s.table("lrrll", 4, s.width(), table))
}

// report ends with whom to visit, so that they are what stays on screen.
func (s Screen) report(r p.Report) Words {
	if len(r.Rounds) == 0 || len(r.Rows) == 0 { // the styles go unworded, since nobody has one
		return say("There is nothing to report until a round has been played.")
	}
	rounds := slices.Concat(r.Rounds[:1], r.Rounds[max(len(r.Rounds)-reportRounds, 0)+1:])
	label := func(round p.RoundKind) string { return "Round " + digits(round.Number) }
	table := [][]string{{"Seat", "Name"}}
	for _, round := range rounds {
		table[0] = append(table[0], label(round))
	}
	for _, row := range slices.Backward(r.Rows) {
		cells := []string{digits(row.Seat), row.Name}
		for _, round := range rounds {
			var cell string
			if i := slices.IndexFunc(row.Games, func(g p.ReportGame) bool { return g.Round == round.Number }); i >= 0 {
				g := row.Games[i]
				cell = sentences(when(g.Style != game.NoStyle, s.style(g.Style)), digits(g.Guesses)+when(g.Status != game.Solved, "?"))
			}
			cells = append(cells, cell)
		}
		table = append(table, cells)
	}
	var chart string
	r.Styles, chart = s.styleChart(r.Styles, when(len(r.Rounds) > 1, label(r.Rounds[0])), label(r.Rounds[len(r.Rounds)-1]))
	text := lines(s.paint(draw.Bold, contestName(r.ContestName)), block(s.table("rl"+strings.Repeat("l", len(rounds)), 1, s.width(), table)),
		s.paint(draw.Faint, "Each has the style and the guesses; ? is unsolved. To see one: review ROUND SEAT"), "\n"+chart,
		s.paint(draw.Bold, when(r.Visit > 0, "\nWalk over to")))
	for _, row := range r.Rows[:r.Visit] {
		ask := cmp.Or(styleWords[row.Style].ask, "What would you guess first, and why?")
		text = lines(text, fmt.Sprintf("%3d ", row.Seat)+s.paint(draw.Bold, draw.Isolate(row.Name))+" ("+cmp.Or(string(row.Style), "hardly guessed")+"). Ask: "+ask)
	}
	return Words{Text: text, Fields: r}
}

func (s Screen) classReport(r p.ClassReport) Words {
	var chart string
	r.Styles, chart = s.styleChart(r.Styles, "First", "Lately")
	text := lines(s.paint(draw.Bold, className(r.Class)+": "+draw.Count(len(r.Rows), "student")+", "+draw.Count(len(r.Contests), "contest")), chart)
	list := func(heading string, wanted func(p.Progress) bool, detail func(p.Progress) game.Style) {
		var cells []string
		for _, row := range r.Rows {
			if wanted(row) {
				cell := printer.Sprintf("%3d %s", row.Row, draw.Isolate(draw.Shorten(row.Name, 22)))
				if detail != nil {
					cell += " (" + s.style(detail(row)) + ")"
				}
				cells = append(cells, cell)
			}
		}
		if cells != nil {
			text = lines(text, s.paint(draw.Bold, heading), block(columns(cells, s.width(), 4)))
		}
	}
	list("Halving", func(row p.Progress) bool { return row.Style == game.Halving }, nil)
	list("Improved, from", func(row p.Progress) bool { return row.Improved }, func(row p.Progress) game.Style { return row.First })
	list("Needs help", func(row p.Progress) bool { return row.NeedsHelp }, func(row p.Progress) game.Style { return row.Style })
	list("Has not played", func(row p.Progress) bool { return row.LastPlayed.IsZero() }, nil)
	for _, work := range r.Homework {
		text = lines(text, printer.Sprintf("Homework %d: %s, due %s. %d of %d done%s.", work.Number, work.Level, due(work.Assignment),
			work.Done, len(r.Rows), when(work.Late > 0, ", "+digits(work.Late)+" of them late")))
		list("  "+cmp.Or(when(work.Overdue, "Missing"), "Still to do it"), func(row p.Progress) bool { return slices.Contains(row.Missing, work.Number) }, nil)
	}
	return Words{Text: lines(text, s.paint(draw.Faint, "For one student: class report NAME")), Fields: r}
}

func (s Screen) studentReport(r p.StudentReport) Words {
	r.Games = slices.Clone(r.Games)
	table := [][]string{{"When", "Game", "Guesses", "Par", "Style"}}
	var latest game.Style
	for i, g := range r.Games {
		r.Games[i].Review = s.review(g.Review).Fields.(p.Review)
		what := levelAgainst(g.Level, g.Adversary)
		if g.Contest != "" {
			what = "Round " + digits(g.Round) + ": " + what
		}
		table = append(table, []string{g.Time.String(), what, sentences(when(g.Status != game.Solved, "unsolved"), digits(g.Guesses)), digits(g.Par), s.style(g.Style)})
		latest = cmp.Or(g.Style, latest)
	}
	games := "No games yet."
	if len(r.Games) > 0 {
		games = lines(block(s.table("llrrl", 1, s.width(), table)), styleAdvice(latest))
	}
	return Words{Fields: r, Text: lines(s.paint(draw.Bold, sentences(draw.Isolate(r.Name), when(r.ID != "", "("+r.ID+")"))), games,
		when(len(r.Homework) > 0, "Homework\n"+s.homeworkTable(r.Homework)))}
}
