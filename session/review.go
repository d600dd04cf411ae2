package session

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"highlow/game"
	"highlow/internal/draw"
)

// zoomFactor is how much smaller than its picture a range gets before the
// picture zooms in on it.
const zoomFactor = 8

type reviewStep struct {
	game.Step
	// Window is the range that the step's picture spans.
	Window game.Range `json:"window"`
}

type reviewFields struct {
	Title     string       `json:"title"`
	Level     string       `json:"level"`
	Adversary bool         `json:"adversary"`
	Guesses   int          `json:"guesses"`
	Par       int          `json:"par"`
	BestMean  float64      `json:"best_mean"`
	Waste     float64      `json:"waste"`
	Luck      float64      `json:"luck"`
	Steps     []reviewStep `json:"steps"`
	Summary   string       `json:"summary"`
}

func (s *session) cmdReview([]string) (event, error) {
	last, err := s.Arena.LastGame(s.player.ID)
	if err != nil {
		return event{}, err
	}
	g, review := last, last.Review()
	fields := reviewFields{
		Level: g.Level.Name, Adversary: g.Adversary, Guesses: len(g.Guesses), Par: g.Level.Par(),
		BestMean: g.Level.BestMean(), Waste: review.Waste, Luck: review.Luck, Steps: []reviewStep{},
	}
	window := g.Level.Range
	for _, step := range review.Steps {
		if g.Level.Digits > 0 && step.Possible.Size() <= window.Size()/zoomFactor {
			window = step.Possible
		}
		fields.Steps = append(fields.Steps, reviewStep{step, window})
	}
	fields.Title = "Your last game: " + g.Level.Name
	if fields.Summary = luckSummary(g, review); g.Adversary {
		fields.Title += " against the adversary"
		fields.Summary = parSummary(g, review)
	}
	if len(g.Guesses) == 0 {
		fields.Summary = "With no guesses, there is nothing to judge."
	}
	if g.Status == game.Solved {
		fields.Title += ", solved in " + draw.Count(len(g.Guesses), "guess")
	} else {
		fields.Title += fmt.Sprintf(", %s after %s", g.Status, draw.Count(len(g.Guesses), "guess"))
	}
	text := joinLines(s.paint(draw.Bold, fields.Title), s.reviewTable(fields), fields.Summary)
	return event{kind: "review", text: text, fields: fields}, nil
}

func (s *session) reviewTable(review reviewFields) string {
	if len(review.Steps) == 0 {
		return ""
	}
	table := [][]string{{"#", "Guess", "Answer", "Possible", "Best guesses", "Waste"}}
	if review.Adversary {
		table[0][4], table[0][5] = "Keeps par", "Par"
	}
	for i, step := range review.Steps {
		best := strconv.FormatInt(step.Best.Min, 10)
		if step.Best.Size() > 1 {
			best += "-" + strconv.FormatInt(step.Best.Max, 10)
		}
		table = append(table, []string{strconv.Itoa(i + 1), strconv.FormatInt(step.Guess, 10), string(step.Verdict),
			strconv.FormatInt(step.Possible.Size(), 10), best, s.wasteCell(step.Waste, review.Adversary)})
	}
	lines := draw.Table("rrlrlr", table)
	if draw.Widest(lines)+8 > s.width() { // too narrow for all: keep the guess, its cost and the picture
		for i, row := range table {
			table[i] = []string{row[0], row[1], row[5]}
		}
		lines = draw.Table("rrr", table)
	}
	cells := min(s.width()-draw.Widest(lines)-5, 32)
	lines[0] = s.paint(draw.Faint, lines[0]+"  Range")
	zoomed := false
	for i, step := range review.Steps {
		lines[i+1] += "  " + s.rangeBar(step.Window, step.Possible, cells)
		if i > 0 && step.Window != review.Steps[i-1].Window {
			lines[i+1] += "+"
			zoomed = true
		}
	}
	if !review.Adversary {
		lines = append(lines, s.paint(draw.Faint, "Any guess near enough to the middle is a best guess, and wastes nothing."))
	}
	if zoomed {
		lines = append(lines, s.paint(draw.Faint, "At each +, the picture zooms in on what is left."))
	}
	return block(lines)
}

func (s *session) wasteCell(waste float64, adversary bool) string {
	text, ink := fmt.Sprintf("%.2f", waste), draw.Yellow
	if adversary {
		if text = "lost"; waste == 0 {
			text = "kept"
		}
	}
	if waste == 0 {
		ink = draw.Green
	}
	return s.paint(ink, text)
}

func luckSummary(g game.Game, review game.Review) string {
	cents := func(x float64) float64 { return math.Round(x*100) / 100 }
	mean, waste := cents(g.Level.BestMean()), cents(review.Waste)
	if g.Status != game.Solved {
		if waste == 0 {
			return "You did not get to the end, but you wasted nothing on the way."
		}
		return fmt.Sprintf("You did not get to the end, and wasted %.2f guesses on the way.", waste)
	}
	luck := float64(len(g.Guesses)) - mean - waste // from the rounded figures, so that the sum is right as shown
	sign, fortune := "+", "luck: the number was hard to hit"
	if luck < 0 {
		sign, fortune = "-", "luck: you hit the number early"
	}
	advice := "Guess the middle of what is left, and you waste nothing."
	if waste == 0 {
		advice = "You wasted nothing. That is perfect play: the rest was luck."
	}
	sum := draw.Table("lrl", [][]string{
		{"", fmt.Sprintf("%.2f", mean), "perfect play, on average"},
		{"+", fmt.Sprintf("%.2f", waste), "skill: what your guesses wasted"},
		{sign, fmt.Sprintf("%.2f", math.Abs(luck)), fortune},
		{"=", fmt.Sprintf("%d.00", len(g.Guesses)), "your guesses"},
	})
	return block(append(sum, advice))
}

func parSummary(g game.Game, review game.Review) string {
	first := slices.IndexFunc(review.Steps, func(step game.Step) bool { return step.Waste > 0 })
	par := g.Level.Par()
	switch {
	case first < 0 && g.Status != game.Solved:
		return fmt.Sprintf("Par is %d, and you were on course for it.", par)
	case first < 0:
		return fmt.Sprintf("Par is %d, and no guess of yours lost it. There was no luck in this game: that was all skill.", par)
	}
	return fmt.Sprintf("Par is %d, and %s lost par, starting with guess %d. Each of those cost you one extra guess. "+
		"The adversary always keeps the harder side, so make both sides equal: guess the middle.",
		par, draw.Count(int(review.Waste), "guess"), first+1)
}
