package session_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestALostCodeCostsNoScore(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, bob testkit.Player) {
		class.Host.Do("start classic")
		ada.Solve(ada.Do("wait"), 0)
		bob.Solve(bob.Do("wait"), 1)
		class.Host.Do("start easy")
		for range 5 {
			ada.Do("wait")
			ada.Do("1")
		}
		again := node.Player("Ada Two")
		again.Solve(again.Do("join %s", class.Code), 0)
		assert.Contains(t, class.Host.Do("reseat Ada Ada Two --yes").Text, "Both played round 2")
		assert.Equal(t, 5, again.Do("wait").Int("guesses"), "the seat's own game stands, not the second try")
		ada.Refused("not-in-contest", "2")

		class.Host.Do("lock")
		outside := node.Text()
		outside.SignUp("i forgot")
		outside.Say("join "+class.Code, "locked")
		class.Host.Do("reseat 2 i forgot --yes")
		outside.Say("join "+class.Code, "Round 2: easy")
		assert.Equal(t, []string{"1 Ada Two 1/7", "2 i forgot 1/8"}, scores(class.Host.Do("results")))
		class.Host.Refused("no-such-player", "reseat i forgot Nobody")
	})
}

func TestAReseatByMistakeErasesNobodysRounds(t *testing.T) {
	t.Parallel()
	class := testkit.Start(t).Class("", "Ada", "Bob")
	for range 2 {
		class.Host.Do("start classic")
		for extra, student := range class.Students {
			student.Solve(student.Do("wait"), extra)
		}
	}
	class.Host.Refused("two-players", "reseat Ada Bob --yes")
	assert.Equal(t, []string{"1 Ada 2/14", "2 Bob 2/16"}, scores(class.Host.Do("results")))
}

func TestAReseatErasesNoGameOfSomebodyWithAnotherID(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class, ada, bob := node.Class(`--ask "ID?"`), node.Player("Ada"), node.Player("Bob")
	class.Host.Do("start classic")
	for id, student := range []testkit.Player{ada, bob} {
		student.Do("join %s", class.Code)
		student.Do("S%d", id)
		student.Do("1")
	}
	class.Host.Refused("two-players", "reseat Ada Bob --yes")
	bob.Do("answer")
	bob.Do("s0")
	class.Host.Do("reseat Ada Bob --yes")
}

func TestReseatingInMidGameShowsTheSeatsOwnGame(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Old A", "Old B", "New A")
	told, untold := node.Text(), class.Students[2]
	told.SignUp("New B")
	told.Say("join "+class.Code, "lobby> ")
	class.Host.Do("start hard")
	for i, student := range class.Students {
		student.Do("wait")
		student.Do("%d", 111*(i+1))
	}
	told.Say("444", "Too low")
	class.Host.Do("reseat Old A New A --yes")
	class.Host.Do("reseat Old B New B --yes")
	told.Match(`(?s)your earlier seat.*1 guess so far:\s+222`)
	assert.Contains(t, untold.Refused("other-game", "5").Text, "111")
	assert.Equal(t, 2, untold.Do("5").Int("guesses"))
}

func TestNoHostCanPullAPlayerIntoTheirContest(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada")
	joker := node.Player("Joker")
	joker.Do("join %s", joker.Do("contest new").Str("code"))
	for _, line := range []string{"reseat Joker Ada --yes", "kick Ada", "readmit Ada", "start hard"} {
		joker.Do("%s", line)
	}
	class.Host.Do("start easy")
	assert.Equal(t, "easy", class.Students[0].Do("wait").Str("level"))
	assert.Equal(t, "easy", node.Return(class.Students[0]).Do("wait").Str("level"))
}

func TestARudeNameIsKickedAndLetBackInUnderABetterOne(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, _ testkit.Player) {
		projector, rude := node.JSON(), node.Text()
		projector.Do("watch %s", class.Code)
		rude.SignUp("Ada Stinks")
		rude.Say("join "+class.Code, "lobby> ")
		projector.Await(func(view testkit.Object) bool { return strings.Contains(view.Line, "Stinks") })
		class.Host.Refused("no-such-seat", "kick Ada Stinkz")
		assert.Contains(t, class.Host.Do("kick ada stinks").Text, "lock")
		rude.Expect("taken you out")
		projector.Await(func(view testkit.Object) bool { return !strings.Contains(view.Line, "Stinks") })
		class.Host.Do("lock")
		node.Player("Stinks Again").Refused("locked", "join %s", class.Code)
		ada.Do("leave")
		ada.Do("join %s", class.Code)

		class.Host.Refused("name-taken", "readmit 3 Bob")
		class.Host.Do("readmit 3 Cy")
		rude.Expect("as Cy.")
		class.Host.Do("rename Cy Cy Young")
		rude.Expect("you are now Cy Young")
		assert.Equal(t, []string{"Cy Young", "Bob", "Ada"}, ada.Do("results").Strings("names"))
		class.Host.Do("unlock")
		node.Player("Dee").Do("join %s", class.Code)
	})
}

func TestWhoShowsWhoNeedsHelp(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Done", "Quiet", "Lost", "Busy", "Gone")
	class.Host.Do("start easy")
	for _, student := range class.Students {
		student.Do("wait")
	}
	class.Students[0].Solve(class.Students[0].Do("wait"), 0)
	class.Students[4].Send("quit")
	class.Students[4].Rest()
	node.Advance(time.Minute)
	for range 15 {
		class.Students[2].Do("1")
	}
	class.Students[3].Do("500")
	states := map[string]string{}
	for _, row := range class.Host.Do("who").List("rows") {
		states[row.Str("name")] = row.Str("state")
	}
	want := map[string]string{"Done": "done", "Quiet": "stuck", "Lost": "stuck", "Busy": "playing", "Gone": "away"}
	assert.Equal(t, want, states)
}
