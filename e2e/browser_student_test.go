package e2e_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

// classroom is a contest, and a student's phone on Wi-Fi that the test controls.
type classroom struct {
	*testkit.Node
	testkit.Class
	wifi *wifi
}

func newClassroom(t *testing.T, options string, others ...string) classroom {
	node := testkit.Start(t)
	return classroom{node, node.Class(options, others...), newWiFi(t, node.Web)}
}

func (c classroom) adasPhone(t *testing.T, open browser, path string) page {
	player := c.Player("Ada")
	player.Hang()
	return open.signedIn(t, c.wifi.URL, path, phone, player)
}

func classic() *testkit.Search { return &testkit.Search{Low: 1, High: 100} }

func TestComingBackTellsAStudentWhereTheyStand(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals --ask ID?")
	host := room.Host
	host.Do("lock")
	p := room.adasPhone(t, chromium, "/join/"+room.Code)
	p.shows("That contest is locked")
	host.Do("unlock")
	p.reload()
	p.fill("ID?", "12")
	room.wifi.away(p, func() {})
	p.enter("34")
	p.shows("You are in!")
	p.audit("the lobby")
	assert.Equal(t, "1234", host.Do("who answers").List("rows")[0].Str("answer"))

	room.wifi.away(p, func() { host.Do("start classic") })
	p.solve(classic())
	p.shows("You are #1 of 1 overall")
	p.reload()
	p.shows("You are #1 of 1 overall")
	host.Do("start classic")
	p.guess(classic())
	p.types("77")
	room.wifi.away(p, func() {})
	p.reload()
	p.until("one('.game input').value === '77'")
	room.wifi.away(p, func() { host.Do("end"); host.Do("rename Ada Lovelace") })
	p.shows("Round 2 is over")
	p.shows("Lovelace")
	host.Do("rename Lovelace Ada")
	p.shows("you are now Ada")
	room.wifi.away(p, func() { host.Do("finish") })
	p.shows("The contest is finished! #1")
	room.wifi.away(p, func() { host.Do("contest delete %s --yes", room.Code) })
	p.shows("The host has deleted the contest")
	p.shows("Pick a game")
	assert.Equal(t, "/", evaluate[string](p, "location.pathname"))
}

// A request that news set off could be answered connections later, and cover newer news.
func TestNewsIsShownWithNoRequestOfItsOwn(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals")
	p := room.adasPhone(t, chromium, "/join/"+room.Code)
	p.shows("You are in!")
	p.run(`window.sent = []; WebSocket.prototype.send = request => sent.push(JSON.parse(request).do);`)
	room.Host.Do("rename Ada Lovelace")
	p.until("text(one('.hero .pill')) === 'Lovelace'")
	assert.NotContains(t, evaluate[[]string](p, "sent"), "join")
}

func TestAStudentWhoLeftAfterAKickHearsOfTheReadmission(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals")
	p := room.adasPhone(t, chromium, "/join/"+room.Code)
	p.shows("You are in!")
	room.Host.Do("kick Ada")
	p.shows("taken you out")
	p.press("Leave the contest")
	p.shows("Leave Finals?")
	p.press("Leave it")
	p.shows("Pick a game")
	room.Host.Do("readmit Ada")
	p.press("Take my seat")
	p.shows("You are in!")
}

func TestARequestUnderWayShowsAsSuchAndCountsOnce(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, open browser) {
		node := testkit.Start(t)
		wifi := newWiFi(t, node.Web)
		wifi.block(true)
		p := open.at(t, wifi.URL, phone)
		p.shows("blocks WebSockets")
		p.shows("ssh -p " + port(node.SSH))
		p.shows("telnet 127.0.0.1 " + port(node.Telnet))
		p.audit("blocked WebSockets")
		wifi.block(false)

		p.shows("Your name")
		wifi.loseReply(func() { p.fill("Your name", "Ada\r") })
		p.until("one('#new-code .code')")
		node.Return(testkit.Player{Name: "Ada", Code: evaluate[string](p, "text(one('#new-code .code'))")})

		p.press("Ranked")
		p.press("Classic")
		p.guess(&testkit.Search{Low: 1, High: 1})
		wifi.hold()
		p.enter("2")
		p.shows("Checking…")
		assert.NotContains(t, evaluate[string](p, "text(one('.answer'))"), "Higher")
		p.enter("2")
		wifi.release()
		p.shows("Higher than 2")
		p.enterAlone()
		wifi.loseReply(func() { p.enter("3") })
		p.shows("Higher than 3")
		p.shows("3 guesses")

		winning := p.corner(&testkit.Search{Low: 4, High: 100})
		wifi.loseReply(func() { p.enter(winning) })
		p.shows("Solved in 10 guesses!")
		p.enterAlone()
		wifi.away(p, func() {})
		p.reload()
		p.shows("Solved in 10 guesses!")
	})
}

func TestNoControlChangesItsMeaningUnderAStudentsFinger(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals", "Bob")
	p := room.adasPhone(t, chromium, "/")
	p.press("Reverse")
	p.fill("The least", "1\r")
	p.fill("The most", "8\r")
	p.doubleTap("Yes", "text().includes('greater than 6?')")
	p.press("No")
	p.shows("greater than 5?")
	p.press("Menu")
	p.doubleTap("Hard", "one('.game')")
	p.guess(&testkit.Search{High: 999_999_999})
	p.press("Give up")
	p.shows("Give up this Hard game?")
	p.audit("a question before giving up")
	p.press("Cancel")

	p.goTo(room.wifi.URL + "/join/" + room.Code).shows("You are in!")
	room.Host.Do("start classic")
	p.press("Give up")
	p.shows("Give up round 1?")
	room.Host.Do("end")
	room.Host.Do("start classic")
	p.shows("Round 2")
	p.hides("Give up round")
	winning := p.corner(classic())
	room.Students[0].Do("wait")
	room.Students[0].Do("giveup")
	p.types(winning)
	p.doubleTap("Guess", "text().includes('Round 2 is over')")
	p.shows("You solved it in 7 guesses")
	assert.Zero(t, evaluate[int](p, "all('dialog').length"))
}

func TestNothingPassesToTheNextPerson(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	first := browse(t, "http://"+node.Web, laptop)
	code := first.signUp("Ada")
	second, third := first.newTab("http://"+node.Web), first.newTab("http://"+node.Web)
	second.press("Reverse")
	second.fill("The least", "1\r")
	third.press("Hard")
	third.guess(&testkit.Search{High: 999_999_999})
	third.audit("a game on a laptop")
	first.press("Ada")
	first.press("Sign out")
	first.shows("Sign Ada out?")
	first.press("Sign out anyway")
	first.signUp("Bob")
	for _, tab := range []page{second, third} {
		tab.until(`text(one(".account")) === "Bob" && text().includes("Pick a game")`)
		assert.NotContains(t, tab.text(), "Unfinished")
	}

	guesser := browse(t, "http://"+node.Web, laptop)
	guesser.shows("Your name")
	guesser.audit("the first screen on a laptop")
	guesser.fill("Your name", "Ada\r")
	guesser.shows("is taken")
	for range 6 {
		guesser.enter(code[:len(code)-1])
		guesser.until("!one('[aria-busy]') && one('.outcome.bad')")
	}
	assert.Equal(t, "password", evaluate[string](guesser, "document.activeElement.type"))
	guesser.enter(code)
	guesser.shows("Pick a game")
}

func TestThePageSpeaksAsAPage(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals --ask ID?")
	ada := room.Player("Ada")
	p := browser(chromium).signedIn(t, room.wifi.URL, "/", phone, ada)
	p.press("Medium")
	p.shows("Guess my number")
	p.shows("0 to 999,999")
	p.enter("3.142")
	p.shows("I read that as 3,142.")
	p.enter("1000000")
	p.shows("from 0 to 999,999")
	p.press("Menu")
	p.shows("Unfinished: 1 guess")
	p.press("Theory")
	p.shows("that is 1,000,000 numbers")
	p.press("Hard")
	p.shows("that is 1,000,000,000 numbers")
	p.audit("the theory")
	p.press("Menu")

	game := ada.Do("play easy")
	ada.Solve(game, 1)
	p.press("Review")
	p.shows("Possible: 0 to 999 Best: ")
	p.audit("a review")
	p.press("Ada")
	assert.NotContains(t, p.text(), ada.Code)
	p.press("Show my player code")
	p.shows(ada.Code)
	p.audit("the account")

	p.goTo(room.wifi.URL+"/join/"+room.Code).fill("ID?", "wrong\r")
	p.press("Change my answer")
	p.fill("ID?", "right")
	p.audit("the host's question")
	p.enterAlone()
	p.shows("Your answer is saved.")
	assert.Equal(t, "right", room.Host.Do("who answers").List("rows")[0].Str("answer"))
}

func TestAPhoneKeepsItsKeypadAndHearsOfARound(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, open browser) {
		room := newClassroom(t, "Finals")
		p := room.adasPhone(t, open, "/join/"+room.Code)
		p.shows("You are in!")
		p.press("Leaderboard")
		p.shows("No scores yet")
		room.Host.Do("start hard hints")
		p.until("text().includes('Round 1 has started!') && inView(one('#news p'))")
		p.press("Play it")
		p.shows("Guess my number")
		p.sized(keypadUp)
		evaluate[bool](p, "(one('.game input').onblur = () => window.blurred = true, true)")
		p.types("500000000")
		p.press("Guess")
		p.shows("than 500,000,000")
		const keepsFocus = "document.activeElement === one('.game input') && !(window.blurred && document.hasFocus())"
		assert.True(t, evaluate[bool](p, keepsFocus))
		assert.True(t, evaluate[bool](p, "all('.clock, .answer, .game input').filter(inView).length === 3"))
		room.Host.Do("extend 1m")
		p.until("text().includes('more time') && inView(one('.game .outcome'))")
		p.audit("a round with the keypad up")
	})
}

func TestTheWayInIsObvious(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "Finals")
	site, lower := room.wifi.URL, strings.ToLower(room.Code)
	p := browse(t, site+"/join/ZZZZZZ", phone)
	p.shows("There is no contest with the code ZZZZZZ")
	for _, typed := range [][2]string{
		{"Code on", lower}, {"Code on", "join " + room.Code}, {"Your name", room.Code}, {"Your name", "join " + lower},
	} {
		p.goTo(site+"/join").fill(typed[0], typed[1]+"\r")
		p.shows("You are joining Finals")
	}
	p.goTo(site + "/JOIN/" + lower + "/").shows("You are joining Finals")
	p.audit("an invitation")
	p.signUp("Ada")
	p.shows("You are in!")
	assert.Equal(t, "Ada", room.Host.Do("who").List("rows")[0].Str("name"))
}

func TestACardSignsInFromAnyFieldAndItsClassHasScreensOfItsOwn(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	site, teacher := "http://"+node.Web, node.Player("Teacher")
	class := teacher.Do("class new Year 8").Str("code")
	for _, line := range []string{"class add --yes", "Ada Lovelace", "Grace Hopper"} {
		teacher.Do("%s", line)
	}
	cards := teacher.Do(".").List("rows")
	contest := teacher.Do("contest new Finals --class %s", class).Str("code")
	for i, field := range []string{"Code on", "Your name"} {
		p := browse(t, site, phone)
		p.fill(field, strings.ToLower(cards[i].Str("code"))+"\r")
		p.shows("You are in!")
		p.reload()
		p.shows("Hosted by Teacher " + cards[i].Str("name") + " Your alias is")
		p.shows("You are in!")
	}

	wall := browse(t, site+"/c/"+contest, fullHD)
	wall.shows("Type the code on your card")
	wall.fits("a class's lobby")
	wall.goTo(site + "/c/" + class).until(`all(":checked + span").map(text).includes("Year 8")`)
}
