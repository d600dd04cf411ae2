package session_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"highlow/internal/protocol"
	"highlow/internal/testkit"
)

func TestAnotherContestOfTheClassTakesNobodyOutOfAGame(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	teacher.Do("class new Mine")
	card := teacher.AddList("Mia\n").Str("rows.0.code")
	mia := node.JSON()
	mia.Do("watch me")
	mia.Do("%s", card)
	mia.Do("play hard")
	today := teacher.Do("contest new --class --ask ID?").Str("code")
	assert.Equal(t, "verdict", mia.Do("50").Type, "a guess is not taken for the private answer")
	teacher.Do("start easy")
	mia.AwaitType("ask")
	assert.Equal(t, today, mia.Do("4217").Str("contest"))

	for _, options := range []string{"", "--ask Again?"} {
		teacher.Do("contest new Tomorrow --class %s", options)
		back := node.JSON()
		assert.Equal(t, "guess", back.Do("%s", card).Prompt)
		assert.Equal(t, today, back.Do("play").Str("contest"))
	}
}

func TestALessonLongPastInvitesNobody(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	teacher.Do("class new Mine")
	card := teacher.AddList("Mia\n").Str("rows.0.code")
	teacher.Do("contest new --class")
	teacher.Do("start easy")
	node.Advance(24 * time.Hour)
	teacher.Do("results")
	assert.False(t, node.JSON().Do("%s", card).Has("joined"))
}

func TestATeachersCommandsActOnWhatSheTookUpLast(t *testing.T) {
	t.Parallel()
	teacher := testkit.Start(t).Player("Teacher")
	first := teacher.Do("class new First").Str("code")
	contest := teacher.Do("contest new").Str("code")
	assert.Equal(t, contest, teacher.Do("export").Str("code"))
	second := teacher.Do("class new Second").Str("code")
	assert.Equal(t, second, teacher.Do("export").Str("code"))
	for range 6 {
		teacher.Refused("no-such-contest", "report Sam")
	}

	teacher.Do("class delete %s", second)
	teacher.Do("class list")
	assert.Equal(t, "game", teacher.Do("1").Type, "another command withdrew the question")
	teacher.Do("class delete %s", second)
	teacher.Do("yes")
	assert.Equal(t, first, teacher.Do("class roster").Str("class.code"))
}

func TestAPageThatOnlyLooksTakesNothingUp(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class, contest := teacher.Do("class new First").Str("code"), teacher.Do("contest new").Str("code")
	second, newer := teacher.Do("class new Second").Str("code"), teacher.Do("contest new").Str("code")
	page := node.Return(teacher)
	assert.Equal(t, class, page.Do("%s", request(t, "do", "class use", "class", class)).Str("code"))
	assert.Equal(t, contest, page.Do("%s", request(t, "do", "host", "contest", contest)).Str("code"))

	shell := node.Return(teacher)
	assert.Equal(t, newer, shell.Do("results").Str("code"))
	assert.Contains(t, shell.Do("class assign easy 3d").Text, "for Second")
	assert.Equal(t, second, shell.AddList("Mia\n").Str("class.code"))
}

func TestTakingUpAClassesContestCallsItsStudentsBack(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	teacher.Do("class new Mine")
	cards := teacher.AddList("Mia\nLate\n").List("rows")
	old := teacher.Do("contest new --class Last week").Str("code")
	teacher.Do("start easy")
	node.Advance(24 * time.Hour)
	mia := node.JSON()
	mia.Do("watch me")
	mia.Do("%s", cards[0].Str("code"))
	arrives := func(contest string) { assert.Equal(t, contest, mia.AwaitType("joined").Str("code")) }

	today := teacher.Do("contest new --class Lesson 1")
	assert.Equal(t, "Lesson 1", today.Str("title"))
	arrives(today.Str("code"))
	arrives(teacher.Do("contest new --class Lesson 2").Str("code"))
	arrives(teacher.Do("host %s", today.Str("code")).Str("code"))
	teacher.Do("host %s", old)
	joined := node.JSON().Do("%s", cards[1].Str("code")).Str("joined")
	assert.Equal(t, today.Str("code"), joined, "a card does not join a lesson that is long past")
}

func TestAPingLeavesAQuestionStandingAndACommandSaysThatItDoesNot(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class := teacher.Do("class new Mine").Str("code")
	terminal := node.Text()
	terminal.Say("login Teacher "+teacher.Code+"\nclass delete "+class, "Go ahead?")
	assert.Contains(t, terminal.Say("class list", "Mine"), "Nothing was changed.")

	teacher.Do("class delete %s", class)
	assert.Equal(t, "confirm", teacher.Do(protocol.Ping).Prompt)
	assert.Contains(t, teacher.Do("yes").Text, "erased")
}

func TestATeachersSlipsAreCaught(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class := teacher.Do("class new Mine").Str("code")
	mia := node.JSON()
	mia.Do("%s", teacher.AddList("Mia\nSam\n").Str("rows.0.code"))
	mia.Solve(mia.Do("play classic"), 0)

	assert.Contains(t, teacher.Do("class drop 1").Text, "This erases Mia from Mine")
	teacher.Do("no")
	teacher.Do("class drop 2 --yes")
	assert.Equal(t, []string{"Mia"}, teacher.Do("class roster").RowNames())

	lee := node.Player("Lee")
	teacher.Refused("no-such-teacher", "class teacher Lee undo")
	assert.Contains(t, lee.Refused("class-code", "join %s", class).Text, "watch "+class)
	assert.Contains(t, node.JSON().Refused("no-such-player", "Mia 2345-6789-ABCD").Text, "ask your teacher")
}

func TestASubstituteMakesTheLessonsContestWhereOnlyModeratorsHost(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Policy.ModeratorsHost = true })
	teacher, substitute := appoint(node, "Teacher"), node.Player("Sub")
	class := teacher.Do("class new Mine").Str("code")
	substitute.Refused("not-teacher", "contest new --class %s", class)
	teacher.Do("class teacher Sub --yes")
	substitute.Do("contest new --class %s", class)
	substitute.Refused("not-moderator", "contest new")
}
