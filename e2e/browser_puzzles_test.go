package e2e_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

// poses waits for the puzzle's figures to stand as listed.
func (p page) poses(list string) {
	p.t.Helper()
	p.until(`all(".stage svg").map(figure => figure.dataset.pose).join(" ") === ` + literal(list))
}

// try makes a guess, and waits for its answer.
func (p page) try(number int) {
	p.t.Helper()
	p.guess(&testkit.Search{Low: number, High: number})
}

func TestEggsCrackAndHatchOnAPhone(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, open browser) {
		node := testkit.Start(t)
		wifi, ada := newWiFi(t, node.Web), node.Player("Ada")
		p := open.signedIn(t, wifi.URL, "/", phone, ada)
		p.press("Eggs")
		p.shows("a guess that is too high breaks one")
		p.poses("whole whole")
		p.sized(keypadUp).until(`all(".stage, .answer, .game input").every(inView)`)
		p.sized(phone)
		wifi.loseReply(func() { p.enter("50") })
		p.shows("1 egg left")
		p.reload()
		p.poses("broken nervous")
		p.audit("one egg left")
		p.try(25)
		p.poses("broken broken")
		p.shows("Omelette, anyone? Out of eggs With one egg left, only counting up from 1 was safe.")
		p.press("Review")
		p.shows("50Lower Wasted 36")
		p.audit("the review of eggs")

		p.press("Play again")
		p.poses("whole whole")
		ada.SolvePuzzle(ada.Do("play eggs"))
		p.reload()
		p.shows("Solved in 14 guesses!")
		assert.Equal(t, ada.Do("review").Int("guesses"), evaluate[int](p, `all(".history li").length`))
		p.until(`one("[data-pose=hatched]") && !one("[data-pose=nervous]")`)
	})
}

func TestTheLiarIsCaughtOnAPhone(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/", phone, ada)
	p.press("Liar")
	p.try(50)
	p.until(`all(".track .possible").length === 1 && all(".track .needs-lie").length === 1`)
	p.poses("sly")
	p.audit("the liar's two shades")
	p.sized(keypadUp).until(`all(".stage, .answer, .game input").every(inView)`)
	p.sized(phone)

	// The adversary lies to one who only halves the numbers that fit every answer.
	game := ada.Do("play liar")
	for ; game.Has("fits"); game = ada.Do("play liar") {
		p.try((game.Int("fits.0.min") + game.Int("fits.0.max")) / 2)
	}
	p.poses("caught")
	lie := ada.SolvePuzzle(game).Int("ending.lie")
	p.reload()
	p.shows(fmt.Sprintf("I lied at guess %d", lie))
	p.until(`all(".history li").reverse().indexOf(one(".history .lie")) + 1 === ` + strconv.Itoa(lie))
	p.audit("the liar caught")
	p.press("Review")
	p.until(`all(".steps li").indexOf(one(".steps .lie").closest("li")) + 1 === ` + strconv.Itoa(lie))
}

func TestTheDailyResultIsCopiedOverPlainHTTP(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, testkit.From(testkit.Monday))
	bob, ada := node.Player("Bob"), node.Player("Ada")
	bob.SolvePuzzle(bob.Do("daily"))
	p := browser(chromium).signedIn(t, "http://"+otherHost+":"+port(node.Web), "/", phone, ada)
	p.shows("Today's puzzle 2 eggs, 1 to 20 played by 1")
	p.press("Today's puzzle")
	p.shows("You have 2 eggs")
	p.shows("You have one try today.")
	share := ada.SolvePuzzle(ada.Do("daily")).Str("ending.daily.share")
	p.press("Menu")
	p.shows("played by 2 streak 1 done")

	p.press("Today's puzzle")
	p.shows(share)
	p.audit("the daily result")
	assert.False(t, evaluate[bool](p, "isSecureContext"))
	p.run(`addEventListener("copy", event => window.copied = event.clipboardData.getData("text/plain"))`)
	p.press("Copy")
	p.shows("Copied!")
	assert.Equal(t, share+" http://"+otherHost+":"+port(node.Web), evaluate[string](p, "window.copied"))
	p.press("Leaderboard")
	p.shows("Today: 2 eggs, 1 to 20. Par 6.")
	p.until(`all(".panel").length === 1 && all(".daily tbody tr").length === 2`)
}

func TestThePuzzlesTakeEveryWordFromTheCatalogue(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, speakPseudo, testkit.From(testkit.Monday))
	teacher, student := node.Player("Ελένη"), node.Player("Ζωή")
	student.SolvePuzzle(student.Do("daily"))
	p := openInPseudo(t, node, "/", student)
	p.choose("page.daily.title")
	p.check(".share")
	p.choose("page.review.button")
	p.check(".steps")
	p.choose("page.theory.button")
	p.check(".stairs")
	p.choose("page.menu.back")
	p.choose("page.level.liar")
	p.try(50)
	p.check(".needs-lie")
	p.goTo("http://" + node.Web + "/top")
	p.check(".daily .rule")

	code := teacher.Do("contest new").Str("code")
	student.Do("join %s", code)
	host := openInPseudo(t, node, "/host/"+code, teacher)
	host.check(".seats li")
	offered := evaluate[string](host.page, `(level => {
		all("select").at(1).value = "random";
		level.value = "eggs";
		level.dispatchEvent(new Event("change"));
		return [...level.options].map(option => option.value).join(" ");
	})(one("select"))`)
	assert.True(t, strings.HasSuffix(offered, "hard eggs liar"), offered)
	host.run(`one("select").form.requestSubmit()`)
	student.Do("wait")
	student.Do("50")
	student.Do("25")
	host.choose("page.report.title")
	host.check(".played .stuck")
	host.audit("the report of a puzzle")
	host.press("Ζωή")
	host.check(".trail")
}
