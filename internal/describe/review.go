package describe

import (
	"fmt"
	"math"
	"strconv"

	"highlow/game"
	"highlow/internal/protocol"
)

// zoomFactor is how much smaller than its picture a range gets before the picture zooms in on it.
const zoomFactor = 8

// Review judges each guess of a game.
func Review(g game.Game) protocol.Review {
	judged := g.Review()
	review := protocol.Review{
		Level:      g.Level.Name,
		Rule:       g.Level.Rule,
		Adversary:  g.Adversary,
		Status:     g.Status,
		Guesses:    len(g.Guesses),
		Par:        g.Level.Par(),
		Waste:      judged.Waste,
		Luck:       judged.Luck,
		Steps:      []protocol.ReviewStep{},
		Lie:        g.Lie(),
		FirstWaste: FirstWaste(judged),
	}
	if !g.Level.IsPuzzle() {
		review.BestMean = g.Level.BestMean()
	}
	window := g.Level.Range
	for _, step := range judged.Steps {
		if g.Level.Digits > 0 && step.Possible.Size() <= window.Size()/zoomFactor {
			window = step.Possible
		}
		review.Steps = append(review.Steps, protocol.ReviewStep{Step: step, Window: window})
	}
	if g.Status == game.Solved && !g.Adversary {
		perfect, wasted := hundredths(review.BestMean), hundredths(review.Waste)
		luck := hundredths(float64(review.Guesses) - perfect - wasted)
		review.Sum = &protocol.Sum{Perfect: perfect, Wasted: wasted, Luck: luck}
	}
	return review
}

// ReviewOfStudent is a Review for a teacher.
func ReviewOfStudent(played game.Played, name string) protocol.Review {
	review := Review(played.Game)
	review.Name, review.Round, review.Style, review.Pace = name, played.Round, played.Style(), Pace(played)
	return review
}

// FirstWaste is the first guess of a game that cost something, or nil.
func FirstWaste(review game.Review) *protocol.NumberedStep {
	for i, step := range review.Steps {
		if step.Waste > 0 {
			return &protocol.NumberedStep{Number: i + 1, Step: step}
		}
	}
	return nil
}

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

// Histogram has a bin for each number of guesses around par, which always has
// its own. The outer bins take in what lies beyond them.
func Histogram(counts map[int]int, par, maxBins int) []protocol.Bin {
	bins := []protocol.Bin{}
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
		bins = append(bins, protocol.Bin{Label: strconv.Itoa(guesses), Par: guesses == par})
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

// StyleCounts is a table of how many students search in each style.
type StyleCounts []protocol.StyleCount

// NewStyleCounts has a row for every style, with so many columns of zeros.
func NewStyleCounts(columns int) StyleCounts {
	var counts StyleCounts
	for _, style := range game.Styles() {
		counts = append(counts, protocol.StyleCount{Style: style, Counts: make([]int, columns)})
	}
	return counts
}

// Add counts one student in a column, unless they show no style.
func (counts StyleCounts) Add(style game.Style, column int) {
	if style != game.NoStyle {
		counts[style.Need()].Counts[column]++
	}
}
