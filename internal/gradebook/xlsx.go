package gradebook

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"
)

const (
	sheet = "Sheet1"
	// textFormat is the built-in number format "@", which keeps 004217 as it is
	// even when the cell is edited.
	textFormat = 49
	// The widths of a column, in characters.
	leastWidth, mostWidth, margin = 4, 40, 3
)

// XLSX writes the table as a workbook, in which text stays text and is never a formula.
func (t Table) XLSX() (data []byte, err error) {
	file := excelize.NewFile()
	defer func() { err = errors.Join(err, file.Close()) }()
	stream, err := file.NewStreamWriter(sheet)
	if err != nil {
		return nil, err
	}
	bold, err := file.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	headingsInView := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	err = errors.Join(err, t.fitColumns(file, stream), stream.SetPanes(headingsInView),
		stream.SetRow("A1", cells(t.Headings), excelize.RowOpts{StyleID: bold}))
	for i, row := range t.Rows {
		err = errors.Join(err, stream.SetRow(fmt.Sprint("A", i+2), row))
	}
	var workbook bytes.Buffer
	err = errors.Join(err, stream.Flush(), file.Write(&workbook))
	return workbook.Bytes(), err
}

// fitColumns gives each column the width and the style of what it holds.
func (t Table) fitColumns(file *excelize.File, stream *excelize.StreamWriter) error {
	texts, textsErr := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	// At the right of a wide column, a number would seem to belong to the next heading.
	numbers, numbersErr := file.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{Horizontal: "left"}})
	err := errors.Join(textsErr, numbersErr)
	for i, heading := range slices.Backward(t.Headings) { // the library writes the last that was set first
		style, width := numbers, max(leastWidth, uniseg.StringWidth(heading))
		for _, row := range t.Rows {
			if text, ok := row[i].(string); ok {
				style, width = texts, max(width, uniseg.StringWidth(text))
			}
		}
		column, width := i+1, min(width, mostWidth)+margin
		err = errors.Join(err, stream.SetColStyle(column, column, style),
			stream.SetColWidth(column, column, float64(width)))
	}
	return err
}
