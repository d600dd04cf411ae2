package e2e_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestExtraTimeAndChangedMarksOutlastAKill(t *testing.T) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) {
		p := serve(t, "--rate-limit", "0")
		keepMarksThroughAKill(t, p, p)
	})
	t.Run("two nodes", func(t *testing.T) {
		nodes := twoNodes(t, testkit.PostgresURL(t))
		keepMarksThroughAKill(t, nodes[0], nodes[1])
	})
}

// keepMarksThroughAKill has the teacher on the first node, and the students on the second.
func keepMarksThroughAKill(t *testing.T, first, second *process) {
	teacher := first.Player("Teacher")
	class := teacher.Do("class new Period 3").Str("code")
	cards := teacher.AddList("Ada Byron\nSam Li\nMia Wu\n").Table("rows", "code")
	signIn := func(card string) *testkit.Peer {
		student := second.JSON()
		student.Do("watch me")
		student.Do("%s", card)
		return student
	}
	teacher.Do("class assign classic 1s")
	teacher.Do("class time Sam 3x")
	teacher.Do("contest new Lesson 1 --class Period 3")
	teacher.Do("class mark Mia Lesson 1 excused")
	teacher.Do("start classic 8s")
	ada, sam := signIn(cards[0]), signIn(cards[1])
	sam.Do("50")
	ada.AwaitType("time-up")

	second.kill()
	second.start()
	teacher = first.Return(teacher)
	ada, sam = signIn(cards[0]), signIn(cards[1])
	ada.Refused("too-late", "50")
	sam.Solve(sam.Do("wait"), 0)
	ada.AwaitType("round-over")

	ada.Solve(ada.Do("homework 1"), 3)
	sam.Solve(sam.Do("homework 1"), 1)
	const headings = "\ufeffName,Lesson 1,Homework 1: classic,Homework 1 late\r\n"
	assert.Equal(t, headings+"Ada Byron,0,70,late\r\nSam Li,100,88,late\r\nMia Wu,,0,\r\n",
		teacher.Do("export %s zeros", class).Str("csv"))
	teacher.Do("class due 1 3d --for Ada")
	ada.Solve(ada.Do("homework 1"), 4)
	teacher.Do("class mark Mia h1 65")
	assert.Equal(t, headings+"Ada Byron,,70,\r\nSam Li,100,88,late\r\nMia Wu,,65,\r\n",
		teacher.Do("export %s", class).Str("csv"))
	teacher.Do("class due 1 2d")
	assert.Equal(t, []string{"earned", "earned"}, teacher.Do("class report Sam").Table("marks", "state"))
}
