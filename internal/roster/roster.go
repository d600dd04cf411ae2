// Package roster reads a class list as teachers have it: one name a line, cells
// pasted from a spreadsheet, or a file from Canvas, Moodle or Excel.
package roster

import (
	"strings"
	"unicode/utf8"

	"highlow/game"
	"highlow/internal/protocol"
)

// The limits of a list.
const (
	MaxStudents = 2000
	// MaxName is the most characters in a name or an ID.
	MaxName = 80
	// MaxLine is in bytes.
	MaxLine = 16 << 10

	maxLines = 10_000
	maxBytes = 8 << 20
	// maxPreamble is how many rows may be titles, headings and other non-students.
	maxPreamble = 20
)

// Choice overrides the columns that would be found. A column is given by its
// heading, or by its number from 1.
type Choice struct {
	// Name is the columns that make the name, in order, with commas between them.
	Name string
	// ID is one column, or "none".
	ID string
}

// List is what was understood.
type List struct {
	// Roster has no Columns if the list has no headings. A student's one cell is then the name.
	game.Roster
	// NameColumns and IDColumn are headings, or numbers where there are none.
	// IDColumn is empty if the students have no IDs.
	NameColumns []string
	IDColumn    string
	// Gap is set when there are no IDs only because a row lacks one.
	Gap *Gap
	// Skipped is the rows that are neither empty, the headings nor students.
	Skipped []Skipped
}

// Gap is the first line with an empty cell in a column of IDs.
type Gap struct {
	Column string `json:"column"`
	Line   int    `json:"line"`
}

// Skipped is a row that is nobody, such as a title.
type Skipped struct {
	Line int `json:"line"`
	// Text is how the row begins.
	Text string `json:"text"`
}

// Reader collects a list line by line. Its zero value is ready for use.
type Reader struct {
	text        strings.Builder
	lines, rows int
	// inQuotes is set while a cell seems to run on over a line end.
	inQuotes bool
	err      error
}

// Add takes the next line, also an empty one, without its "\n". It refuses what
// is not UTF-8 or is clearly past a limit. A refusal is final: the text is let go,
// and every later call repeats it.
func (r *Reader) Add(line string) error {
	for part := range strings.SplitSeq(strings.TrimRight(line, "\r"), "\r") {
		if r.err == nil {
			r.err = r.add(strings.TrimPrefix(part, "\uFEFF"))
		}
	}
	if r.err != nil {
		r.text.Reset()
	}
	return r.err
}

func (r *Reader) add(line string) error {
	r.lines++
	if !r.inQuotes && strings.Trim(line, separators+`" `) != "" {
		r.rows++
	}
	r.inQuotes = r.inQuotes != (strings.Count(line, `"`)%2 == 1)
	switch {
	case len(line) > MaxLine:
		return lineTooLong(r.lines)
	case strings.ContainsRune(line, utf8.RuneError), strings.ContainsRune(line, 0):
		// Besides bad bytes, this is what a browser makes of them, and UTF-16.
		return protocol.ErrListNotUTF8.With("line", r.lines)
	case r.rows > MaxStudents+maxPreamble:
		return protocol.ErrTooManyStudents.With("max", MaxStudents)
	case r.lines > maxLines, r.text.Len()+len(line) > maxBytes:
		return protocol.ErrListTooBig.With("lines", maxLines, "mib", maxBytes>>20)
	}
	r.text.WriteString(line)
	r.text.WriteByte('\n')
	return nil
}

func lineTooLong(line int) error {
	return protocol.ErrListLineTooLong.With("line", line, "kib", MaxLine>>10)
}

// List reads the lines that were added. Every error is a refusal.
func (r *Reader) List(choice Choice) (List, error) {
	if r.err != nil {
		return List{}, r.err
	}
	s, err := readSheet(r.text.String(), choice)
	if err != nil {
		return List{}, err
	}
	names, err := s.nameColumns(choice)
	if err != nil {
		return List{}, err
	}
	if err := s.dropNobodies(names); err != nil {
		return List{}, err
	}
	id, gap, err := s.idColumn(choice, names)
	if err != nil {
		return List{}, err
	}
	list := List{Gap: gap, Skipped: s.skipped}
	for _, column := range names {
		list.NameColumns = append(list.NameColumns, s.label(column))
	}
	if id != noColumn {
		list.IDColumn = s.label(id)
	}
	if list.Roster, err = s.roster(names, id, gap); err != nil {
		return List{}, err
	}
	return list, nil
}
