package e2e_test

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

// visitFrom starts a server behind HAProxy, which names client as the address of every visitor.
func visitFrom(t *testing.T, client string) (server *process, site string) {
	server = newProcess(t).withEnv("HIGHLOW_TRUSTED_PROXIES=127.0.0.1").start()
	front, _ := startHAProxy(t, server, server,
		"listen web\n", "listen web\n    tcp-request connection set-src ipv4("+client+")\n")
	testkit.Eventually(t, "HAProxy listens", func() bool { return listens(front.Web) })
	return server, "http://" + net.JoinHostPort(otherHost, port(front.Web))
}

func TestThePlainPageLeadsATeacherToTheSecureOne(t *testing.T) {
	t.Parallel()
	server, site := visitFrom(t, "10.20.30.40")
	p := browse(t, site+"/class", phone)
	p.shows("Your browser will warn you first")
	assert.Zero(t, evaluate[int](p, `all("input").length`), "there is nowhere to type a code")
	p.audit("the way to the secure page")
	p.press("Open the secure page")
	p.until(`location.href === "https" + ` + literal(site[len("http"):]+"/class"))
	p.signUp("Teacher")
	p.fill("Title", "Maths\r")
	p.shows("Maths")

	p.goTo(site)
	p.press("I have a player code")
	p.shows("Do not type your code here")
	p.audit("a reminder of the secure page")
	p.press("Back")
	p.fill("Your name", "Teacher\r")
	p.shows("Go to the secure page")

	p.press("Back")
	code := p.signUp("Ada")
	server.admin("", "moderator", "Ada", "--yes")
	p.shows("you need your player code")
	p.press("Show my player code")
	p.shows(code)
	p.audit("a code to take to the secure page")
	p.run(`window.sent = []; WebSocket.prototype.send = line => sent.push(line);
		one("#screen").replaceChildren(); dispatchEvent(new Event("offline"))`)
	p.shows("you need your player code")
	assert.Empty(t, evaluate[[]string](p, "sent"), "a new connection does not send the code again")
}

func TestThePlainPageAsksForNoCardOnTheInternet(t *testing.T) {
	t.Parallel()
	server, site := visitFrom(t, "203.0.113.9")
	teacher := server.Player("Teacher")
	teacher.Do("class new Maths")
	card := teacher.AddList("Mia Roy\n").Str("rows.0.code")
	p := browse(t, site+"/join/"+teacher.Do("contest new --class").Str("code"), phone)
	p.shows("This contest is for a class")
	assert.Zero(t, evaluate[int](p, `all("input").length`))
	p.audit("a class's contest from the internet")
	p.press("Use another contest code")
	p.until(`one(".contest-code")`)
	p.run(`window.sent = []; WebSocket.prototype.send = line => sent.push(line)`)
	p.fill("Code on the big screen", card+"\r")
	p.shows("Open the secure page")
	assert.NotContains(t, evaluate[string](p, "sent.join()"), "login", "a card in the wrong field is not sent")
	p.press("Open the secure page")
	p.fill("The code on your card", card+"\r")
	p.shows("Mia Roy")
}
