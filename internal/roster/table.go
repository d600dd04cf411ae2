package roster

import (
	"slices"
	"strings"

	"highlow/game"
)

// Table gives a class's names and IDs back under the list's own headings, a row for
// each student. One who was renamed, or came from another kind of list, is fitted in.
func Table(class game.Roster) (headings []string, rows [][]string) {
	columns := slices.Clone(class.Columns)
	if len(nameParts(columns)) == 0 {
		columns = append(columns, game.Column{Heading: "Name"})
	}
	// An ID that came with no heading goes with the first that had one.
	usualID := noColumn
	for _, student := range class.Students {
		if usualID == noColumn {
			usualID = idCell(columns, student)
		}
	}
	if usualID == noColumn && slices.ContainsFunc(class.Students, func(s game.Student) bool { return s.ID != "" }) {
		usualID, columns = len(columns), append(columns, game.Column{Heading: "ID", ID: true})
	}
	for _, column := range columns {
		headings = append(headings, column.Heading)
	}
	parts := nameParts(columns)
	for _, student := range class.Students {
		cells := make([]string, len(columns))
		if len(student.Cells) > 1 { // a lone cell is a whole name, whatever the first column is
			copy(cells, student.Cells)
		}
		if student.ID != "" && idCell(columns, student) == noColumn {
			cells[usualID] = student.ID
		}
		if !sameWords(student.Name, row{cells: cells}.name(parts)) {
			fitName(student.Name, cells, parts)
		}
		rows = append(rows, cells)
	}
	return headings, rows
}

// nameParts gives the columns of the name, with given names first.
func nameParts(columns []game.Column) []int {
	var given, others []int
	for i, column := range columns {
		if slices.Contains(givenNames, headingKey(column.Heading)) && !column.ID {
			given = append(given, i)
		} else if !column.ID {
			others = append(others, i)
		}
	}
	return append(given, others...)
}

func sameWords(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.FieldsSeq(a)), slices.Sorted(strings.FieldsSeq(b)))
}

// fitName puts the surname in the last of the name's cells, and the rest in the first.
func fitName(name string, cells []string, parts []int) {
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
