package e2e_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

// phoneOf shows a student's screen, while the test may play for them on their other connection.
func (c classroom) phoneOf(t *testing.T, student testkit.Player) page {
	p := browser(chromium).signedIn(t, c.wifi.URL, "/join/"+c.Code, phone, student)
	p.shows("You are in!")
	return p
}

func (p page) back() { p.run("history.back()") }

func TestEveryStudentsScreenFollowsTheStandings(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals", "Rudy", "Bob", "Cy")
	host := room.Host
	bob, cy := room.phoneOf(t, room.Students[1]), room.phoneOf(t, room.Students[2])
	for _, wasted := range [][]int{{0, 4, 1}, {0, 1, 2}} {
		host.Do("start classic")
		for i, student := range room.Students {
			student.Solve(student.Do("wait"), wasted[i])
		}
	}
	bob.shows("Round 2 is over #3")
	cy.shows("Round 2 is over #2")
	host.Do("void 1")
	bob.shows("You are #2 of 3")
	cy.shows("You are #3 of 3")
	host.Do("rename Rudy Sam")
	for _, p := range []page{bob, cy} {
		p.shows("Sam")
		assert.NotContains(t, p.text(), "Rudy")
	}

	host.Do("finish")
	cy.until("text(one('.podium')).includes('Sam')")
	host.Do("kick Sam")
	bob.shows("The contest is finished! #1")
	cy.shows("The contest is finished! #2")
	assert.NotContains(t, cy.text(), "Sam")
	cy.reload()
	cy.shows("The contest is finished! #2")
	cy.audit("the podium after a kick")
	cy.press("Review")
	cy.shows("Guess by guess")
	cy.back()
	cy.shows("The contest is finished! #2")
}

func TestAStudentHearsOfANewNameAndAReadmissionInARunningRound(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals", "Ada", "Bob")
	host := room.Host
	ada, bob := room.phoneOf(t, room.Students[0]), room.phoneOf(t, room.Students[1])
	host.Do("start classic")
	ada.shows("Guess my number")
	room.wifi.away(ada, func() { host.Do("rename Ada Lovelace") })
	ada.shows("you are now Lovelace")
	host.Do("kick Lovelace")
	ada.shows("taken you out")
	host.Do("readmit Lovelace Ada")
	ada.until("one('.game')")
	ada.shows("The host has let you back in.")
	ada.shows("In this contest you are now Ada.")

	bob.until("one('.game') && !one('#connection').firstChild")
	bob.back()
	bob.shows("The round is still on")
	bob.press("Give up")
	bob.shows("Give up round 1?")
	room.wifi.loseReply(func() { bob.press("Give it") })
	bob.shows("You gave up")
	bob.until("!one('[aria-busy]')")
	assert.Zero(t, evaluate[int](bob, "all('.outcome.bad').length"))
	room.Advance(time.Hour)
	ada.shows("It ended before")
	bob.shows("You gave up on it")
}

func TestTheQuestionWorksAgainAfterALockAndTheReviewWaitsForTheTeacher(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals --ask ID?")
	p := room.adasPhone(t, chromium, "/join/"+room.Code)
	p.fill("ID?", "1234")
	room.Host.Do("lock")
	for range 2 {
		p.press("Join")
		p.until("!one('[aria-busy]') && text().includes('That contest is locked')")
	}
	room.Host.Do("unlock")
	p.press("Join")
	p.shows("You are in!")
	assert.Equal(t, "1234", room.Host.Do("who answers").List("rows")[0].Str("answer"))

	for _, over := range []string{"Round 1 is over", "Round 2 is over"} {
		room.Host.Do("start classic practice")
		p.guess(classic())
		room.Host.Do("end")
		p.shows(over)
		assert.NotContains(t, p.text(), "Review")
	}
	p.press("When your teacher says so")
	p.audit("the second practice")
	p.press("Review")
	p.shows("Guess by guess")
}

func TestPlayingAloneOnASmallPhone(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/", phone, node.Player("Maximiliana Fernandez"))
	p.until("control('Classes') && inView(control('Classes'))")
	p.audit("the menu on a phone")

	p.press("Reverse")
	p.fill("The least", "1\r")
	p.fill("The most", "8\r")
	p.press("Yes")
	for _, asked := range []string{"greater than 6?", "greater than 7?"} {
		p.shows(asked)
		evaluate[any](p, `new Promise(done => setTimeout(() => done(control("Yes").click()), 250))`)
	}
	p.shows("It is 8")
	p.press("Undo")
	p.shows("greater than 7?")
	p.back()

	p.press("Ranked")
	p.press("Medium")
	p.guess(&testkit.Search{High: 999_999})
	node.Advance(5 * time.Minute)
	p.reload()
	p.until("text(one('.clock')).startsWith('5:')")
	for _, size := range []string{"150%", "200%"} {
		p.run("document.documentElement.style.fontSize = " + literal(size))
		p.audit("a game with text at " + size)
	}
	p.back()
	p.shows("Pick a game")
	p.audit("the menu with large text")
	p.press("Ranked")
	p.shows("Run: game 1 of 2")
	p.audit("a run under way with large text")
	p.back()
	p.shows("Pick a game")
	p.back()
	p.until("location.pathname === '/healthz'")
}
