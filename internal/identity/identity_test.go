package identity_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"highlow/internal/identity"
	"highlow/internal/protocol"
)

func TestANameIsKeptAsTyped(t *testing.T) {
	for _, want := range []string{
		"O’Brien", "Ａｄａ", "Zoe\u0308", "李明", "अनुष्का", "محمد", "Иван Smith", "r2-d2_x", "山田taro", "Anna-Lena-Marx",
		"علی\u200cرضا", "ශ්\u200dරියානි", "น้ำฝน", "葛\U000e0100城", "Gal·la", "アンナ・リー", "ｱﾝﾅ･ﾘｰ", "迪丽热巴·迪力木拉提",
		"ג׳ני", "בן־גוריון",
		"བསྟན་འཛིན", "မြှော့်", "Maria Fernanda Oliveira", strings.Repeat("é", 40), strings.Repeat("e\u0323\u0302", 40),
	} {
		name, err := identity.Name(want)
		assert.NoError(t, err, want)
		assert.Equal(t, want, name)
	}
	for typed, want := range map[string]string{
		"  Ada   L. ": "Ada L.",
		"\ufeffAda":   "Ada",
		"A\u202eda":   "Ada",
		"A\u200dda":   "Ada",
	} {
		name, err := identity.Name(typed)
		assert.NoError(t, err, typed)
		assert.Equal(t, want, name)
	}
}

func TestNamesThatAreRefusedWithTheCause(t *testing.T) {
	for cause, names := range map[protocol.Reason][]string{
		protocol.ErrNameHasNoLetter: {"", "123", "-_-", "\u3164", "\u200b", "・"},
		protocol.ErrNameTooLong:     {strings.Repeat("a", 41), strings.Repeat("ก\u0e34\u0e48\u0e34\u0e48", 40)},
		protocol.ErrNameCharacters:  {"<b>", "a;b", "=SUM(A1)", "＝A1", "Ada🙂", "a\x1b[31m", "a\ufffd"},
		protocol.ErrNotUTF8:         {"Jos\xe9"},
		protocol.ErrNameMixed:       {"Аda", "pαul", "А𝐝𝐚"},
		protocol.ErrNameMarks: {
			"\u0301a", "x" + strings.Repeat("\u0301", 5), "x" + strings.Repeat("\u0301\u200d", 5),
		},
		protocol.ErrNameIsCode: {"7F3K-9QXM-2B4D", "7f3k9qxm2b4d", "Ada 7F3K-9QXM-2B4D", "𝟕𝐅3K-9QXM-2B4D"},
	} {
		for _, name := range names {
			_, err := identity.Name(name)
			assert.ErrorIs(t, err, cause, "%q", name)
		}
	}
}

func TestFormsOfOneNameShareAKey(t *testing.T) {
	for _, forms := range [][]string{
		{"Ada", "ＡＤＡ"}, {"Zoë", "zoe\u0308"}, {"a b", " A  B"}, {"O'B", "o’b", "OʼB"}, {"Strauß", "STRAUSS", "STRAUẞ"},
		{"İpek", "ipek", "IPEK"}, {"Işık", "IŞIK", "ışık"}, {"Νίκος", "ΝΙΚΟΣ", "νικος"}, {"Μάιρα", "ΜΑΪΡΑ"},
		{"Ìnga", "i\u0307\u0300nga"},
		{"Արև", "ԱՐԵՎ", "ԱՐԵՒ"}, {"علی\u200cرضا", "علیرضا"}, {"น้ำฝน", "น้\u0e4d\u0e32ฝน"}, {"ג׳ני", "ג'ני"},
		{"Gal·la", "GAL·LA", "Gaŀla"}, {"アンナ・リー", "ｱﾝﾅ･ﾘｰ", "アンナ·リー"}, {"Ａ·Ｂ  c", "a·b C"},
	} {
		for _, form := range forms[1:] {
			assert.Equal(t, identity.NameKey(forms[0]), identity.NameKey(form))
		}
	}
	for _, pair := range [][2]string{{"Zoe", "Zoë"}, {"Zaneta", "Żaneta"}, {"Иван", "Йван"}, {"ハナ", "バナ"}} {
		assert.NotEqual(t, identity.NameKey(pair[0]), identity.NameKey(pair[1]))
	}
}

func TestNoLettersCaseMakesANewName(t *testing.T) {
	var casers []cases.Caser
	for _, tag := range []language.Tag{
		language.Und, language.Turkish, language.Lithuanian, language.Greek, language.Dutch,
	} {
		casers = append(casers, cases.Upper(tag), cases.Lower(tag), cases.Title(tag))
	}
	for r := range unicode.MaxRune {
		// The iota subscript of ancient Greek has two capital forms, and only ι matches.
		hasCase := unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lt)
		if !hasCase || strings.ContainsRune(norm.NFKD.String(string(r)), '\u0345') {
			continue
		}
		name := string(r) + string(r)
		for _, caser := range casers {
			if other := caser.String(name); other != name {
				assert.Equal(t, identity.NameKey(name), identity.NameKey(other), "%+q and %+q", name, other)
			}
		}
	}
}

func TestNameKeysAreThoseThatAreStored(t *testing.T) {
	for name, want := range map[string]string{
		" Ada  L. ":         "ada l.",
		"ＡＤＡ":               "ada",
		"O’Brien":           "o'brien",
		"Zoë":              "zoë",
		"Strauß":            "strauss",
		"İpek":              "ipek",
		"Işık":              "işik",
		"Νίκος":             "νικοσ",
		"ΝΙΚΟΣ":             "νικοσ",
		"Արև":               "արեվ",
		"ᏣᎳᎩ":               "ꮳꮃꭹ",
		"علی\u200cرضا":      "علیرضا",
		"ශ්\u200dරී":        "ශ්රී",
		"น้ำฝน":             "น้ําฝน",
		"葛󠄀城":               "葛城",
		"Gaŀla":             "gal·la",
		"ｱﾝﾅ･ﾘｰ":            "アンナ·リー",
		"Ａ·Ｂ  c":            "a·b c",
		"ג׳ני":              "ג'ני",
		"A\u202eda\t\u200b": "ada",
		"👩\u200d🏫":          "👩🏫",
		"a\xff":             "a�",
		"":                  "",
	} {
		assert.Equal(t, want, identity.NameKey(name), "%+q", name)
	}
}

func TestALoginLineSplitsAtTheCode(t *testing.T) {
	for line, want := range map[string][2]string{
		"Ada Lovelace":                {"Ada Lovelace", ""},
		"Ada Featherstone":            {"Ada Featherstone", ""},
		"Room 12":                     {"Room 12", ""},
		"load-test-0001":              {"load-test-0001", ""},
		"Ada Lovelace 7F3K-9QXM-2B4D": {"Ada Lovelace", "7F3K-9QXM-2B4D"},
		"Ada 7f3k9qxm2b4d":            {"Ada", "7f3k9qxm2b4d"},
		"Ada 7F3K 9QXM 2B4D":          {"Ada", "7F3K9QXM2B4D"},
		"Ada 7F3K-9QXM-2B4":           {"Ada", "7F3K-9QXM-2B4"},
		"Ada AAAA-BBBB-CCCC":          {"Ada", "AAAA-BBBB-CCCC"},
		"Ada code=oops":               {"Ada", "oops"},
	} {
		name, code := identity.SplitLogin(strings.Fields(line))
		assert.Equal(t, want, [2]string{name, code})
	}
}

func TestCodes(t *testing.T) {
	seen := map[string]bool{}
	for range 500 {
		code := identity.NewPlayerCode()
		require.False(t, seen[code])
		seen[code] = true
		require.Empty(t, identity.Quote(code))
		retyped := strings.ToLower(strings.ReplaceAll(code, "-", ""))
		require.Equal(t, identity.HashCode(1, code), identity.HashCode(1, retyped))
		require.NotEqual(t, identity.HashCode(1, code), identity.HashCode(2, code))
		require.Regexp(t, `^[^01ILO2Z5S6G8B]{6}$`, identity.NewContestCode())
	}
}

func TestAliasesNeverRunOut(t *testing.T) {
	taken := map[string]bool{}
	for range 5000 {
		taken[identity.NewAlias(func(alias string) bool { return taken[alias] })] = true
	}
	assert.Len(t, taken, 5000)
}
