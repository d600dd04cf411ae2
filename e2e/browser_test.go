package e2e_test

import (
	"fmt"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

const widestName = "Wwwwwwwwwwwwwwwwwwww"

func TestAPhonePlaysEveryModeThroughAReloadAndARestart(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, open browser) {
		server := serve(t)
		p := open.at(t, "http://"+server.Web, phone)
		p.shows("Your name")
		p.audit("the first screen")
		code := p.signUp(widestName)
		p.audit("the menu")
		p.press("Ranked")
		p.press("Easy")
		search := &testkit.Search{High: 999}
		p.guess(search)
		p.enter("fifty")
		p.shows("not a number")
		p.audit("a game")

		p.reload()
		p.shows("1 guess")
		evaluate[bool](p, "(one('.game input').select(), true)")
		p.guess(search)
		server.kill()
		p.shows("The connection is lost")
		server.start()
		p.solve(search)
		p.shows("Solved in 10 guesses!")
		p.audit("a win")
		p.press("Review")
		p.until(`all(".steps .track").length === 10`)

		p.press("Menu")
		p.press("Reverse")
		p.fill("The least", "1\r")
		p.fill("The most", "4\r")
		p.press("Yes")
		p.shows("greater than 3?")
		p.reload()
		p.shows("greater than 3?")
		p.audit("the dinosaur")
		p.press("No")
		p.shows("I know your secret! It is 3.")
		p.enterAlone()
		p.press("Menu")
		p.press("My stats")
		p.shows("Easy against the adversary")
		p.audit("statistics")

		p.press("I have noted it")
		p.press(widestName)
		p.press("Sign out")
		p.shows("Your name")
		assert.Zero(t, evaluate[int](p, "localStorage.length + sessionStorage.length"))
		p.fill("Your name", widestName+"\r")
		p.shows("is taken")
		p.enter("oops")
		p.shows("not the right player code")
		p.audit("a taken name")
		p.enter(strings.ToLower(code))
		p.shows("Pick a game")
		fetched := evaluate[string](p, `performance.getEntries().map(e => e.name).join()`)
		assert.NotContains(t, server.output.Transcript()+fetched, code)
	})
}

func TestABrowserSSHAndTelnetShareAContestBehindTLS(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, open browser) {
		const title = `<img src=x onerror=alert(1)><b>"8b" & co</b>`
		server := serve(t)
		proxy := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server.Web}))
		t.Cleanup(proxy.Close)
		teacher := open.at(t, proxy.URL+"/host", laptop)
		teacher.signUp("Teacher")
		teacher.fill("Title", title)
		teacher.fill("A private question", "Your ID?\r")
		teacher.shows("Open the projector")
		code := evaluate[string](teacher, `text(one(".join-code b"))`)

		projector := open.at(t, proxy.URL+"/c/"+strings.ToLower(code), fullHD)
		projector.shows(title)
		projector.shows("ssh -p " + port(server.SSH))
		student := open.at(t, proxy.URL+"/join/"+code, phone)
		student.shows(title)
		student.signUp("Ada")
		student.fill("Your ID?", "=1234\r")
		student.shows("You are in!")
		for _, p := range []page{teacher, projector, student} {
			assert.Zero(t, evaluate[int](p, `all('img[src="x"]').length`))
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

		teacher.press("Practice")
		evaluate[string](teacher, `control("Against").control.value = "adversary"`)
		teacher.fill("Minutes", "9\r")
		projector.shows("0 of 3 done")
		projector.shows("8:")
		for i, terminal := range terminals {
			terminal.Halve()
			projector.shows(fmt.Sprint(i+1, " of 3 done"))
		}
		teacher.shows("2 done")
		student.guess(&testkit.Search{Low: 1, High: 1})
		assert.False(t, evaluate[bool](student, `inView(one(".track"))`), "no hints in this round")
		student.solve(&testkit.Search{Low: 2, High: 100})
		student.shows("You are #3 of 3 overall.")
		student.shows("Standings")
		student.audit("a round's results")

		evaluate[bool](teacher, `(URL.createObjectURL = file => (window.saved = file, "#"),
			HTMLAnchorElement.prototype.click = function () { window.savedAs = this.download; }, true)`)
		teacher.press("Finish")
		teacher.press("Show the podium")
		projector.until(`all(".winners b").length === 3`)
		assert.NotRegexp(t, "1234|5678", projector.text())
		student.shows("The contest is finished!")
		student.audit("a student's podium")
		teacher.press("Download CSV")
		teacher.until("window.savedAs === 'highlow-" + code + ".csv'")
		const readSaved = `saved.arrayBuffer().then(bytes => new TextDecoder("utf-8", {ignoreBOM: true}).decode(bytes))`
		assert.Equal(t, server.admin("", "export", code), evaluate[string](teacher, readSaved))
	})
}

func (p page) command(line string) {
	p.t.Helper()
	p.until(`one(".typing").open = true`)
	p.fill("Command", line+"\r")
}

func TestThePageNeverDropsACodeThatStillWorks(t *testing.T) {
	t.Parallel()
	server := serve(t)
	first := browse(t, "http://"+server.Web, laptop)
	old := first.signUp("Ada")
	second := first.newTab("http://" + server.Web)
	second.shows(old)
	second.audit("the menu on a laptop")
	second.command("newcode")
	second.hides(old)
	first.shows(evaluate[string](second, "text(one('#new-code .code'))"))

	server.kill()
	server.admin("", "rename", "Ada", "Grace")
	server.start()
	second.until(`text(one(".account")) === "Grace"`)
	second.shows("Pick a game")

	second.command("login Bob " + strings.ReplaceAll(server.Player("Bob").Code, "-", " "))
	first.until(`text(one(".account")) === "Bob"`)
	second.command("logout")
	first.until(`text().includes("Your name") && localStorage.length === 0`)
}

func TestATabThatIsSigningBackInYieldsToAnotherTab(t *testing.T) {
	t.Parallel()
	server := serve(t)
	tab := browse(t, "http://"+server.Web, laptop)
	tab.signUp("Ada")
	// duringSignIn changes the storage as another tab would, between a login and its reply.
	duringSignIn := func(change string) {
		evaluate[bool](tab, `(send => { WebSocket.prototype.send = function (line) {
			if (JSON.parse(line).do === "login") `+change+`;
			send.call(this, line);
		}; return dispatchEvent(new Event("offline")); })(WebSocket.prototype.send)`)
	}

	bob := server.Player("Bob").Code
	stored := `{name: "Bob", code: ` + literal(bob) + `, noted: false}`
	duringSignIn(`localStorage.setItem("highlow.player", JSON.stringify(` + stored + `))`)
	tab.shows(bob)

	duringSignIn(`localStorage.clear()`)
	tab.shows("Your name")
	require.Zero(t, evaluate[int](tab, "localStorage.length"))
}
