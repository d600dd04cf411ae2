package roster

import (
	"context"
	"encoding/base64"
	"strings"
	"sync"
	"time"

	"highlow/internal/protocol"
)

// The limits of a workbook. Together they bound the memory of reading one.
const (
	maxPacked   = 2 << 20
	maxUnpacked = 16 << 20
	maxElements = 600_000
	// maxToken bounds one text, or one tag with all its attributes.
	maxToken = 256 << 10
	// maxSheetText bounds the reply. Many cells can share one long text, and JSON can make it six times as long.
	maxSheetText   = 2 << 20
	maxReadingTime = 10 * time.Second
)

var (
	// workbookTurn lets one workbook be read at a time, so that several take no more memory than one.
	workbookTurn = make(chan struct{}, 1)
	// workbookSenders has the players who have a turn or wait for one. Nobody can fill the queue.
	workbookSenders sync.Map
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
		"cells", maxElements/elementsInCell, "text", maxSheetText>>20)
}

// Sheet gives the sheet that was on show when the workbook was saved, as a list for a Reader: a line for each row,
// and each cell as the sheet shows it. It waits for its turn. Every error is a refusal, or that of ctx.
func (w *Workbook) Sheet(ctx context.Context, sender int64) (protocol.Sheet, error) {
	if w.err != nil {
		return protocol.Sheet{}, w.err
	}
	if _, waits := workbookSenders.LoadOrStore(sender, true); waits {
		return protocol.Sheet{}, protocol.ErrOneWorkbook
	}
	defer workbookSenders.Delete(sender)
	select {
	case workbookTurn <- struct{}{}:
		defer func() { <-workbookTurn }()
	case <-ctx.Done():
		return protocol.Sheet{}, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, maxReadingTime)
	defer cancel()
	sheet, err := readWorkbook(ctx, w.data)
	if protocol.IsFault(err) {
		err = protocol.ErrNotAWorkbook
	}
	return sheet, err
}
