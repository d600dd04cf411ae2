package roster

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/csv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// Workbook collects an .xlsx file from lines of base64. Its zero value is ready for use.
type Workbook struct {
	data []byte
	err  error
}

// Add takes the next line. A refusal is final, as for a Reader.
func (w *Workbook) Add(line string) error {
	if w.err != nil {
		return w.err
	}
	data, err := base64.StdEncoding.AppendDecode(w.data, []byte(strings.TrimSpace(line)))
	switch {
	case err != nil:
		w.data, w.err = nil, protocol.ErrNotAWorkbook
	case len(data) > maxPacked:
		w.data, w.err = nil, workbookTooBig()
	default:
		w.data = data
	}
	return w.err
}

func workbookTooBig() error {
	const elementsInCell = 3 // the cell, its value, and its share of the texts
	return protocol.ErrWorkbookTooBig.With("packed", maxPacked>>20, "unpacked", maxUnpacked>>20,
		"cells", maxElements/elementsInCell)
}

// Sheet gives the sheet that was on show when the workbook was saved, as a list for
// a Reader: a line for each row, and each cell as the sheet shows it. It waits for the
// sender's turn. Every error is a refusal, or that of ctx.
func (w *Workbook) Sheet(ctx context.Context, sender int64) (sheet protocol.Sheet, err error) {
	if w.err != nil {
		return sheet, w.err
	}
	endTurn, err := workbookTurns.take(ctx, sender)
	if err != nil {
		return sheet, err
	}
	defer endTurn()
	defer func() {
		if recover() != nil { // the library trusts the numbers in a file
			err = protocol.ErrNotAWorkbook
		}
	}()
	sheet, err = readWorkbook(w.data)
	if protocol.IsFault(err) {
		err = protocol.ErrNotAWorkbook
	}
	return sheet, err
}

func readWorkbook(data []byte) (protocol.Sheet, error) {
	deadline := time.Now().Add(maxReadingTime)
	if err := checkArchive(data); err != nil {
		return protocol.Sheet{}, err
	}
	// With both limits alike, nothing is unpacked to disk.
	limits := excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked}
	file, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return protocol.Sheet{}, err
	}
	defer func() { _ = file.Close() }()
	sheet := protocol.Sheet{Name: file.GetSheetName(file.GetActiveSheetIndex()), Sheets: len(file.GetSheetList())}
	// A format can repeat a cell's text, so the rows must first be within the limits without it.
	for _, unformatted := range []bool{true, false} {
		sheet.List, err = sheetText(file, sheet.Name, excelize.Options{RawCellValue: unformatted}, deadline)
		if err != nil {
			return protocol.Sheet{}, err
		}
	}
	sheet.Name = beginning(typed.Clean(sheet.Name))
	return sheet, nil
}

func sheetText(file *excelize.File, name string, options excelize.Options, deadline time.Time) (string, error) {
	rows, err := file.Rows(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = rows.Close() }()
	var list Reader
	for empty := 0; rows.Next(); {
		cells, err := rows.Columns(options)
		switch {
		case err != nil:
			return "", err
		case time.Now().After(deadline):
			return "", workbookTooBig()
		case len(cells) == 0: // a sheet may be formatted far below its last student
			empty++
			continue
		}
		for ; empty > 0; empty-- {
			_ = list.Add("") // the next call repeats a refusal
		}
		if err := list.Add(tabSeparated(cells)); err != nil {
			return "", err
		}
	}
	return list.text.String(), rows.Error()
}

func tabSeparated(cells []string) string {
	for i, cell := range cells {
		cells[i] = typed.Clean(cell)
	}
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.Comma = '\t'
	_ = writer.WriteAll([][]string{cells}) // a Builder takes everything
	return strings.TrimSuffix(line.String(), "\n")
}
