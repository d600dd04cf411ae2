package session_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestEveryDocumentedCommandIsKnown(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	words := strings.Fields(`play giveup hints menu top watch stats help quit review theory reverse undo join results
		answer leave login logout newcode remember forget contest contests host start extend end void who rename kick
		readmit reseat lock unlock finish export json bot wait ? exit homework plain report class mod
		language daily race`)
	for _, word := range append(words, "give up") {
		p := node.JSON()
		reply := p.Ask("/%s", word)
		assert.False(t, reply.Type == "error" && reply.Str("code") == "unknown-command", word)
		p.Hang()
	}
	node.JSON().Refused("unknown-command", "/xyzzy")
}

func TestDocumentedErrorCodesHaveTheirCauses(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada", "Bob")
	host, ada, bob := class.Host.Peer, class.Students[0].Peer, class.Students[1].Peer
	solo, stranger, robot := node.Player("Solo"), node.JSON(), node.JSON()
	twin := node.Return(solo).Peer
	for _, step := range []struct {
		who        *testkit.Peer
		line, code string // a line with no code must work
	}{
		{stranger, strings.Repeat("x", 2000), "line-too-long"},
		{stranger, "play", "name-needed"},
		{stranger, "login help", "bad-name"},
		{stranger, "login Ada", "name-taken"},
		{stranger, "login Ada 2222-2222-2222", "wrong-code"},
		{stranger, "login Nobody 2222-2222-2222", "no-such-player"},
		{stranger, "bot Solo " + solo.Code, "wrong-kind"},
		{solo.Peer, "xyzzy", "unknown-command"},
		{solo.Peer, "stats now", "usage"},
		{solo.Peer, "remember", "no-key"},
		{solo.Peer, "giveup", "no-game"},
		{solo.Peer, "reverse", ""},
		{solo.Peer, "undo", "nothing-to-undo"},
		{solo.Peer, "play easy", ""},
		{twin, "play easy", ""},
		{solo.Peer, "ten", "not-a-number"},
		{solo.Peer, "1.5", "not-whole"},
		{solo.Peer, "1 2", "one-number-at-a-time"},
		{solo.Peer, "1000", "out-of-range"},
		{solo.Peer, "giveup", ""},
		{twin, "1", "game-over"},
		{solo.Peer, "perhaps", "yes-or-no"},
		{solo.Peer, "join ZZZZZZ", "no-such-contest"},
		{solo.Peer, "leave", "not-in-contest"},
		{solo.Peer, "contest new " + strings.Repeat("x", 500), "too-long"},
		{robot, "bot Robot", ""},
		{robot, "join " + class.Code, "no-bots"},
		{ada, "start easy", "not-host"},
		{host, "end", "no-round"},
		{host, "start easy 99h", "bad-time"},
		{host, "void 1", "no-such-round"},
		{host, "kick Nobody", "no-such-seat"},
		{host, "readmit Ada", "not-kicked"},
		{host, "lock", ""},
		{solo.Peer, "join " + class.Code, "locked"},
		{host, "start easy", ""},
		{host, "start easy", "round-running"},
		{ada, "wait", ""},
		{bob, "wait", ""},
		{ada, "hints on", "no-hints"},
		{ada, "giveup", ""},
		{ada, "1", "round-done"},
		{host, "end", ""},
		{bob, "1", "too-late"},
		{host, "kick Bob", ""},
		{bob, "join " + class.Code, "kicked"},
		{host, "finish", ""},
		{host, "start easy", "finished"},
	} {
		if step.code == "" {
			step.who.Do("%s", step.line)
		} else {
			step.who.Refused(step.code, "%s", step.line)
		}
	}
}
