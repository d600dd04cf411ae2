package view

import (
	"fmt"
	"slices"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

func init() {
	wording(Screen.theory)
	wording(Screen.stats)
}

func (s Screen) theory(t p.Theory) Words {
	var halves []string
	for _, left := range t.Halves {
		halves = append(halves, draw.Number(left))
	}
	if len(halves) > 10 {
		halves = slices.Concat(halves[:3], []string{"..."}, halves[len(halves)-3:])
	}
	there := "are "
	if t.Most == 1 {
		there = "is "
	}
	point := func(label, value, why string) string { return s.paint(draw.Bold, label+": "+value) + "\n  " + why }
	return Words{Text: lines(
		"From "+span(t.Range)+" there "+there+draw.Count(t.Most, "number")+".",
		point("Fewest guesses possible", digits(t.Fewest), "Your first guess can be right, by pure luck."),
		point("Most guesses, with no repeats", draw.Number(t.Most), "Try them one by one, and the secret can be the last one."),
		point("Most guesses with best play", digits(t.Par),
			"This is par. Guess the middle, and at most half of the numbers are left: "+strings.Join(halves, ", then ")+
				". Each of those takes one guess, counting the right one. No plan can promise fewer: k guesses can cover at most "+
				"2^k - 1 numbers, so "+draw.Count(t.Par-1, "guess")+" would cover only "+draw.Number(t.Covered)+"."),
		point("Best average", fmt.Sprintf("%.2f", t.BestMean),
			"Halving finds 1 secret on the first guess, 2 on the second, 4 on the third, and so on. Most are found near the end."),
	)}
}

func (s Screen) stats(stats p.Stats) Words {
	var text string
	stats.Rows = slices.Clone(stats.Rows)
	for i, row := range stats.Rows {
		summary := s.paint(draw.Bold, levelAgainst(row.Level, row.Adversary)) + ": " + draw.Count(row.Games, "game") + ", " +
			draw.Number(row.Won) + " won" + when(row.Won > 0, fmt.Sprintf(", best %d, mean %.1f", row.Best, row.Mean))
		stats.Rows[i].Summary = summary
		text = lines(text, summary, indented(s.histogram(row.Histogram, "#", min(s.width()-4, 40))))
	}
	if len(stats.Contests) > 0 {
		table := [][]string{{"Date", "Contest", "Solved", "Guesses", "Points"}}
		for _, c := range stats.Contests {
			table = append(table, []string{c.Date.String(), contestName(c.ContestName), fmt.Sprintf("%d of %d", c.Solved, c.Rounds), digits(c.Guesses), optional(c.Points)})
		}
		text = lines(text, s.paint(draw.Bold, "Contests"), indented(s.table("llrrr", 1, s.width()-2, table)))
	}
	if text == "" {
		text = "No games yet. Type play to start one."
	}
	return Words{Text: text, Fields: stats}
}

func (s Screen) histogram(bins []p.Bin, cell string, width int) (rows []string) {
	tallest, labelWidth := 0, 0
	for _, b := range bins {
		tallest, labelWidth = max(tallest, b.Count), max(labelWidth, len(b.Label))
	}
	room := width - len("par ") - labelWidth - len(digits(tallest)) - 3
	for _, b := range bins {
		if s.Plain {
			if b.Count > 0 {
				rows = append(rows, "In "+b.Label+" guesses"+when(b.Par, " (par)")+": "+digits(b.Count))
			}
			continue
		}
		mark, ink := "    ", draw.Cyan
		if b.Par {
			mark, ink = "par ", draw.Green
		}
		// A few games make short bars, so that one game does not look like many.
		bar := s.paint(ink, draw.Bar(cell, b.Count, max(tallest, 8), room)) + " " + digits(b.Count)
		rows = append(rows, s.paint(ink, mark)+strings.Repeat(" ", labelWidth-len(b.Label))+b.Label+" |"+when(b.Count > 0, bar))
	}
	return rows
}
