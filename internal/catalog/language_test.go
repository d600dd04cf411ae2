package catalog

import (
	"encoding/json"
	"math"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func languageOf(t testing.TB, tag, content string) *Language {
	loaded, err := load(fstest.MapFS{"messages/" + tag + ".json": {Data: []byte(content)}})
	require.NoError(t, err)
	return loaded[tag]
}

func TestTextFillsInValuesByName(t *testing.T) {
	spanish := languageOf(t, "es", `{"range": "{{name}}: de {{min}} a {{max}}", "empty": "", "alone": "{{name}}"}`)
	assert.Equal(t, "Ana: de 1 a 1.000.000", spanish.Text("range", "max", int64(1e6), "min", 1, "name", "Ana"))
	assert.Equal(t, "{{max}} %s: de 1 a 2", spanish.Text("range", "name", "{{max}} %s", "min", 1, "max", 2))
	assert.Equal(t, "{{name}}: de 1 a {{max}}", spanish.Text("range", "min", 1, "max"))
	assert.Equal(t, "Ana", spanish.Text("alone", "name", "Ana"))
	assert.Empty(t, spanish.Text("empty"))
	assert.Equal(t, "no.such.key", spanish.Text("no.such.key"))
}

func TestCountChoosesThePluralForm(t *testing.T) {
	ukrainian := languageOf(t, "uk",
		`{"n_one": "one", "n_few": "few", "n_many": "many", "n_other": "other", "too_many": "no plural"}`)
	forms := map[int64]string{0: "many", 1: "one", 3: "few", 11: "many", 21: "one", -2: "few", math.MinInt64: "many"}
	for count, form := range forms {
		assert.Equal(t, form, ukrainian.Text("n", "count", count), count)
	}
	assert.Equal(t, "no plural", ukrainian.Text("too_many"))

	simple := languageOf(t, "en", `{"n_one": "one", "n_other": "other"}`)
	assert.Equal(t, "other", simple.Text("n", "count", 10_000_001))
}

func TestNumbersFollowTheLanguage(t *testing.T) {
	assert.Equal(t, "9,223,372,036,854,775,807", English().Number(math.MaxInt64))
	assert.Equal(t, "-1,000", English().Number(-1000))
	assert.Equal(t, "7.0", English().Decimal(7, 1))
	assert.Equal(t, "12.345,7", languageOf(t, "es", `{}`).Decimal(12345.67, 1))
	assert.Regexp(t, `^12\D345$`, languageOf(t, "ar", `{}`).Number(12345))
}

func TestWhatALanguageLacksIsEnglish(t *testing.T) {
	assert.Equal(t, "English", (*Language)(nil).Name())
	assert.Equal(t, "English", languageOf(t, "es", `{}`).Name())

	encoded := languageOf(t, "es", `{"language.name": "Español"}`).JSON(func(string) bool { return true })
	var page struct {
		Tag                string
		Messages, Fallback map[string]string
	}
	require.NoError(t, json.Unmarshal(encoded, &page))
	assert.Equal(t, "es", page.Tag)
	assert.Equal(t, map[string]string{"language.name": "Español"}, page.Messages)
	assert.Len(t, page.Fallback, len(english.texts)-1)
}

func TestABrokenFileIsNamed(t *testing.T) {
	_, err := load(fstest.MapFS{"messages/es.json": {Data: []byte(`{"a": "b",}`)}})
	assert.ErrorContains(t, err, "messages/es.json")
}

func TestThePseudoLanguageIsFoundButNotListed(t *testing.T) {
	found, ok := Find("en-xa")
	require.True(t, ok)
	assert.Equal(t, PseudoTag, found.Tag())
	assert.Equal(t, "Éñĝĺíšĥ", found.Name())
	assert.NotContains(t, Languages(), found)
	assert.Contains(t, Languages(), English())
}

func BenchmarkText(b *testing.B) {
	language := languageOf(b, "en", `{"fixed": "Too low, try again.",
		"won_one": "You won with {{count}} guess!", "won_other": "You won with {{count}} guesses!"}`)
	b.Run("fixed", func(b *testing.B) {
		for b.Loop() {
			language.Text("fixed")
		}
	})
	b.Run("plural", func(b *testing.B) {
		for b.Loop() {
			language.Text("won", "count", 7)
		}
	})
}
