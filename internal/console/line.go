package console

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"highlow/session"
)

const historySize = 32

// line is the text being typed. The cursor is a byte offset.
type line struct {
	text   []byte
	cursor int
	// overflowed means that some of it was dropped, so it must not be entered.
	overflowed bool

	history []string
	// recalled counts back from the end of history; 0 is the draft.
	recalled int
	draft    string
}

func (l *line) set(text string) {
	l.text, l.overflowed = append(l.text[:0], text...), false
	l.cursor = len(l.text)
}

func (l *line) insert(r rune) {
	if len(l.text)+utf8.RuneLen(r) > session.MaxLine {
		l.overflowed = true
		return
	}
	var buffer [utf8.UTFMax]byte
	size := utf8.EncodeRune(buffer[:], r)
	l.text = slices.Insert(l.text, l.cursor, buffer[:size]...)
	l.cursor += size
}

func (l *line) cut(from, to int) {
	l.text, l.cursor = slices.Delete(l.text, from, to), from
	l.overflowed = l.overflowed && len(l.text) > 0
}

// before is where the character left of the cursor begins, accents included.
func (l *line) before() int {
	// No character is anywhere near this long, and it bounds the work per key.
	start := max(l.cursor-64, 0)
	for start > 0 && !utf8.RuneStart(l.text[start]) {
		start--
	}
	for rest := l.text[start:l.cursor]; ; {
		var cluster []byte
		if cluster, rest, _, _ = uniseg.FirstGraphemeCluster(rest, -1); len(rest) == 0 {
			return start
		}
		start += len(cluster)
	}
}

// after is where the character right of the cursor ends.
func (l *line) after() int {
	cluster, _, _, _ := uniseg.FirstGraphemeCluster(l.text[l.cursor:], -1)
	return l.cursor + len(cluster)
}

// erase applies the keys that work without a screen, and reports whether key is one.
func (l *line) erase(key rune) bool {
	switch key {
	case backspace, ctrlH:
		l.cut(l.before(), l.cursor)
	case ctrlU:
		l.cut(0, l.cursor)
	case ctrlW:
		l.cut(strings.LastIndexByte(strings.TrimRight(string(l.text[:l.cursor]), " "), ' ')+1, l.cursor)
	default:
		return false
	}
	return true
}

// navigate applies the keys that need a screen, and reports whether key is one.
func (l *line) navigate(key rune) bool {
	switch key {
	case keyLeft:
		l.cursor = l.before()
	case keyRight:
		l.cursor = l.after()
	case keyHome, ctrlA:
		l.cursor = 0
	case keyEnd, ctrlE:
		l.cursor = len(l.text)
	case keyDelete, ctrlD:
		l.cut(l.cursor, l.after())
	case ctrlK:
		l.cut(l.cursor, len(l.text))
	case keyUp:
		l.recall(l.recalled + 1)
	case keyDown:
		l.recall(l.recalled - 1)
	default:
		return false
	}
	return true
}

func (l *line) recall(back int) {
	if back < 0 || back > len(l.history) {
		return
	}
	if l.recalled == 0 {
		l.draft = string(l.text)
	}
	if l.recalled = back; back == 0 {
		l.set(l.draft)
	} else {
		l.set(l.history[len(l.history)-back])
	}
}

func (l *line) remember(text string) {
	if n := len(l.history); text != "" && (n == 0 || l.history[n-1] != text) {
		l.history = append(l.history[max(n+1-historySize, 0):], text)
	}
}

func (l *line) clear() {
	l.set("")
	l.recalled, l.draft = 0, ""
}
