package session_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/store"
	"highlow/internal/testkit"
)

// The tests in this file hold the server to what programs already rely on. What
// they list may grow with a release, and never shrinks.

func TestEveryReleasedFieldIsStillSent(t *testing.T) {
	t.Parallel()
	sent := map[string]bool{}
	for _, p := range slices.Concat(playAlone(t), playAContest(t)) {
		for line := range strings.Lines(p.Transcript()) {
			if strings.HasPrefix(line, "{") && strings.HasSuffix(line, "\n") {
				var fields map[string]any
				require.NoError(t, json.Unmarshal([]byte(line), &fields))
				kind := testkit.ParseObject(t, line).Type
				for name, value := range fields {
					listFields(sent, kind+" "+name, value)
				}
			}
		}
	}
	released, err := os.ReadFile("testdata/released-fields.list")
	require.NoError(t, err)
	var missing []string
	for line := range strings.Lines(string(released)) {
		if field := strings.Join(strings.Fields(line), " "); field != "" && field[0] != '#' && !sent[field] {
			missing = append(missing, field)
		}
	}
	assert.Empty(t, missing, "no longer sent, or now of another kind")
}

// listFields adds "type path kind" for a value and for all that is inside it.
func listFields(list map[string]bool, path string, value any) {
	kind := "null"
	switch value := value.(type) {
	case string:
		kind = "string"
	case float64:
		kind = "number"
	case bool:
		kind = "boolean"
	case []any:
		kind = "array"
		for _, element := range value {
			listFields(list, path+"[]", element)
		}
	case map[string]any:
		kind = "object"
		for name, field := range value {
			listFields(list, path+"."+name, field)
		}
	}
	list[path+" "+kind] = true
}

func doAll(p *testkit.Peer, lines ...string) {
	p.T.Helper()
	for _, line := range lines {
		p.Do("%s", line)
	}
}

// playAlone brings out every object that needs no contest.
func playAlone(t *testing.T) []*testkit.Peer {
	node := testkit.Start(t)
	ada, watcher := node.Player("Ada"), node.JSON()
	watcher.Do("watch")
	ada.Do("watch classic")
	ada.Solve(ada.Do("play classic"), 0)
	ada.AwaitType("board")
	watcher.AwaitType("boards")
	doAll(ada.Peer, "review", "stats", "top", "top classic", "menu", "help", "theory",
		"play hard adversary", "1", "play hard adversary", "giveup", "reverse", "1", "2", "y")
	ada.Refused("usage", "stats now")
	other := node.Return(ada)
	other.Do("watch me")
	ada.Do("newcode")
	other.AwaitType("signed-out")
	profile, err := node.Arena.Named("Ada")
	require.NoError(t, err)
	require.NoError(t, node.Store.Write(func(tx *store.Tx) error {
		tx.RenamePlayer(profile.ID, "Lovelace")
		return nil
	}))
	ada.AwaitType("renamed")
	doAll(ada.Peer, "logout", "quit")
	node.Stop()
	watcher.AwaitType("bye")
	return []*testkit.Peer{ada.Peer, watcher, other.Peer}
}

// playAContest brings out every object of a contest. The host also plays, so that
// the host's views have a "you".
func playAContest(t *testing.T) []*testkit.Peer {
	node := testkit.Start(t)
	host, ada, screen := node.Player("Teacher"), node.Player("Ada"), node.JSON()
	code := host.Do("contest new Finals --aliases --ask ID?").Str("code")
	for _, p := range []testkit.Player{host, ada} {
		doAll(p.Peer, "join "+code, "1234")
	}
	back := node.Return(host)
	views := func() {
		doAll(back.Peer, "results", "host "+code)
		screen.Do("watch %s", code)
	}
	views()
	ada.Do("watch me")
	finish := func() {
		host.Do("finish")
		host.Do("wait")
		ada.AwaitType("over")
		host.Do("finish undo")
		ada.AwaitType("notice")
	}
	finish()
	for i, options := range []string{"classic", "classic practice hints"} {
		host.Do("start %s", options)
		round := ada.AwaitType("game")
		host.Do("extend 1m")
		ada.AwaitType("more-time")
		ada.Solve(round, 0)
		late := node.Player(fmt.Sprint("Late ", i)) // keeps the round open
		doAll(late.Peer, "join "+code, "1")
		host.Solve(host.Do("wait"), 0)
		views()
		doAll(host.Peer, "who", "end")
		ada.AwaitType("round-over")
		finish()
	}
	host.Do("watch me")
	host.Do("start easy 1s")
	host.AwaitType("round-closed")
	host.Do("kick Ada")
	ada.AwaitType("kicked")
	host.Do("readmit Ada")
	ada.AwaitType("joined")
	screen.AwaitType("contest")
	doAll(host.Peer, "export", "contests", "leave", "contest delete "+code)
	ada.AwaitType("left")
	screen.AwaitType("deleted")
	return []*testkit.Peer{host.Peer, back.Peer, ada.Peer, screen}
}

func TestEveryReleasedCommandIsStillKnown(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	words := strings.Fields(`play giveup hints menu top watch stats help quit review theory reverse undo join results
		answer leave login logout newcode remember forget contest contests host start extend end void who rename kick
		readmit reseat lock unlock finish export json bot wait ? exit`)
	for _, word := range append(words, "give up") {
		p := node.JSON()
		reply := p.Ask("/%s", word)
		assert.False(t, reply.Type == "error" && reply.Str("code") == "unknown-command", word)
		p.Hang()
	}
	node.JSON().Refused("unknown-command", "/xyzzy")
}

func TestReleasedErrorCodesKeepTheirCauses(t *testing.T) {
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
