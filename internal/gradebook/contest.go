package gradebook

import (
	"fmt"

	"highlow/game"
)

// OfContest has a row for each seat, in standings order, and then for each other student of its class who has a
// mark for it. With zeros, a missing mark is one, and is 0.
func OfContest(c *game.Contest, students []game.Student, zeros bool) Table {
	table := Table{Headings: []string{"rank", "name", "alias", "answer"}}
	for _, round := range c.Rounds {
		label := fmt.Sprintf("round %d", round.Number)
		if mark := round.Mark(); mark != "" {
			label += " (" + mark + ")"
		}
		table.Headings = append(table.Headings, label+" guesses", label+" par", label+" status")
	}
	table.Headings = append(table.Headings, "solved", "guesses", "points")
	unranked := make(map[int64]game.Student, len(students))
	for _, student := range students {
		unranked[student.Player] = student
	}
	for _, standing := range c.Standings() {
		seat := standing.Seat
		row := append([]any{standing.Rank}, cells([]string{seat.Name, seat.Alias, seat.Answer})...)
		for _, round := range c.Rounds {
			row = append(row, roundCells(seat, round)...)
		}
		student := game.Student{Player: seat.Player, AddedAt: unranked[seat.Player].AddedAt}
		delete(unranked, seat.Player)
		points := gradeCell(c.Grade(student), zeros)
		row = append(row, standing.Solved, standing.Guesses, points)
		table.Rows = append(table.Rows, row)
	}
	for _, student := range students {
		points := gradeCell(c.Grade(student), zeros)
		if _, left := unranked[student.Player]; left && points != nil {
			row := make([]any, len(table.Headings))
			row[1], row[2], row[len(row)-1] = student.Name, student.Alias, points
			table.Rows = append(table.Rows, row)
		}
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
