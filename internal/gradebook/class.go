package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	table := Table{Headings: slices.Concat(headings, contestHeadings(term.Contests, slices.Concat(headings, homework)), homework)}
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

// contestHeadings gives the titles. An import tells columns apart by heading, so
// one that is taken already gains its contest's place in the term.
func contestHeadings(contests []*game.Contest, others []string) []string {
	taken := map[string]bool{}
	for _, heading := range others {
		taken[strings.ToLower(heading)] = true
	}
	headings := make([]string, len(contests))
	for i, contest := range contests {
		heading := cmp.Or(contest.Title, fmt.Sprint("Contest ", i+1))
		for taken[strings.ToLower(heading)] {
			heading += fmt.Sprint(" #", i+1) // Canvas would read "(2)" as the ID of an assignment
		}
		headings[i], taken[strings.ToLower(heading)] = heading, true
	}
	return headings
}
