package session_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// allSolveARound has the students solve a round. Each wastes one guess more than the one before.
func allSolveARound(class testkit.Class) {
	class.Host.Do("start classic")
	for i, student := range class.Students {
		student.Solve(student.Do("wait"), i)
	}
}

// seatPushes counts the seats that come before the reply to a line that changes nothing.
func seatPushes(player testkit.Player) (count int) {
	player.Send("hints off")
	for o, _ := player.Next(); o.Push; o, _ = player.Next() {
		if o.Type == "seat" {
			count++
		}
	}
	return count
}

func TestASeatFollowsWhatTheHostDoesToOthers(t *testing.T) {
	t.Parallel()
	class := testkit.Start(t).Class("", "Ada", "Bob", "Cy")
	host, cy := class.Host, class.Students[2]
	allSolveARound(class)
	allSolveARound(class)
	seat := cy.Do("watch seat")
	assert.Equal(t, 3, seat.Int("place.rank"))
	assert.Equal(t, 2, seat.Int("review"))

	host.Do("rename Ada Lovelace")
	assert.Equal(t, "Lovelace", cy.AwaitType("seat").List("standings.rows")[0].Str("name"))
	host.Do("void 1")
	assert.Equal(t, 1, cy.AwaitType("seat").Int("place.solved"))
	host.Do("finish")
	seat = cy.AwaitType("seat")
	assert.True(t, seat.Bool("finished"))
	assert.Equal(t, 2, seat.Int("review"))
	host.Do("kick Lovelace")
	seat = cy.AwaitType("seat")
	assert.Equal(t, 2, seat.Int("place.rank"))
	assert.NotContains(t, seat.Line, "Lovelace")
}

func TestWhatAStudentCannotSeeSendsThemNothing(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada", "Bob")
	ada, bob := class.Students[0], class.Students[1]
	bob.Do("watch seat")
	node.Player("Cy").Do("join %s", class.Code)
	class.Host.Do("rename Ada Lovelace")
	assert.Zero(t, seatPushes(bob), "before the first round")

	class.Host.Do("start classic")
	assert.Equal(t, 1, bob.AwaitType("seat").Int("playing"))
	ada.Solve(ada.Do("wait"), 0)
	class.Host.Do("extend 1m")
	assert.Zero(t, seatPushes(bob), "in a round")

	class.Host.Do("end")
	assert.True(t, bob.AwaitType("seat").Has("result"))
	class.Host.Do("lock")
	ada.Do("leave")
	assert.Zero(t, seatPushes(bob), "after a round")
}

func TestATerminalHearsThatItsRankOrPodiumHasChanged(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada", "Bob", "Cy")
	allSolveARound(class)
	allSolveARound(class)
	cy := node.Text()
	cy.Send("login Cy " + class.Students[2].Code)
	cy.Expect("You are #3 of 3 overall.")
	cy.Send("hints off")
	cy.Expect("Hints are off")
	class.Host.Do("kick Ada")
	cy.Expect("The standings have changed. You are #2 of 2 overall.")
	class.Host.Do("void 1")
	cy.Expect("The host says that round 1 does not count. You are #2 of 2 overall.")
	class.Host.Do("finish")
	cy.Expect("Well played!")
	class.Host.Do("rename Bob Robert")
	cy.Expect("The standings have changed.")
	cy.Expect("Robert")
}

func TestRunningOutOfTimeIsNotGivingUp(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada", "Bob", "Cy")
	class.Host.Do("start classic")
	for _, student := range class.Students {
		student.Do("wait")
		student.Do("watch me")
	}
	class.Students[0].Do("giveup")
	class.Students[1].Do("50")
	node.Advance(time.Hour)
	assert.Contains(t, class.Students[0].AwaitType("round-over").Text, "You gave up")
	assert.Contains(t, class.Students[1].AwaitType("round-over").Text, "It ended before")
	assert.Contains(t, class.Students[2].AwaitType("round-over").Text, "It ended before")
}

func TestGivingUpTwiceIsAnsweredTwice(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada")
	ada := class.Students[0]
	giveUpTwice := func(game testkit.Object) {
		for _, connection := range []testkit.Player{ada, node.Return(ada)} {
			assert.Equal(t, "gave-up", connection.Do(`{"do":"giveup","game":%q}`, game.Str("id")).Type)
		}
	}
	giveUpTwice(ada.Do("play easy"))
	class.Host.Do("start classic")
	giveUpTwice(ada.Do("wait")) // the first closes the round
}

func TestARankedRunKeepsItsClockAndShowsAsUnderWay(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	classicBoard := func() testkit.Object { return ada.Do(`{"do":"top"}`).List("skill")[0] }
	ada.Do("play classic adversary")
	assert.False(t, classicBoard().Has("run_game"))
	ada.Do("50")
	assert.Equal(t, 1, classicBoard().Int("run_game"))
	node.Advance(time.Minute)
	game := node.Return(ada).Do("play classic adversary")
	assert.InDelta(t, 70, game.Float("run.game_seconds"), 10)
	ada.Solve(game, 0)
	assert.Equal(t, 2, classicBoard().Int("run_game"))
}

func TestAPlayerIsToldWhyTheirNameIsNotShown(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	boss, ada := appoint(node, "Boss"), node.Player("Ada")
	ada.Do("watch seat")
	boss.Do("mod hide Ada")
	assert.Contains(t, ada.AwaitType("seat").Str("why_unnamed"), "hidden your name")
	assert.Equal(t, "name-hidden", ada.AwaitType("notice").Str("case"))
	assert.Contains(t, node.JSON().Do("login Ada %s", ada.Code).Text, "hidden your name")
	boss.Do("mod show Ada")
	assert.Equal(t, "name-shown", ada.AwaitType("notice").Str("case"))
	boss.Do("mod sweep 1h")
	boss.Do("yes")
	assert.Equal(t, "name-hidden", ada.AwaitType("notice").Str("case"))
	assert.Contains(t, node.JSON().Do("login Shithead").Text, "A moderator has to check your name")
}

func TestTheDinosaursLastAnswerCanBeUndone(t *testing.T) {
	t.Parallel()
	ada := testkit.Start(t).Player("Ada")
	for _, line := range []string{"reverse", "1", "4", "yes"} {
		ada.Do("%s", line)
	}
	require.Equal(t, 4, ada.Do("yes").Int("secret"))
	assert.Equal(t, "3", ada.Do("undo").Str("greater_than"))
	assert.Equal(t, 3, ada.Do("no").Int("secret"))
	ada.Do("play easy")
	ada.Do("menu")
	ada.Refused("no-game", "undo")
}
