package typed_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/catalog"
	"highlow/internal/typed"
)

var (
	spanish, _   = catalog.Find("es")
	ukrainian, _ = catalog.Find("uk")
)

func TestALanguageIsFoundByItsTagOrItsName(t *testing.T) {
	for text, tag := range map[string]string{
		"es": "es", "ES": "es", "es-MX": "es", "es_419": "es", "Español": "es", "espanol": "es",
		"українська": "uk", "english": "en", "en-XA": catalog.PseudoTag,
	} {
		language, found := typed.Language(text)
		require.True(t, found, text)
		assert.Equal(t, tag, language.Tag(), text)
	}
	for _, text := range []string{"", "-", "arts", "es es"} {
		_, found := typed.Language(text)
		assert.False(t, found, text)
	}
}

func TestYesAndNoInTheChosenLanguageAndInEnglish(t *testing.T) {
	for language, answers := range map[*catalog.Language]map[string]bool{
		spanish:   {"sí": true, "si": true, "si\u0301": true, "¡SÍ!": true, "s": true, "y": true, "No.": false},
		ukrainian: {"Так": true, "т": true, "yes": true, "1": true, "ні": false, "n": false},
	} {
		for line, want := range answers {
			yes, ok := typed.YesNo(line, language)
			assert.True(t, ok, line)
			assert.Equal(t, want, yes, line)
		}
	}
	_, ok := typed.YesNo("s", catalog.English())
	assert.False(t, ok)
}

func TestDueInTheChosenLanguageAndInEnglish(t *testing.T) {
	wednesday := time.Date(2027, 1, 13, 12, 0, 0, 0, time.UTC)
	for language, texts := range map[*catalog.Language][]string{
		spanish: {
			"el viernes a mediodía", "vie mediodia", "15 de enero a las 12 de la tarde", "viernes 12 p. m.",
			"dentro de 2 días", "en 48 horas", "friday noon",
		},
		ukrainian: {"у п'ятницю о 12:00", "пʼятниця опівдні", "15 січня 12:00", "через 2 дні", "2d"},
	} {
		for _, text := range texts {
			due, err := typed.Due(text, wednesday, language)
			assert.NoError(t, err, text)
			assert.Equal(t, "2027-01-15 12:00:00", due.Format(time.DateTime), text)
		}
	}
}

func TestInSpanishMarIsTuesdayOrMarch(t *testing.T) {
	wednesday := time.Date(2027, 1, 13, 12, 0, 0, 0, time.UTC)
	for want, texts := range map[string][]string{
		"2027-01-19 23:59": {"mar", "el mar.", "mar 19 ene", "mar 19/01/2027"},
		"2027-01-19 18:00": {"mar 18:00", "mar a las 6 de la tarde"},
		"2027-03-02 23:59": {"2 mar", "mar 2", "mar 2 mar", "2 de mar de 2027", "mar 2 2027"},
	} {
		for _, text := range texts {
			due, err := typed.Due(text, wednesday, spanish)
			assert.NoError(t, err, text)
			assert.Equal(t, want, due.Format("2006-01-02 15:04"), text)
		}
	}
}

func TestWhatALanguageShowsIsReadBack(t *testing.T) {
	for _, language := range catalog.Languages() {
		for _, n := range []int64{999, 1000, 1234, 12_340, 999_999, 100_000_000, 999_999_999} {
			line := typed.Clean(language.Number(n))
			read, err := typed.Number(line)
			assert.NoError(t, err, line)
			assert.Equal(t, n, read, line)
			assert.False(t, typed.Doubtful(line, n, language), line)
		}
		length, _ := typed.Duration(language.Decimal(1.5, 1))
		assert.Equal(t, 90*time.Second, length, language.Tag())
	}
	for _, space := range " \u00a0\u2009\u202f" {
		read, _ := typed.Number(typed.Clean(strings.ReplaceAll("1 234 567", " ", string(space))))
		assert.EqualValues(t, 1_234_567, read, "%U", space)
	}
}

func TestAMarkThatTheLanguageDoesNotGroupWithIsDoubtful(t *testing.T) {
	assert.True(t, typed.Doubtful("3.142", 3142, catalog.English()))
	assert.True(t, typed.Doubtful("3,142", 3142, spanish))
	assert.True(t, typed.Doubtful("3,142", 3142, ukrainian))
	assert.False(t, typed.Doubtful("3142.", 3142, catalog.English()))
}
