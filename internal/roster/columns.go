package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

const noColumn = -1

// The headings that are known, as headingKey gives them, the most wanted first.
var (
	wholeNames  = strings.Fields("studentname fullname studentfullname pupilname name student pupil learner displayname names students pupils")
	givenNames  = strings.Fields("firstname forename givenname studentfirstname legalforename first firstnames forenames givennames vorname prénom")
	familyNames = strings.Fields("lastname surname familyname studentlastname legalsurname last nachname nom")
	idHeadings  = strings.Fields("studentid studentnumber studentno idnumber sisuserid id emailaddress email")

	knownHeadings = slices.Concat(wholeNames, givenNames, familyNames, idHeadings)
	// canvasHeadings must all be in a file that Canvas imports, if it exported them.
	canvasHeadings = strings.Fields("id sisuserid sisloginid section")
)

// headingKey makes "E-mail address" and "EMAIL_ADDRESS" equal.
func headingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, typed.Fold(heading))
}

// countHeadings counts the cells that are known or chosen headings.
func countHeadings(r row, choice Choice) (known int) {
	var chosen []string
	for _, column := range append(strings.Split(choice.Name, ","), choice.Name, choice.ID) {
		if key := headingKey(column); strings.ContainsFunc(key, unicode.IsLetter) && key != "none" {
			chosen = append(chosen, key)
		}
	}
	for _, cell := range r.cells {
		if key := headingKey(cell); slices.Contains(knownHeadings, key) || slices.Contains(chosen, key) {
			known++
		}
	}
	return known
}

// column finds the first of the headings that the list has.
func (s *sheet) column(keys ...string) int {
	for _, key := range keys {
		if column := slices.IndexFunc(s.headings.cells, func(cell string) bool { return headingKey(cell) == key }); column >= 0 {
			return column
		}
	}
	return noColumn
}

func (s *sheet) fromCanvas() bool {
	return s.column("student", "lastname") != noColumn && s.column("id") != noColumn && s.column("section") != noColumn
}

// width is the most cells in a row.
func (s *sheet) width() int {
	width := len(s.headings.cells)
	for _, r := range s.rows {
		width = max(width, len(r.cells))
	}
	return width
}

// chosen finds a column by its number or its heading.
func (s *sheet) chosen(name string) (int, error) {
	name = strings.TrimSpace(name)
	if number, err := strconv.Atoi(name); err == nil && 1 <= number && number <= s.width() {
		return number - 1, nil
	}
	if column := s.column(headingKey(name)); column != noColumn && headingKey(name) != "" {
		return column, nil
	}
	return noColumn, protocol.ErrListNoSuchColumn.With("column", protocol.Quoted(name))
}

// nameColumns gives the columns that make a name, in the order of its parts.
func (s *sheet) nameColumns(choice Choice) ([]int, error) {
	if choice.Name != "" {
		return s.chosenNames(choice.Name)
	}
	if s.headings.width <= 1 {
		return s.guessNames()
	}
	whole, given, family := s.column(wholeNames...), s.column(givenNames...), s.column(familyNames...)
	switch {
	case given != noColumn && family != noColumn:
		return []int{given, family}, nil
	case whole != noColumn && s.column("vorname") != noColumn: // there, Name is the surname
		return []int{given, whole}, nil
	case whole != noColumn:
		return []int{whole}, nil
	case given != noColumn:
		return []int{given}, nil
	case family != noColumn && len(s.headings.cells) == 1:
		return []int{family}, nil
	}
	return nil, protocol.ErrListNoNameColumn.With("line", s.headings.line)
}

func (s *sheet) chosenNames(names string) (columns []int, err error) {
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

// guessNames is for a list without headings: the one column that is mostly words
// or, failing that, the first that is mostly words with digits.
func (s *sheet) guessNames() ([]int, error) {
	width := s.width()
	if width == 1 {
		return []int{0}, nil
	}
	var words, lettered []int
	for column := range width {
		if 2*count(s.rows, column, likeName) > len(s.rows) {
			words = append(words, column)
		} else if 2*count(s.rows, column, hasLetters) > len(s.rows) {
			lettered = append(lettered, column)
		}
	}
	switch {
	case len(words) > 1:
		return nil, protocol.ErrListWhichNames.With("line", s.rows[0].line)
	case len(words) == 1:
		return words, nil
	case len(lettered) > 0:
		return lettered[:1], nil
	}
	return nil, protocol.ErrListNoNameColumn.With("line", s.rows[0].line)
}

func hasLetters(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !strings.Contains(cell, "@")
}

func likeName(cell string) bool {
	return hasLetters(cell) && !strings.ContainsFunc(cell, unicode.IsDigit)
}

func likeID(cell string) bool {
	return strings.ContainsAny(cell, "@0123456789") && !strings.Contains(cell, " ")
}

// count is how many rows have such a cell in a column.
func count(rows []row, column int, such func(string) bool) (n int) {
	for _, r := range rows {
		if such(r.cell(column)) {
			n++
		}
	}
	return n
}

// idColumn gives the column of IDs, or noColumn and perhaps the gap that is to blame.
func (s *sheet) idColumn(choice Choice, names []int) (id int, gap *Gap, err error) {
	switch {
	case strings.EqualFold(choice.ID, "none"):
		return noColumn, nil, nil
	case choice.ID != "":
		id, err = s.chosen(choice.ID)
		return id, nil, err
	case s.headings.width <= 1:
		id, err = s.guessID(names)
		return id, nil, err
	}
	for _, key := range idHeadings {
		column := s.column(key)
		switch n := count(s.rows, column, filled); {
		case n == len(s.rows):
			return column, nil, nil
		case n > 0 && gap == nil:
			empty := slices.IndexFunc(s.rows, func(r row) bool { return r.cell(column) == "" })
			gap = &Gap{s.label(column), s.rows[empty].line}
		}
	}
	return noColumn, gap, nil
}

// guessID is for a list without headings: the first column that is mostly IDs.
// Row numbers before the name are none.
func (s *sheet) guessID(names []int) (int, error) {
	for column := range s.width() {
		numbering := column < names[0] && strings.TrimRight(s.rows[0].cell(column), ".)") == "1"
		if numbering || slices.Contains(names, column) || 2*count(s.rows, column, likeID) < len(s.rows) {
			continue
		}
		if first := s.rows[0]; likeName(first.cell(column)) { // headings, but none that is known
			return noColumn, protocol.ErrListNoNameColumn.With("line", first.line)
		}
		return column, nil
	}
	return noColumn, nil
}
