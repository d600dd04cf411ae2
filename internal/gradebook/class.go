package gradebook

import (
	"fmt"
	"slices"

	"highlow/game"
	"highlow/internal/roster"
)

// OfClass has a row for each student, in roster order: the list's own name and ID
// columns, the points for each contest, and for each homework with its late mark.
func OfClass(term *game.Term) Table {
	headings, names := roster.Table(term.Roster)
	var homework []string
	for _, h := range term.Homework {
		heading := fmt.Sprintf("Homework %d: %s", h.Number, h.Level.Name)
		homework = append(homework, heading, fmt.Sprintf("Homework %d late", h.Number))
	}
	contests := contestHeadings(term.Contests, slices.Concat(headings, homework))
	table := Table{Headings: slices.Concat(headings, contests, homework)}
	for i, student := range term.Students {
		row := cells(names[i])
		for _, contest := range term.Contests {
			row = append(row, pointsCell(contest.Points(contest.Seat(student.Player))))
		}
		for _, h := range term.Homework {
			var late any
			if h.Marks[student.Player].Late {
				late = "late"
			}
			row = append(row, pointsCell(h.Points(student.Player)), late)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
