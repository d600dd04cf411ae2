package e2e_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func (p page) isSignedInAs(name string) {
	p.t.Helper()
	p.until(`one(".account") && text(one(".account")) === ` + literal(name))
}

func TestStudentsTakeTurnsAtOneBrowser(t *testing.T) {
	t.Parallel()
	server := serve(t)
	teacher := server.Player("Teacher")
	teacher.Do("class new Mine")
	cards := teacher.AddList("Mia Roy\nLeo Park\n").Table("rows", "code")
	link := "http://" + server.Web + "/join/" + teacher.Do("contest new --class").Str("code")

	p := browse(t, link, phone)
	p.fill("The code on your card", cards[0][:13]+"\r")
	p.shows("has 12 letters and digits, and that has 11")
	p.audit("a class contest's first page")
	p.fill("The code on your card", cards[0]+"\r")
	p.shows("You are in!")
	p.audit("a student's lobby")
	p.press("Leave the contest")
	p.press("Leave it")
	p.fill("Code on the big screen", cards[1]+"\r")
	p.isSignedInAs("Leo Park")
	p.shows("You are in!")
	p.press("Not you? Sign out")
	p.fill("The code on your card", cards[0]+"\r")
	p.isSignedInAs("Mia Roy")
	p.shows("You are in!")

	p.press("Not you? Sign out")
	visitor := p.signUp("Visitor")
	p.goTo(link)
	p.shows("only for the students of one class")
	p.audit("a class contest's refusal")
	p.fill("The code on your card", cards[1]+"\r")
	p.shows("Sign Visitor out?")
	p.shows(visitor)
	p.press("Sign out anyway")
	p.isSignedInAs("Leo Park")
	p.shows("You are in!")
}

func TestThePageAsksBeforeASlippedCodeBecomesAName(t *testing.T) {
	t.Parallel()
	server := serve(t)
	p := browse(t, "http://"+server.Web, phone)
	p.audit("the first screen")
	p.fill("Your name", "7NZQ-2K8H\r")
	p.shows("could be a player code")
	p.audit("a name that may be a slip")
	p.press("Cancel")
	assert.Equal(t, "welcome", server.JSON().Do("login 7NZQ-2K8H").Type, "the name is still free")
	p.fill("Your name", "Ada 2027 B\r")
	p.press("Use this name")
	p.isSignedInAs("Ada 2027 B")
}

func TestAPlayersOwnCodeOutlastsTheirName(t *testing.T) {
	t.Parallel()
	server := serve(t)
	ada := server.Player("Ada")
	p := browse(t, "http://"+server.Web, phone)
	p.fill("Your name", ada.Code+"\r")
	p.shows("If it is your own player code, give your name with it.")
	p.audit("a code with no name")
	p.fill("Your name", "Ada\r")
	p.isSignedInAs("Ada")

	p.goTo("http://" + server.Web + "/healthz")
	server.admin("", "rename", "Ada", "Grace")
	server.Player("Ada")
	p.goTo("http://" + server.Web)
	p.shows("Your name is now Grace.")
	p.isSignedInAs("Grace")
	assert.Contains(t, evaluate[string](p, `localStorage.getItem("highlow.player")`), ada.Code)
}

func TestHomeworkForBotsIsSetAndShownOnThePage(t *testing.T) {
	t.Parallel()
	s := newSection(t, threeStudents)
	p := s.teacherAt(t, "/class/"+s.code+"#homework")
	p.press("For bots")
	p.press("Set it")
	p.shows("Only their bots can do it.")
	p.shows("Homework 1: Classic, for bots")
	p.audit("homework for bots")

	student := s.studentOnPhone(t, 0)
	student.shows("run your program with the code on your card")
	assert.False(t, evaluate[bool](student, `Boolean(one(".homework button"))`))
	student.audit("a student's homework for bots")

	bot := s.node.Text()
	name := bot.Do("bot %s", s.students[0].Code).Str("name")
	bot.Solve(bot.Do("homework 1"), 7)
	bot.Solve(bot.Do("play classic"), 0)
	p.press("Gradebook")
	p.pressCell(1, 1)
	p.until(`text(one(".behind")).includes("14")`)
	p.audit("a bot's mark")

	student.goTo("http://" + s.node.Web + "/top")
	student.press("The class's bots")
	student.shows(name)
	student.audit("a class's bots")
}
