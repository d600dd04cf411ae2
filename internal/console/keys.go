package console

import "unicode/utf8"

// A key is a character, a control code, or one of the negative values below.
const (
	keyNone rune = -1 - iota
	keyUp
	keyDown
	keyLeft
	keyRight
	keyHome
	keyEnd
	keyDelete
)

const (
	ctrlA     = 0x01
	ctrlC     = 0x03
	ctrlD     = 0x04
	ctrlE     = 0x05
	ctrlH     = 0x08
	ctrlK     = 0x0b
	ctrlL     = 0x0c
	ctrlU     = 0x15
	ctrlW     = 0x17
	escape    = 0x1b
	backspace = 0x7f
	keyEnter  = '\n'
)

// maxSequence is longer than any key's escape sequence.
const maxSequence = 16

var (
	keyByFinal  = map[byte]rune{'A': keyUp, 'B': keyDown, 'C': keyRight, 'D': keyLeft, 'H': keyHome, 'F': keyEnd, 'M': keyEnter}
	keyByNumber = map[string]rune{"1": keyHome, "7": keyHome, "4": keyEnd, "8": keyEnd, "3": keyDelete}
)

// decoder turns bytes into keys, however the bytes are split over reads.
type decoder struct {
	pending []byte
	// afterCR is set when an LF or a NUL would be the rest of an Enter.
	afterCR bool
}

// feed adds bytes. After a pause, an Esc that was waiting was the Esc key itself.
func (d *decoder) feed(chunk []byte, afterPause bool) {
	if len(d.pending) == 0 || afterPause && d.pending[0] == escape {
		d.pending = chunk
	} else {
		d.pending = append(d.pending, chunk...)
	}
}

// any reports whether there is input besides the rest of an Enter.
func (d *decoder) any() bool {
	if d.afterCR && len(d.pending) > 0 {
		if d.afterCR = false; d.pending[0] == '\n' || d.pending[0] == 0 {
			d.pending = d.pending[1:]
		}
	}
	return len(d.pending) > 0
}

// next returns false when it needs more bytes.
func (d *decoder) next() (rune, bool) {
	if !d.any() || !utf8.FullRune(d.pending) {
		return 0, false
	}
	key, size := utf8.DecodeRune(d.pending)
	switch key {
	case '\r':
		key, d.afterCR = keyEnter, true
	case escape:
		if key, size = sequence(d.pending); size == 0 {
			return 0, false
		}
	}
	d.pending = d.pending[size:]
	return key, true
}

// sequence reads what starts with Esc. Its size is 0 if it is not complete. Esc
// before an ordinary key takes nothing of that key.
func sequence(input []byte) (key rune, size int) {
	if len(input) < 2 {
		return keyNone, 0
	}
	if input[1] != '[' && input[1] != 'O' {
		return keyNone, 1
	}
	for i := 2; i < len(input); i++ {
		switch b := input[i]; {
		case b < ' ' || b >= backspace || i == maxSequence:
			return keyNone, i
		case b >= '@':
			key, known := keyByFinal[b]
			if b == '~' {
				key, known = keyByNumber[string(input[2:i])]
			}
			if !known || key == keyEnter && input[1] != 'O' {
				key = keyNone
			}
			return key, i + 1
		}
	}
	return keyNone, 0
}
