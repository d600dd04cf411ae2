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

// The list of fields may grow with a release, and never shrinks.
func TestEveryReleasedFieldIsStillSent(t *testing.T) {
	t.Parallel()
	sent := map[string]bool{}
	for _, p := range slices.Concat(playAlone(t), playAContest(t), teachAClass(t), rankAndModerate(t)) {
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

// teachAClass brings out every object of a class.
func teachAClass(t *testing.T) []*testkit.Peer {
	node := testkit.Start(t)
	teacher, ada, screen := node.Player("Teacher"), node.JSON(), node.JSON()
	code := teacher.Do("class new Period 3").Str("code")
	cards := teacher.AddList("Name,ID\nAda Okoye,17\nBob Park,18\n").List("rows")
	teacher.Do("class assign easy 3d")
	doAll(ada, "login "+cards[0].Str("code"), "homework")
	ada.Solve(ada.Do("homework 1"), 3)
	doAll(ada, "homework", "menu", "stats")
	teacher.Do("contest new Lesson 1 --class %s", code)
	teacher.Do("start classic")
	ada.Solve(ada.Do("wait"), 20)
	screen.Do("watch %s", code)
	doAll(teacher.Peer, "report", "review 1 Ada Okoye", "who", "results", "finish", "contests",
		"class list", "class roster", "class report", "class report Ada Okoye", "class card Bob Park", "class cards",
		"export "+code, "export "+code+" xlsx", "class drop #1", "no", "class delete "+code, "no")
	return []*testkit.Peer{teacher.Peer, ada, screen}
}

// rankAndModerate brings out every object of a ranked run and of a moderator.
func rankAndModerate(t *testing.T) []*testkit.Peer {
	node := testkit.Start(t)
	moderator, ada := appoint(node, "Mod"), node.Player("Ada")
	for range 3 {
		ada.Solve(ada.Do("play classic adversary"), 0)
	}
	doAll(ada.Peer, "top classic skill", "top", "stats", "contest new Finals", "class new Period 3")
	doAll(moderator.Peer, "mod sweep 1h", "yes", "mod names", "mod sweep undo", "mod contests",
		"mod newcode Ada", "mod reset classic", "no", "mod log")
	return []*testkit.Peer{moderator.Peer, ada.Peer}
}
