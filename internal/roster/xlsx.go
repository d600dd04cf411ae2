package roster

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// archive is an .xlsx file. Its XML is read once, as a stream, and counted against the limits as it goes. Excelize
// would first build a tree of the whole file, which a few kilobytes can make hundreds of megabytes large.
type archive struct {
	*zip.Reader
	elements int
	unpacked uint64
}

// readWorkbook follows the parts from the workbook to the sheet that was on show.
func readWorkbook(ctx context.Context, data []byte) (sheet protocol.Sheet, err error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return sheet, err
	}
	a := &archive{Reader: files}
	top, err := a.links(ctx, "")
	if err != nil {
		return sheet, err
	}
	parts, err := a.links(ctx, top["officeDocument"])
	if err != nil {
		return sheet, err
	}
	var shown int
	var link string
	err = a.walk(ctx, top["officeDocument"], func(t tag) error {
		switch t.name {
		case "workbookView":
			shown = t.number("activeTab")
		case "sheet":
			if sheet.Sheets == shown {
				sheet.Name, link = beginning(typed.Clean(t.attribute("name"))), t.attribute("id")
			}
			sheet.Sheets++
		}
		return nil
	})
	cells := newSheetReader()
	err = errors.Join(err, a.walk(ctx, parts["sharedStrings"], cells.takeText))
	err = errors.Join(err, a.walk(ctx, parts["styles"], cells.formats.take))
	if parts[link] == "" {
		return protocol.Sheet{}, errors.Join(err, protocol.ErrNotAWorkbook)
	}
	err = errors.Join(err, a.walk(ctx, parts[link], cells.takeCell))
	sheet.List, sheet.Hidden = cells.list.text.String(), cells.hidden
	return sheet, err
}

// links gives the parts that a part refers to, each under its ID and under its kind, such as "styles".
func (a *archive) links(ctx context.Context, part string) (map[string]string, error) {
	const mostLinks, longestFolder = 10_000, 255
	folder, name := path.Split(part)
	links := map[string]string{}
	err := a.walk(ctx, folder+"_rels/"+name+".rels", func(t tag) error {
		target, absolute := strings.CutPrefix(t.attribute("Target"), "/")
		switch {
		case len(links) > mostLinks, len(folder) > longestFolder:
			return workbookTooBig()
		case target == "":
			return nil
		case !absolute:
			target = path.Join(folder, target)
		}
		links[t.attribute("Id")], links[path.Base(t.attribute("Type"))] = target, target
		return nil
	})
	return links, err
}

// tag is where an element opens or closes. The name of a closing one begins with a slash.
type tag struct {
	name       string
	attributes []xml.Attr
	// text is what stood between the last tag and this one.
	text []byte
}

func (t tag) attribute(name string) string {
	for _, attribute := range t.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// number is 0 for an attribute that is missing.
func (t tag) number(attribute string) int {
	n, _ := strconv.Atoi(t.attribute(attribute))
	return n
}

// walk visits each tag of a part. A part that the archive lacks has none.
func (a *archive) walk(ctx context.Context, part string, visit func(tag) error) error {
	found := slices.IndexFunc(a.File, func(file *zip.File) bool { return strings.EqualFold(file.Name, part) })
	if found < 0 {
		return nil
	}
	a.unpacked += min(a.File[found].UncompressedSize64, maxUnpacked+1) // package zip reads no more than that
	if a.unpacked > maxUnpacked {
		return workbookTooBig()
	}
	content, err := a.File[found].Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	// The format allows UTF-8 and UTF-16, and the byte-order mark says which.
	source := &io.LimitedReader{R: transform.NewReader(content, unicode.BOMOverride(transform.Nop))}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var text []byte
	for {
		source.N = maxToken
		token, err := decoder.RawToken() // Token would keep every open element
		switch {
		case source.N == 0, len(text) > maxToken, a.elements > maxElements, ctx.Err() != nil:
			return workbookTooBig()
		case errors.Is(err, io.EOF):
			return nil
		}
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			a.elements++
			text, err = text[:0], visit(tag{name: token.Name.Local, attributes: token.Attr})
		case xml.EndElement:
			text, err = text[:0], visit(tag{name: "/" + token.Name.Local, text: text})
		}
		if err != nil {
			return err
		}
	}
}
