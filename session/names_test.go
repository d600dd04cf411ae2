package session_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestAPartOfANameNeverBeatsAWholeOneNorErasesUnasked(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	teacher.Do("class new Year 8")
	cards := teacher.AddList("Name,ID\nAnn,1001\nMary Ann Lee,1002\nSam Park,1003\n").Table("rows", "code")
	teacher.Do("class rename Ann Lee Smith")
	assert.Equal(t, []string{"Lee Smith", "Mary Ann Lee", "Sam Park"}, teacher.Do("class roster").RowNames())

	contest := teacher.Do("contest new --bots --class").Str("code")
	node.JSON().Do("login %s", cards[2])
	bot := node.JSON()
	bot.Do("bot %s", cards[2])
	bot.Do("join %s", contest)
	for _, command := range []string{"class card", "class drop", "kick"} {
		teacher.Refused("no-such-student", "%s Sam --yes", command)
		question, _ := askFirst(t, teacher, command, "Sam")
		assert.Contains(t, question.Text, "Sam Park")
		assert.NotContains(t, question.Text, "(bot)")
	}
}

func TestACardAtTheMenuIsMaskedAndKeptOutOfTheHistory(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	teacher.Do("class new Year 8")
	cards := teacher.AddList("Ada Roy\nBob Roy\nCy Roy\n").Table("rows", "code")
	term := testkit.SSH(t, node.SSH, nil).Terminal(100, 60, "")
	term.Type(cards[0] + "\rstats\r" + strings.ReplaceAll(cards[1], "-", " ") + "\rjoin " + cards[2] + "\r")
	term.Shows("Cy Roy")
	term.Type("\x1b[A")
	screen := term.EndsWith("> stats")
	for _, card := range cards {
		assert.NotContains(t, screen, card[10:])
	}
}

func TestAMistypedTitleIsNoGuessAtACode(t *testing.T) {
	t.Parallel()
	teacher := testkit.Start(t).Player("Teacher")
	teacher.Do("class new Period 1")
	for range 6 {
		teacher.Refused("no-such-class", "class use Perod 1")
		teacher.Refused("no-such-contest", "export Perod 1")
	}
	teacher.Do("class use Period 1")
}
