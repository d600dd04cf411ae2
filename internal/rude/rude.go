// Package rude spots names and titles that should stay off a projector. It knows
// English and a few words of other languages, in Latin letters.
package rude

import (
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Flagged reports whether text holds a rude word, also one disguised by letter
// case, accents, digits, spacing or repeated letters. Its time is linear in text.
func Flagged(text string) bool {
	s := search{cells: spell(text, make([]cell, 0, 32))}
	for s.start = range s.cells {
		if s.cells[s.start].edge != inside {
			s.cells[s.start].chain = max(s.cells[s.start].chain, harmless)
		}
		if s.start >= s.innocentUntil && s.follow(dictionary, s.start) {
			return true
		}
	}
	return false
}

// edge is what separates a character from the one before it.
type edge uint8

const (
	inside edge = iota
	// digitEdge lies between a letter and a digit or a sign.
	digitEdge
	// wordEdge is a space, punctuation, or a capital after a small letter.
	wordEdge
)

// chain says what the entries are that lead, with no gap, from an edge to a cell.
type chain uint8

const (
	none chain = iota
	harmless
	insulting
)

// cell is one character of the text.
type cell struct {
	// letters is what it may stand for.
	letters  string
	isLetter bool
	edge     edge
	chain    chain
}

const alphabet = "abcdefghijklmnopqrstuvwxyz"

var disguises = [unicode.MaxASCII]string{
	'0': "o", '1': "il", '3': "e", '4': "a", '5': "s", '6': "g", '7': "t", '8': "b", '9': "g",
	'@': "a", '$': "s", '!': "i", '*': "aeiou", 'v': "vu",
}

// longestRun bounds the work at each cell. No entry repeats a letter more often.
const longestRun = 3

// spell appends a cell for each character that is no separator, and one for the end.
func spell(text string, cells []cell) []cell {
	last, run := ' ', 0
	edgeBefore := wordEdge
	for _, r := range norm.NFKD.String(text) {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Mn, unicode.Cf) {
			continue
		}
		lower := unicode.ToLower(r)
		next := cell{isLetter: unicode.IsLetter(r), edge: edgeBefore}
		switch {
		case lower < unicode.MaxASCII && disguises[lower] != "":
			next.letters = disguises[lower]
		case 'a' <= lower && lower <= 'z':
			next.letters = alphabet[lower-'a':][:1]
		case !next.isLetter && !unicode.IsDigit(r):
			edgeBefore = wordEdge
			continue
		}
		switch {
		case unicode.IsUpper(r) && unicode.IsLower(last):
			next.edge = wordEdge
		case !next.isLetter || !unicode.IsLetter(last):
			next.edge = max(edgeBefore, digitEdge)
		}
		run++
		if lower != unicode.ToLower(last) {
			run = 1
		}
		last, edgeBefore = r, inside
		if run <= longestRun {
			cells = append(cells, next)
		}
	}
	return append(cells, cell{edge: wordEdge})
}

// search tries the dictionary at each cell in turn.
type search struct {
	cells                []cell
	start, innocentUntil int
}

// follow reports whether the text is rude, given that the cells from start to end
// spell the way to at.
func (s *search) follow(at *node, end int) bool {
	letters := s.cells[end].letters
	for _, letter := range letters {
		if next := at.next[letter-'a']; next != nil && s.follow(next, end+1) {
			return true
		}
	}
	if end > s.start && letters != "" && letters == s.cells[end-1].letters && s.follow(at, end+1) {
		return true
	}
	// Longer entries went first, so that an innocent one can excuse this one.
	return at.kind != 0 && s.start >= s.innocentUntil && s.found(at.kind, end)
}

// found takes note of an entry from start to end, and reports whether it makes
// the text rude.
func (s *search) found(kind kind, end int) bool {
	word, after := s.cells[s.start:end], s.cells[end]
	letters, words := 0, 1
	for i, c := range word {
		if c.isLetter {
			letters++
		}
		if i > 0 && c.edge == wordEdge {
			words++
		}
	}
	chain := word[0].chain
	switch {
	case letters == 0: // "Room 455"
		return false
	case kind == innocent:
		s.innocentUntil = end
		return false
	case kind == anywhere && words == 1:
		return true
	case chain == none, words > 1 && word[0].edge == inside, kind == alone && nameAndInitial(word):
		return false
	case kind != joiner:
		chain = insulting
	}
	if after.letters == "s" && after.edge == inside { // a plural
		return s.extend(chain, end) || s.extend(chain, end+1)
	}
	return s.extend(chain, end)
}

// extend leads a chain up to end, and reports whether that completes an insult.
func (s *search) extend(chain chain, end int) bool {
	s.cells[end].chain = max(s.cells[end].chain, chain)
	return chain == insulting && s.cells[end].edge != inside
}

// nameAndInitial reports whether only the last character stands apart, as in
// "Ana L", "Shi T." and "Ana1".
func nameAndInitial(word []cell) bool {
	last := word[len(word)-1]
	split := slices.ContainsFunc(word[1:len(word)-1], func(c cell) bool { return c.edge != inside })
	return !split && (last.edge == wordEdge || last.letters == disguises['1'])
}
