package e2e_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/game"
	"highlow/internal/testkit"
)

func TestARaceOverSSHAndTelnetOutlastsKill9(t *testing.T) {
	t.Parallel()
	server := serve(t)
	ghost := server.Player("Ghost")
	ghost.Do("race easy")
	ada := testkit.Program(t, server.openSSH("-tt", "ada@127.0.0.1", "race"))
	ada.Enter = "\r"
	ada.Say("Ada", "Waiting for somebody")
	bob := server.Player("Bob")
	bob.Do("race")
	ada.Expect("Bob is here!")
	ada.Expect("Go!")
	bob.Do("wait")
	bob.Do("50")
	ada.Say("giveup", "Race again")

	server.kill()
	server.start()
	cy, dee := server.Text(), server.Player("Dee")
	cy.SignUp("Cy")
	cy.Say("race easy", "race")
	bob = server.Return(bob)
	assert.Equal(t, 7, bob.Solve(bob.Do("wait"), 0).Int("guesses"))
	assert.Equal(t, []string{"Bob solved", "Ada gave up"}, bob.Do("wait").Table("race.racers", "name", "status"))

	dee.Do("race easy")
	dee.Do("wait")
	racers := dee.Do("results").Table("race.racers", "name")
	assert.ElementsMatch(t, []string{"Cy", "Dee"}, racers, "a dead connection waits no more")
	cy.Expect("Go!")
}

func TestARaceBetweenTwoNodesOutlastsOneOfThem(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t, testkit.PostgresURL(t))
	ada, bob := nodes[0].Player("Ada"), nodes[1].Player("Bob")
	code := ada.Do("race").Str("code")
	assert.Equal(t, []string{"Ada"}, bob.Do("menu").Strings("waiting.0.names"))
	assert.Equal(t, code, bob.Do("race").Str("code"))
	bobs := bob.Do("wait")
	ada.Do("wait")
	ada.Do("50")
	assert.Equal(t, []string{"Ada 1", "Bob 0"}, bob.Do("results").Table("race.racers", "name", "guesses"))

	nodes[0].kill()
	bob.Solve(bobs, 1)
	ada = nodes[1].Return(ada)
	ada.Solve(ada.Do("wait"), 0)
	assert.Equal(t, []string{"1 Ada 7", "2 Bob 8"}, bob.Do("wait").Table("rows", "rank", "name", "guesses"))
}

func TestARaceOnAPhone(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	wifi, ada, bob := newWiFi(t, node.Web), node.Player("Ada"), node.Player("Bob")
	ada.Hang()
	p := browser(chromium).signedIn(t, wifi.URL, "/", phone, ada)
	p.press("Race")
	p.shows("Waiting for somebody")
	p.audit("waiting for a race")
	wifi.away(p, func() {
		testkit.Eventually(t, "the wait ends", func() bool { return !bob.Do("menu").Has("waiting") })
	})
	testkit.Eventually(t, "the page asks again", func() bool { return bob.Do("menu").Has("waiting") })

	bob.Do("race")
	p.shows("Get ready")
	p.audit("a race's countdown")
	node.Advance(game.RaceCountdown)
	bobs := testkit.Resume(bob.Do("wait"))
	bobs.Learn(50, bob.Do("50").Str("verdict"))
	p.until(`all(".game .lane").some((lane) => /Bob.*1 guess/s.test(text(lane)))`)
	p.reload()
	p.until(`all(".game .lane").length === 2`)
	p.audit("a race's game")
	p.solve(classic())
	p.shows("Race again")
	p.audit("done with a race")
	bob.Solve(bob.Do("play"), 1)
	p.shows("You win!")
	p.audit("a race's result")

	bob.Do("race easy")
	p.press("Menu")
	p.shows("Bob is waiting to race on Easy")
	p.audit("a menu with somebody waiting")
	p.press("Join the race")
	p.shows("Get ready")
}
