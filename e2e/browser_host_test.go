package e2e_test

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestTheHostsConsoleIsLiveAndSendsValuesWhole(t *testing.T) {
	t.Parallel()
	const title, question = `The "Year 8" girls' final`, `Your parents' "family" ID?`
	node := testkit.Start(t)
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/host", laptop, node.Player("Teacher"))
	p.fill("Title", title)
	p.fill("A private question", question+"\r")
	p.shows("Open the projector")
	code := evaluate[string](p, `text(one(".join-code b"))`)
	students := map[string]testkit.Player{}
	for i, name := range []string{"Sam", "Sam Lee", "Kim", "Slow"} {
		students[name] = node.Player(name)
		asked := students[name].Do("join %s", code)
		assert.Equal(t, []string{title, question}, []string{asked.Str("title"), asked.Str("asks")})
		if name != "Slow" {
			students[name].Do("secret-%d", i)
		}
	}
	p.shows("Still at your question: Slow")
	assert.NotContains(t, evaluate[string](p, "document.body.textContent"), "secret-")
	p.press("Show private answers")
	p.shows("Sam Lee secret-1")

	p.press("Edit Sam")
	p.audit("a seat's actions")
	p.fill("Name in this contest", "Kim\r")
	p.until("text(one('dialog')).includes('called Kim already')")
	p.fill("Name in this contest", "Lee Park\r")
	p.shows("1 Lee Park secret-0")
	p.shows("2 Sam Lee secret-1")
	p.press("Edit Kim")
	p.fill("Their new name", "Sam Lee\r")
	p.shows("Give the seat of Kim to Sam Lee?")
	p.press("Reseat")
	p.until("text(all('.seats li')[2]).includes('answered your question differently')")

	p.press("Practice")
	p.fill("Minutes", "soon\r")
	p.until("inView(one('form .outcome.bad'))")
	p.fill("Minutes", "1,5\r")
	round := students["Sam"].Do("wait")
	assert.InDelta(t, 80, round.Float("seconds_left"), 10)
	students["Sam"].Solve(round, 0)
	p.until("all('tbody tr').length > 0")
	p.audit("the console in a round")
	p.press("End the round")
	p.press("End it")
	p.press("Strike")
	p.shows("Standings No scores yet.")
	p.press("Put back")
	p.press("Finish")
	p.press("Show the podium")
	p.until("text(one('.podium')).includes('Lee Park')")
	p.sized(phone).audit("the console on a phone")
	p.press("Edit Lee Park")
	p.press("Kick out")
	p.shows("Thanks for playing!")
	p.press("Reopen")
	p.hides("Thanks for playing!")

	p.sized(laptop).press("My contests")
	p.shows(title)
	p.audit("a host's contests")
	p.press(title)
	p.press("Erase the contest")
	p.shows("Erase " + title + "?")
	p.press("Erase it")
	p.shows("is erased")
}

func TestAHostsClickActsOnWhatItWasMeantForInItsOwnTab(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "First", "Ada")
	host := room.Host
	p := browser(chromium).signedIn(t, room.wifi.URL, "/host/"+room.Code, laptop, host)
	p.doubleTap("Start round 1", "text().includes('0 of 1 done')")
	p.doubleTap("One more minute", "text().includes('has one more minute')")
	assert.Less(t, host.Do("results").Object("round").Float("seconds_left"), 181.0)

	// The page has not heard that another round has begun.
	p.press("End the round")
	p.aim("End it")
	room.wifi.hold()
	host.Do("end")
	host.Do("start easy")
	room.wifi.awaitHeld() // so the page is busy with that news when the refusal comes
	p.press("End it")
	p.until("!one('dialog')")
	room.wifi.release()
	p.shows("Round 2: Easy")
	p.shows("nothing was done")
	assert.True(t, host.Do("results").Object("round").Bool("open"))

	x, y := p.aim("End the round")
	host.Do("end")
	p.until("!control('End the round') && !one('[data-settling]')")
	assert.NoError(t, p.click(x, y))
	assert.Zero(t, evaluate[int](p, "all('dialog').length"))

	second := host.Do("contest new Second").Str("code")
	p.newTab(room.wifi.URL + "/host/" + second).shows("Second")
	room.wifi.away(p, func() {})
	p.press("Locked")
	p.shows("Those who have a seat")
	first := host.Do("results %s", room.Code)
	assert.True(t, first.Bool("locked"))
	assert.False(t, first.Bool("finished"))
	assert.False(t, host.Do("results %s", second).Bool("locked"))
}

// fits checks both sizes of projector: all that is on show lies whole inside the window and its own box.
func (p page) fits(what string) {
	p.t.Helper()
	for _, size := range []screen{oldBeamer, fullHD} {
		p.sized(size).until(fmt.Sprint("innerWidth === ", size.width))
		evaluate[bool](p, "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
		p.audit(fmt.Sprint(what, " at ", size.width))
		const parts = "tr, .names li, .winners b, .step, .address span, .join-code b, code, .qr, .more, .histogram li"
		cutOff := evaluate[[]string](p, `all(`+literal(parts)+`).filter(e => {
			const box = e.getBoundingClientRect(), frame = e.closest(".fitted, .door, .panel").getBoundingClientRect();
			const inFrame = box.top > frame.top - 2 && box.bottom < frame.bottom + 2 && box.right < frame.right + 2;
			return box.height > 0 && !(inView(e) && inFrame);
		}).map(e => e.outerHTML)`)
		assert.Empty(p.t, cutOff, "%s at %v", what, size)
	}
}

func TestTheProjectorFits(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, func(setup *testkit.Setup) {
		setup.Server.PublicURL = "https://highlow.mathematics.saint-bartholomews-academy.example:8443"
		setup.Server.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
	names := make([]string, 60)
	for i := range names {
		names[i] = fmt.Sprint([]string{"Maximilian Warram ", "Wilhelmina Womack ", "Mohammed Mahmoudi "}[i%3], i)
	}
	class := node.Class("Year 8: binary search", names...)
	p := browse(t, "http://"+node.Web+"/c/"+class.Code, fullHD)
	p.shows("60 players joined")
	p.fits("the projector's lobby")
	p.until(`text(one(".more")) === "and " + (60 - all(".names li").length) + " more"`)
	assert.Equal(t, class.Code, evaluate[string](p, `text(all(".address span").filter(text).at(-1))`))

	play := func(start string, waste func(i int) int) {
		class.Host.Do("%s", start)
		for i, student := range class.Students[:40] {
			student.Solve(student.Do("wait"), waste(i))
		}
		p.shows("40 of 60 done")
	}
	play("start classic practice", func(i int) int { return min(i, 3+i%4) })
	p.fits("the projector in a round")
	p.until(`text(one(".more")) === "and " + (40 - all("tbody tr").length) + " more"`)
	class.Host.Do("lock")
	p.hides(class.Code)
	class.Host.Do("finish")
	p.shows("From the practice round")
	p.fits("a podium after only practice")

	class.Host.Do("finish undo")
	play("start classic", func(i int) int { return min(i/15, 1) })
	class.Host.Do("finish")
	p.shows("and 5 more")
	p.fits("a podium with ties")

	p.goTo("http://" + node.Web + "/c/ZZZZZZ").shows("There is no contest with the code ZZZZZZ")
}
