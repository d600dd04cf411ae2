package session

import (
	"fmt"
	"strconv"
	"strings"

	"highlow/internal/draw"
)

// bin is a bar of a histogram of guesses.
type bin struct {
	Label string `json:"label"`
	Count int    `json:"count"`
	Par   bool   `json:"par"`
}

// histogram has a bin for each number of guesses around par, which always has
// its own. The outer bins take in what lies beyond them.
func histogram(counts map[int]int, par, maxBins int) []bin {
	bins := []bin{}
	if len(counts) == 0 {
		return bins
	}
	least, most := par, par
	for guesses := range counts {
		least, most = min(least, guesses), max(most, guesses)
	}
	low, high := least, most
	for high-low >= maxBins {
		if high-par >= par-low {
			high--
		} else {
			low++
		}
	}
	for guesses := low; guesses <= high; guesses++ {
		bins = append(bins, bin{Label: strconv.Itoa(guesses), Par: guesses == par})
	}
	if low > least {
		bins[0].Label = fmt.Sprintf("%d-%d", least, low)
	}
	if high < most {
		bins[len(bins)-1].Label += "+"
	}
	for guesses, count := range counts {
		bins[min(max(guesses, low), high)-low].Count += count
	}
	return bins
}

func (s *session) histogramLines(bins []bin, cell string, width int) []string {
	tallest, labelWidth := 0, 0
	for _, b := range bins {
		tallest, labelWidth = max(tallest, b.Count), max(labelWidth, len(b.Label))
	}
	room := width - len("par ") - labelWidth - len(strconv.Itoa(tallest)) - 3
	lines := make([]string, len(bins))
	for i, b := range bins {
		mark, ink := "    ", draw.Cyan
		if b.Par {
			mark, ink = "par ", draw.Green
		}
		lines[i] = s.paint(ink, mark) + strings.Repeat(" ", labelWidth-len(b.Label)) + b.Label + " |"
		if b.Count > 0 {
			// A few games make short bars, so that one game does not look like many.
			lines[i] += s.paint(ink, draw.Bar(cell, b.Count, max(tallest, 8), room)) + " " + strconv.Itoa(b.Count)
		}
	}
	return lines
}
