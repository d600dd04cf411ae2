package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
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

func filled(cell string) bool { return cell != "" }

// hasText is false for a rule such as "-----", and for separators alone.
func hasText(cell string) bool { return strings.Trim(cell, separators+"-_=*`\". ") != "" }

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
		cells := cleanCells(record)
		if slices.ContainsFunc(cells, hasText) {
			rows = append(rows, row{line: line, cells: cells, width: len(record), prose: strings.Contains(raw, ", ")})
		}
	}
	return rows, nil
}

// cleanCells cleans a record in place, and copies it up to its last filled cell.
func cleanCells(record []string) []string {
	end := 0
	for column, cell := range record[:min(len(record), maxColumns)] {
		record[column] = typed.Clean(cell)
		if filled(record[column]) {
			end = column + 1
		}
	}
	return slices.Clone(record[:end])
}

func newCSV(source io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(source)
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.ReuseRecord = true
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
