package boards

import (
	"maps"
	"slices"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

const statsBins = 6

// Stats shows a player's history.
var Stats = command.Command{Name: "stats", Right: arena.SignedIn, Run: stats}

func stats(c *command.Call) (command.Result, error) {
	tallies, err := c.Arena.Tallies(c.Player.ID)
	if err != nil {
		return command.Result{}, err
	}
	placings, err := c.Arena.Placings(c.Player.ID)
	if err != nil {
		return command.Result{}, err
	}
	solos, err := c.Arena.Solos(c.Player.ID)
	if err != nil {
		return command.Result{}, err
	}
	levels := game.Levels()
	slices.SortStableFunc(tallies, func(a, b arena.Tally) int {
		return slices.Index(levels, a.Level) - slices.Index(levels, b.Level)
	})
	stats := protocol.Stats{Rows: []protocol.StatsRow{}, Contests: []protocol.ContestStats{}}
	stats.Daily = describe.DailyStats(solos)
	for _, tally := range tallies {
		stats.Rows = append(stats.Rows, soloStats(tally))
	}
	for _, placing := range placings {
		stats.Contests = append(stats.Contests, contestStats(placing))
	}
	return command.Say(stats), nil
}

func soloStats(tally arena.Tally) protocol.StatsRow {
	row := protocol.StatsRow{
		Level:     tally.Level.Name,
		Adversary: tally.Adversary,
		Games:     tally.Started,
		Histogram: describe.Histogram(tally.Wins, tally.Level.Par(), statsBins),
	}
	total := 0
	for guesses, times := range tally.Wins {
		row.Won += times
		total += guesses * times
	}
	if row.Won > 0 {
		row.Best = slices.Min(slices.Collect(maps.Keys(tally.Wins)))
		row.Mean = float64(total) / float64(row.Won)
	}
	return row
}

func contestStats(placing arena.Placing) protocol.ContestStats {
	contest, mark := placing.Contest, describe.Mark(placing.Grade)
	row := protocol.ContestStats{
		ContestName: protocol.ContestName{Code: contest.Code, Title: contest.PublicTitle()},
		Date:        protocol.Date(contest.CreatedAt),
		State:       mark.State,
		Points:      mark.Points,
	}
	for _, round := range contest.Rounds {
		if round.Counts() {
			row.Rounds++
		}
	}
	for _, own := range contest.Standings() { // which holds their seat alone
		row.Solved, row.Guesses = own.Solved, own.Guesses
	}
	return row
}
