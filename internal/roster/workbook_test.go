package roster_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/base64"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"highlow/internal/protocol"
	"highlow/internal/roster"
)

func sheetOf(data []byte) (protocol.Sheet, error) {
	var workbook roster.Workbook
	for part := range slices.Chunk(data, 9000) {
		_ = workbook.Add(base64.StdEncoding.EncodeToString(part)) // Sheet repeats it
	}
	return workbook.Sheet(context.Background(), 1)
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
	} {
		require.NoError(t, file.SetSheetRow("9C", cell, &row))
	}
	fourDigits := "0000"
	style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &fourDigits})
	require.NoError(t, err)
	require.NoError(t, file.SetCellStyle("9C", "B4", "B4", style))
	buffer, err := file.WriteToBuffer()
	require.NoError(t, err)
	return buffer.Bytes()
}

// padded is classWorkbook with more XML before a closing tag.
func padded(t testing.TB, closing, more string) []byte {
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
		_, err = io.WriteString(to, strings.Replace(string(content), closing, more+closing, 1))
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
	assert.Equal(t, `Köhler, Léa=0008|Max "Red" Reed=0009|王芳=202700012345`, brief(mustRead(t, sheet.List).Students))
	assert.Equal(t, "王芳\t202700012345", strings.Split(sheet.List, "\n")[5], "a line's number is its row's")
}

func TestABadOrHugeWorkbookIsRefused(t *testing.T) {
	t.Parallel()
	const lastRow = "</row></sheetData>"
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
		"many elements": {padded(t, "</sst>", strings.Repeat("<si/>", 150_000)), protocol.ErrWorkbookTooBig},
		"a long text":   {padded(t, "</t></si>", strings.Repeat("x", 33<<10)), protocol.ErrWorkbookTooBig},
		"a long tag":    {padded(t, lastRow, "<c"+strings.Repeat(` a=""`, 220_000)+"/>"), protocol.ErrWorkbookTooBig},
		"a wide row":    {padded(t, lastRow, strings.Repeat("<c/>", 1024)), protocol.ErrWorkbookTooBig},
		"a far row":     {padded(t, lastRow, `</row><row r="10001"><c><v>1</v></c>`), protocol.ErrListTooBig},
	} {
		_, err := sheetOf(c.data)
		assert.ErrorIs(t, err, c.want, kind)
	}
}

// The bytes that it allocates bound the memory that one workbook can take.
func BenchmarkAWorkbookAtTheLimits(b *testing.B) {
	row := "</row><row>" + strings.Repeat("<c><v>1</v></c>", 36)
	for name, data := range map[string][]byte{
		"texts":  padded(b, "</sst>", strings.Repeat("<si/>", 149_000)),
		"styles": padded(b, "</cellXfs>", strings.Repeat("<xf/>", 149_000)),
		"cells":  padded(b, "</row></sheetData>", strings.Repeat(row, 2000)),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := sheetOf(data)
				require.NoError(b, err)
			}
		})
	}
}
