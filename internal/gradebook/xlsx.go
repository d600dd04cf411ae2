package gradebook

import (
	"errors"
	"fmt"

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
	styles, err := addStyles(file)
	if err != nil {
		return nil, err
	}
	stream, err := file.NewStreamWriter(sheet)
	if err != nil {
		return nil, err
	}
	if err := t.layOut(stream); err != nil {
		return nil, err
	}
	for i, row := range t.withHeadings() {
		isHeadings := i == 0
		if err := stream.SetRow(fmt.Sprint("A", i+1), styles.apply(row, isHeadings)); err != nil {
			return nil, err
		}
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

// styles are the numbers of a workbook's cell styles.
type styles struct{ heading, text, number int }

func addStyles(file *excelize.File) (styles, error) {
	heading, headingErr := file.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	text, textErr := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	// At the right of a wide column, a number would seem to belong to the next heading.
	number, numberErr := file.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{Horizontal: "left"}})
	return styles{heading, text, number}, errors.Join(headingErr, textErr, numberErr)
}

// apply gives each filled cell of a row its style.
func (s styles) apply(row []any, isHeadings bool) []any {
	styled := make([]any, len(row))
	for i, value := range row {
		_, isNumber := value.(int)
		switch {
		case value == nil, value == "":
		case isHeadings:
			styled[i] = excelize.Cell{StyleID: s.heading, Value: value}
		case isNumber:
			styled[i] = excelize.Cell{StyleID: s.number, Value: value}
		default:
			styled[i] = excelize.Cell{StyleID: s.text, Value: value}
		}
	}
	return styled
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
		width = min(width, mostWidth) + margin
		if err := stream.SetColWidth(column+1, column+1, float64(width)); err != nil {
			return err
		}
	}
	return stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
}
