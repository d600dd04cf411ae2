// Package typed reads text the way people type it: words, numbers, times and
// yes or no.
package typed

import (
	"cmp"
	"strings"

	"golang.org/x/text/width"
)

// Fold puts a keyword into lower case and its usual width.
func Fold(word string) string { return strings.ToLower(strings.Map(usualWidth, word)) }

// usualWidth is width.Fold for one character. That allocates at every call, and words are folded at every key.
func usualWidth(r rune) rune { return cmp.Or(width.LookupRune(r).Folded(), r) }

// closers gives, for each quote that opens a group, the quotes that end it.
var closers = map[rune]string{'"': `"”`, '\'': `'’`, '“': `”"`, '‘': `’'`, '„': `“”"`}

// Words splits a line at spaces. A quote at the start of a word groups up to a
// matching quote at the end of a word; any other quote is an ordinary character,
// so O'Brien needs no escape.
func Words(line string) []string {
	var words []string
	for line = strings.TrimLeft(line, " "); line != ""; line = strings.TrimLeft(line, " ") {
		word, rest, ok := cutQuoted(line)
		if !ok {
			word, rest, _ = strings.Cut(line, " ")
		}
		words, line = append(words, word), rest
	}
	return words
}

func cutQuoted(line string) (word, rest string, ok bool) {
	for opener, ends := range closers {
		inside, opens := strings.CutPrefix(line, string(opener))
		if !opens {
			continue
		}
		for i, r := range inside {
			if !strings.ContainsRune(ends, r) {
				continue
			}
			if rest := inside[i+len(string(r)):]; rest == "" || rest[0] == ' ' {
				return inside[:i], rest, true
			}
		}
	}
	return "", "", false
}

// Nearest returns the candidate that takes the fewest edits to make from word,
// the first of them in a tie, and that number of edits.
func Nearest(word string, candidates []string) (nearest string, edits int) {
	letters := []rune(Fold(word))
	letters = letters[:min(len(letters), 32)] // longer is no near miss of anything
	for i, candidate := range candidates {
		if d := distance(letters, []rune(candidate)); i == 0 || d < edits {
			nearest, edits = candidate, d
		}
	}
	return nearest, edits
}

// distance counts insertions, deletions, changes and swaps of neighbours.
func distance(a, b []rune) int {
	columns := len(b) + 1
	table := make([]int, (len(a)+1)*columns)
	for i := range len(a) + 1 {
		for j := range columns {
			at := i*columns + j
			switch {
			case i == 0 || j == 0:
				table[at] = i + j
			case a[i-1] == b[j-1]:
				table[at] = table[at-columns-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				table[at] = 1 + min(table[at-1], table[at-columns], table[at-2*columns-2])
			default:
				table[at] = 1 + min(table[at-1], table[at-columns], table[at-columns-1])
			}
		}
	}
	return table[len(table)-1]
}
