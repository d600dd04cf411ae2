package e2e_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/arena"
	"highlow/internal/testkit"
)

// closeTab leaves the page, and forgets all that a tab of its own would.
func (p page) closeTab(site string) {
	p.goTo(site + "/healthz")
	p.run("sessionStorage.clear()")
}

// notices gives those on show, once the page has drawn a screen with a text.
func (p page) notices(screenText string) string {
	p.t.Helper()
	p.shows(screenText)
	return evaluate[string](p, "text(one('#news'))")
}

func TestThePageTellsOnceWhatHappenedWhileItWasClosed(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class, site := node.Class("Finals", "Ada"), "http://"+node.Web
	host, link := class.Host, site+"/join/"+class.Code
	p := browser(chromium).signedIn(t, site, "/", phone, class.Students[0])
	p.shows("You are in!")
	host.Do("kick Ada")
	p.shows("taken you out")

	p.closeTab(site)
	host.Do("readmit Ada Lovelace")
	p.goTo(link)
	assert.Regexp(t, "let you back in.*you are now Lovelace", p.notices("You are in!"))
	p.audit("two notices")
	second := p.newTab(link)
	assert.Empty(t, second.notices("You are in!"))
	second.closeTab(site)

	p.closeTab(site)
	host.Do("contest delete %s --yes", class.Code)
	assert.Contains(t, p.goTo(link).notices("Pick a game"), "The host has deleted the contest")
}

func TestARenameOutlastsBeingHiddenAndAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	ada.Do("language es")
	_, code, err := arena.Appoint(node.Store, "Boss")
	require.NoError(t, err)
	boss := node.Return(testkit.Player{Name: "Boss", Code: code})
	boss.Do("mod hide Ada")
	boss.Do("mod rename Ada Lovelace")
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/", phone, ada)
	p.speaks("es")
	p.shows(spanish.Text("player.renamed", "name", "Lovelace"))
	p.shows(spanish.Text("note.notice/name-hidden"))
}

func TestThePageTellsOneWhoWaitsOutsideALock(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("Finals", "Ada")
	class.Host.Do("lock")
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/join/"+class.Code, phone, node.Player("Ada2"))
	p.shows("That contest is locked")
	class.Host.Do("reseat Ada Ada2 --yes")
	p.press("Take my seat")
	assert.Contains(t, p.notices("You are in!"), "your earlier seat")
}

func TestALateStudentsPageAndTheClassesProjector(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Okoye\nSam Li\nMia Wu")
	site := "http://" + s.node.Web
	s.teacher.Do("class time Ada 3x")
	s.teacher.Do("contest new Lesson 1 --class")
	away := s.connect(0)
	s.teacher.Do("start classic")
	away.Solve(away.Do("wait"), 0)
	s.teacher.Do("finish")
	away.Do("quit")
	lesson := s.teacher.Do("contest new Lesson 2 --class").Str("code")
	sam, _ := s.connect(1), s.connect(2)
	s.teacher.Do("lock")

	ada := s.studentOnPhone(t, 0)
	assert.Contains(t, ada.notices("Pick a game"), "lesson is locked")
	s.teacher.Do("unlock")
	assert.Empty(t, ada.notices("You are in!"))
	ada.shows(s.node.JSON().Do("login %s", s.students[0].Code).Str("alias"))
	s.teacher.Do("start classic 10m")
	ada.shows("Guess my number")
	s.teacher.Do("class time Ada 2x")
	ada.shows("Your time has been shortened")

	wall := s.teacherAt(t, "/c/"+lesson).sized(fullHD)
	sam.Solve(sam.Do("wait"), 0)
	wall.until(`all(".sealed i").length === 3 && all(".sealed .star").length === 1`)
	assert.NotContains(t, wall.text(), "Sam")
	wall.audit("a sealed round")
	s.teacher.Do("end")
	wall.shows("Sam Li")
	assert.NotRegexp(t, "aliases|2x|"+s.teacher.Code, wall.text())

	wall.newTab(site + "/healthz").run("localStorage.clear()") // she signs out
	wall.shows("These are aliases")
	assert.NotContains(t, wall.text(), "Sam Li")
	wall.goTo(site + "/c/" + s.code).shows("These are aliases")
}
