package typed

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"highlow/internal/catalog"
)

// Language finds a language by its own name, or by its tag with or without a region, as in es-MX.
func Language(text string) (*catalog.Language, bool) {
	tag := strings.ReplaceAll(Fold(text), "_", "-")
	if language, found := catalog.Nearest(tag); found {
		return language, true
	}
	for _, language := range catalog.Languages() {
		if Spelling(language.Name()) == Spelling(text) {
			return language, true
		}
	}
	return nil, false
}

// YesNo reads an answer to a yes-or-no question. Any languages are tried before English.
func YesNo(line string, languages ...*catalog.Language) (yes, ok bool) {
	answer := Spelling(strings.TrimLeft(strings.TrimRight(line, ".!！"), "¡"))
	for _, language := range thenEnglish(languages) {
		switch {
		case answer == "1", slices.Contains(spellings(language, "yes"), answer):
			return true, true
		case answer == "0", slices.Contains(spellings(language, "no"), answer):
			return false, true
		}
	}
	return false, false
}

// Doubtful reports whether a line that Number read as n could have meant a fraction: it has
// one point or comma inside it, and the language does not group digits with that mark.
func Doubtful(line string, n int64, language *catalog.Language) bool {
	if n < 1000 {
		return false
	}
	for _, mark := range []string{".", ","} {
		once := strings.Count(line, mark) == 1 && !strings.HasSuffix(line, mark)
		if once && !strings.Contains(language.Number(1_000_000), mark) {
			return true
		}
	}
	return false
}

func thenEnglish(languages []*catalog.Language) []*catalog.Language {
	return append(slices.Clip(languages), catalog.English())
}

// spellings lists the ways to type a word. The catalogue has them in one message, with commas between.
func spellings(language *catalog.Language, word string) (all []string) {
	for listed := range strings.SplitSeq(language.Text("typed."+word), ",") {
		all = append(all, strings.Join(dateTokens(listed), " "))
	}
	return slices.DeleteFunc(all, func(one string) bool { return one == "" })
}

// Spelling is the form in which words are compared. It has no accents, which many keyboards lack.
func Spelling(text string) string {
	const firstAccent, lastAccent = '\u0300', '\u036f'
	return strings.Map(func(r rune) rune {
		if firstAccent <= r && r <= lastAccent {
			return -1
		}
		return r
	}, norm.NFD.String(Fold(text)))
}
