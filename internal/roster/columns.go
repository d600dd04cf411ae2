package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"highlow/game"
	"highlow/internal/protocol"
)

const (
	noColumn = -1
	// examples is how many cells of a column the teacher is shown.
	examples = 3
)

// column finds the first of the headings that the list has.
func (s *sheet) column(wanted ...key) int {
	for _, heading := range wanted {
		if column := slices.Index(s.keys, heading); column >= 0 {
			return column
		}
	}
	return noColumn
}

// width is the most cells in a row.
func (s *sheet) width() int {
	width := len(s.headings.cells)
	for _, r := range s.rows {
		width = max(width, len(r.cells))
	}
	return width
}

// describe shows the columns that have anything in them, for the teacher to choose from.
func (s *sheet) describe() []protocol.ListColumn {
	var columns []protocol.ListColumn
	for column := range s.width() {
		described := protocol.ListColumn{Number: column + 1, Heading: beginning(s.headings.cell(column))}
		for _, r := range s.rows {
			if filled(r.cell(column)) && len(described.Examples) < examples {
				described.Examples = append(described.Examples, beginning(r.cell(column)))
			}
		}
		if len(described.Examples) > 0 {
			columns = append(columns, described)
		}
	}
	return columns
}

// chosen finds a column by its number or its heading.
func (s *sheet) chosen(name string) (int, error) {
	name = strings.TrimSpace(name)
	if number, err := strconv.Atoi(name); err == nil && 1 <= number && number <= s.width() {
		return number - 1, nil
	}
	if column := s.column(keyOf(name)); column != noColumn && keyOf(name) != "" {
		return column, nil
	}
	return noColumn, protocol.ErrListNoSuchColumn.With("column", protocol.Quoted(name))
}

// nameColumns gives the columns that make a name, in the order of its parts.
func (s *sheet) nameColumns(choice Choice) ([]int, error) {
	if choice.Name != "" {
		return s.chosenNames(choice.Name)
	}
	if !s.hasHeadings() {
		return s.namesWithoutHeadings()
	}
	whole, given, family := s.column(known.Whole...), s.column(known.Given...), s.column(known.Family...)
	if s.column("githubusername") != noColumn && s.column("identifier") != noColumn {
		whole = s.column("identifier") // GitHub Classroom's Name is whatever the student calls themselves there
	}
	for _, columns := range [][]int{
		{given, family, s.column(known.SecondFamily...)},
		{given, family},
		{s.column("vorname"), s.column("name")}, // beside Vorname, Name is the surname
		{whole},
	} {
		if !slices.Contains(columns, noColumn) {
			return columns, nil
		}
	}
	// Half a name will do only where no other column could be the other half.
	if half := max(given, family); half != noColumn && !s.hasUnknownWords() {
		return []int{half}, nil
	}
	return nil, protocol.ErrListNoNameColumn.With("line", s.headings.line)
}

// hasUnknownWords reports whether a column under an unknown heading could hold names.
func (s *sheet) hasUnknownWords() bool {
	for column, heading := range s.keys {
		if !known.headings[heading] && s.mostly(column, likeName) {
			return true
		}
	}
	return false
}

func (s *sheet) chosenNames(names string) ([]int, error) {
	var columns []int
	for name := range strings.SplitSeq(names, ",") {
		column, err := s.chosen(name)
		if err != nil {
			if whole, err := s.chosen(names); err == nil { // a heading such as "Last, First"
				return []int{whole}, nil
			}
			return nil, err
		}
		if !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
	}
	return columns, nil
}

// namesWithoutHeadings takes the one column that is mostly words or, failing
// that, the first that is mostly words with digits.
func (s *sheet) namesWithoutHeadings() ([]int, error) {
	width := s.width()
	if width == 1 {
		return []int{0}, nil
	}
	var wordy, lettered []int
	for column := range width {
		if s.mostly(column, likeName) {
			wordy = append(wordy, column)
		} else if s.mostly(column, hasLetters) {
			lettered = append(lettered, column)
		}
	}
	switch {
	case len(wordy) > 1:
		return nil, protocol.ErrListWhichNames.With("line", s.rows[0].line)
	case len(wordy) == 1:
		return wordy, nil
	case len(lettered) > 0:
		return lettered[:1], nil
	}
	return nil, protocol.ErrListNoNameColumn.With("line", s.rows[0].line)
}

func hasLetters(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !isAddress(cell)
}

func isAddress(cell string) bool { return strings.Contains(cell, "@") }

func likeName(cell string) bool {
	return hasLetters(cell) && !strings.ContainsFunc(cell, unicode.IsDigit)
}

func likeID(cell string) bool {
	return strings.ContainsAny(cell, "@0123456789") && !strings.Contains(cell, " ")
}

// count is how many rows have such a cell in a column.
func count(rows []row, column int, such func(string) bool) int {
	n := 0
	for _, r := range rows {
		if such(r.cell(column)) {
			n++
		}
	}
	return n
}

func (s *sheet) mostly(column int, such func(string) bool) bool {
	return 2*count(s.rows, column, such) > len(s.rows)
}

// idColumn gives the column of IDs, or noColumn. It is the one with most of the IDs that
// the class has already, so that a newcomer with a gap changes nothing, or else the fullest.
func (s *sheet) idColumn(choice Choice, names []int, class game.Roster) (int, error) {
	switch {
	case strings.EqualFold(choice.ID, "none"):
		return noColumn, nil
	case choice.ID != "":
		return s.chosen(choice.ID)
	case !s.hasHeadings():
		return s.idsWithoutHeadings(names)
	}
	headings := slices.Concat(known.IDs...)
	for _, column := range class.Columns { // one that the teacher chose last time
		if column.ID && !known.Canvas.has(column.Heading) {
			headings = append(headings, keyOf(column.Heading))
		}
	}
	ids := map[string]bool{}
	for _, student := range completed(class).Students {
		for _, cell := range student.Cells { // among which are their IDs of every kind
			ids[idKey(cell)] = filled(cell)
		}
	}
	best, mostKnown, mostFilled := noColumn, 0, 0
	for _, heading := range headings {
		column := s.column(heading)
		if column == noColumn || slices.Contains(names, column) {
			continue
		}
		inClass := count(s.rows, column, func(id string) bool { return ids[idKey(id)] })
		given := count(s.rows, column, filled)
		if inClass > mostKnown || inClass == mostKnown && given > mostFilled {
			best, mostKnown, mostFilled = column, inClass, given
		}
	}
	return best, nil
}

// idsWithoutHeadings takes the first column that is mostly IDs. Row numbers before the name are none.
func (s *sheet) idsWithoutHeadings(names []int) (int, error) {
	first := s.rows[0]
	for column := range s.width() {
		numbering := column < names[0] && strings.TrimRight(first.cell(column), ".)") == "1"
		if numbering || slices.Contains(names, column) || 2*count(s.rows, column, likeID) < len(s.rows) {
			continue
		}
		if likeName(first.cell(column)) { // headings, but none that is known
			return noColumn, protocol.ErrListNoNameColumn.With("line", first.line)
		}
		return column, nil
	}
	return noColumn, nil
}
