// Package identity holds the rules for names, player codes, contest codes and
// aliases.
package identity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

const (
	maxNameLength = 20
	// maxStackedMarks is above what any script needs, and keeps a name from
	// spilling over its neighbours' rows.
	maxStackedMarks = 4
)

var (
	lookAlikeAlphabets = []*unicode.RangeTable{
		unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Armenian, unicode.Cherokee, unicode.Coptic, unicode.Lisu,
	}
	apostrophes = strings.NewReplacer("’", "'", "‘", "'")
)

// Name checks a typed name and returns it as it will be shown.
func Name(text string) (string, error) {
	text = apostrophes.Replace(typed.Clean(text))
	if text == "" {
		return "", protocol.ErrNameHasNoLetter
	}
	name, err := precis.Nickname.String(text)
	if err != nil {
		return "", protocol.ErrNameCharacters
	}
	if utf8.RuneCountInString(name) > maxNameLength {
		return "", protocol.ErrNameTooLong.With(maxNameLength)
	}
	if err := checkCharacters(name); err != nil {
		return "", err
	}
	if !strings.ContainsFunc(name, unicode.IsLetter) {
		return "", protocol.ErrNameHasNoLetter
	}
	if holdsCode(name) {
		return "", protocol.ErrNameIsCode
	}
	for word := range strings.FieldsSeq(name) {
		if mixesAlphabets(word) {
			return "", protocol.ErrNameMixed
		}
	}
	return name, nil
}

// NameKey is equal for names that differ only in case, width or composition.
func NameKey(name string) string {
	name = apostrophes.Replace(typed.Clean(name))
	if key, err := precis.Nickname.CompareKey(name); err == nil {
		name = key
	}
	return cases.Fold().String(name)
}

func checkCharacters(name string) error {
	marks, afterLetter := 0, false
	for _, r := range name {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Mc):
			if marks++; !afterLetter || marks > maxStackedMarks {
				return protocol.ErrNameMarks
			}
		case unicode.IsLetter(r), unicode.IsDigit(r), strings.ContainsRune(" -_.'", r):
			marks, afterLetter = 0, unicode.IsLetter(r)
		default:
			return protocol.ErrNameCharacters
		}
	}
	return nil
}

func mixesAlphabets(word string) bool {
	seen := -1
	for _, r := range word {
		alphabet := slices.IndexFunc(lookAlikeAlphabets, func(table *unicode.RangeTable) bool { return unicode.Is(table, r) })
		if alphabet < 0 {
			continue
		}
		if seen >= 0 && alphabet != seen {
			return true
		}
		seen = alphabet
	}
	return false
}
