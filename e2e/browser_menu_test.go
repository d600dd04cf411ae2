package e2e_test

import (
	"fmt"
	"testing"

	"highlow/internal/testkit"
)

func TestTheFirstMinuteOnAPhone(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	p := browse(t, "http://"+node.Web, phone)
	code := p.signUp("Ada")
	p.until(`all(".tile, #new-code .code").every(inView)`)
	p.until(`one(".tile").offsetTop < one("#new-code").offsetTop`)
	p.readable("a new player's menu")

	p.press("Classic")
	p.solve(classic())
	guesses := evaluate[int](p, `all(".history li").length`)
	p.press("Leaderboard")
	p.until(`location.search === "?level=classic" && one(".classic .own") && all(".panel").length === 1`)
	p.back()
	p.shows("Solved in")
	elsewhere := node.Return(testkit.Player{Name: "Ada", Code: code})
	elsewhere.Solve(elsewhere.Do("play hard adversary"), 0)
	p.press("Review")
	p.shows("Classic, random number")
	p.reload()
	p.until(fmt.Sprintf(`all(".steps li").length === %d`, guesses))

	p.press("Leaderboard")
	p.shows("Fewest guesses")
	p.press("Play")
	p.shows("Pick a game")
	p.shows(code)
}

func TestTheLeaderboardsHoldStillForAReader(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	site, reader := "http://"+node.Web, node.Player("Maximiliana Fernandez")
	for _, game := range []string{"classic", "hard", "hard adversary"} {
		reader.Solve(reader.Do("play %s", game), 0)
	}
	p := browser(chromium).signedIn(t, site, "/top", oldBeamer, reader)
	p.until(`all(".panel").length === 4 && one(".daily") && !one("[data-wall]")`)
	p.sized(phone).readable("the leaderboards on a phone")
	p.run(`document.documentElement.style.fontSize = "200%"`)
	p.audit("the leaderboards with large text")
	p.until(`all("td, th, h2, .filters span").every(e => e.scrollWidth <= e.clientWidth + 1)`)

	p.sized(oldBeamer).goTo(site + "/top?wall")
	p.until(`all(".panel").length === 2 && one(".door")`)
	p.readable("the leaderboards on a wall")
}
