package roster

import (
	"slices"
	"strings"
	"unicode/utf8"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

var (
	// sumRows are the names of rows that sum up a column of marks.
	sumRows = []string{"pointspossible", "total", "totals", "average", "overallaverage"}
	// testStudents are Canvas's.
	testStudents = []string{"studenttest", "teststudent"}
)

// name joins a row's cells in the columns of the name.
func (r row) name(columns []int) string {
	var parts []string
	for _, column := range columns {
		if filled(r.cell(column)) {
			parts = append(parts, r.cell(column))
		}
	}
	return strings.Join(parts, " ")
}

func idKey(id string) string { return strings.ToLower(id) }

// dropNobodies takes out the rows that are no students.
func (s *sheet) dropNobodies(names []int) error {
	canvas, id := s.fromCanvas(), s.column(idHeadings...)
	var rows []row
	for _, r := range s.rows {
		name, hasID := r.name(names), filled(r.cell(id))
		switch key := headingKey(name); {
		case name == "" && (hasID || s.headings.width <= 1):
			return protocol.ErrListNoName.With("line", r.line)
		case name == "", !hasID && slices.Contains(sumRows, key), canvas && slices.Contains(testStudents, key):
			s.skip(r)
		default:
			rows = append(rows, r)
		}
	}
	switch s.rows = rows; {
	case len(rows) == 0:
		return protocol.ErrListEmpty
	case len(rows) > MaxStudents:
		return protocol.ErrTooManyStudents.With("max", MaxStudents)
	}
	return nil
}

// roster makes a student of each row, and checks that no two are the same.
func (s *sheet) roster(names []int, id int, gap *Gap) (game.Roster, error) {
	var list game.Roster
	var sources []int
	canvas := s.fromCanvas()
	for column, heading := range s.headings.cells {
		isName := slices.Contains(names, column)
		switch {
		case !filled(heading):
			continue
		case isName, column == id:
			sources = append(sources, column)
		case canvas && slices.Contains(canvasHeadings, headingKey(heading)):
			sources = append(sources, noColumn) // Canvas wants the column back, but not its cells
		default:
			continue
		}
		if tooLong(heading) {
			return game.Roster{}, protocol.ErrListCellTooLong.With("line", s.headings.line, "max", MaxName)
		}
		list.Columns = append(list.Columns, game.Column{Heading: heading, ID: !isName})
	}
	seen := make(map[string]int, len(s.rows))
	for _, r := range s.rows {
		// Text is cloned, so that the rest of the row is not kept in memory.
		student := game.Student{Name: strings.Clone(r.name(names)), ID: strings.Clone(r.cell(id))}
		for _, column := range sources {
			student.Cells = append(student.Cells, strings.Clone(r.cell(column)))
		}
		if len(sources) == 0 {
			student.Cells = []string{student.Name}
		}
		key, shown, twice := idKey(student.ID), student.ID, protocol.ErrListIDTwice
		if id == noColumn {
			key, shown, twice = identity.NameKey(student.Name), student.Name, protocol.ErrListNameTwice
		}
		switch {
		case tooLong(student.Name), tooLong(student.ID):
			return game.Roster{}, protocol.ErrListCellTooLong.With("line", r.line, "max", MaxName)
		case id != noColumn && student.ID == "":
			return game.Roster{}, protocol.ErrListNoID.With("line", r.line)
		case seen[key] > 0 && gap != nil: // the IDs would have told them apart
			return game.Roster{}, protocol.ErrListNoID.With("line", gap.Line)
		case seen[key] > 0:
			return game.Roster{}, twice.With("line", seen[key], "otherLine", r.line, "value", protocol.Quoted(shown))
		}
		list.Students, seen[key] = append(list.Students, student), r.line
	}
	return list, nil
}

func tooLong(cell string) bool { return utf8.RuneCountInString(cell) > MaxName }
