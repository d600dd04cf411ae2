package session

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

const (
	// zoomFactor is how much smaller than its picture a range gets before the picture zooms in on it.
	zoomFactor = 8
	statsBins  = 6
)

func (s *session) cmdReview(call) (protocol.Reply, error) {
	last, err := s.Arena.LastGame(s.player.ID)
	if err != nil {
		return nil, err
	}
	return review(last), nil
}

func review(g game.Game) protocol.Review {
	judged := g.Review()
	review := protocol.Review{
		Level: g.Level.Name, Adversary: g.Adversary, Status: g.Status, Guesses: len(g.Guesses), Par: g.Level.Par(),
		BestMean: g.Level.BestMean(), Waste: judged.Waste, Luck: judged.Luck, Steps: []protocol.ReviewStep{},
	}
	window := g.Level.Range
	for _, step := range judged.Steps {
		if g.Level.Digits > 0 && step.Possible.Size() <= window.Size()/zoomFactor {
			window = step.Possible
		}
		review.Steps = append(review.Steps, protocol.ReviewStep{Step: step, Window: window})
	}
	if g.Status == game.Solved && !g.Adversary {
		round := func(x float64) float64 { return math.Round(x*100) / 100 }
		perfect, wasted := round(review.BestMean), round(review.Waste)
		review.Sum = &protocol.Sum{Perfect: perfect, Wasted: wasted, Luck: round(float64(review.Guesses) - perfect - wasted)}
	}
	return review
}

func (s *session) cmdTheory(c call) (protocol.Reply, error) {
	r, err := s.theoryRange(c)
	if err != nil {
		return nil, err
	}
	theory := protocol.Theory{Range: r, Fewest: 1, Most: r.Size(), Par: r.Par(), BestMean: r.BestMean(), Covered: 1<<(r.Par()-1) - 1}
	for left := r.Size(); left > 0; left /= 2 {
		theory.Halves = append(theory.Halves, left)
	}
	return theory, nil
}

func (s *session) theoryRange(c call) (game.Range, error) {
	args := slices.DeleteFunc(slices.Clone(c.args), func(word string) bool { return typed.Fold(word) == "to" })
	switch len(args) {
	case 0:
		if last := s.player.lastGame; last != nil {
			return last.Level.Range, nil
		}
		return game.Levels()[0].Range, nil
	case 1:
		if level, ok := levelNamed(args[0]); ok {
			return level.Range, nil
		}
		if _, err := typed.Number(args[0]); err != nil {
			return game.Range{}, c.badOption(args[0])
		}
	case 2:
		low, err := rangeEnd(args[0], -game.Limit, protocol.ErrTooBig.With(game.Limit))
		if err != nil {
			return game.Range{}, err
		}
		high, err := rangeEnd(args[1], low, protocol.ErrBelowMinimum.With(low))
		return game.Range{Min: low, Max: high}, err
	}
	return game.Range{}, c.usage(protocol.ErrWhichRange.With())
}

// rangeEnd reads a number from least to game.Limit.
func rangeEnd(text string, least int64, tooSmall error) (int64, error) {
	n, err := typed.Number(text)
	switch {
	case err != nil:
		return 0, err
	case n > game.Limit:
		return 0, protocol.ErrTooBig.With(game.Limit)
	case n < least:
		return 0, tooSmall
	}
	return n, nil
}

func (s *session) cmdStats(call) (protocol.Reply, error) {
	tallies, err := s.Arena.Tallies(s.player.ID)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(tallies, func(a, b arena.Tally) int { return a.Level.Par() - b.Level.Par() })
	stats := protocol.Stats{Rows: []protocol.StatsRow{}}
	for _, tally := range tallies {
		row := protocol.StatsRow{
			Level: tally.Level.Name, Adversary: tally.Adversary, Games: tally.Started, Histogram: histogram(tally.Wins, tally.Level.Par(), statsBins),
		}
		total := 0
		for guesses, times := range tally.Wins {
			row.Won, total = row.Won+times, total+guesses*times
		}
		if row.Won > 0 {
			row.Best, row.Mean = slices.Min(slices.Collect(maps.Keys(tally.Wins))), float64(total)/float64(row.Won)
		}
		stats.Rows = append(stats.Rows, row)
	}
	return stats, nil
}

// histogram has a bin for each number of guesses around par, which always has
// its own. The outer bins take in what lies beyond them.
func histogram(counts map[int]int, par, maxBins int) []protocol.Bin {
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
