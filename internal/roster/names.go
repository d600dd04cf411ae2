package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"highlow/internal/identity"
)

// nameKey is equal for "Lee Park" and "PARK, Lee".
func nameKey(name string) string {
	if family, given, _ := strings.Cut(name, ","); filled(family) && filled(given) {
		name = given + " " + family
	}
	return identity.NameKey(name)
}

// idKey is equal for IDs that differ only in what a spreadsheet or an export changes:
// letter case, zeros at the start, and the # that Brightspace puts first.
func idKey(id string) string {
	if trimmed := strings.TrimLeft(id, "#0"); trimmed != "" {
		id = trimmed
	}
	return strings.ToLower(id)
}

// plainWords gives the words of a text, without their case, accents and punctuation.
func plainWords(text string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(text))
	return strings.Fields(plain)
}

// words is the plain words of a name, sorted.
type words []string

func wordsOf(name string) words { return slices.Sorted(slices.Values(plainWords(name))) }

// shared counts the words that two names have in common.
func (w words) shared(other words) int {
	count := 0
	for len(w) > 0 && len(other) > 0 {
		switch {
		case w[0] < other[0]:
			w = w[1:]
		case w[0] > other[0]:
			other = other[1:]
		default:
			w, other = w[1:], other[1:]
			count++
		}
	}
	return count
}

// like reports whether one name has all the words of the other, as with a middle name.
func (w words) like(other words) bool {
	shorter := min(len(w), len(other))
	return shorter > 0 && w.shared(other) == shorter
}

// related reports whether a word of one name begins a word of the other, as after most changes of name.
func (w words) related(other words) bool {
	return slices.ContainsFunc(w, func(a string) bool {
		return slices.ContainsFunc(other, func(b string) bool {
			return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
		})
	})
}
