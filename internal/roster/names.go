package roster

import (
	"slices"
	"strings"
	"unicode"

	"highlow/internal/identity"
	"highlow/internal/typed"
)

// nameKey is equal for "Lee Park" and "PARK, Lee".
func nameKey(name string) string {
	if family, given, _ := strings.Cut(name, ","); filled(family) && filled(given) {
		name = given + " " + family
	}
	return identity.NameKey(name)
}

// wordsKey is equal for names with the same words in any order, whatever their accents and punctuation.
func wordsKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(plainWords(name))), " ")
}

// plainWords gives the words of a text, without their case, accents and punctuation.
func plainWords(text string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r == '\'', r == '’':
			return -1
		case unicode.In(r, unicode.L, unicode.M, unicode.N):
			return r
		}
		return ' '
	}, typed.Spelling(text)))
}

// sameWords reports whether two names differ at most in commas and the order of their words.
func sameWords(a, b string) bool {
	sorted := func(name string) []string {
		return slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(name, ",", " ")))
	}
	return slices.Equal(sorted(a), sorted(b))
}

// idKey is equal for IDs that differ only in what a spreadsheet or an export changes:
// letter case, zeros at the start, and the # that Brightspace puts first.
func idKey(id string) string {
	if trimmed := strings.TrimLeft(id, "#0"); trimmed != "" {
		id = trimmed
	}
	return strings.ToLower(id)
}
