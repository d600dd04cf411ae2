package console

import (
	"strings"
	"unicode/utf8"
)

// A key is a character, a control code, a stray byte, or one of these values.
const (
	keyNone rune = -1 - iota
	keyUp
	keyDown
	keyLeft
	keyRight
	keyHome
	keyEnd
	keyDelete
	keyWordLeft
	keyWordRight
	keyDeleteWord
)

// strayByte+b is the key for a byte b that is not UTF-8. These values are
// surrogates, which no character uses.
const strayByte = 0xdc00

const (
	ctrlA     = 0x01
	ctrlB     = 0x02
	ctrlC     = 0x03
	ctrlD     = 0x04
	ctrlE     = 0x05
	ctrlF     = 0x06
	ctrlH     = 0x08
	ctrlK     = 0x0b
	ctrlL     = 0x0c
	ctrlN     = 0x0e
	ctrlP     = 0x10
	ctrlU     = 0x15
	ctrlW     = 0x17
	escape    = 0x1b
	backspace = 0x7f
	keyEnter  = '\n'
)

// maxSequence is longer than any key's escape sequence.
const maxSequence = 16

var (
	// The letters a to d are rxvt's arrows with Shift or Ctrl.
	keyByFinal = map[byte]rune{
		'A': keyUp, 'B': keyDown, 'C': keyRight, 'D': keyLeft, 'H': keyHome, 'F': keyEnd,
		'c': keyWordRight, 'd': keyWordLeft,
	}
	keyByNumber = map[string]rune{"1": keyHome, "7": keyHome, "4": keyEnd, "8": keyEnd, "3": keyDelete}
	// keyWithAlt is by the character after Esc.
	keyWithAlt = map[rune]rune{'b': keyWordLeft, 'f': keyWordRight, 'd': keyDeleteWord, backspace: ctrlW, ctrlH: ctrlW}
	// keyByWord is what a key does with Alt or Ctrl held.
	keyByWord = map[rune]rune{keyLeft: keyWordLeft, keyRight: keyWordRight, keyDelete: keyDeleteWord}
)

// appendKey adds the bytes that a key types.
func appendKey(text []byte, key rune) []byte {
	if strayByte <= key && key <= strayByte+0xff {
		return append(text, byte(key-strayByte))
	}
	return utf8.AppendRune(text, key)
}

// decoder turns bytes into keys, however the bytes are split over reads.
type decoder struct {
	pending []byte
	// afterCR is set when an LF or a NUL would be the rest of an Enter.
	afterCR bool
}

// decode appends the keys that chunk completes. After a pause, an Esc that was
// waiting for the rest of a sequence was the Esc key itself.
func (d *decoder) decode(keys []rune, chunk []byte, afterPause bool) []rune {
	input := chunk
	if len(d.pending) > 0 && (d.pending[0] != escape || !afterPause) {
		input = append(d.pending, chunk...)
	}
	for len(input) > 0 {
		key, size := firstKey(input)
		if size == 0 {
			keys = append(keys, keyNone) // Esc must count as a key press at once
			break
		}
		restOfEnter := d.afterCR && (key == '\n' || key == 0)
		d.afterCR = key == '\r'
		if d.afterCR {
			key = keyEnter
		}
		input = input[size:]
		if !restOfEnter {
			keys = append(keys, key)
		}
	}
	d.pending = append([]byte(nil), input...)
	return keys
}

// finish appends the bytes of a character that the end of the input cut short.
func (d *decoder) finish(keys []rune) []rune {
	if len(d.pending) > 0 && d.pending[0] != escape {
		for _, b := range d.pending {
			keys = append(keys, strayByte+rune(b))
		}
	}
	return keys
}

// firstKey gives a size of 0 if it needs more bytes.
func firstKey(input []byte) (key rune, size int) {
	if !utf8.FullRune(input) {
		return keyNone, 0
	}
	key, size = utf8.DecodeRune(input)
	switch {
	case key == utf8.RuneError && size == 1:
		return strayByte + rune(input[0]), 1
	case key != escape:
		return key, size
	case !utf8.FullRune(input[1:]):
		return keyNone, 0
	case input[1] == '[' || input[1] == 'O':
		return sequenceKey(input)
	}
	return altKey(input)
}

// altKey reads Esc and one character, which is how Alt is sent. A digit or a control
// code after Esc stays a key of its own, so that a stray Esc spoils no guess.
func altKey(input []byte) (key rune, size int) {
	character, size := utf8.DecodeRune(input[1:])
	if key, edits := keyWithAlt[character]; edits {
		return key, 1 + size
	}
	if character < ' ' || '0' <= character && character <= '9' {
		return keyNone, 1
	}
	return keyNone, 1 + size
}

// sequenceKey reads a sequence that starts with Esc [ or Esc O.
func sequenceKey(input []byte) (key rune, size int) {
	for i := 2; i < len(input); i++ {
		switch b := input[i]; {
		case b < ' ' || b >= backspace || i == maxSequence:
			return keyNone, i
		case b == '[' && i == 2: // the Linux console's F1 to F5 are Esc [ [ and a letter
		case b >= '@' || b == '$': // rxvt ends some keys with $
			return keyNamed(input[1], string(input[2:i]), b), i + 1
		}
	}
	return keyNone, 0
}

func keyNamed(introducer byte, parameters string, final byte) rune {
	// In application mode, the number pad sends Esc O and its character plus 64.
	if introducer == 'O' && 'j' <= final && final <= 'y' {
		return rune(final - 64)
	}
	if introducer == 'O' && final == 'M' {
		return keyEnter
	}
	number, modifiers, _ := strings.Cut(parameters, ";")
	key, known := keyByFinal[final]
	if final == '~' {
		key, known = keyByNumber[number]
	}
	if !known || parameters == "[" {
		return keyNone
	}
	if wordKey, found := keyByWord[key]; found && modifiers != "" && modifiers != "2" { // 2 is Shift alone
		return wordKey
	}
	return key
}
