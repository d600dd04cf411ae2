// Package telnet takes RFC 854 commands out of a stream. It never negotiates
// first, since a raw TCP client would print that as garbage, and it refuses
// every option.
package telnet

import (
	"io"

	"highlow/internal/protocol"
)

const (
	cmdEOF       = 236 // RFC 1184
	cmdSE        = 240
	cmdBreak     = 243
	cmdInterrupt = 244
	cmdEraseChar = 247
	cmdEraseLine = 248
	cmdSB        = 250
	cmdWill      = 251
	cmdWont      = 252
	cmdDo        = 253
	cmdDont      = 254
	cmdIAC       = 255
)

const (
	maxSubnegotiation = 1024
	// maxCommandBytes is for the whole connection, and allows days of keep-alives.
	maxCommandBytes = 64 << 10
)

// asKey gives the control code that a command stands for.
var asKey = map[byte]byte{cmdEOF: 0x04, cmdBreak: 0x03, cmdInterrupt: 0x03, cmdEraseChar: 0x08, cmdEraseLine: 0x15, cmdIAC: cmdIAC}

type state int

const (
	inData state = iota
	afterIAC
	afterVerb
	inSub
	inSubAfterIAC
)

// Reader gives the data of a telnet stream.
type Reader struct {
	in      io.Reader
	replies io.Writer

	state        state
	verb         byte
	subLength    int
	commandBytes int
	owed         []byte
}

// NewReader writes its refusals to replies, before it returns the data that came
// with them: inetutils shows nothing after Ctrl-C until it has been answered.
func NewReader(in io.Reader, replies io.Writer) *Reader { return &Reader{in: in, replies: replies} }

func (r *Reader) Read(buffer []byte) (int, error) {
	for {
		n, err := r.in.Read(buffer)
		kept := 0
		for _, b := range buffer[:n] {
			if data, isData := r.step(b); isData {
				buffer[kept] = data
				kept++
			}
			if r.subLength > maxSubnegotiation || r.commandBytes > maxCommandBytes {
				return kept, protocol.ErrEndlessOptions
			}
		}
		if len(r.owed) > 0 {
			_, _ = r.replies.Write(r.owed) // a broken connection shows in the next read
			r.owed = nil
		}
		if kept > 0 || err != nil {
			return kept, err
		}
	}
}

func (r *Reader) step(b byte) (data byte, isData bool) {
	if r.state == inData && b != cmdIAC {
		return b, true
	}
	r.commandBytes++
	switch r.state {
	case inData:
		r.state = afterIAC
	case afterIAC:
		switch b {
		case cmdWill, cmdWont, cmdDo, cmdDont:
			r.state, r.verb = afterVerb, b
		case cmdSB:
			r.state, r.subLength = inSub, 0
		default:
			r.state = inData
			data, isData = asKey[b]
		}
	case afterVerb:
		// A refusal is never answered, or the two sides would loop.
		switch r.state = inData; r.verb {
		case cmdWill:
			r.owed = append(r.owed, cmdIAC, cmdDont, b)
		case cmdDo:
			r.owed = append(r.owed, cmdIAC, cmdWont, b)
		}
	case inSub:
		if r.subLength++; b == cmdIAC {
			r.state = inSubAfterIAC
		}
	case inSubAfterIAC:
		if r.state = inSub; b == cmdSE {
			r.state = inData
		}
	}
	return data, isData
}
