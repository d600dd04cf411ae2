package session_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"highlow/internal/testkit"
)

func TestALabThatSharesOneKeyIsThirtyPlayers(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	testkit.Together(t, 30, func(i int) {
		p := testkit.SSH(t, node.SSH, key).Shell()
		p.SignUp(fmt.Sprint("Pat ", i))
		p.Expect("Remember you by this SSH key?")
		p.Send("")
		p.Send("1")
		p.Halve()
	})
	assert.Len(t, node.JSON().Do("top classic 100").List("rows"), 30)
}

func TestARememberedKeyGoesStraightToTheMenu(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	p := testkit.SSH(t, node.SSH, key).Shell()
	p.Expect("Your name [student]: ")
	p.Say("", "Welcome, student!")
	p.Say("maybe", "y for yes")
	p.Say("YES", "> ")

	node = node.Restart()
	testkit.SSH(t, node.SSH, testkit.NewKey(t)).Shell().Expect("Your name")
	p = testkit.SSH(t, node.SSH, key).Shell()
	assert.Contains(t, p.Expect("> "), "Welcome back, student!")
	p.Say("forget", "forgotten")
	testkit.SSH(t, node.SSH, key).Shell().Expect("Your name")
	node.Player("Keyless").Refused("no-key", "remember")
}

func TestATakenNameAsksForItsCodeOrAnotherName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	zoe := node.Player("Zoë B")
	p := node.JSON()
	assert.Equal(t, "code", p.Refused("name-taken", "ZOE\u0308  b").Prompt)
	p.Refused("wrong-code", "%s", zoe.Code[:7])
	back := p.Do("%s", strings.ToLower(strings.ReplaceAll(zoe.Code, "-", "")))
	assert.Equal(t, "welcome Zoë B", back.Type+" "+back.Str("name"))
	assert.False(t, back.Has("code"))

	p = node.JSON()
	p.Refused("name-taken", "login zoë b")
	assert.Equal(t, "code", p.Do("yes").Prompt, "that answers the question, and is no name")
	assert.Equal(t, "Zoë C", p.Do("Zoë C").Str("name"))
	assert.Equal(t, "Zoë B", p.Do("login zoë b %s.", zoe.Code).Str("name"), "copied with the full stop after it")
	p.Refused("no-such-player", "login Nobody %s", zoe.Code)
}

func TestWhatCannotBeAName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	code := node.Player("Ada").Code
	p := node.JSON()
	for _, line := range []string{
		"login top", "login HELP", "42", code, code + ".", code[:12], strings.ReplaceAll(code, "-", " "),
		"<script>",
	} {
		assert.NotContains(t, p.Refused("bad-name", "%s", line).Line, code)
	}
	assert.Equal(t, "Who Dat", p.Do("Who Dat").Str("name"), "it only begins like a command")
	assert.NotContains(t, p.Ask("%s", code).Line, code)
}

func TestANameIsAPersonsOrABotsForGood(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, robot := node.Player("Ada"), node.Text().Do("bot Robot")
	node.Text().Refused("wrong-kind", "bot Ada %s", ada.Code)
	node.JSON().Refused("wrong-kind", "login Robot %s", robot.Str("code"))
	node.Text().Refused("name-taken", "bot Robot")
	assert.Equal(t, "Robot", node.Text().Do("bot robot %s", robot.Str("code")).Str("name"))
}

func TestWrongCodesCloseOnlyThatConnection(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	client := testkit.SSH(t, node.SSH, nil)
	for range 5 { // a new session does not start the count again
		_, complaint, status := client.Run("login Ada 2222-2222-2222", "")
		assert.Regexp(t, "not the right|Too many", complaint)
		assert.Equal(t, 1, status)
	}
	require.Error(t, client.Wait())
	node.Return(ada)
}

func TestNewCodeShutsOutWhoeverHadTheOldOne(t *testing.T) {
	t.Parallel()
	node, thiefsKey := testkit.Start(t), testkit.NewKey(t)
	ada := node.Player("Ada")
	thief := testkit.SSH(t, node.SSH, thiefsKey).Shell()
	thief.Send("login Ada " + ada.Code)
	thief.Say("remember", "now signs you in")
	old := ada.Code
	ada.Code = ada.Do("newcode").Str("code")
	thief.Expect("Your player code was replaced")
	testkit.SSH(t, node.SSH, thiefsKey).Shell().Expect("Your name")
	node.JSON().Refused("wrong-code", "login Ada %s", old)
	node.Return(ada)
	ada.Do("stats")
}

func TestLinesAlreadyQueuedDoNotOutrunANewCode(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada")
	ada, thief := class.Students[0], node.Return(class.Students[0])
	thief.Type("wait\nstats\n")
	ada.Do("newcode")
	thief.Reply()
	reply, _ := thief.Reply()
	assert.Equal(t, "name-needed", reply.Str("code"))
}

func TestACodeIsMaskedWhileItIsTyped(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	code := node.Player("Ada B").Code
	for _, before := range []string{"Ada B\r", "login Ada B ", "Ada B "} {
		term := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "")
		term.Type(before)
		for i, key := range code {
			term.Type(string(key))
			term.EndsWith(" " + strings.Repeat("*", i+1))
		}
		term.Type("\r\x1b[A")
		term.Shows("Welcome back")
		assert.NotContains(t, term.Transcript(), code[:4])
	}
}

func TestAClientThatEchoesIsToldToHideACode(t *testing.T) {
	t.Parallel()
	const conceal, reveal, wipe = "\x1b[8m", "\x1b[28m", "\x1b[A\x1b[2K"
	node := testkit.Start(t)
	ada := node.Player("Ada")
	class := ada.Do("class new Mine").Str("code")

	stdout, stderr, _ := testkit.SSH(t, node.SSH, nil).Run("export "+class, "Ada\n"+ada.Code+"\n")
	assert.Contains(t, stderr, "another name: "+conceal+reveal+wipe+"Welcome back")
	assert.NotContains(t, stdout, "\x1b")
	_, stderr, _ = testkit.SSH(t, node.SSH, nil).Run("export "+class, "Ada\n")
	assert.Contains(t, stderr, conceal+"\n"+reveal, "when the input ends")

	assert.Contains(t, node.Text().Say("Ada "+ada.Code, "Welcome back"), "Your name: "+wipe)
	assert.NotContains(t, node.Text().Say("Bob", "Welcome"), "\x1b")
}

func TestWhoComesWithAnotherKeyIsToldWhatToType(t *testing.T) {
	t.Parallel()
	node, key := testkit.Start(t), testkit.NewKey(t)
	login := "login Ada " + node.Player("Ada").Code
	said := func(key ssh.Signer, lines string) string {
		stdout, _, _ := testkit.SSH(t, node.SSH, key).Run(lines, "")
		return stdout
	}
	assert.NotContains(t, testkit.SSH(t, node.SSH, key).Shell().Say(login+"\nremember", "signs you in"), "Identities")
	assert.NotContains(t, said(key, login), "Identities")
	assert.Contains(t, said(testkit.NewKey(t), login), "IdentitiesOnly=yes")
}

func TestACommandWaitsForTheName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("")
	p := node.Text()
	for _, slip := range []string{"jion ", "join", ""} {
		p.Say(slip+strings.ToLower(class.Code), "join: who are you?")
	}
	assert.Contains(t, p.Say("Ada", "lobby> "), "Your player code is")
	assert.Equal(t, "name", node.JSON().Refused("name-needed", "extend 2m").Prompt)
}

func TestOneConnectionMakesOnlySoManyPlayersAndContests(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).JSON()
	for i := range 20 {
		p.Do("login P%d", i)
		p.Do("contest new")
	}
	p.Refused("limit", "login One More")
	p.Refused("limit", "contest new")
}
