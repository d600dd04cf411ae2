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
	cmdDataMark  = 242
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
var asKey = map[byte]byte{
	cmdEOF: 0x04, cmdBreak: 0x03, cmdInterrupt: 0x03, cmdEraseChar: 0x08, cmdEraseLine: 0x15, cmdIAC: cmdIAC,
}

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
	// midLine is set once the current line has data.
	midLine bool
	// data is parsed and not yet returned, and answers are not yet sent.
	data, answers []byte
	err           error
}

// NewReader writes its refusals to replies, before it returns the data that came
// with them: inetutils shows nothing after Ctrl-C until it has been answered.
func NewReader(in io.Reader, replies io.Writer) *Reader { return &Reader{in: in, replies: replies} }

func (r *Reader) Read(buffer []byte) (int, error) {
	for len(r.data) == 0 && r.err == nil {
		var n int
		n, r.err = r.in.Read(buffer)
		for _, b := range buffer[:n] {
			r.parse(b)
			if r.subLength > maxSubnegotiation || r.commandBytes > maxCommandBytes {
				r.err = protocol.ErrEndlessOptions
				break
			}
		}
		if len(r.answers) > 0 {
			_, _ = r.replies.Write(r.answers) // a broken connection shows in the next read
			r.answers = nil
		}
	}
	if len(r.data) == 0 {
		return 0, r.err
	}
	n := copy(buffer, r.data)
	r.data = r.data[n:]
	return n, nil
}

func (r *Reader) keep(b byte) {
	r.data = append(r.data, b)
	r.midLine = b >= ' ' || b == '\t'
}

// parse takes the next byte.
//
// A Synch is IAC DM, with one of the two sent as urgent data, which TCP or a relay
// takes out of the stream. The other arrives alone, ahead of the next line, and is
// dropped there. Anywhere else such a byte is text in some other encoding.
func (r *Reader) parse(b byte) {
	if r.state == inData && b != cmdIAC && (b != cmdDataMark || r.midLine) {
		r.keep(b)
		return
	}
	r.commandBytes++
	switch r.state {
	case inData:
		if b == cmdIAC {
			r.state = afterIAC
		}
	case afterIAC:
		r.state = inData
		key, isKey := asKey[b]
		switch {
		case isKey:
			r.keep(key)
		case b >= cmdWill:
			r.state, r.verb = afterVerb, b
		case b == cmdSB:
			r.state, r.subLength = inSub, 0
		case b < cmdEOF: // no command, so the IAC came alone
			if r.midLine {
				r.keep(cmdIAC)
			}
			r.keep(b)
		}
	case afterVerb:
		// A refusal is never answered, or the two sides would loop.
		r.state = inData
		switch r.verb {
		case cmdWill:
			r.answers = append(r.answers, cmdIAC, cmdDont, b)
		case cmdDo:
			r.answers = append(r.answers, cmdIAC, cmdWont, b)
		}
	case inSub:
		r.subLength++
		if b == cmdIAC {
			r.state = inSubAfterIAC
		}
	case inSubAfterIAC:
		r.state = inSub
		if b == cmdSE {
			r.state = inData
		}
	}
}
