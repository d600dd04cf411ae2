// Package catalog holds every sentence that a user reads, in every language.
//
// A language is the file messages/TAG.json, in the flat JSON format of i18next v4. A message is a
// whole sentence with placeholders such as {{name}}. One that depends on a number has a key for each
// plural form, such as play.guesses_one and play.guesses_other. What a language lacks is said in English.
//
// Where two keys need the same sentence, the second is "$t(KEY)" in English, and translations leave it out.
package catalog

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// PseudoTag names a language for tests. It is English with longer words and an accent on every
// letter, so a word that bypassed the catalogue stands out.
const PseudoTag = "en-XA"

const englishTag = "en"

//go:embed messages/*.json
var files embed.FS

var (
	languages = mustLoad(files)
	english   = languages[englishTag]
	pseudo    = sync.OnceValue(func() *Language { return pseudoLanguage(english) })
)

// English is the language that has every message.
func English() *Language { return english }

// Languages lists the languages that users can choose from, in the order of their tags.
func Languages() []*Language {
	return slices.SortedFunc(maps.Values(languages), func(a, b *Language) int {
		return strings.Compare(a.Tag(), b.Tag())
	})
}

// Find returns the language with a tag such as "es", in any case.
func Find(tag string) (*Language, bool) {
	if strings.EqualFold(tag, PseudoTag) {
		return pseudo(), true
	}
	found, ok := languages[strings.ToLower(tag)]
	return found, ok
}

var reference = regexp.MustCompile(`^\$t\((.+)\)$`)

// withReferences gives a language its own text for each key that is a reference in English.
func withReferences(texts, englishTexts map[string]string) map[string]string {
	resolved := maps.Clone(texts)
	for key, englishText := range englishTexts {
		match := reference.FindStringSubmatch(englishText)
		if match == nil {
			continue
		}
		delete(resolved, key)
		if text, found := texts[match[1]]; found {
			resolved[key] = text
		}
	}
	return resolved
}

func tagOf(path string) string {
	return strings.TrimSuffix(strings.TrimPrefix(path, "messages/"), ".json")
}

func mustLoad(folder fs.FS) map[string]*Language {
	loaded, err := load(folder)
	if err != nil {
		panic(err)
	}
	return loaded
}

// load reads the languages by their tags, in lower case.
func load(folder fs.FS) (map[string]*Language, error) {
	paths, err := fs.Glob(folder, "messages/*.json")
	if err != nil {
		return nil, err
	}
	texts := map[string]map[string]string{}
	for _, path := range paths {
		content, err := fs.ReadFile(folder, path)
		if err != nil {
			return nil, err
		}
		var known map[string]string
		if err := json.Unmarshal(content, &known); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		texts[tagOf(path)] = known
	}
	loaded := map[string]*Language{}
	for tag, known := range texts {
		compiled, err := newLanguage(tag, withReferences(known, texts[englishTag]))
		if err != nil {
			return nil, fmt.Errorf("messages/%s.json: %w", tag, err)
		}
		loaded[strings.ToLower(tag)] = compiled
	}
	return loaded, nil
}
