package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

const (
	separators = "\t;,|"
	// wholeLine is a control character, as the separator of a list that has none.
	wholeLine = '\x1f'
	// maxColumns bounds the cells kept of a row. Names and IDs come well before.
	maxColumns = 256
)

// row is a record that is not empty.
type row struct {
	line int
	// cells are cleaned, and end with the last that is filled.
	cells []string
	// width also counts the empty cells at the end.
	width int
	// prose is set if it has a comma and a space, as "Li, Sam" does.
	prose bool
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// sheet is a list cut into cells.
type sheet struct {
	// headings has no cells if the list has none.
	headings row
	rows     []row
	skipped  []Skipped
}

func (s *sheet) skip(r row) {
	text := []rune(r.cells[slices.IndexFunc(r.cells, filled)])
	s.skipped = append(s.skipped, Skipped{r.line, string(text[:min(len(text), MaxName)])})
}

func filled(cell string) bool { return cell != "" }

// hasText is false for a rule such as "-----", and for separators alone.
func hasText(cell string) bool { return strings.Trim(cell, separators+"-_=*`. ") != "" }

// label is what the teacher would call a column.
func (s *sheet) label(column int) string {
	if heading := s.headings.cell(column); heading != "" {
		return heading
	}
	return strconv.Itoa(column + 1)
}

// readSheet finds the separator and the headings, and cuts up the text.
func readSheet(text string, choice Choice) (*sheet, error) {
	headings, separator := findHeadings(text, choice)
	if headings.width <= 1 {
		separator = findSeparator(text, headings.line)
	}
	rows, err := readRows(text, separator, MaxStudents+maxPreamble+1)
	if err != nil {
		return nil, err
	}
	if len(rows) > MaxStudents+maxPreamble {
		return nil, protocol.ErrTooManyStudents.With("max", MaxStudents)
	}
	s := &sheet{headings: headings}
	for _, r := range rows {
		switch {
		case r.line == headings.line:
		case r.line < headings.line, slices.Equal(r.cells, headings.cells):
			s.skip(r)
		case headings.width > 1 && len(r.cells) > headings.width:
			return nil, protocol.ErrListExtraCells.With("line", r.line)
		default:
			s.rows = append(s.rows, r)
		}
	}
	if headings.width <= 1 && len(s.rows) > 0 {
		s.findUnknownHeadings(choice)
	}
	if len(s.rows) == 0 {
		return nil, protocol.ErrListEmpty
	}
	return s, nil
}

// findHeadings gives the early row with the most known headings, under any separator.
func findHeadings(text string, choice Choice) (headings row, separator rune) {
	most := 0
	for _, candidate := range separators {
		rows, _ := readRows(text, candidate, maxPreamble) // a wrong separator may well fail
		for i, r := range rows {
			known := countHeadings(r, choice)
			// One word could be a student's name, so it counts only near the top, and not in "Last, Anna".
			lone := known == 1 && (i > 3 || r.prose && slices.ContainsFunc(rows[i:], narrower(r)))
			if known > most && !lone {
				headings, separator, most = r, candidate, known
			}
		}
	}
	return headings, separator
}

func narrower(than row) func(row) bool { return func(r row) bool { return r.width < than.width } }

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

// findUnknownHeadings takes titles off the top of a list with no known headings,
// and a row that heads a column of IDs without being one.
func (s *sheet) findUnknownHeadings(choice Choice) {
	wide := len(s.rows[len(s.rows)-1].cells) > 1
	for len(s.rows) > 1 && len(s.rows[0].cells) == 1 {
		text, apart := s.rows[0].cells[0], s.rows[1].line > s.rows[0].line+1
		if isTitle := strings.HasSuffix(text, ":") || wide && (apart || strings.ContainsAny(text, ":0123456789")); !isTitle {
			break
		}
		s.skip(s.rows[0])
		s.rows = s.rows[1:]
	}
	first, rest := s.rows[0], s.rows[1:]
	if choice.Name == "" || len(rest) == 0 || slices.ContainsFunc(first.cells, likeID) {
		return
	}
	for column, cell := range first.cells {
		if filled(cell) && count(rest, column, likeID) == len(rest) {
			s.headings, s.rows = first, rest
		}
	}
}

// readRows gives up to limit rows. With an error, it gives those before it.
func readRows(text string, separator rune, limit int) ([]row, error) {
	source := &io.LimitedReader{R: strings.NewReader(text)}
	reader := newCSV(source, separator)
	reader.LazyQuotes = true // for Robert "Bob" Lee
	var rows []row
	for len(rows) < limit {
		// Quotes can join lines, so a row needs a bound of its own. The CSV reader reads ahead.
		source.N = 2 * MaxLine
		start := reader.InputOffset()
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		raw := text[start:reader.InputOffset()]
		line, _ := reader.FieldPos(0)
		switch {
		case err != nil, slices.ContainsFunc(record, spansLines) && !wellQuoted(raw, separator):
			return rows, protocol.ErrListQuote.With("line", line)
		case source.N == 0:
			return rows, lineTooLong(line)
		}
		r := row{line: line, width: len(record), prose: strings.Contains(raw, ", ")}
		last := -1
		for column, cell := range record[:min(len(record), maxColumns)] {
			if record[column] = typed.Clean(cell); filled(record[column]) {
				last = column
			}
		}
		if r.cells = slices.Clone(record[:last+1]); slices.ContainsFunc(r.cells, hasText) {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

func newCSV(source io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t' // it would trim tabs too
	return reader
}

func spansLines(cell string) bool { return strings.Contains(cell, "\n") }

// wellQuoted tells a cell with a line end in it from a stray quote, which would
// swallow the students after it.
func wellQuoted(record string, separator rune) bool {
	_, err := newCSV(strings.NewReader(record), separator).Read()
	return err == nil
}
