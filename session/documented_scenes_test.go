package session_test

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/internal/store"
	"highlow/internal/testkit"
)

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
	doAll(ada.Peer, "language es", "language en")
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
	doAll(host.Peer, "export", "contests", "leave", "contest delete --yes "+code)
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
	doAll(ada, "login "+cards[0].Str("code"), "watch seat", "homework")
	ada.Solve(ada.Do("homework 1"), 3)
	doAll(ada, "homework", "menu", "stats")
	lesson := teacher.Do("contest new Lesson 1 --class %s", code).Str("code")
	teacher.Do("start classic")
	screen.Do("results %s", lesson)
	ada.Solve(ada.Do("wait"), 20)
	screen.Do("watch %s", code)
	doAll(teacher.Peer, "report", "review 1 Ada Okoye", "who", "results", "finish", "contests",
		"class list", "class roster", "class report", "class report Ada Okoye", "class card Bob Park", "class cards",
		"export "+code, "export "+code+" xlsx", "class drop #1", "no", "class delete "+code, "no",
		"class mark Ada h1 90", "class gradebook", "class time Ada 2", "class due 1 5d", "class title Period 4")
	doAll(teacher.Peer, "class add", "Name,ID", "Ada Okoye,99", "Cy Roy,", ".", "no", "class add", "Cy Roy", ".", "yes",
		"export "+code, "class assign easy 3d --bot", "contest new --class", "start easy")
	doAll(ada, "watch seat", "wait")
	teacher.Do("class time Ada 1")
	ada.AwaitType("less-time")
	bot := node.JSON()
	doAll(bot, "bot "+cards[0].Str("code"), "homework")
	return []*testkit.Peer{teacher.Peer, ada, screen, bot}
}

// rankAndModerate brings out every object of a ranked run and of a moderator.
func rankAndModerate(t *testing.T) []*testkit.Peer {
	node := testkit.Start(t)
	moderator, ada := appoint(node, "Mod"), node.Player("Ada")
	for range 5 {
		ada.Solve(ada.Do("play classic adversary"), 0)
	}
	doAll(ada.Peer, "top classic skill", "top", "stats", "contest new Finals", "class new Period 3")
	doAll(moderator.Peer, "mod sweep 1h", "yes", "mod names", "mod sweep undo", "mod contests",
		"mod newcode Ada", "mod reset classic", "no", "mod log")
	return []*testkit.Peer{moderator.Peer, ada.Peer}
}

// connectReadably brings out what a connection is told that others could read, where only cards sign in.
func connectReadably(t *testing.T) []*testkit.Peer {
	node := testkit.Start(t, func(s *testkit.Setup) {
		s.Policy.CardsOnly = true
		s.Server.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
	p := node.Text()
	p.Type("PROXY TCP4 192.168.1.5 192.0.2.200 1234 2323\r\n")
	p.Do("json")
	return []*testkit.Peer{p}
}

// playPuzzles brings out every object of the puzzles, the daily and a race.
func playPuzzles(t *testing.T) []*testkit.Peer {
	node := testkit.Start(t, testkit.From(testkit.Monday))
	ada, bob := racer(node, "Ada"), racer(node, "Bob")
	doAll(ada.Peer, "play eggs", "99", "98", "review", "play liar", "50", "giveup")
	ada.SolvePuzzle(ada.Do("play eggs"))
	ada.SolvePuzzle(ada.Do("daily"))
	doAll(ada.Peer, "daily", "top", "race")
	bob.Do("menu")
	for i, game := range startRace(node, ada.Peer, bob.Peer) {
		[]testkit.Player{ada, bob}[i].Solve(game, 0)
	}
	ada.AwaitType("over")

	class := node.Class("", "Cy")
	class.Host.Do("start eggs")
	doAll(class.Students[0].Peer, "wait", "99", "98")
	class.Host.Do("report")
	return []*testkit.Peer{ada.Peer, bob.Peer, class.Host.Peer}
}
