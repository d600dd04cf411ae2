package catalog

import (
	"encoding/json"
	"maps"
	"strconv"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Language is the messages of one language, and its way with numbers. It never changes, so
// goroutines may share it. A nil *Language is English.
type Language struct {
	tag     language.Tag
	printer *textmessage.Printer
	// texts is as in the file, with a key for each plural form.
	texts    map[string]string
	messages map[string]message
}

func newLanguage(tag string, texts map[string]string) (*Language, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return nil, err
	}
	// Players type the digits 0 to 9, so those are what every language shows.
	withLatinDigits, err := parsed.SetTypeForKey("nu", "latn")
	if err != nil {
		return nil, err
	}
	printer := textmessage.NewPrinter(withLatinDigits)
	return &Language{tag: parsed, printer: printer, texts: texts, messages: compile(texts)}, nil
}

func (l *Language) orEnglish() *Language {
	if l == nil {
		return english
	}
	return l
}

// Tag is the language's BCP 47 tag, such as "es".
func (l *Language) Tag() string { return l.orEnglish().tag.String() }

// Name is what the language calls itself.
func (l *Language) Name() string { return l.Text("language.name") }

// Has reports whether there is a message with a key.
func (l *Language) Has(key string) bool {
	_, found := english.messages[key]
	return found
}

// Text fills in a message. The values are pairs of a placeholder's name and its value, as in log/slog.
// An int or int64 has its digits grouped, and the one named "count" chooses the plural form.
// A key that has no message is returned as it is.
func (l *Language) Text(key string, values ...any) string {
	l = l.orEnglish()
	author := l
	found, ok := author.messages[key]
	if !ok {
		author = english
		found, ok = author.messages[key]
	}
	if !ok {
		return key
	}
	return found.choose(author, values).fill(l, values)
}

// Number groups the digits of n.
func (l *Language) Number(n int64) string {
	if -1000 < n && n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return l.orEnglish().printer.Sprint(number.Decimal(n))
}

// Decimal shows x with a fixed number of decimal places.
func (l *Language) Decimal(x float64, places int) string {
	return l.orEnglish().printer.Sprint(number.Decimal(x, number.Scale(places)))
}

func (l *Language) pluralForm(count int64) plural.Form {
	// The rules need only the last digits of a large number, and that it is large.
	const large = 10_000_000
	operand := int(max(count%large, -(count % large)))
	if count/large != 0 {
		operand += large
	}
	return plural.Cardinal.MatchPlural(l.tag, operand, 0, 0, 0, 0)
}

// JSON gives the web page {"tag", "names", "messages", "fallback"}, with the keys that it wants. The names are
// those of all languages, by their tags. The last two are flat, like the files. The fallback has the English
// messages that the language lacks, which follow English's plural rules.
func (l *Language) JSON(wanted func(key string) bool) []byte {
	messages, fallback := maps.Clone(l.texts), map[string]string{}
	maps.DeleteFunc(messages, func(key, _ string) bool { return !wanted(key) })
	for key, text := range english.texts {
		name, _ := splitKey(key, english.texts)
		if _, translated := l.messages[name]; !translated && wanted(key) {
			fallback[key] = text
		}
	}
	names := map[string]string{}
	for _, listed := range languages {
		names[listed.Tag()] = listed.Name()
	}
	fields := map[string]any{"tag": l.Tag(), "names": names, "messages": messages, "fallback": fallback}
	encoded, _ := json.Marshal(fields) // maps of strings always encode
	return encoded
}
