package roster

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// sheetReader makes a list of a sheet's tags.
type sheetReader struct {
	list Reader
	// hidden counts the rows that have text, and that the sheet does not show.
	hidden int
	// texts are those that the workbook's cells share.
	texts   []string
	formats formats

	// The row and the cell that are being read.
	row, column, style int
	isHidden           bool
	cells              []string
	kind               string
	value              []byte
	// inReading is set within a guide to pronunciation, which is no part of the text.
	inReading bool
}

func newSheetReader() *sheetReader {
	return &sheetReader{formats: formats{codes: map[int]string{}, made: map[int]int{}, scratch: excelize.NewFile()}}
}

// takeText collects a cell's value, or a shared text.
func (s *sheetReader) takeText(t tag) error {
	switch t.name {
	case "rPh", "/rPh":
		s.inReading = t.name == "rPh"
	case "/t", "/v":
		if !s.inReading {
			s.value = append(s.value, t.text...)
		}
	case "/si":
		s.texts, s.value = append(s.texts, string(s.value)), s.value[:0]
	}
	if len(s.value) > maxToken {
		return workbookTooBig()
	}
	return nil
}

func (s *sheetReader) takeCell(t tag) error {
	switch t.name {
	case "row":
		s.row, s.column, s.cells = max(t.number("r"), s.row+1), 0, nil
		s.isHidden, _ = strconv.ParseBool(t.attribute("hidden"))
	case "c":
		column, _, _ := excelize.CellNameToCoordinates(t.attribute("r")) // without a name, it is the next
		s.column, s.kind, s.style, s.value = max(column, s.column+1), t.attribute("t"), t.number("s"), s.value[:0]
	case "/c":
		return s.endCell()
	case "/row":
		return s.endRow()
	}
	return s.takeText(t)
}

// escaped is how a workbook writes a control character, such as _x000D_.
var escaped = regexp.MustCompile(`_x00[01][[:xdigit:]]_`)

func (s *sheetReader) endCell() (err error) {
	text := string(s.value)
	if text == "" || s.column > maxColumns || s.column <= len(s.cells) {
		return nil
	}
	switch s.kind {
	case "s":
		shared, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || shared < 0 || shared >= len(s.texts) {
			return protocol.ErrNotAWorkbook
		}
		text = s.texts[shared]
	case "n", "":
		text, err = s.formats.show(text, s.style)
	}
	if len(text) > MaxLine {
		return lineTooLong(s.row)
	}
	s.cells = append(s.cells, make([]string, s.column-len(s.cells))...)
	s.cells[s.column-1] = typed.Clean(escaped.ReplaceAllString(text, " "))
	return err
}

// endRow keeps each line's number the same as its row's. A sheet may be formatted far below its last student.
func (s *sheetReader) endRow() error {
	switch {
	case !slices.ContainsFunc(s.cells, filled):
		return nil
	case s.isHidden:
		s.hidden++
		return nil
	case s.list.text.Len() > maxSheetText:
		return workbookTooBig()
	}
	for s.list.lines < s.row-1 {
		if err := s.list.Add(""); err != nil {
			return err
		}
	}
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.Comma = '\t'
	_ = writer.WriteAll([][]string{s.cells}) // a Builder takes everything
	return s.list.Add(strings.TrimSuffix(line.String(), "\n"))
}

// formats shows numbers as a workbook's styles do, such as 8 as 0008. Excelize does that, in a workbook of one cell.
type formats struct {
	// ofStyle has the number of each style's format, and codes has the formats that are not built in.
	ofStyle  []int
	codes    map[int]string
	inStyles bool

	scratch *excelize.File
	// made has scratch's style for each format that has been used.
	made map[int]int
}

func (f *formats) take(t tag) error {
	const mostCodes, longestCode = 1000, 4 * 255 // above Excel's own limits
	switch t.name {
	case "numFmt":
		if len(f.codes) > mostCodes || len(t.attribute("formatCode")) > longestCode {
			return workbookTooBig()
		}
		if _, known := f.codes[t.number("numFmtId")]; !known { // later ones are for conditional formats
			f.codes[t.number("numFmtId")] = t.attribute("formatCode")
		}
	case "cellXfs", "/cellXfs":
		f.inStyles = t.name == "cellXfs"
	case "xf":
		if f.inStyles {
			f.ofStyle = append(f.ofStyle, t.number("numFmtId"))
		}
	}
	return nil
}

// show gives all the digits of a number with no format of its own, however narrow its column. A workbook keeps only
// 15 digits, so a longer number is written as the rounded one that it is.
func (f *formats) show(value string, style int) (text string, err error) {
	const general, asText, tooManyDigits = 0, 49, 1e15
	format := general
	if 0 <= style && style < len(f.ofStyle) {
		format = f.ofStyle[style]
	}
	number, err := strconv.ParseFloat(value, 64)
	code := f.codes[format]
	switch {
	case err != nil:
		return value, nil
	case number >= tooManyDigits:
		return strconv.FormatFloat(number, 'E', -1, 64), nil
	case format == general, format == asText, strings.EqualFold(code, "General"), code == "@":
		return strconv.FormatFloat(number, 'f', -1, 64), nil
	}
	defer func() {
		if recover() != nil { // the library trusts a format to be well made
			err = protocol.ErrNotAWorkbook
		}
	}()
	if _, made := f.made[format]; !made {
		wanted := excelize.Style{NumFmt: format}
		if code != "" {
			wanted.CustomNumFmt = &code
		}
		f.made[format], err = f.scratch.NewStyle(&wanted)
	}
	const sheet, cell = "Sheet1", "A1"
	err = errors.Join(err, f.scratch.SetCellDefault(sheet, cell, value),
		f.scratch.SetCellStyle(sheet, cell, cell, f.made[format]))
	text, readErr := f.scratch.GetCellValue(sheet, cell)
	return text, errors.Join(err, readErr)
}
