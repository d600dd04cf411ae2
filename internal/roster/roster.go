// Package roster reads a class list as teachers have it, and reconciles it with a class.
// A list is one name a line, cells pasted from a spreadsheet, or a school system's file.
package roster

import (
	"slices"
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
	maxRows     = MaxStudents + maxPreamble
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
	// Roster has no Columns if the list has no headings.
	game.Roster
	// Found is all of the list's columns, with what each is used for.
	Found []protocol.ListColumn
	// Skipped is the rows that are neither empty, the headings nor students.
	Skipped []protocol.ListLine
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
	case r.rows > maxRows:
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

// List reads the lines that were added, as a list for a class. Every error is a refusal.
// Where other columns might put it right, the list comes with it, and has only Found.
func (r *Reader) List(choice Choice, class game.Roster) (List, error) {
	if r.err != nil {
		return List{}, r.err
	}
	s, err := readSheet(r.text.String(), choice)
	if err != nil {
		return List{}, err
	}
	list, err := s.list(choice, class)
	if err != nil && s.width() > 1 {
		list.Found = s.describe()
	}
	return list, err
}

func (s *sheet) list(choice Choice, class game.Roster) (List, error) {
	names, err := s.nameColumns(choice)
	if err != nil {
		return List{}, err
	}
	if err := s.dropNobodies(names); err != nil {
		return List{}, err
	}
	id, err := s.idColumn(choice, names, class)
	if err != nil {
		return List{}, err
	}
	students, err := s.roster(names, id)
	if err != nil {
		return List{}, err
	}
	list := List{Roster: students, Found: s.describe(), Skipped: s.skipped}
	for i, column := range list.Found {
		list.Found[i].NamePart = 1 + slices.Index(names, column.Number-1)
		list.Found[i].ID = id == column.Number-1
	}
	return list, nil
}
