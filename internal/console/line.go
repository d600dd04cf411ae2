package console

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	historySize = 32
	wordBreaks  = " \t"
)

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

// insert types a key, unless that would make the line longer than limit bytes.
func (l *line) insert(key rune, limit int) {
	typed := appendKey(make([]byte, 0, utf8.UTFMax), key)
	if len(l.text)+len(typed) > limit {
		l.overflowed = true
		return
	}
	l.text = slices.Insert(l.text, l.cursor, typed...)
	l.cursor += len(typed)
}

func (l *line) cut(from, to int) {
	l.text, l.cursor = slices.Delete(l.text, from, to), from
	l.overflowed = l.overflowed && len(l.text) > 0
}

// characterStart is where the character left of the cursor begins, accents included.
func (l *line) characterStart() int {
	// No character is anywhere near this long, and it bounds the work per key.
	start := max(l.cursor-64, 0)
	for earliest := max(start-utf8.UTFMax, 0); start > earliest && !utf8.RuneStart(l.text[start]); {
		start--
	}
	for rest := l.text[start:l.cursor]; ; {
		var cluster []byte
		cluster, rest, _, _ = uniseg.FirstGraphemeCluster(rest, -1)
		if len(rest) == 0 {
			return start
		}
		start += len(cluster)
	}
}

// characterEnd is where the character right of the cursor ends.
func (l *line) characterEnd() int {
	cluster, _, _, _ := uniseg.FirstGraphemeCluster(l.text[l.cursor:], -1)
	return l.cursor + len(cluster)
}

// wordStart is where the word left of the cursor begins.
func (l *line) wordStart() int {
	return bytes.LastIndexAny(bytes.TrimRight(l.text[:l.cursor], wordBreaks), wordBreaks) + 1
}

// wordEnd is where the word right of the cursor ends.
func (l *line) wordEnd() int {
	word := bytes.TrimLeft(l.text[l.cursor:], wordBreaks)
	if length := bytes.IndexAny(word, wordBreaks); length >= 0 {
		return len(l.text) - len(word) + length
	}
	return len(l.text)
}

// erase applies the keys that work without a screen, and reports whether key is one.
func (l *line) erase(key rune) bool {
	switch key {
	case backspace, ctrlH:
		l.cut(l.characterStart(), l.cursor)
	case ctrlU:
		l.cut(0, l.cursor)
	case ctrlW:
		l.cut(l.wordStart(), l.cursor)
	default:
		return false
	}
	return true
}

// navigate applies the keys that need a screen, and reports whether key is one.
func (l *line) navigate(key rune) bool {
	switch key {
	case keyLeft, ctrlB:
		l.cursor = l.characterStart()
	case keyRight, ctrlF:
		l.cursor = l.characterEnd()
	case keyWordLeft:
		l.cursor = l.wordStart()
	case keyWordRight:
		l.cursor = l.wordEnd()
	case keyHome, ctrlA:
		l.cursor = 0
	case keyEnd, ctrlE:
		l.cursor = len(l.text)
	case keyDelete, ctrlD:
		l.cut(l.cursor, l.characterEnd())
	case keyDeleteWord:
		l.cut(l.cursor, l.wordEnd())
	case ctrlK:
		l.cut(l.cursor, len(l.text))
	case keyUp, ctrlP:
		l.recall(l.recalled + 1)
	case keyDown, ctrlN:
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
	l.recalled = back
	if back == 0 {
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
