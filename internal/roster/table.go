package roster

import (
	"slices"
	"strings"

	"highlow/game"
)

// The headings of what came with none.
const (
	nameHeading    = "Name"
	idHeading      = "ID"
	otherIDHeading = "Other ID"
	addressHeading = "Email"
)

// Table gives a class's names and IDs back under the list's own headings, a row for
// each student. One who was renamed, or came from another kind of list, is fitted in.
func Table(class game.Roster) (headings []string, rows [][]string) {
	class = completed(class)
	parts := nameParts(class.Columns)
	for _, student := range class.Students {
		fitName(student.Name, student.Cells, parts)
		rows = append(rows, student.Cells)
	}
	return headingsOf(class.Columns), rows
}

// WithoutID names the students whose cell is blank in the class's fullest column of IDs, which is the one
// that an import would go by. In a class with no IDs at all there is nobody to single out.
func WithoutID(class game.Roster) []string {
	class = completed(class)
	column := fullestIDs(class)
	if column == noColumn {
		return nil
	}
	var names []string
	for _, student := range class.Students {
		if student.Cells[column] == "" {
			names = append(names, student.Name)
		}
	}
	return names
}

// completed copies a roster, so that it has a column for the name and for any IDs,
// and each student has a cell for each column. The cells hold the name as it was listed.
func completed(class game.Roster) game.Roster {
	columns, students := slices.Clone(class.Columns), slices.Clone(class.Students)
	if len(nameParts(columns)) == 0 {
		columns = append(columns, game.Column{Heading: nameHeading})
	}
	// An ID that came with no heading goes with the others.
	usualID := fullestIDs(class)
	if usualID == noColumn && slices.ContainsFunc(students, func(s game.Student) bool { return filled(s.ID) }) {
		usualID = len(columns)
		columns = append(columns, game.Column{Heading: idHeading, ID: true})
	}
	parts := nameParts(columns)
	for i, student := range students {
		cells := make([]string, len(columns))
		if len(student.Cells) == 1 && student.Cells[0] != student.ID { // a whole name, whatever the first column is
			fitName(student.Cells[0], cells, parts)
		} else {
			copy(cells, student.Cells)
		}
		if (row{cells: cells}).name(parts) == "" {
			fitName(student.Name, cells, parts)
		}
		if filled(student.ID) && !slices.Contains(cells, student.ID) {
			cells[usualID] = student.ID
		}
		students[i].Cells = cells
	}
	return game.Roster{Columns: columns, Students: students}
}

// countIDs counts the students who have an ID in a column.
func countIDs(class game.Roster, column int) int {
	if !class.Columns[column].ID {
		return 0
	}
	return count(rowsOf(class), column, filled)
}

func rowsOf(class game.Roster) []row {
	rows := make([]row, len(class.Students))
	for i, student := range class.Students {
		rows[i].cells = student.Cells
	}
	return rows
}

// fullestIDs gives the column with the most IDs, or noColumn.
func fullestIDs(class game.Roster) int {
	fullest, most := noColumn, 0
	for column := range class.Columns {
		if n := countIDs(class, column); n > most {
			fullest, most = column, n
		}
	}
	return fullest
}

// nameParts gives the columns of the name, with given names first.
func nameParts(columns []game.Column) []int {
	var given, others []int
	for i, column := range columns {
		switch {
		case column.ID:
		case known.Given.has(column.Heading):
			given = append(given, i)
		default:
			others = append(others, i)
		}
	}
	return append(given, others...)
}

// fitName makes the name's cells hold a name, if they do not: the surname in the last, and the rest in the first.
func fitName(name string, cells []string, parts []int) {
	if sameWords(name, row{cells: cells}.name(parts)) {
		return
	}
	first, last := parts[0], parts[len(parts)-1]
	surname := cells[last]
	for _, part := range parts {
		cells[part] = ""
	}
	cells[first] = name
	if first == last {
		return
	}
	if given, kept := strings.CutSuffix(name, " "+surname); kept {
		cells[first], cells[last] = given, surname
	} else if family, given, ok := strings.Cut(name, ", "); ok {
		cells[first], cells[last] = given, family
	} else if space := strings.LastIndex(name, " "); space >= 0 {
		cells[first], cells[last] = name[:space], name[space+1:]
	}
}
