package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"time"

	"highlow/internal/protocol"
)

// The limits of a workbook. The library's memory grows with the number of XML
// elements far more than with their size, so those are counted before it sees them.
const (
	maxPacked   = 2 << 20
	maxUnpacked = 16 << 20
	maxElements = 150_000
	maxRowCells = 1024
	// maxFormat is Excel's own limit on a number format, and maxText is in bytes.
	maxFormat = 4 * 255
	maxText   = 32 << 10
	// maxToken bounds one tag, with all its attributes.
	maxToken = 1 << 20

	maxReadingTime = 5 * time.Second
)

// checkArchive refuses a workbook that is past a limit, and takes little memory to do so.
func checkArchive(data []byte) error {
	if !bytes.HasPrefix(data, []byte("PK")) { // the library would try to decrypt an older or a locked one
		return protocol.ErrNotAWorkbook
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	var unpacked uint64
	for _, part := range archive.File { // package zip reads no more than a part declares
		unpacked += min(part.UncompressedSize64, maxUnpacked+1)
	}
	if unpacked > maxUnpacked {
		return workbookTooBig()
	}
	elements := 0
	for _, part := range archive.File {
		content, err := part.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(checkPart(content, &elements), content.Close()); err != nil {
			return err
		}
	}
	return nil
}

// checkPart adds a part's elements to the count. A part that is not XML, such as a picture, has none.
func checkPart(content io.Reader, elements *int) error {
	source := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var cells int
	var textStart int64
	isXML := false
	for {
		source.N = maxToken
		token, err := decoder.RawToken()
		switch {
		case source.N == 0:
			return workbookTooBig()
		case errors.Is(err, io.EOF), err != nil && !isXML:
			return nil
		case err != nil:
			return err
		}
		tooBig := false
		switch element := token.(type) {
		case xml.ProcInst:
			isXML = true
		case xml.StartElement:
			isXML = true
			*elements++
			switch element.Name.Local {
			case "row":
				cells = 0
			case "c":
				cells++
			case "si":
				textStart = decoder.InputOffset()
			case "numFmt":
				tooBig = slices.ContainsFunc(element.Attr, func(a xml.Attr) bool { return len(a.Value) > maxFormat })
			}
		case xml.EndElement:
			tooBig = element.Name.Local == "si" && decoder.InputOffset()-textStart > maxText
		}
		if tooBig || *elements > maxElements || cells > maxRowCells {
			return workbookTooBig()
		}
	}
}
