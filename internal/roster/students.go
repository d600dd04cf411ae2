package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"highlow/game"
	"highlow/internal/protocol"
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

// dropNobodies takes out the rows that are no students: totals, test students, and the labelled rows that stand above
// the first student, such as Google Classroom's dates and points, which have half a name and no ID.
func (s *sheet) dropNobodies(names []int) error {
	canvas := isCanvasGradebook(s.headings.cells)
	var ids []int
	for column, heading := range s.keys {
		if slices.Contains(slices.Concat(known.IDs...), heading) {
			ids = append(ids, column)
		}
	}
	anyID := slices.ContainsFunc(s.rows, func(r row) bool { return filled(r.name(ids)) })
	var rows []row
	for _, r := range s.rows {
		name, hasID := r.name(names), filled(r.name(ids))
		isLabel := len(rows) == 0 && anyID && len(names) > 1 && slices.Contains(r.cells, name)
		switch {
		case name == "" && (hasID || !s.hasHeadings()):
			return protocol.ErrListNoName.With("line", r.line)
		case name == "", !hasID && (isLabel || known.Totals.has(name)), canvas && known.TestStudents.has(name):
			s.skip(r)
		default:
			rows = append(rows, r)
		}
	}
	switch {
	case len(rows) == 0:
		return protocol.ErrListEmpty
	case len(rows) > MaxStudents:
		return protocol.ErrTooManyStudents.With("max", MaxStudents)
	}
	s.rows = rows
	return nil
}

// keptColumns gives the columns that are stored, and where in a row each one's cell is.
func (s *sheet) keptColumns(names []int, id int) (columns []game.Column, sources []int, err error) {
	canvas := isCanvasGradebook(s.headings.cells)
	for column, heading := range s.headings.cells {
		isName := slices.Contains(names, column)
		switch {
		case !filled(heading):
			continue
		case isName, column == id:
			sources = append(sources, column)
		case canvas && known.Canvas.has(heading):
			sources = append(sources, noColumn) // Canvas wants the column back, but not its cells
		default:
			continue
		}
		if tooLong(heading) {
			return nil, nil, protocol.ErrListCellTooLong.With("line", s.headings.line, "max", MaxName)
		}
		columns = append(columns, game.Column{Heading: heading, ID: !isName})
	}
	return columns, sources, nil
}

// roster makes a student of each row.
func (s *sheet) roster(names []int, id int) (game.Roster, error) {
	columns, sources, err := s.keptColumns(names, id)
	if err != nil {
		return game.Roster{}, err
	}
	list := game.Roster{Columns: columns}
	for _, r := range s.rows {
		if err := r.mendID(id); err != nil {
			return game.Roster{}, err
		}
		// Text is cloned, so that the rest of the row is not kept in memory.
		student := game.Student{Name: strings.Clone(r.name(names)), ID: strings.Clone(r.cell(id))}
		if tooLong(student.Name) || tooLong(student.ID) {
			return game.Roster{}, protocol.ErrListCellTooLong.With("line", r.line, "max", MaxName)
		}
		if id != noColumn && r.width == 1 && !s.hasHeadings() { // it may as well be a title
			return game.Roster{}, protocol.ErrListNoID.With("line", r.line)
		}
		for _, column := range sources {
			student.Cells = append(student.Cells, strings.Clone(r.cell(column)))
		}
		list.Students = append(list.Students, student)
	}
	return list, s.checkDistinct(list.Students)
}

// What a spreadsheet makes of an ID that it takes for a number.
var (
	withDecimals = regexp.MustCompile(`^(\d+)[.,]00?$`)
	rounded      = regexp.MustCompile(`(?i)^\d([.,]\d+e\+?|e\+)\d+$`)
)

// mendID takes the decimals off an ID such as 40211.0, and refuses one such as 2.02612E+11, whose digits are lost.
func (r row) mendID(column int) error {
	if rounded.MatchString(r.cell(column)) {
		return protocol.ErrListRoundedID.With("line", r.line, "value", protocol.Quoted(r.cell(column)))
	}
	if whole := withDecimals.FindStringSubmatch(r.cell(column)); whole != nil {
		r.cells[column] = whole[1]
	}
	return nil
}

// checkDistinct refuses two rows with one ID, or with one name and no ID.
func (s *sheet) checkDistinct(students []game.Student) error {
	type identifier struct{ id, name string }
	lines := make(map[identifier]int, len(students))
	for i, student := range students {
		who, shown, twice := identifier{id: strings.ToLower(student.ID)}, student.ID, protocol.ErrListIDTwice
		if student.ID == "" {
			who, shown, twice = identifier{name: nameKey(student.Name)}, student.Name, protocol.ErrListNameTwice
		}
		line := s.rows[i].line
		if earlier, seen := lines[who]; seen {
			return twice.With("line", earlier, "otherLine", line, "value", protocol.Quoted(shown))
		}
		lines[who] = line
	}
	return nil
}

func tooLong(cell string) bool { return utf8.RuneCountInString(cell) > MaxName }
