package identity

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"

	"highlow/internal/typed"
)

// StoredKey is what players.name_key holds. Nodes of the first release compute it
// too, so its results must never change. To compare names, use NameKey.
func StoredKey(name string) string {
	name = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '’', r == '‘':
			return '\''
		case typed.Visible(r):
			return r
		}
		return -1
	}, name))
	if key, err := precis.Nickname.CompareKey(name); err == nil {
		name = key
	}
	return cases.Fold().String(name)
}
