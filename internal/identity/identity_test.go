package identity_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/identity"
	"highlow/internal/view"
)

func TestNamesThatAreAllowed(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada   L. ": "Ada L.", "O’Brien": "O'Brien", "Ａｄａ": "Ada", "Zoe\u0308": "Zoë", "\ufeffAda": "Ada", "A\u202eda": "Ada",
		"李明": "李明", "अनुष्का": "अनुष्का", "محمد": "محمد", "Иван Smith": "Иван Smith", "r2-d2_x": "r2-d2_x", "山田taro": "山田taro",
		"Anna-Lena-Marx": "Anna-Lena-Marx", strings.Repeat("é", 20): strings.Repeat("é", 20),
	} {
		name, err := identity.Name(typed)
		assert.NoError(t, err, typed)
		assert.Equal(t, want, name)
	}
}

func TestNamesThatAreRefusedWithTheCause(t *testing.T) {
	for cause, names := range map[string][]string{
		"at least one letter": {"", "123", "-_-", "\u3164", "\u200b"},
		"too long":            {strings.Repeat("a", 21)},
		"only letters":        {"<b>", "a;b", "=SUM(A1)", "Ada🙂", "a\x1b[31m", "\xff"},
		"mix alphabets":       {"Аda", "pαul"},
		"accents":             {"\u0301a", "x" + strings.Repeat("\u0301", 9)},
		"player code":         {"7F3K-9QXM-2B4D", "7f3k9qxm2b4d", "Ada 7F3K-9QXM-2B4D"},
	} {
		for _, name := range names {
			_, err := identity.Name(name)
			assert.Contains(t, view.Explain(err), cause, "%q", name)
		}
	}
}

func TestFormsOfOneNameShareAKey(t *testing.T) {
	for _, pair := range [][2]string{{"Ada", "ＡＤＡ"}, {"Zoë", "zoe\u0308"}, {"a b", " A  B"}, {"ΟΔΟΣ", "οδος"}, {"O'B", "o’b"}} {
		assert.Equal(t, identity.NameKey(pair[0]), identity.NameKey(pair[1]))
	}
	assert.NotEqual(t, identity.NameKey("Zoe"), identity.NameKey("Zoë"))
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
		require.True(t, identity.MeantAsCode(code))
		require.Equal(t, identity.HashCode(1, code), identity.HashCode(1, strings.ToLower(strings.ReplaceAll(code, "-", ""))))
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
