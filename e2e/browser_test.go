package e2e_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// page is a browser of its own, with its own storage.
type page struct {
	t   *testing.T
	ctx context.Context
}

func browse(t *testing.T, address string, width, height int64) page {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("ignore-certificate-errors", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	limited, cancelLimit := context.WithTimeout(context.Background(), 5*testkit.Patience)
	allocator, cancelAllocator := chromedp.NewExecAllocator(limited, options...)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(func() { cancel(); cancelAllocator(); cancelLimit() })
	p := page{t, ctx}
	p.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(address))
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	require.NoError(p.t, chromedp.Do(p.ctx, steps...))
}

func evaluate[T any](p page, script string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	require.NoError(p.t, err, script)
	return value
}

func literal(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// until waits for a script to be true, across reloads too.
func (p page) until(script string) {
	p.t.Helper()
	defer func() {
		if p.t.Failed() {
			text, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("document.body.innerText"))
			p.t.Log("the page says: ", text)
		}
	}()
	testkit.Eventually(p.t, script, func() bool {
		holds, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("Boolean("+script+")"))
		return holds
	})
}

func (p page) shows(text string) {
	p.t.Helper()
	p.until("document.body.innerText.includes(" + literal(text) + ")")
}

func (p page) enter(text string) { p.do(chromedp.KeyEvent(text + kb.Enter)) }

// tabTo reaches a control by the keyboard alone.
func (p page) tabTo(label string) {
	p.t.Helper()
	p.shows(label)
	for range 60 {
		if evaluate[bool](p, `(e => e.matches("button, summary, input") && (e.labels?.[0] ?? e).innerText.trim().startsWith(`+literal(label)+`))(document.activeElement)`) {
			return
		}
		p.do(chromedp.KeyEvent(kb.Tab))
	}
	p.t.Fatalf("the Tab key never reaches %q", label)
}

func (p page) press(label string) {
	p.t.Helper()
	p.tabTo(label)
	p.enter("")
}

func (p page) signUp(name string) {
	p.shows("Your name")
	p.enter(name)
	p.shows("Your player code is")
}

// guess plays the middle in the field that has the focus, and reports whether it won.
func (p page) guess(search *testkit.Search) bool {
	p.t.Helper()
	made := evaluate[int](p, `document.querySelectorAll(".history li").length`)
	guess, _ := strconv.Atoi(search.Middle())
	p.enter(search.Middle())
	p.until(fmt.Sprintf(`document.querySelectorAll(".history li").length !== %d`, made))
	verdict := evaluate[string](p, fmt.Sprintf(`document.querySelectorAll(".history li")[%d]?.className ?? "correct"`, made))
	search.Learn(guess, verdict)
	return verdict == "correct"
}

// audit runs axe-core in light and dark, and checks that nothing scrolls sideways.
func (p page) audit(what string) {
	p.t.Helper()
	axe, err := os.ReadFile("../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		p.t.Run("accessibility of "+what, func(t *testing.T) { testkit.Missing(t, "axe-core (npm ci --prefix .ci)") })
		return
	}
	evaluate[bool](p, "if (!window.axe) {"+string(axe)+"\n}; true")
	for _, scheme := range []string{"light", "dark"} {
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		require.NoError(p.t, err)
		assert.Empty(p.t, evaluate[[]string](p, `axe.run().then(report => report.violations
			.filter(v => ["serious", "critical"].includes(v.impact)).map(v => v.id + ": " + v.nodes[0].html))`), "%s in %s", what, scheme)
	}
	assert.True(p.t, evaluate[bool](p, "document.documentElement.scrollWidth <= innerWidth"), what)
}

func TestAPhonePlaysEveryModeByKeyboardThroughAReloadAndARestart(t *testing.T) {
	server := serve(t)
	phone := browse(t, "http://"+server.Web, 360, 640)
	phone.shows("Your name")
	phone.audit("the first page")
	phone.signUp("Wwwwwwwwwwwwwwwwwwww")
	phone.audit("the menu")
	phone.tabTo("Play the adversary")
	phone.do(chromedp.KeyEvent(" "))
	phone.press("Hard")
	phone.shows("Enter a guess")
	search := &testkit.Search{High: 999_999_999}
	phone.guess(search)
	phone.enter("fifty")
	phone.shows("not a number")
	phone.audit("a game")

	phone.do(chromedp.Reload())
	phone.shows("Guesses: 1.")
	phone.guess(search)
	server.kill()
	phone.shows("The connection is lost")
	phone.audit("a lost connection")
	server.start()
	phone.shows("You have made 2 guesses so far")
	for !phone.guess(search) {
		require.LessOrEqual(t, search.Low, search.High)
	}
	phone.shows("with 30 guesses!")
	phone.press("Review")
	phone.until(`document.querySelectorAll(".review .track").length === 30`)
	phone.audit("a review")

	phone.press("Menu")
	phone.press("Reverse")
	phone.shows("minimum")
	phone.enter("1")
	phone.shows("maximum")
	phone.enter("4")
	phone.press("Yes")
	phone.shows("greater than 3?")
	phone.do(chromedp.Reload())
	phone.shows("greater than 3?")
	phone.audit("the dinosaur")
	phone.press("No")
	phone.shows("I know your secret! It is 3.")
	phone.press("Stats")
	phone.shows("1 game, 1 won")
	phone.audit("statistics")

	code := evaluate[string](phone, `document.querySelector("#new-code .code").innerText`)
	phone.press("I have noted it")
	phone.press("Sign out")
	phone.shows("Your name")
	assert.Zero(t, evaluate[int](phone, "localStorage.length + sessionStorage.length"))
	phone.enter("Wwwwwwwwwwwwwwwwwwww")
	phone.shows("is taken")
	phone.enter("oops")
	phone.shows("not the right player code")
	phone.enter(strings.ToLower(code))
	phone.shows("Welcome back")
	assert.NotContains(t, server.output.Transcript()+evaluate[string](phone, `performance.getEntries().map(e => e.name).join()`), code)
}

func TestABrowserSSHAndTelnetShareAContestBehindTLS(t *testing.T) {
	const title = `<img src=x onerror=alert(1)><b>"8b" & co</b>`
	server := serve(t)
	proxy := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server.Web}))
	t.Cleanup(proxy.Close)
	teacher := browse(t, proxy.URL, 1280, 800)
	teacher.signUp("Teacher")
	teacher.press("Host a contest")
	teacher.tabTo("Title")
	teacher.do(chromedp.KeyEvent(title + kb.Tab + "Your ID?" + kb.Enter))
	teacher.shows("You are hosting " + title)
	code := evaluate[string](teacher, `document.querySelector("#host-code").innerText`)

	projector := browse(t, proxy.URL+"/c/"+strings.ToLower(code), 1920, 1080)
	projector.shows(title)
	projector.shows("ssh -p " + port(server.SSH))
	student := browse(t, proxy.URL+"/join/"+code, 360, 640)
	student.signUp("Ada")
	student.shows("Your ID?")
	student.enter("=1234")
	student.shows("You are in " + title)
	for _, p := range []page{teacher, projector, student} {
		assert.Zero(t, evaluate[int](p, `document.querySelectorAll('img[src="x"]').length`))
	}
	terminals := []*testkit.Peer{
		testkit.Program(t, server.openSSH("guest@127.0.0.1")),
		testkit.Program(t, exec.Command(testkit.Need(t, "inetutils-telnet"), "127.0.0.1", port(server.Telnet))),
	}
	for i, terminal := range terminals {
		terminal.SignUp([]string{"Bob", "Cy"}[i])
		terminal.Say("join "+code, "only the host sees it")
		terminal.Say("5678", "lobby> ")
	}
	projector.shows("3 players joined")
	projector.audit("the projector's lobby")

	teacher.press("Start a different round")
	teacher.tabTo("Minutes")
	teacher.enter("9")
	projector.shows("0 of 3 done")
	projector.shows("8:5")
	for i, terminal := range terminals {
		terminal.Halve()
		projector.shows(fmt.Sprint(i+1, " of 3 done"))
	}
	projector.audit("the projector in a round")
	teacher.shows("1 playing, 2 done")
	teacher.audit("the host's page")
	projector.shows("In a browser")
	teacher.press("Lock")
	projector.until(`document.getElementById("invite").hidden`)
	student.shows("Enter a guess")
	assert.Zero(t, evaluate[int](student, `document.querySelectorAll(".track").length`), "no hints in this round")
	student.guess(&testkit.Search{Low: 1, High: 1})
	student.do(chromedp.Reload())
	student.shows("Guesses: 1.")
	for search := (&testkit.Search{Low: 2, High: 100}); !student.guess(search); {
		require.LessOrEqual(t, search.Low, search.High)
	}
	student.shows("You are #3 of 3 overall.")
	student.audit("a round's results")

	evaluate[bool](teacher, `URL.createObjectURL = file => { window.saved = file; return "#"; };
		HTMLAnchorElement.prototype.click = function () { window.savedAs = this.download; }; true`)
	teacher.press("Finish")
	projector.until(`document.querySelectorAll(".podium li").length === 3`)
	projector.audit("the podium")
	assert.NotRegexp(t, "1234|5678", strings.ReplaceAll(evaluate[string](projector, "document.body.innerText"), code, ""))
	teacher.press("Download CSV")
	teacher.until("window.savedAs === 'highlow-" + code + ".csv'")
	assert.Equal(t, server.admin("", "export", code),
		evaluate[string](teacher, `saved.arrayBuffer().then(bytes => new TextDecoder("utf-8", {ignoreBOM: true}).decode(bytes))`))
}

func TestTheLeaderboardPageIsLive(t *testing.T) {
	server := serve(t)
	board := browse(t, "http://"+server.Web+"/top", 360, 640)
	board.shows("No scores yet")
	ada := server.Player("Wwwwwwwwwwwwwwwwwwww")
	ada.Solve(ada.Do("play hard"), 0)
	board.until(`document.querySelector("td bdi")?.textContent === "Wwwwwwwwwwwwwwwwwwww"`)
	board.audit("the leaderboard")
	board.do(chromedp.Navigate("http://" + server.Web + "/c/ZZZZZZ"))
	board.shows("There is no contest with the code ZZZZZZ")
}

// newTab shares the page's storage.
func (p page) newTab(address string) page {
	ctx, cancel := chromedp.NewContext(p.ctx)
	p.t.Cleanup(cancel)
	tab := page{p.t, ctx}
	tab.do(chromedp.Navigate(address))
	return tab
}

func (p page) command(line string) {
	evaluate[bool](p, `(form => { form.elements.line.value = `+literal(line)+`; form.requestSubmit(); return true; })(document.forms.command)`)
}

func TestThePageNeverDropsACodeThatStillWorks(t *testing.T) {
	server := serve(t)
	first := browse(t, "http://"+server.Web, 1280, 800)
	first.signUp("Ada")
	second := first.newTab("http://" + server.Web)
	second.shows("Welcome back, Ada")
	shownCode := `document.querySelector("#new-code .code")?.textContent`
	old := evaluate[string](second, shownCode)
	second.command("newcode")
	second.until(shownCode + " !== " + literal(old))
	first.until(shownCode + " === " + literal(evaluate[string](second, shownCode)))

	server.kill()
	server.admin("", "rename", "Ada", "Grace")
	server.start()
	second.shows("Your name")
	second.enter("Grace")
	second.shows("Welcome back, Grace")

	second.command("login Bob " + strings.ReplaceAll(server.Player("Bob").Code, "-", " "))
	second.shows("Welcome back, Bob")
	first.until(`document.querySelector("#player").textContent === "Bob"`)
	second.command("logout")
	first.until(`document.querySelector("#account").hidden && localStorage.length === 0`)
}

func TestATabThatIsSigningBackInYieldsToAnotherTab(t *testing.T) {
	server := serve(t)
	tab := browse(t, "http://"+server.Web, 1280, 800)
	tab.signUp("Ada")
	// duringSignIn changes the storage as another tab would, between a login and its reply.
	duringSignIn := func(change string) {
		evaluate[bool](tab, `(send => { WebSocket.prototype.send = function (line) {
			if (line.startsWith("login ")) `+change+`;
			send.call(this, line);
		}; return dispatchEvent(new Event("offline")); })(WebSocket.prototype.send)`)
	}

	bob := server.Player("Bob").Code
	duringSignIn(`localStorage.setItem("highlow.player", JSON.stringify({name: "Bob", code: ` + literal(bob) + `, noted: false}))`)
	tab.shows("Welcome back, Bob")
	tab.shows(bob)

	duringSignIn(`localStorage.clear()`)
	tab.shows("Your name")
	require.Zero(t, evaluate[int](tab, "localStorage.length"))
}
