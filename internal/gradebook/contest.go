package gradebook

import (
	"fmt"

	"highlow/game"
)

// OfContest has a row for each seat, in standings order.
func OfContest(c *game.Contest) Table { return ofContest(c, false) }

// OfContestWithZeros is OfContest with 0 in place of a blank for a seat that played no round that counts.
func OfContestWithZeros(c *game.Contest) Table { return ofContest(c, true) }

func ofContest(c *game.Contest, zeros bool) Table {
	table := Table{Headings: []string{"rank", "name", "alias", "answer"}}
	for _, round := range c.Rounds {
		label := fmt.Sprintf("round %d", round.Number)
		if mark := round.Mark(); mark != "" {
			label += " (" + mark + ")"
		}
		table.Headings = append(table.Headings, label+" guesses", label+" par", label+" status")
	}
	table.Headings = append(table.Headings, "solved", "guesses", "points")
	for _, standing := range c.Standings() {
		seat := standing.Seat
		row := []any{standing.Rank, seat.Name, seat.Alias, seat.Answer}
		for _, round := range c.Rounds {
			row = append(row, roundCells(seat, round)...)
		}
		points := gradeCell(c.Grade(game.Student{Player: seat.Player}), zeros)
		row = append(row, standing.Solved, standing.Guesses, points)
		table.Rows = append(table.Rows, row)
	}
	return table
}

func roundCells(seat *game.Seat, round game.Round) []any {
	result, played := seat.Result(round.Number)
	if !played {
		return []any{nil, nil, nil}
	}
	status := string(result.Status)
	if result.Status == game.Open {
		status = "playing"
	}
	return []any{result.Guesses, round.Level.Par(), status}
}

func gradeCell(grade game.Grade, zeros bool) any {
	points, marked := grade.Points()
	if marked || zeros && grade.State() == game.GradeMissing {
		return points
	}
	return nil
}
