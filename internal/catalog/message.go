package catalog

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/feature/plural"
)

var placeholder = regexp.MustCompile(`\{\{(\w+)\}\}`)

// pluralForms are the endings of a plural message's keys.
var pluralForms = map[string]plural.Form{
	"zero":  plural.Zero,
	"one":   plural.One,
	"two":   plural.Two,
	"few":   plural.Few,
	"many":  plural.Many,
	"other": plural.Other,
}

// A message has a template for each of its plural forms. One with no plural has only plural.Other.
// A map for each would take megabytes, which every garbage collection has to scan.
type message []template

// A template is a text cut at its placeholders. Each name stands between two literals.
type template struct {
	form     plural.Form
	literals []string
	names    []string
}

func compile(texts map[string]string) map[string]message {
	messages := map[string]message{}
	for key, text := range texts {
		name, form := splitKey(key, texts)
		parsed := parseTemplate(text)
		parsed.form = form
		messages[name] = append(messages[name], parsed)
	}
	return messages
}

// splitKey takes the plural ending off a key. A key such as "too_many" has none, unless "too_other" exists.
func splitKey(key string, texts map[string]string) (name string, form plural.Form) {
	name, ending := key, ""
	if i := strings.LastIndexByte(key, '_'); i >= 0 {
		name, ending = key[:i], key[i+1:]
	}
	form, isForm := pluralForms[ending]
	if _, isPlural := texts[name+"_other"]; isForm && isPlural {
		return name, form
	}
	return key, plural.Other
}

func parseTemplate(text string) template {
	parsed := template{literals: placeholder.Split(text, -1)}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		parsed.names = append(parsed.names, match[1])
	}
	return parsed
}

// choose picks the template for the value named "count", by the rules of the language that m is written in.
func (m message) choose(author *Language, values []any) template {
	if count, ok := integer(valueNamed("count", values)); ok {
		if chosen, ok := m.inForm(author.pluralForm(count)); ok {
			return chosen
		}
	}
	other, _ := m.inForm(plural.Other)
	return other
}

func (m message) inForm(form plural.Form) (template, bool) {
	for _, t := range m {
		if t.form == form {
			return t, true
		}
	}
	return template{}, false
}

// fill leaves a placeholder that has no value as it is. A value is never searched for placeholders.
func (t template) fill(l *Language, values []any) string {
	if len(t.names) == 0 {
		return t.literals[0]
	}
	var text strings.Builder
	text.Grow(128)
	for i, name := range t.names {
		text.WriteString(t.literals[i])
		if value := valueNamed(name, values); value != nil {
			text.WriteString(l.format(value))
		} else {
			text.WriteString("{{" + name + "}}")
		}
	}
	text.WriteString(t.literals[len(t.names)])
	return text.String()
}

func (l *Language) format(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	if n, ok := integer(value); ok {
		return l.Number(n)
	}
	return fmt.Sprint(value)
}

func valueNamed(name string, values []any) any {
	for i := 0; i+1 < len(values); i += 2 {
		if values[i] == name {
			return values[i+1]
		}
	}
	return nil
}

func integer(value any) (int64, bool) {
	switch n := value.(type) {
	case int:
		return int64(n), true
	case int64:
		return n, true
	}
	return 0, false
}
