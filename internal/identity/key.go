package identity

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"highlow/internal/typed"
)

var (
	plainApostrophes = strings.NewReplacer("’", "'", "‘", "'")
	// sameSpellings joins what depends on the keyboard, and the letters whose
	// capitals depend on the language: Turkish dotless i, and Armenian ew.
	sameSpellings = strings.NewReplacer(
		"ʼ", "'", "\u05f3", "'", "\u055a", "'", "‐", "-", "\u05be", "-", "\u058a", "-", "•", "·", "‧", "·", "・", "·",
		"ı", "i", "եւ", "եվ",
	)
)

// NameKey is equal for names that differ only in case, in any language, or in width,
// composition or invisible characters. Keys are stored, so a change to them needs a migration.
func NameKey(name string) string {
	key := foldCase(name)
	if !strings.ContainsFunc(key, func(r rune) bool { return r > unicode.MaxASCII }) {
		return singleSpaced(key)
	}
	// foldCase does not normalise a name that PRECIS refuses. Folding leaves the
	// case of Cherokee swapped, so lower case follows it.
	key = strings.ToLower(cases.Fold().String(norm.NFKD.String(key)))
	key = dropMarksThatCapitalsLose(sameSpellings.Replace(norm.NFKD.String(key)))
	return singleSpaced(norm.NFC.String(key))
}

// NameMatcher tests names against one that a teacher typed. "Sam Li" also finds a list's "Li, Sam".
func NameMatcher(text string) func(name string) bool {
	key := NameKey(text)
	return func(name string) bool {
		family, given, hasComma := strings.Cut(name, ",")
		return NameKey(name) == key || hasComma && NameKey(given+" "+family) == key
	}
}

// dropMarksThatCapitalsLose removes, from decomposed text, the accents of Greek and
// the dot that Turkish and Lithuanian put on an i or a j in one case only.
func dropMarksThatCapitalsLose(text string) string {
	const dotAbove = '\u0307'
	var letter rune
	return strings.Map(func(r rune) rune {
		switch {
		case !unicode.Is(unicode.Mn, r):
			letter = r
		case unicode.Is(unicode.Greek, letter), r == dotAbove && (letter == 'i' || letter == 'j'):
			return -1
		}
		return r
	}, text)
}

func foldCase(name string) string {
	name = plainApostrophes.Replace(visibleOnly(name))
	if key, err := precis.Nickname.CompareKey(name); err == nil {
		name = key
	}
	return cases.Fold().String(name)
}

// visibleOnly is typed.Clean, less the joiners and other Shaping characters.
func visibleOnly(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if typed.Shaping(r) {
			return -1
		}
		return r
	}, typed.Clean(text)))
}
