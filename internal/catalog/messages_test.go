package catalog

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/feature/plural"
)

// TestMessages checks the files in messages against each other, and against the code that uses them.
// It is the test to run after adding or correcting a language: go test ./internal/catalog
func TestMessages(t *testing.T) {
	for _, problem := range findProblems(t, files, os.DirFS("../..")) {
		t.Error(problem)
	}
}

// families says what the wildcard stands for in keys that begin so. Other wildcards match anything.
var families = map[string]string{
	"error.":      "protocol.Reason",
	"note.":       "protocol.Note",
	"seat.":       "protocol.SeatState",
	"style.":      "game.Style",
	"status.":     "game.Status",
	"verdict.":    "game.Verdict",
	"help.":       "command.Command",
	"help_group.": "command.Group",
}

type audit struct {
	*source
	english  *Language
	problems []string
}

func findProblems(t *testing.T, messages, code fs.FS) []string {
	loaded, err := load(messages)
	require.NoError(t, err)
	a := &audit{source: readSource(t, code), english: loaded[englishTag]}
	a.checkFiles(t, messages)
	a.checkUse()
	for _, c := range a.calls {
		a.checkCall(c)
	}
	for _, language := range loaded {
		a.checkLanguage(language)
	}
	slices.Sort(a.problems)
	return slices.Compact(a.problems)
}

func (a *audit) report(format string, values ...any) {
	a.problems = append(a.problems, fmt.Sprintf(format, values...))
}

// checkFiles finds what loading hides: a key that stands twice, and a sentence that does.
func (a *audit) checkFiles(t *testing.T, messages fs.FS) {
	paths, err := fs.Glob(messages, "messages/*.json")
	require.NoError(t, err)
	seen, firstKey := map[string]bool{}, map[string]string{}
	for _, path := range paths {
		tag := tagOf(path)
		for _, entry := range entriesOf(t, messages, path) {
			key, text := entry[0], entry[1]
			if seen[tag+" "+key] {
				a.report("%s: %q stands twice", tag, key)
			}
			seen[tag+" "+key] = true
			if tag != englishTag {
				continue
			}
			if _, resolved := a.english.texts[key]; !resolved {
				a.report("en: %q is %s, which is no plain message", key, text)
			}
			// A word or two may need different translations in different places.
			const fewestWords = 3
			words := strings.Fields(placeholder.ReplaceAllString(text, ""))
			if reference.MatchString(text) || len(words) < fewestWords {
				continue
			}
			name, _ := splitKey(key, a.english.texts)
			if other, found := firstKey[text]; found && other != name {
				a.report("en: %q repeats %q: use that key, or write $t(%[2]s)", name, other)
			}
			firstKey[text] = name
		}
	}
}

// entriesOf lists a file's keys and texts in their order.
func entriesOf(t *testing.T, messages fs.FS, path string) [][]string {
	content, err := fs.ReadFile(messages, path)
	require.NoError(t, err)
	decoder := json.NewDecoder(bytes.NewReader(content))
	var all []string
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if text, ok := token.(string); ok {
			all = append(all, text)
		}
	}
	return slices.Collect(slices.Chunk(all, 2))
}

// expand lists the keys that a key with a wildcard stands for.
func (a *audit) expand(key string) (keys []string) {
	prefix, suffix, found := strings.Cut(key, wildcard)
	if !found {
		return []string{key}
	}
	if family, known := families[prefix]; known {
		for _, value := range a.values[family] {
			keys = append(keys, prefix+value+suffix)
		}
		return keys
	}
	for name := range a.english.messages {
		middle := strings.TrimSuffix(strings.TrimPrefix(name, prefix), suffix)
		if prefix+middle+suffix == name && !strings.Contains(middle, ".") {
			keys = append(keys, name)
		}
	}
	return keys
}

func (a *audit) checkUse() {
	used := map[string]bool{}
	for mention := range a.mentions {
		if !keyShape.MatchString(mention) {
			continue
		}
		for _, key := range a.expand(mention) {
			used[key] = true
			if strings.HasPrefix(key, "page.") && a.english.messages[key] == nil {
				a.report("en: %q is missing", key)
			}
		}
	}
	for _, key := range a.keyOf {
		used[key], used[key+".advice"] = true, true
		if a.english.messages[key] == nil {
			a.report("en: %q is missing", key)
		}
	}
	for key := range a.english.messages {
		if !used[key] {
			a.report("en: %q is not used", key)
		}
	}
}

func (a *audit) checkCall(c call) {
	keys := a.expand(c.key)
	if c.constant != "" || c.key == "" {
		key, isConstant := a.keyOf[c.constant]
		if !isConstant {
			return
		}
		keys = []string{key}
	}
	for _, key := range keys {
		if a.english.messages[key] == nil {
			a.report("en: %q is missing", key)
			continue
		}
		needed := valuesOf(a.english.messages[key])
		if c.constant != "" {
			needed = sortedSet(append(needed, valuesOf(a.english.messages[key+".advice"])...))
		}
		if given := sortedSet(c.names); c.namesKnown && !slices.Equal(given, needed) {
			a.report("%s: %q needs the values %v, and gets %v", c.where, key, needed, given)
		}
	}
}

// valuesOf names the values that a message needs.
func valuesOf(m message) (names []string) {
	for _, form := range m {
		names = append(names, form.names...)
	}
	if len(m) > 1 {
		names = append(names, "count")
	}
	return sortedSet(names)
}

func sortedSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func (a *audit) checkLanguage(l *Language) {
	if l.messages["language.name"] == nil {
		a.report(`%s: "language.name" is missing`, l.Tag())
	}
	for key, m := range l.messages {
		original := a.english.messages[key]
		if original == nil {
			a.report("%s: %q is not a key of English", l.Tag(), key)
			continue
		}
		counts := slices.Contains(valuesOf(original), "count")
		_, hasPluralKeys := l.texts[key+"_other"]
		switch {
		case hasPluralKeys && !counts:
			a.report("%s: %q has no count, so it cannot have plural forms", l.Tag(), key)
		case hasPluralKeys || len(original) > 1:
			a.checkPluralForms(l, key)
		}
		for _, text := range m {
			a.checkPlaceholders(l, key, text)
		}
	}
}

func (a *audit) checkPluralForms(l *Language, key string) {
	needed := map[plural.Form]bool{}
	for count := range int64(200) {
		needed[l.pluralForm(count)] = true
	}
	for _, ending := range slices.Sorted(maps.Keys(pluralForms)) {
		form := pluralForms[ending]
		if _, found := l.messages[key].inForm(form); needed[form] && !found {
			a.report("%s: %q lacks the form _%s", l.Tag(), key, ending)
		}
	}
}

func (a *audit) checkPlaceholders(l *Language, key string, text template) {
	original := a.english.messages[key]
	general, _ := original.inForm(plural.Other)
	want, got := general.names, text.names
	// A form such as "one guess" need not show its count, and any may show a count that English does not.
	hasCount := slices.Contains(valuesOf(original), "count")
	if hasCount && (text.form != plural.Other || slices.Contains(got, "count")) {
		want, got = slices.Concat(want, []string{"count"}), slices.Concat(got, []string{"count"})
	}
	if !slices.Equal(sortedSet(want), sortedSet(got)) {
		a.report("%s: %q needs the placeholders %v, and has %v", l.Tag(), key, sortedSet(want), sortedSet(got))
	}
	if literal := strings.Join(text.literals, " "); strings.Contains(literal, "{{") || strings.Contains(literal, "}}") {
		a.report("%s: %q has a broken placeholder", l.Tag(), key)
	}
}

func TestEachKindOfProblemIsFound(t *testing.T) {
	file := func(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }
	messages := fstest.MapFS{
		"messages/en.json": file(`{"language.name": "English", "a.unused": "x", "a.unused": "y",
			"a.hello": "Hello there, dear {{name}}", "a.again": "Hello there, dear {{name}}", "a.link": "$t(a.gone)",
			"a.wins_one": "A win", "a.wins_other": "{{count}} wins", "error.full": "{{max}}", "error.old": "z"}`),
		"messages/uk.json": file(`{"a.hello": "{{nombre}}", "a.again": "{{name}} {{ x }}", "a.extra": "x",
			"a.wins_one": "{{count}}", "a.wins_other": "{{count}}", "a.wins_few": "{{count}}"}`),
	}
	code := fstest.MapFS{
		"protocol.go": file(`package protocol
			const ErrFull Reason = "full"
			const ErrNew Reason = "new"
			var play = command.Command{Name: "play", Run: run}
			var _ = []any{ErrFull.With("most", 1), l.Text("a.wins"), l.Text("language.name")}
			var _ = l.Text("help." + name + ".about")`),
		"server/web/a.js": file(`t("a.hello", { name: f(a, { b }), extra }); t("a.again", { name }); t("page.typo");`),
	}
	assert.Equal(t, []string{
		`en: "a.again" repeats "a.hello": use that key, or write $t(a.hello)`,
		`en: "a.link" is $t(a.gone), which is no plain message`,
		`en: "a.unused" is not used`,
		`en: "a.unused" stands twice`,
		`en: "error.new" is missing`,
		`en: "error.old" is not used`,
		`en: "help.play.about" is missing`,
		`en: "page.typo" is missing`,
		`protocol.go:5:18: "error.full" needs the values [max], and gets [most]`,
		`protocol.go:5:43: "a.wins" needs the values [count], and gets []`,
		`server/web/a.js:1: "a.hello" needs the values [name], and gets [extra name]`,
		`uk: "a.again" has a broken placeholder`,
		`uk: "a.extra" is not a key of English`,
		`uk: "a.hello" needs the placeholders [name], and has [nombre]`,
		`uk: "a.wins" lacks the form _many`,
		`uk: "language.name" is missing`,
	}, findProblems(t, messages, code))
}
