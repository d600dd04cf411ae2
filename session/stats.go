package session

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"highlow/internal/arena"
	"highlow/internal/protocol"
)

const statsBins = 6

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
	stats.Contests, err = s.contestStats()
	return stats, err
}

func (s *session) contestStats() ([]protocol.ContestStats, error) {
	placings, err := s.Arena.Placings(s.player.ID)
	rows := []protocol.ContestStats{}
	for _, placing := range placings {
		c := placing.Contest
		row := protocol.ContestStats{ContestName: protocol.ContestName{Code: c.Code, Title: c.PublicTitle()}, Date: protocol.Date(c.CreatedAt)}
		for _, round := range c.Rounds {
			if round.Counts() {
				row.Rounds++
			}
		}
		for _, own := range c.Standings() { // which holds their seat alone
			row.Solved, row.Guesses = own.Solved, own.Guesses
		}
		if points, played := c.Points(placing.Seat); played {
			row.Points = &points
		}
		rows = append(rows, row)
	}
	return rows, err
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
