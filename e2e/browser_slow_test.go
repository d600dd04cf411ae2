package e2e_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestASlowReportIsAskedForOnceAndArrives(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	class := teacher.Do("class new Maths").Str("code")
	card := teacher.AddList("Ada Lovelace").Str("rows.0.code")
	ada := node.JSON()
	ada.Do("login %s", card)
	ada.Solve(ada.Do("play easy adversary"), 0)

	p := browser(chromium).signedIn(t, "http://"+node.Web, "/class/"+class+"#settings", phone, teacher)
	p.shows("Maths")
	p.run(`const send = WebSocket.prototype.send;
		window.askedAt = [];
		WebSocket.prototype.send = function (line) {
			if (line.includes("class report")) askedAt.push(performance.now());
			send.call(this, line);
		};`)
	release := node.HoldLongReads()
	p.run(`location.hash = "report"`)
	p.until("performance.now() - askedAt[0] > 16000") // longer than a short reply may take, and than a refresh waits
	assert.Equal(t, 1, evaluate[int](p, "askedAt.length"))
	release()
	p.shows("Ada Lovelace")
	assert.Equal(t, 1, evaluate[int](p, "askedAt.length"))
}
