package hosting

import (
	"cmp"
	"slices"

	"highlow/game"
	"highlow/internal/command"
	"highlow/internal/command/classes"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

func report(c *command.Call) (command.Result, error) {
	if c.Class != nil {
		return classes.Report(c)
	}
	contest, games, err := c.Host().Games()
	if err != nil {
		return command.Result{}, err
	}
	report := protocol.Report{
		ContestName: c.Viewer().ContestName(c.Contest),
		Rounds:      []protocol.RoundKind{},
		Rows:        []protocol.ReportRow{},
	}
	columnOfRound := map[int]int{}
	for _, round := range contest.Rounds {
		if !round.Void {
			columnOfRound[round.Number] = len(report.Rounds)
			report.Rounds = append(report.Rounds, protocol.KindOf(round))
		}
	}
	styles := describe.NewStyleCounts(len(report.Rounds))
	urgencyOfSeat := map[int]game.Urgency{}
	for _, standing := range contest.Standings() {
		seat := standing.Seat
		row := protocol.ReportRow{Seat: seat.Number, Name: seat.Name, Games: []protocol.ReportGame{}}
		var latest *game.Game
		for _, played := range games[seat.Player] {
			column, shown := columnOfRound[played.Round]
			if !shown {
				continue
			}
			latest = &played.Game
			row.Style = played.Style()
			row.Games = append(row.Games, reportGame(played, row.Style))
			styles.Add(row.Style, column)
		}
		if latest != nil {
			urgencyOfSeat[seat.Number] = game.UrgencyAfter(*latest)
		}
		if urgencyOfSeat[seat.Number].NeedsVisit() {
			report.Visit = min(report.Visit+1, game.Visits)
		}
		report.Rows = append(report.Rows, row)
	}
	report.Styles = styles
	for _, round := range contest.Rounds {
		if !round.Void && round.Level.IsPuzzle() {
			report.Puzzles = append(report.Puzzles, puzzleRound(round.Number, report.Rows))
		}
	}
	slices.SortFunc(report.Rows, func(a, b protocol.ReportRow) int {
		return cmp.Or(urgencyOfSeat[b.Seat].Compare(urgencyOfSeat[a.Seat]), a.Seat-b.Seat)
	})
	return command.Say(report), nil
}

func reportGame(played game.Played, style game.Style) protocol.ReportGame {
	described := protocol.ReportGame{
		Round:   played.Round,
		Style:   style,
		Status:  played.Status,
		Guesses: len(played.Guesses),
		Par:     played.Level.Par(),
		Pace:    describe.Pace(played),
		Puzzle:  played.Level.Puzzle,
	}
	if played.Level.IsPuzzle() {
		review := played.Review()
		described.Waste, described.FirstWaste = int(review.Waste), describe.FirstWaste(review)
	}
	return described
}

func puzzleRound(number int, rows []protocol.ReportRow) protocol.PuzzleRound {
	round := protocol.PuzzleRound{Round: number}
	for _, row := range rows {
		for _, played := range row.Games {
			switch {
			case played.Round != number:
			case played.Status == game.OutOfEggs:
				round.Lost++
			case played.Status != game.Solved:
				round.Unfinished++
			case played.Waste > 0:
				round.OverPar++
			default:
				round.AtPar++
			}
		}
	}
	return round
}
