// Package identity holds the rules for names, player codes, contest codes and
// aliases.
package identity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

const (
	// maxNameLength does not count the accents on a letter.
	maxNameLength = 40
	// maxNameBytes leaves room for the rest of a login line, however many accents there are.
	maxNameBytes = 480
)

// namePunctuation is what scripts write inside names.
const namePunctuation = " -_.'’‘‐" +
	"·•‧・゠" + // Catalan, and foreign names in Chinese and Japanese
	"\u05f3\u05f4\u05be" + // Hebrew geresh, gershayim and maqaf
	"\u055a\u058a" + // Armenian apostrophe and hyphen
	"\u0970\u0f0b\u0f0d\u1361" // Devanagari abbreviation sign, Tibetan tsheg and shad, Ethiopic word space

var lookAlikeAlphabets = []*unicode.RangeTable{
	unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Armenian, unicode.Cherokee, unicode.Coptic, unicode.Lisu,
}

// Name checks a name, and returns it as it was typed, less stray spaces and what
// typed.Clean removes.
func Name(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", protocol.ErrNotUTF8
	}
	name := singleSpaced(typed.Clean(text))
	// The rules look at the normal form, so that wide or styled letters evade none.
	normal := norm.NFKC.String(visibleOnly(name))
	length, err := countCharacters(normal)
	switch {
	case length > maxNameLength:
		return "", protocol.ErrNameTooLong.With("max", maxNameLength)
	case err != nil:
		return "", err
	case typed.TooManyMarks(name):
		return "", protocol.ErrNameMarks
	case len(name) > maxNameBytes:
		return "", protocol.ErrNameTooLong.With("max", maxNameLength)
	case !strings.ContainsFunc(normal, unicode.IsLetter):
		return "", protocol.ErrNameHasNoLetter
	case IsPlayerCode(normal), likeCode(normal) && len(PlainCode(normal)) > playerCodeLength+1:
		return "", protocol.ErrNameIsCode
	case likeCode(normal):
		return "", WhyNoPlayerCode(normal)
	case slices.ContainsFunc(strings.Fields(normal), mixesAlphabets):
		return "", protocol.ErrNameMixed
	}
	return name, nil
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// countCharacters also returns an error if one of them cannot be in a name.
func countCharacters(name string) (length int, err error) {
	afterLetter := false
	for _, r := range name {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Mc):
			if !afterLetter {
				err = protocol.ErrNameMarks
			}
		case !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(namePunctuation, r):
			err = protocol.ErrNameCharacters
		default:
			afterLetter = unicode.IsLetter(r)
		}
		if !unicode.Is(unicode.Mn, r) {
			length++
		}
	}
	return length, err
}

func mixesAlphabets(word string) bool {
	used := 0
	for _, alphabet := range lookAlikeAlphabets {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(alphabet, r) }) {
			used++
		}
	}
	return used > 1
}
