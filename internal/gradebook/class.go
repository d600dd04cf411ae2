package gradebook

import (
	"fmt"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/roster"
)

// OfClass has a row for each student, in roster order: the list's own name and ID
// columns, the points for each contest, and for each homework with its late mark.
// With zeros, what is missing by now is 0 and not blank.
func OfClass(term *game.Term, now time.Time, zeros bool) Table {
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
			row = append(row, gradeCell(contest.Grade(student), zeros))
		}
		for _, h := range term.Homework {
			grade := h.Grade(student, now)
			var late any
			if grade.State() == game.GradeLate {
				late = "late"
			}
			row = append(row, gradeCell(grade, zeros), late)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// About is a class's export without its file: what would go wrong on importing it.
func About(term *game.Term) protocol.Export {
	return protocol.Export{
		Code:         term.Code,
		WithoutID:    roster.WithoutID(term.Roster),
		NotForCanvas: roster.FromCanvasReport(term.Roster),
	}
}
