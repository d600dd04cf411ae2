package roster_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"highlow/internal/protocol"
	"highlow/internal/roster"
	"highlow/internal/testkit"
)

// senders numbers the players, since each may send only one workbook at a time.
var senders atomic.Int64

func sheetOf(data []byte) (protocol.Sheet, error) {
	var workbook roster.Workbook
	for part := range slices.Chunk(data, 9000) {
		_ = workbook.Add(base64.StdEncoding.EncodeToString(part)) // Sheet repeats it
	}
	return workbook.Sheet(context.Background(), senders.Add(1))
}

// classWorkbook has the list on its second sheet, which is on show.
func classWorkbook(t testing.TB) []byte {
	file := excelize.NewFile()
	index, err := file.NewSheet("9C")
	require.NoError(t, err)
	file.SetActiveSheet(index)
	for cell, row := range map[string][]any{
		"A1": {"Class 9C"},
		"A3": {"Name", "Student ID", "Note"},
		"A4": {"Köhler, Léa", 8, "one\ntwo"},
		"A5": {`Max "Red" Reed`, "0009"},
		"A6": {"王芳", 202700012345},
		"A7": {"Filtered Out", 10},
	} {
		require.NoError(t, file.SetSheetRow("9C", cell, &row))
	}
	fourDigits := "0000"
	style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &fourDigits})
	require.NoError(t, err)
	require.NoError(t, file.SetCellStyle("9C", "B4", "B4", style))
	bold, err := file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	require.NoError(t, err)
	require.NoError(t, file.SetCellStyle("9C", "B6", "B6", bold))
	require.NoError(t, file.SetRowVisible("9C", 7, false))
	buffer, err := file.WriteToBuffer()
	require.NoError(t, err)
	return buffer.Bytes()
}

// padded is classWorkbook with more XML before a closing tag.
func padded(t testing.TB, closing, more string) []byte {
	return rewritten(t, func(part string) string { return strings.Replace(part, closing, more+closing, 1) })
}

func inUTF16(part string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(part)
	return encoded
}

// rewritten is classWorkbook with each of its parts changed.
func rewritten(t testing.TB, change func(part string) string) []byte {
	data := classWorkbook(t)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	var changed bytes.Buffer
	writer := zip.NewWriter(&changed)
	for _, part := range archive.File {
		from, err := part.Open()
		require.NoError(t, err)
		content, err := io.ReadAll(from)
		require.NoError(t, err)
		to, err := writer.Create(part.Name)
		require.NoError(t, err)
		_, err = io.WriteString(to, change(string(content)))
		require.NoError(t, err)
	}
	require.NoError(t, writer.Close())
	return changed.Bytes()
}

func TestAWorkbookIsReadAsItsSheetShowsIt(t *testing.T) {
	t.Parallel()
	sheet, err := sheetOf(padded(t, "</row></sheetData>", `</row><row r="50000"><c r="A50000" s="1"/>`))
	require.NoError(t, err)
	assert.Equal(t, "9C", sheet.Name)
	assert.Equal(t, 2, sheet.Sheets)
	assert.Equal(t, 1, sheet.Hidden)
	assert.Equal(t, `Köhler, Léa=0008|Max "Red" Reed=0009|王芳=202700012345`, brief(mustRead(t, sheet.List).Students))
	assert.Equal(t, "王芳\t202700012345", strings.Split(sheet.List, "\n")[5], "a line's number is its row's")
}

func TestEachWayToWriteAWorkbookGivesTheSameList(t *testing.T) {
	t.Parallel()
	usual, err := sheetOf(classWorkbook(t))
	require.NoError(t, err)
	replacing := func(old, with string) func(string) string { return strings.NewReplacer(old, with).Replace }
	for way, change := range map[string]func(string) string{
		"UTF-16":           inUTF16,
		"whole paths":      replacing(`Target="styles.xml"`, `Target="/xl/styles.xml"`),
		"runs and reading": replacing("<t>王芳</t>", "<r><t>王</t></r> <r><t>芳</t></r><rPh><t>ワン</t></rPh>"),
		"a return":         replacing("one", "one_x000D_"),
		"an exponent":      replacing("<v>202700012345</v>", "<f>B5+1</f><v>2.02700012345E11</v>"),
		"a text in place":  replacing(`<c r="B4" s="1"><v>8</v>`, `<c t="inlineStr"><is><t>0008</t></is>`),
	} {
		data := rewritten(t, change)
		require.NotEqual(t, rewritten(t, strings.Clone), data, way)
		sheet, err := sheetOf(data)
		require.NoError(t, err, way)
		assert.Equal(t, strings.Fields(usual.List), strings.Fields(sheet.List), way)
	}
}

func TestAnIDWithMoreDigitsThanAWorkbookKeepsIsRefused(t *testing.T) {
	t.Parallel()
	sheet, err := sheetOf(rewritten(t, strings.NewReplacer("202700012345", "20270001234567800").Replace))
	require.NoError(t, err)
	_, err = read(sheet.List, roster.Choice{})
	assert.ErrorIs(t, err, protocol.ErrListRoundedID)
}

func TestAFullClassInCanvasLayoutFits(t *testing.T) {
	t.Parallel()
	testkit.Slow(t)
	file := excelize.NewFile()
	stream, err := file.NewStreamWriter("Sheet1")
	require.NoError(t, err)
	marks := slices.Repeat([]any{17.5}, 40)
	require.NoError(t, stream.SetRow("A1", append([]any{"Student", "ID", "SIS User ID", "Section"}, marks...)))
	for i := range roster.MaxStudents {
		row := append([]any{fmt.Sprint("Kid, No ", i), i, 202700010000 + i, "B"}, marks...)
		require.NoError(t, stream.SetRow(fmt.Sprint("A", i+2), row))
	}
	require.NoError(t, stream.Flush())
	data, err := file.WriteToBuffer()
	require.NoError(t, err)
	sheet, err := sheetOf(data.Bytes())
	require.NoError(t, err)
	assert.Equal(t, "Kid, No 1999=202700011999", brief(mustRead(t, sheet.List).Students[1999:]))
}

func TestABadOrHugeWorkbookIsRefused(t *testing.T) {
	t.Parallel()
	const lastRow = "</row></sheetData>"
	manyTexts := strings.Repeat("<si/>", 600_000)
	for kind, c := range map[string]struct {
		data []byte
		want protocol.Reason
	}{
		"empty":         {nil, protocol.ErrNotAWorkbook},
		"text":          {[]byte("Name,ID\nAl,1\n"), protocol.ErrNotAWorkbook},
		"cut short":     {classWorkbook(t)[:3000], protocol.ErrNotAWorkbook},
		"broken":        {padded(t, lastRow, "<<"), protocol.ErrNotAWorkbook},
		"packed":        {make([]byte, 2<<20+1), protocol.ErrWorkbookTooBig},
		"unpacked":      {padded(t, "</sst>", strings.Repeat(" ", 16<<20)), protocol.ErrWorkbookTooBig},
		"many elements": {padded(t, "</sst>", manyTexts), protocol.ErrWorkbookTooBig},
		"many in UTF-16": {rewritten(t, func(part string) string {
			return inUTF16(strings.Replace(part, "</sst>", manyTexts+"</sst>", 1))
		}), protocol.ErrWorkbookTooBig},
		"one text in many cells": {rewritten(t, strings.NewReplacer(
			"</sst>", "<si><t>"+strings.Repeat("&lt;", 16_000)+"</t></si></sst>",
			lastRow, strings.Repeat(`</row><row><c t="s"><v>10</v></c>`, 140)+lastRow,
		).Replace), protocol.ErrWorkbookTooBig},
		"a long text":  {padded(t, "</t></si>", strings.Repeat("x", 257<<10)), protocol.ErrWorkbookTooBig},
		"a long tag":   {padded(t, lastRow, "<c"+strings.Repeat(` a=""`, 60_000)+"/>"), protocol.ErrWorkbookTooBig},
		"a long cell":  {padded(t, "</t></si>", strings.Repeat("x", 17<<10)), protocol.ErrListLineTooLong},
		"no such text": {padded(t, lastRow, `<c t="s"><v>99</v></c>`), protocol.ErrNotAWorkbook},
		"a far row":    {padded(t, lastRow, `</row><row r="10001"><c><v>1</v></c>`), protocol.ErrListTooBig},
	} {
		_, err := sheetOf(c.data)
		assert.ErrorIs(t, err, c.want, kind)
	}
}

// It reports the most that the heap held, with four workbooks sent at once.
func BenchmarkWorkbooksAtTheLimits(b *testing.B) {
	const lastRow = "</row></sheetData>"
	row := func(cell string) string { return "</row><row>" + strings.Repeat(cell, 140) }
	for name, data := range map[string][]byte{
		"texts":      padded(b, "</sst>", strings.Repeat("<si><t>"+strings.Repeat("x", 36)+"</t></si>", 299_000)),
		"empty ones": padded(b, "</sst>", strings.Repeat("<si/>", 599_000)),
		"styles":     padded(b, "</cellXfs>", strings.Repeat("<xf/>", 599_000)),
		"nesting":    padded(b, "</sst>", strings.Repeat("<a>", 599_000)),
		"attributes": padded(b, "</sst>", strings.Repeat("<a"+strings.Repeat(` a=""`, 50_000)+"/>", 64)),
		"cells":      padded(b, lastRow, strings.Repeat(row("<c><v>1234.5</v></c>"), 2000)),
		"formatted":  padded(b, lastRow, strings.Repeat(row(`<c s="1"><v>1</v></c>`), 700)),
	} {
		b.Run(name, func(b *testing.B) {
			var peak uint64
			for b.Loop() {
				runtime.GC()
				var waiting atomic.Int32
				for range 4 {
					waiting.Add(1)
					go func() {
						defer waiting.Add(-1)
						_, err := sheetOf(data)
						assert.NoError(b, err)
					}()
				}
				for ; waiting.Load() > 0; time.Sleep(2 * time.Millisecond) {
					var memory runtime.MemStats
					runtime.ReadMemStats(&memory)
					peak = max(peak, memory.HeapInuse)
				}
			}
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}
