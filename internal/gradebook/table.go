// Package gradebook writes a contest's or a class's marks for a spreadsheet. Its
// headings and marks are a file format, and so are not worded by package view.
package gradebook

import (
	"encoding/csv"
	"strconv"
	"strings"

	"highlow/internal/spreadsheet"
)

// Table is a sheet. A cell is a string, an int, or nil for a blank.
type Table struct {
	Headings []string
	Rows     [][]any
}

// canvasSplitNames begins Canvas's layout with two columns for the name. Older
// Canvas compares that first cell exactly, so no byte-order mark may come before it.
const canvasSplitNames = "LastName"

// CSV writes the table as RFC 4180 has it.
func (t Table) CSV() string {
	var text strings.Builder
	if len(t.Headings) == 0 || t.Headings[0] != canvasSplitNames {
		text.WriteString(spreadsheet.ByteOrderMark)
	}
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	for _, row := range append([][]any{cells(t.Headings)}, t.Rows...) {
		record := make([]string, len(row))
		for i, cell := range row {
			switch value := cell.(type) {
			case string:
				record[i] = spreadsheet.Inert(value)
			case int:
				record[i] = strconv.Itoa(value)
			}
		}
		_ = writer.Write(record) // a Builder takes everything
	}
	writer.Flush()
	return text.String()
}

// cells leaves a blank for an empty text.
func cells(texts []string) []any {
	row := make([]any, len(texts))
	for i, text := range texts {
		if text != "" {
			row[i] = text
		}
	}
	return row
}
