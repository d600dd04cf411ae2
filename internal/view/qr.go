package view

import (
	"bytes"
	"sync"

	"rsc.io/qr"

	"highlow/internal/protocol"
)

// maxCachedQRs bounds qrCache, which is emptied when it is full.
const maxCachedQRs = 256

// qrCache has QR codes by their addresses, because a watched view shows the same one again and again.
var qrCache = struct {
	sync.Mutex
	rows map[string][]string
}{rows: map[string][]string{}}

// withQR returns a copy of join with its QR code, which only programs are sent.
func (s Screen) withQR(join *protocol.Join) *protocol.Join {
	if !s.JSON || join == nil || join.URL == "" {
		return join
	}
	filled := *join
	filled.QR = cachedQR(join.URL)
	return &filled
}

func cachedQR(address string) []string {
	qrCache.Lock()
	rows, found := qrCache.rows[address]
	qrCache.Unlock()
	if found {
		return rows
	}
	rows = encodeQR(address)

	qrCache.Lock()
	defer qrCache.Unlock()
	if len(qrCache.rows) >= maxCachedQRs {
		clear(qrCache.rows)
	}
	qrCache.rows[address] = rows
	return rows
}

// encodeQR returns rows of 0 and 1, or none for an address that is too long for a QR code.
func encodeQR(address string) (rows []string) {
	symbol, err := qr.Encode(address, qr.M)
	if err != nil {
		return nil
	}
	for y := range symbol.Size {
		row := bytes.Repeat([]byte{'0'}, symbol.Size)
		for x := range row {
			if symbol.Black(x, y) {
				row[x] = '1'
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}
