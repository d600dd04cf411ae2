package e2e_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestARankedRunBuildsUpOnThePage(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	rival := node.Player("Grace")
	for range 3 {
		rival.Solve(rival.Do("play easy adversary"), 1)
	}
	ada := node.Player("Ada")
	ada.Solve(ada.Do("play easy adversary"), 1)
	ada.Solve(ada.Do("play easy adversary"), 0)
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/", phone, ada)
	p.press("Ranked")
	p.shows("3 wins in a row, par 30 Run: game 3 of 3 First: Grace, 33 in 0:")
	p.audit("the ranked levels")
	p.press("Easy")
	p.shows("Run: game 3 of 3 Total 21 · par 30")
	p.shows("To beat: Grace, 33")
	search := &testkit.Search{High: 999}
	p.guess(search)
	p.until("text(one('.clock')).startsWith('0:')")
	p.audit("a ranked game")
	p.solve(search)
	p.shows("A new best run! You are #1 of 2.")
	p.shows("One more win replaces that 11.")
	p.audit("a whole run")
	p.press("Next game")
	p.until(`all(".slots li").map(text).join() === "10,10,0"`)
}

func TestTheLeaderboardsFillAHallwayScreenAndShowAStudentsOwnRow(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	hallway := browse(t, "http://"+node.Web+"/top", fullHD)
	hallway.shows("No scores yet")
	hallway.shows("ssh -p " + port(node.SSH))
	var last testkit.Player
	for i := range 14 {
		last = node.Player(fmt.Sprint("Wilhelmina Womack ", i))
		last.Solve(last.Do("play hard adversary"), i)
		last.Solve(last.Do("play hard"), 0)
	}
	hallway.shows("New: Wilhelmina Womack")
	hallway.until(`one(".panel.daily") && one(".panel.hard .fresh")`)
	hallway.fits("the hallway screen")

	p := browser(chromium).signedIn(t, "http://"+node.Web, "/top", phone, last)
	p.until(`text(one(".own")).startsWith("14 " + ` + literal(last.Name) + `)`)
	p.audit("the leaderboards on a phone")
	p.press("This week")
	p.press("Bots")
	p.hides("Wilhelmina Womack 0")
	p.reload()
	p.until(`all(":checked + span").map(text).join() === "All,This week,Bots"`)
	p.press("Everybody")
	p.sized(oldBeamer).goTo("http://" + node.Web + "/top?wall").until(`one(".door") && !one("#bar .account")`)
}

func TestAModeratorCleansUpFromThePage(t *testing.T) {
	t.Parallel()
	server := serve(t)
	site, moderator := "http://"+server.Web, server.Player("Ms Park")
	class := server.Class("Finals", "Ada", "Shit Head", "Junk 1", "Junk 2", "Junk 3")
	p := browser(chromium).signedIn(t, site, "/mod", laptop, moderator)
	p.shows("for the server’s moderators")
	server.admin("", "moderator", "--yes", "Ms Park")
	p.reload()
	p.until(`text(one(".seats li")).startsWith("Shit Head flagged")`)
	p.press("Edit Shit Head")
	p.audit("a name's actions")
	p.fill("New name", "Sam Lee\r")
	p.shows("is now Sam Lee")
	p.press("Sweep")
	p.until(`/: 6\./.test(text(one("dialog")))`)
	evaluate[bool](p, `document.dispatchEvent(new Event("visibilitychange"))`) // which checks the connection
	p.press("Go ahead")
	p.until(`all(".hidden-name").length === 6`)
	p.audit("the moderator's page")
	p.press("Undo the last sweep")
	p.shows("shows 6 hidden names again")
	p.press("Go ahead")
	p.until(`all(".hidden-name").length === 0`)
	p.press("Edit Ada")
	p.press("New code")
	p.press("Make a new code")
	p.shows("The new code of Ada")
	server.Return(testkit.Player{Name: "Ada", Code: evaluate[string](p, `text(one("dialog .code"))`)})
	p.press("Close")

	browse(t, site+"/join/"+class.Code, phone).shows("Hosted by Teacher")
	host := browser(chromium).signedIn(t, site, "/host/"+class.Code, laptop, class.Host)
	host.press("Kick many")
	host.fill("Seat numbers", "3, 4 - 5\r")
	host.shows("Kick seats 3 and 4-5?")
	host.press("Kick them")
	host.shows("3 kicked")
	assert.Equal(t, 2, class.Host.Do("results").Int("players"))

	p.press("Erase")
	p.press("Erase it")
	host.shows("is erased")
}
