package gradebook

import (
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
	text, textErr := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	bold, boldErr := file.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	// At the right of a wide column, a number would seem to belong to the next heading.
	number, numberErr := file.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{Horizontal: "left"}})
	stream, err := file.NewStreamWriter(sheet)
	if err := errors.Join(textErr, boldErr, numberErr, err); err != nil {
		return nil, err
	}
	if err := t.layOut(stream); err != nil {
		return nil, err
	}
	style := bold
	for i, row := range append([][]any{cells(t.Headings)}, t.Rows...) {
		row = slices.Clone(row)
		for j, cell := range row {
			switch _, isNumber := cell.(int); {
			case isNumber:
				row[j] = excelize.Cell{StyleID: number, Value: cell}
			case cell == nil, cell == "":
				row[j] = nil
			default:
				row[j] = excelize.Cell{StyleID: style, Value: cell}
			}
		}
		if err := stream.SetRow(fmt.Sprint("A", i+1), row); err != nil {
			return nil, err
		}
		style = text
	}
	if err := stream.Flush(); err != nil {
		return nil, err
	}
	buffer, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

// layOut fits each column to its text, and keeps the headings in view.
func (t Table) layOut(stream *excelize.StreamWriter) error {
	for column, heading := range t.Headings {
		width := max(leastWidth, uniseg.StringWidth(heading))
		for _, row := range t.Rows {
			if text, ok := row[column].(string); ok {
				width = max(width, uniseg.StringWidth(text))
			}
		}
		if err := stream.SetColWidth(column+1, column+1, float64(min(width, mostWidth)+margin)); err != nil {
			return err
		}
	}
	return stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
}
