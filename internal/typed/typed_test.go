package typed_test

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

var numbers = map[int64][]string{
	42: {
		"42", "  42  ", "+42", "+ 42", "42.", "42!", "42?", "42 !", "42.0", "42,00",
		"４２", "４２。", "٤٢", "۴۲", "४२", "๔๒", "𝟜𝟚",
		"guess 42", "Guess: 42", "/guess 42", "\ufeff42", "4\u200b2", "\u200f42\u200e", "42\u00a0", "\t42",
	},
	7: {"007"}, 10: {"010"}, 0: {"000", "-0", "0.0", "0,000"},
	1000:  {"1,000", "1.000", "1,000.00", "1.000,0", "1 000", "1000.000", "١٬٠٠٠"},
	12345: {"012,345"},
	500_000: {
		"500.000", "500 000", "500_000", "500'000", "500’000", "500\u202f000", "500  000", "5,00,000", "50,0000",
		"５００，０００",
	},
	500_000_000:   {"500,000,000", "500.000.000", "50,00,00,000"},
	-1:            {"-1", "−1"},
	math.MaxInt64: {"99999999999999999999999999"},
	math.MinInt64: {"-99999999999999999999999999"},
}

var notNumbers = map[string][]string{
	"not-whole":            {"42.5", "42,5", ".5", "0.500", "1,000.5", "1234.567", "٤٢٫٥"},
	"one-number-at-a-time": {"50 25", "50, 25", "1,2,3", "50;25", "1 2 3", "100, 200", "1,000 2,000"},
	"not-a-number":         {"4o", "0x10", "fifty", "1e3", "4²", "", "-", "guess", "\xff", "--5", "1/2"},
}

func code(err error) string {
	refusal, _ := protocol.Refused(err)
	return refusal.Reason.Code()
}

func TestCleanKeepsWhatScriptsAndEmojiNeed(t *testing.T) {
	for _, text := range []string{
		"علی\u200cرضا", "ශ්\u200dරී", "അവന്\u200d", "葛\U000e0100城", "น้ำฝน", "Year 8 👩\u200d🏫", "👩🏽\u200d🏫",
		"❤\ufe0f\u200d🔥",
		"🙂\u200d↔\ufe0f", "1\ufe0f\u20e3", "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
	} {
		assert.Equal(t, text, typed.Clean(text))
	}
	for text, want := range map[string]string{
		"he\u200dlp\ufe0f":                    "help",
		"۴\u200c۲":                            "۴۲",
		"\u200dس \u200c":                      "س",
		"س\u200c\u200c\u200dر":                "س\u200cر",
		"❤\ufe0f\ufe0f":                       "❤\ufe0f",
		"\u202eس\u2066\u200f\u061c\x1b\u009b": "س",
		"é\U000e0067\U000e007f":               "é",
		"🏴\U000e0067":                         "🏴",
		"a\tb\u2028":                          "a b",
	} {
		assert.Equal(t, want, typed.Clean(text), "%+q", text)
	}
}

func TestTooManyMarks(t *testing.T) {
	for text, want := range map[string]bool{
		"Nguye\u0302\u0303n": false, "မြှော့်": false, "བསྒྲུབས": false, strings.Repeat("e\u0301", 9): false,
		"x" + strings.Repeat("\u0301", 4): false, "x" + strings.Repeat("\u0301", 5): true,
		"x" + strings.Repeat("\u0301\u200d", 5): true, "x" + strings.Repeat("\u20dd", 5): true,
	} {
		assert.Equal(t, want, typed.TooManyMarks(text), "%+q", text)
	}
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for want, lines := range numbers {
		for _, line := range lines {
			n, err := typed.Number(typed.Clean(line))
			assert.NoError(t, err, "%q", line)
			assert.Equal(t, want, n, "%q", line)
		}
	}
	for cause, lines := range notNumbers {
		for _, line := range lines {
			_, err := typed.Number(typed.Clean(line))
			assert.Equal(t, cause, code(err), "%q", line)
		}
	}
}

func TestAnyScriptWithAnyGrouping(t *testing.T) {
	var zeros []rune
	for r := range unicode.MaxRune {
		if unicode.IsDigit(r) {
			zeros = append(zeros, r)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.Int64Range(0, 1e18).Draw(t, "n")
		zero := zeros[10*rapid.IntRange(0, len(zeros)/10-1).Draw(t, "script")]
		mark := rapid.SampledFrom([]string{"", ",", ".", " ", "_", "'", "\u00a0", "\u2009"}).Draw(t, "mark")
		var line string
		digits := strconv.FormatInt(want, 10)
		for i, digit := range digits {
			if i > 0 && (len(digits)-i)%3 == 0 {
				line += mark
			}
			line += string(zero + digit - '0')
		}
		n, err := typed.Number(typed.Clean(line))
		require.NoError(t, err, line)
		require.Equal(t, want, n, line)
	})
}

func TestWords(t *testing.T) {
	for line, want := range map[string][]string{
		`  top   easy `:            {"top", "easy"},
		`rename "Bad Name" Ada`:    {"rename", "Bad Name", "Ada"},
		`login O'Brien D'Arcy`:     {"login", "O'Brien", "D'Arcy"},
		`new 'Ada's class' --bots`: {"new", "Ada's class", "--bots"},
		`new “Year 8” „B C“`:       {"new", "Year 8", "B C"},
		`new "never closed`:        {"new", `"never`, "closed"},
		`a "" b`:                   {"a", "", "b"},
	} {
		assert.Equal(t, want, typed.Words(line), line)
	}
}

func TestDuration(t *testing.T) {
	for _, text := range []string{"90s", "90S", "1.5", "1m30s", "1:30", "90 seconds", "1.5 min"} {
		d, ok := typed.Duration(text)
		assert.True(t, ok, text)
		assert.Equal(t, 90*time.Second, d, text)
	}
	for _, text := range []string{"", "soon", "5 10s", "1 .5", "1:99", "99999999999999999999"} {
		_, ok := typed.Duration(text)
		assert.False(t, ok, text)
	}
}

func TestNearest(t *testing.T) {
	nearest, edits := typed.Nearest("HLEP", []string{"top", "help", "host"})
	assert.Equal(t, "help", nearest)
	assert.Equal(t, 1, edits)
}

func FuzzNumber(f *testing.F) {
	for _, lines := range numbers {
		for _, line := range lines {
			f.Add(line)
		}
	}
	f.Fuzz(func(t *testing.T, raw string) {
		line := typed.Clean(raw)
		require.True(t, utf8.ValidString(line))
		require.Equal(t, line, typed.Clean(line))
		isControl := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
		require.False(t, strings.ContainsFunc(line, isControl))
		n, err := typed.Number(line)
		if err != nil {
			require.NotEmpty(t, code(err))
			return
		}
		// No digit is invented, and none but zeros is dropped.
		typedDigits := len([]rune(strings.Map(func(r rune) rune {
			if unicode.IsDigit(r) {
				return r
			}
			return -1
		}, line)))
		digits := strings.TrimPrefix(strconv.FormatInt(n, 10), "-")
		require.LessOrEqual(t, len(digits), typedDigits)
		for _, digit := range "123456789" {
			if n != math.MaxInt64 && n != math.MinInt64 {
				require.GreaterOrEqual(t, strings.Count(digits, string(digit)), strings.Count(line, string(digit)))
			}
		}
	})
}
