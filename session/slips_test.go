package session_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestANewNameThatMayBeASlipIsAskedAbout(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	for name, question := range map[string]string{
		"7ТЯЙ-2Л8Р-ИЙЕ4": "could be a player code",
		"7NZQ-2K8H":      "could be a player code",
		"BNZQ 2K8H BQT4": "could be a player code",
		"Join Us":        "begins like the command join",
		"Help Me":        "begins like the command help",
		"Language Arts":  "begins like the command language",
		"Mod Squad":      "begins like the command mod",
	} {
		p := node.Text()
		assert.Contains(t, p.Say(name, "(y/N)"), question)
		p.Say("", "Your name:")
		_, err := node.Arena.Named(name)
		require.Error(t, err, name)

		page := node.JSON()
		asked := page.Do("%s", request(t, "do", "login", "args", values(name), "ask", true))
		assert.Equal(t, name, page.Do("%s", request(t, "agree", asked.Str("offer"))).Str("name"))
		p.Say(name, "is taken")
	}
	assert.Equal(t, "welcome", node.JSON().Do("login Student 2027").Type, "a program is not asked")
}

func TestLoginReachesANameThatIsACommand(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	const code = "2345-ABCD-EFGH"
	for _, name := range []string{"Class", "Help", "Top Easy"} {
		_, err := node.Arena.Claim(name, code, false)
		require.NoError(t, err)
		assert.NotEqual(t, "code", node.JSON().Ask("%s", name).Prompt)
		p := node.Text()
		p.Say("login "+name, "is taken")
		p.Say(code, "Welcome back, "+name)
	}
	node.Text().Say("login Play Hard", "Welcome, Play Hard")
}

func TestNoAnswerOrTitleHoldsAPlayerCode(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class, ada := node.Class("--ask Your card code?"), node.Player("Ada")
	host, spaced := class.Host, strings.Join(strings.Split(ada.Code, ""), " ")
	ada.Do("join %s", class.Code)
	for _, answer := range []string{
		ada.Code, "it is " + strings.ToLower(ada.Code) + "!", spaced, host.Code, "4AK7-MNPO-RSTV", "4ФЛ7-ЬТЗЙ-КІЕМ",
	} {
		assert.Equal(t, "answer", ada.Refused("holds-code", "%s", answer).Prompt)
	}
	ada.Do("no idea")
	assert.Equal(t, []string{"no idea"}, host.Do("who answers").Table("rows", "answer"))

	host.Do("class new 7th Grade Math")
	for _, command := range []string{"contest new", "contest new --ask", "class new", "class title"} {
		assert.NotContains(t, host.Refused("holds-code", "%s Quiz %s", command, host.Code).Line, host.Code)
	}
}
