package roster

import (
	"slices"
	"strings"
	"unicode"

	"highlow/internal/protocol"
)

// loneHeadingRows is how near the top a single known word counts as a heading. It could be a student's name.
const loneHeadingRows = 4

// sheet is a list cut into cells.
type sheet struct {
	// headings has no cells if the list has none, and keys has the key of each.
	headings row
	keys     keys
	rows     []row
	skipped  []protocol.ListLine
}

// hasHeadings is false for a lone heading too, which may be a title above any number of columns.
func (s *sheet) hasHeadings() bool { return s.headings.width > 1 }

func (s *sheet) setHeadings(headings row) {
	s.headings = headings
	s.keys = make(keys, len(headings.cells))
	for column, heading := range headings.cells {
		s.keys[column] = keyOf(heading)
	}
}

func (s *sheet) skip(r row) {
	text := r.cell(slices.IndexFunc(r.cells, filled))
	s.skipped = append(s.skipped, protocol.ListLine{Line: r.line, Text: beginning(text)})
}

// beginning copies as much of a cell as is worth showing.
func beginning(cell string) string {
	letters := []rune(cell)
	return string(letters[:min(len(letters), MaxName)])
}

// readSheet finds the separator and the headings, and cuts up the text.
func readSheet(text string, choice Choice) (*sheet, error) {
	headings, separator := findHeadings(text, choice)
	s := &sheet{}
	s.setHeadings(headings)
	var rows []row
	var areAddresses bool
	if !s.hasHeadings() {
		separator = findSeparator(text, headings.line)
		rows, areAddresses = readAddresses(text)
	}
	if !areAddresses {
		var err error
		rows, err = readRows(text, separator, maxRows+1)
		if err != nil {
			return nil, err
		}
	}
	if err := s.takeRows(rows); err != nil {
		return nil, err
	}
	if !s.hasHeadings() {
		s.skipTitles()
		s.findChosenHeadings(choice)
	}
	if areAddresses {
		s.setHeadings(row{cells: []string{nameHeading, addressHeading}, width: 2})
	}
	return s, nil
}

// takeRows keeps the rows below the headings, of which there must be one.
func (s *sheet) takeRows(rows []row) error {
	if len(rows) > maxRows {
		return protocol.ErrTooManyStudents.With("max", MaxStudents)
	}
	for _, r := range rows {
		switch {
		case r.line == s.headings.line:
		case r.line < s.headings.line, slices.Equal(r.cells, s.headings.cells):
			s.skip(r)
		case s.hasHeadings() && len(r.cells) > s.headings.width:
			return protocol.ErrListExtraCells.With("line", r.line)
		default:
			s.rows = append(s.rows, r)
		}
	}
	if len(s.rows) == 0 {
		return protocol.ErrListEmpty
	}
	return nil
}

// findHeadings gives the early row with the most known headings, under any separator.
func findHeadings(text string, choice Choice) (headings row, separator rune) {
	chosen := choice.headings()
	most := 0
	for _, candidate := range separators {
		rows, _ := readRows(text, candidate, maxPreamble) // a wrong separator may well fail
		for i, r := range rows {
			found := knownHeadings(r, chosen)
			oneWord := len(found) == 1 && !strings.Contains(found[0], " ")
			narrower := func(later row) bool { return later.width < r.width }
			likeStudent := i >= loneHeadingRows || r.prose && slices.ContainsFunc(rows[i:], narrower) // "Last, Anna"
			if len(found) > most && (!oneWord || !likeStudent) {
				headings, separator, most = r, candidate, len(found)
			}
		}
	}
	return headings, separator
}

// headings gives the columns that are chosen by heading, not by number.
func (c Choice) headings() keys {
	var chosen keys
	for _, column := range append(strings.Split(c.Name, ","), c.Name, c.ID) {
		if strings.ContainsFunc(column, unicode.IsLetter) && keyOf(column) != "none" {
			chosen = append(chosen, keyOf(column))
		}
	}
	return chosen
}

// knownHeadings gives the cells that are known or chosen headings.
func knownHeadings(r row, chosen keys) []string {
	var found []string
	for _, cell := range r.cells {
		if heading := keyOf(cell); known.headings[heading] || slices.Contains(chosen, heading) {
			found = append(found, cell)
		}
	}
	return found
}

// findSeparator is for the rows after a line, when no headings tell. A tab always
// separates. Anything else must do so in half the rows, and not as in "Li, Sam".
func findSeparator(text string, after int) rune {
	for _, candidate := range separators {
		rows, _ := readRows(text, candidate, MaxStudents)
		rows = slices.DeleteFunc(rows, func(r row) bool { return r.line <= after })
		divided := 0
		for _, r := range rows {
			if r.width > 1 && (candidate != ',' || !r.prose || slices.ContainsFunc(r.cells, likeID)) {
				divided++
			}
		}
		if divided > 0 && (candidate == '\t' || 2*divided >= len(rows)) {
			return candidate
		}
	}
	return wholeLine
}

// skipTitles takes titles off the top of a list with no known headings: what ends with a
// colon and, above several columns, a lone cell that stands apart or has a digit.
func (s *sheet) skipTitles() {
	wide := len(s.rows[len(s.rows)-1].cells) > 1
	for len(s.rows) > 1 {
		first := s.rows[0]
		apart := s.rows[1].line > first.line+1
		lone := wide && len(first.cells) == 1 && (apart || strings.ContainsAny(first.cell(0), ":0123456789"))
		if !lone && !strings.HasSuffix(first.cell(0), ":") {
			return
		}
		s.skip(first)
		s.rows = s.rows[1:]
	}
}

// findChosenHeadings is for columns that were chosen by number. The first row
// holds their headings if it stands above a column of IDs without being one.
func (s *sheet) findChosenHeadings(choice Choice) {
	first, rest := s.rows[0], s.rows[1:]
	if choice.Name == "" || len(rest) == 0 {
		return
	}
	for column, cell := range first.cells {
		ids := count(rest, column, likeID)
		if likeName(cell) && ids > 0 && ids == count(rest, column, filled) {
			s.setHeadings(first)
			s.rows = rest
			return
		}
	}
}
