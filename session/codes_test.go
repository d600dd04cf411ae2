package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/arena"
	"highlow/internal/testkit"
)

func TestACodeThatDoesNotSignInIsToldWhy(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	for line, want := range map[string]string{
		ada.Code:            "If it is your own player code, give your name with it.",
		"login " + ada.Code: "If it is your own player code, give your name with it.",
		"7NZQ-2K8H-BQT":     "has 12 letters and digits, and that has 11",
		"bot 7NZQ 2K8H BQT": "has 12 letters and digits, and that has 11",
		"BNZQ-2K8H-BQT4":    "starts with a digit",
		"Bob7NZQ-2K8H-BQT4": "cannot be part of a name",
		`{"do":"login","args":["","7NZQ-2K8H-BQT"]}`: "and that has 11",
	} {
		refusal := node.JSON().Ask("%s", line)
		assert.Contains(t, refusal.Str("message"), want, line)
		assert.Equal(t, "name", refusal.Prompt, line)
	}
	assert.Equal(t, "Ada", ada.Do("login %s", ada.Code).Str("name"), "who is signed in need not give their name")
	assert.Contains(t, ada.Refused("no-such-contest", "join %s", ada.Code).Str("message"), "is a player code")
}

func TestANameThatIsNoLongerAllowedStillSignsIn(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	const code = "2345-ABCD-EFGH"
	for _, name := range []string{"Bob7NZQ-2K8H-BQT4", "7NZQ 2K8H BQT", "BNZQ 2K8H BQT4"} {
		_, err := node.Arena.Claim(name, code, false)
		require.NoError(t, err)
		p := node.JSON()
		p.Refused("name-taken", "%s", name)
		assert.Equal(t, name, p.Do(code).Str("name"))
		assert.Equal(t, name, node.JSON().Do("login %s %s", name, code).Str("name"))
	}
}

func TestWhoWasRenamedWhileAwayComesBackAndIsTold(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	_, err := arena.Operate(node.Store).Rename("Ada", "Ada L")
	require.NoError(t, err)
	assert.Contains(t, node.Text().Say("Ada "+ada.Code, "> "), "Your name is now Ada L.")

	other := node.Player("Ada")
	ada.Peer = node.JSON()
	back := ada.Do("login Ada %s", ada.Code)
	assert.Equal(t, "Ada L", back.Str("name"), "though the old name is somebody else's by now")
	assert.Equal(t, "renamed", back.Str("also.0.type"))
	assert.Len(t, back.List("also"), 1)
	ada.Do("menu")
	assert.False(t, node.JSON().Do("login ada l %s", ada.Code).Has("also"))
	node.JSON().Refused("wrong-code", "login Ada L %s", other.Code)
}

func TestStudentsTakeTurnsAtOneComputer(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	cards := classWithCards(teacher, 3)
	contest := teacher.Do("contest new --class").Str("code")

	p := node.Text()
	p.Say("join "+contest, "Type the code on your card")
	p.Say(cards[0], "lobby> ")
	p.Say("leave", "You have left")
	assert.False(t, node.JSON().Do("login Student 1 %s", cards[0]).Has("joined"), "a page that connects again")
	p.Say(cards[1][:13], "and that has 11")
	assert.Contains(t, p.Say(cards[1], "lobby> "), "Hello, Student 2!")
	assert.Contains(t, p.Say("join "+cards[2], "lobby> "), "Hello, Student 3!")
	teacher.Do("start easy")
	p.Expect("Enter a guess")
	assert.Contains(t, p.Say(cards[0], "Enter a guess"), "Hello, Student 1!")
	assert.Equal(t, contest, node.JSON().Do("login Student 1 %s", cards[0]).Str("joined"))
}
