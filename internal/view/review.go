package view

import (
	"fmt"
	"math"
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

func init() { wording(Screen.review) }

func (s Screen) review(r p.Review) Words {
	outcome := string(r.Status) + " after "
	if r.Status == game.Solved {
		outcome = "solved in "
	}
	whose := "Your last game"
	if r.Round > 0 {
		whose = "Round " + digits(r.Round) + when(r.Name != "", " of "+draw.Isolate(r.Name))
	}
	r.Title = whose + ": " + levelAgainst(r.Level, r.Adversary) + ", " + outcome + draw.Count(r.Guesses, "guess")
	switch {
	case r.Name != "":
		r.Summary = styleAdvice(r.Style)
	case r.Guesses == 0:
		r.Summary = "With no guesses, there is nothing to judge."
	case r.Adversary:
		r.Summary = parSummary(r)
	default:
		r.Summary = luckSummary(r)
	}
	return Words{Text: lines(s.paint(draw.Bold, r.Title), s.reviewTable(r), r.Summary), Fields: r}
}

func (s Screen) reviewTable(review p.Review) string {
	if len(review.Steps) == 0 {
		return ""
	}
	table := [][]string{{"#", "Guess", "Answer", "Possible", "Best guesses", "Wasted"}}
	for i, step := range review.Steps {
		best := digits(step.Best.Min) + when(step.Best.Size() > 1, "-"+digits(step.Best.Max))
		table = append(table, []string{digits(i + 1), digits(step.Guess), string(step.Verdict),
			digits(step.Possible.Size()), best, s.wasteCell(step.Waste, review.Adversary)})
	}
	rows := draw.Table("rrlrlr", table)
	if draw.Widest(rows)+8 > s.width() { // too narrow for all: keep the guess, its cost and the picture
		for i, row := range table {
			table[i] = []string{row[0], row[1], row[5]}
		}
		rows = draw.Table("rrr", table)
	}
	footnote := when(!review.Adversary, "Any guess near enough to the middle is a best guess, and wastes nothing.")
	if s.Plain {
		return lines(block(rows), footnote)
	}
	cells := min(s.width()-draw.Widest(rows)-5, 32)
	rows[0] = s.paint(draw.Faint, rows[0]+"  Range")
	zoomed := false
	for i, step := range review.Steps {
		zooms := i > 0 && step.Window != review.Steps[i-1].Window
		rows[i+1] += "  " + s.rangeBar(step.Window, step.Possible, cells) + when(zooms, "+")
		zoomed = zoomed || zooms
	}
	return lines(block(rows), s.paint(draw.Faint, footnote),
		s.paint(draw.Faint, when(zoomed, "At each +, the picture zooms in on what is left.")))
}

// wasteCell has whole guesses against the adversary, and an average otherwise.
func (s Screen) wasteCell(waste float64, adversary bool) string {
	text, ink := fmt.Sprintf("%.2f", waste), draw.Yellow
	if adversary {
		text = digits(int(waste))
	}
	if waste == 0 {
		ink = draw.Green
	}
	return s.paint(ink, text)
}

func luckSummary(review p.Review) string {
	sum := review.Sum
	switch {
	case sum == nil && review.Waste < 0.005:
		return "You did not get to the end, but you wasted nothing on the way."
	case sum == nil:
		return fmt.Sprintf("You did not get to the end, and wasted %.2f guesses on the way.", review.Waste)
	}
	sign, fortune := "+", "bad luck: the number was hard to hit"
	if sum.Luck < 0 {
		sign, fortune = "-", "good luck: you hit the number early"
	}
	advice := "Guess the middle of what is left, and you waste nothing."
	if sum.Wasted == 0 {
		advice = "You wasted nothing. That is perfect play: the rest was luck."
	}
	return block(append(draw.Table("lrl", [][]string{
		{"", fmt.Sprintf("%.2f", sum.Perfect), "perfect play, on average"},
		{"+", fmt.Sprintf("%.2f", sum.Wasted), "wasted, by guessing away from the middle"},
		{sign, fmt.Sprintf("%.2f", math.Abs(sum.Luck)), fortune},
		{"=", fmt.Sprintf("%d.00", review.Guesses), "your guesses"},
	}), advice))
}

func parSummary(review p.Review) string {
	first := slices.IndexFunc(review.Steps, func(step p.ReviewStep) bool { return step.Waste > 0 })
	switch {
	case first < 0 && review.Status != game.Solved:
		return fmt.Sprintf("Par is %d, and you were on course for it.", review.Par)
	case first < 0:
		return fmt.Sprintf("Par is %d, and you wasted no guess. There was no luck in this game: that was all skill.", review.Par)
	}
	return fmt.Sprintf("Par is %d, and you lost it at guess %d. In all you wasted %s. "+
		"The adversary always keeps the harder side, so make both sides equal: guess the middle.",
		review.Par, first+1, draw.Count(int(review.Waste), "guess"))
}
