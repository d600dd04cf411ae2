package view

import (
	"math"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) review(r protocol.Review) Rendered {
	r = s.judged(r)
	return Rendered{Text: lines(s.bold(r.Title), s.reviewTable(r), r.Summary, s.pace(r.Pace)), Fields: r}
}

// judged fills in a review's rendered fields.
func (s Screen) judged(r protocol.Review) protocol.Review {
	var which string
	switch {
	case r.Round == 0:
		which = s.text("review.last_game")
	case r.Name == "":
		which = s.roundNumber(r.Round)
	default:
		which = s.text("review.round_of", "round", r.Round, "name", r.Name)
	}
	outcome := s.text("status."+string(r.Status), "count", r.Guesses)
	r.Title = labelled(which, commaList(s.gameName(r.Level, r.Adversary), outcome))

	switch {
	case r.Name != "" && r.IsPuzzle():
		r.Summary = s.puzzleAdvice(r.Puzzle, r.FirstWaste)
	case r.Name != "":
		r.Summary = s.styleAdvice(r.Style)
	case r.Guesses == 0:
		r.Summary = s.text("review.no_guesses")
	case r.Adversary:
		r.Summary = s.parSummary(r)
	default:
		r.Summary = s.luckSummary(r)
	}
	return r
}

func (s Screen) reviewTable(review protocol.Review) string {
	if len(review.Steps) == 0 {
		return ""
	}
	rows := s.reviewRows(review)
	footnote := when(!review.Adversary, s.text("review.near_middle"))
	if s.Plain {
		return lines(block(rows), footnote)
	}
	cells := min(s.width()-draw.Widest(rows)-5, 32)
	rows[0] = s.paint(draw.Faint, rows[0]+"  "+draw.Shorten(s.text("heading.range"), cells+3))
	var zoomNote string
	for i, step := range review.Steps {
		rows[i+1] += "  " + s.rangeBar(step.Window, step.Known, cells)
		if i > 0 && step.Window != review.Steps[i-1].Window {
			rows[i+1] += "+"
			zoomNote = s.text("review.zoom")
		}
	}
	shades := when(review.Lies > 0, s.paint(draw.Faint, s.text("puzzle.liar.shades")))
	return lines(block(rows), s.paint(draw.Faint, footnote), s.paint(draw.Faint, zoomNote), shades)
}

// reviewRows leaves room for a picture. Where not all columns fit, it keeps the guess and its cost.
func (s Screen) reviewRows(review protocol.Review) []string {
	const minPictureWidth = 8
	table := [][]string{{
		"#", s.text("heading.guess"), s.text("heading.answer"), s.text("heading.possible"),
		s.text("heading.best_guesses"), s.text("heading.wasted"),
	}}
	for i, step := range review.Steps {
		table = append(table, []string{
			digits(i + 1), digits(step.Guess), s.answerCell(review, i),
			digits(game.Count(step.Numbers())), spanOfGuesses(step.Best), s.wasteCell(step.Step, review.Adversary),
		})
	}
	if rows := draw.Table("rrlrlr", table); draw.Widest(rows)+minPictureWidth <= s.width() {
		return rows
	}
	for i, row := range table {
		table[i] = []string{row[0], row[1], row[5]}
	}
	return draw.Table("rrr", table)
}

func spanOfGuesses(guesses game.Range) string {
	return digits(guesses.Min) + when(guesses.Size() > 1, "-"+digits(guesses.Max))
}

// answerCell marks an answer that broke an egg, or was false.
func (s Screen) answerCell(review protocol.Review, step int) string {
	verdict := review.Steps[step].Verdict
	answer := s.text("verdict." + string(verdict))
	switch {
	case review.Eggs > 0 && verdict == game.Lower:
		return sentences(answer, s.paint(draw.Yellow, s.text("puzzle.eggs.crack")))
	case review.Lie == step+1:
		return sentences(answer, s.paint(draw.Yellow, s.text("puzzle.liar.lie")))
	}
	return answer
}

// wasteCell has whole guesses against the adversary, and an average otherwise.
func (s Screen) wasteCell(step game.Step, adversary bool) string {
	if step.Lost {
		return s.paint(draw.Red, s.text("puzzle.lost"))
	}
	text := s.hundredths(step.Waste)
	if adversary {
		text = digits(int(step.Waste))
	}
	if step.Waste == 0 {
		return s.paint(draw.Green, text)
	}
	return s.paint(draw.Yellow, text)
}

func (s Screen) luckSummary(review protocol.Review) string {
	sum := review.Sum
	switch {
	case sum == nil && review.Waste < 0.005:
		return s.text("review.unsolved_no_waste")
	case sum == nil:
		return s.text("review.unsolved_waste", "waste", s.hundredths(review.Waste))
	}
	sign, luck := "+", s.text("review.bad_luck")
	if sum.Luck < 0 {
		sign, luck = "-", s.text("review.good_luck")
	}
	advice := s.text("review.guess_middle")
	if sum.Wasted == 0 {
		advice = s.text("review.perfect")
	}
	table := draw.Table("lrl", [][]string{
		{"", s.hundredths(sum.Perfect), s.text("review.sum_perfect")},
		{"+", s.hundredths(sum.Wasted), s.text("review.sum_wasted")},
		{sign, s.hundredths(math.Abs(sum.Luck)), luck},
		{"=", s.hundredths(float64(review.Guesses)), s.text("review.sum_total")},
	})
	return lines(block(table), advice)
}

func (s Screen) parSummary(review protocol.Review) string {
	switch {
	case review.FirstWaste == nil && review.Status != game.Solved:
		return s.text("review.on_course", "par", review.Par)
	case review.FirstWaste == nil:
		return s.text("review.made_par", "par", review.Par)
	}
	number := review.FirstWaste.Number
	if review.IsPuzzle() {
		return sentences(s.text("puzzle.lost_par", "par", review.Par, "number", number), s.puzzleSummary(review))
	}
	return sentences(
		s.text("review.lost_par", "par", review.Par, "number", number),
		s.text("review.wasted", "count", int(review.Waste)),
		s.text("review.equal_sides"),
	)
}
