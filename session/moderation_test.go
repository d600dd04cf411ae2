package session_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/store"
	"highlow/internal/testkit"
	"highlow/session"
)

func appoint(node *testkit.Node, name string) testkit.Player {
	_, code, err := arena.Appoint(node.Store, name)
	require.NoError(node.T, err)
	return node.Return(testkit.Player{Name: name, Code: code})
}

// everyTransport connects in JSON over telnet, ssh and a WebSocket.
func everyTransport(t *testing.T, node *testkit.Node) []*testkit.Peer {
	client := testkit.SSH(t, node.SSH, nil)
	overSSH := client.Start(client.Session(), "json")
	overSSH.Reply()
	return []*testkit.Peer{node.JSON(), overSSH, testkit.WebSocket(t, node.Web, nil)}
}

func TestEachModeratorsCommandIsRefusedForEverybodyElse(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	boss, class := appoint(node, "Boss"), node.Class("", "Victim")
	commands := session.CommandsThatNeed(arena.Moderator)
	require.Len(t, commands, 10)
	for i, p := range everyTransport(t, node) {
		p.Refused("name-needed", "mod hide Victim")
		p.Do("login Host %d", i)
		p.Do("contest new")
		for _, command := range commands {
			for _, line := range []string{
				command, command + " Victim", request(t, "do", command, "args", values("Victim")),
			} {
				p.Refused("not-moderator", "%s", line)
			}
		}
		p.Refused("not-host", "contest delete %s", class.Code)
	}
	assert.Equal(t, []string{"moderator"}, boss.Do("mod log").Table("rows", "action"), "nothing was done")
}

func TestAModeratorCleansUpFromTheirOwnSession(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	boss, class := appoint(node, "Boss"), node.Class("Shit show", "Dickhead", "Hassan")
	appoint(node, "Other")
	rude, viewer := class.Students[0], node.JSON()
	rude.Solve(rude.Do("play ranked hard"), 0)
	for _, view := range []string{"top", "results " + class.Code, "watch " + class.Code} {
		assert.NotRegexp(t, "Dick|Shit", viewer.Do("%s", view).Line, view)
	}
	assert.Equal(t, "Dickhead true", boss.Do("mod names").Table("rows", "name", "flagged")[0])
	boss.Do("mod rename Dickhead Richard Head")
	assert.Equal(t, []string{"Richard Head"}, viewer.Do("top hard skill").RowNames())
	node.Return(testkit.Player{Name: "Hassan", Code: boss.Do("mod newcode hassan").Str("code")})
	boss.Refused("is-moderator", "mod delete Other")

	assert.Equal(t, "confirm", boss.Do("mod reset hard").Prompt)
	boss.Do("no")
	assert.Len(t, viewer.Do("top hard skill").List("rows"), 1)
	boss.Do("mod reset hard")
	assert.Equal(t, "menu", boss.Do("yes").Prompt)
	assert.Empty(t, viewer.Do("top hard skill").List("rows"))

	assert.Equal(t, []string{class.Code + " Teacher"}, boss.Do("mod contests").Table("rows", "code", "host"))
	boss.Do("contest delete %s --yes", class.Code)
	logged := boss.Do("mod log").Table("rows", "by", "action")
	assert.Equal(t, []string{"Boss contest delete", "Boss reset", "Boss newcode", "Boss rename"}, logged[:4])
	assert.Contains(t, rude.Do("join %s", boss.Do("contest new").Str("code")).Text, "Hosted by Boss, a moderator.")
}

func TestOneCommandEachClears5000JunkNamesAndSeats(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	boss, class := appoint(node, "Boss"), node.Class("", "Ada", "Bob")
	ada, bob := class.Students[0], class.Students[1]
	ada.Solve(ada.Do("play classic"), 0)
	node.Advance(time.Hour)
	require.NoError(t, node.Store.WriteBulk(func(tx *store.Tx) error {
		for i := range 5000 {
			name := fmt.Sprint("Junk ", i)
			player, _ := tx.AddPlayer(name, "code", false)
			tx.AddSeat(class.Code, player, name, "", 10_000)
		}
		return nil
	}))
	class.Host.Refused("no-round", "kick idle")
	class.Host.Do("start hard")
	testkit.Together(t, 2, func(i int) {
		if i == 0 {
			bob.Solve(bob.Do("wait"), 10)
			return
		}
		assert.Equal(t, 5000, boss.Do("mod sweep 10m").Int("count"))
		assert.Equal(t, 5000, boss.Do("y").Int("count"))
		class.Host.Refused("no-such-seat", "kick 3 6000")
		assert.Equal(t, 5000, class.Host.Do("kick 3, 4 5-5030").Int("count"))
	})
	ada.Solve(ada.Do("wait"), 0)
	assert.Equal(t, []string{"Ada", "Bob"}, class.Host.Do("results").RowNames())
	assert.Equal(t, []string{"Ada"}, ada.Do("top classic").RowNames())
	assert.Equal(t, 5000, boss.Do("mod sweep undo").Int("count"))
}

func TestANewCommandWordLocksNobodyOutAndSwallowsNoName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	for _, name := range []string{
		"Class", "mod", "Report", "plain", "Homework", "class list", "Report 1",
		"Language", "language es",
	} {
		code := identity.NewPlayerCode()
		_, err := node.Arena.Claim(name, code, false)
		require.NoError(t, err)
		for _, lines := range []string{"login " + name + " " + code, "login " + name + "\n" + code} {
			node.Text().Say(lines, "Welcome back, "+name+"!")
		}
	}
	for _, name := range []string{
		"Class Clown", "mod squad", "Report Card", "Plain Jane", "Homework Hero", "Class B", "Plain One",
		"Report 7", "Homework 4 Life", "Language Arts",
	} {
		assert.Equal(t, name, node.JSON().Do("%s", name).Str("name"))
	}
	class, ada := node.Class("--ask Group?"), node.Player("Ada")
	for _, answer := range []string{"class C", "mod three", "plain one"} {
		if ada.Do("join %s", class.Code).Type != "ask" {
			ada.Do("answer")
		}
		ada.Do("%s", answer)
		assert.True(t, strings.Contains(class.Host.Do("export").Str("csv"), ","+answer+","), answer)
	}
}

func TestAPlayersOldestConnectionMakesWayForTheNewest(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	ada.Do("watch me")
	for range arena.MaxConnections {
		node.Return(ada)
	}
	assert.Equal(t, "displaced", ada.AwaitType("bye").Str("code"))
}

func TestKickIdleSparesThoseWhoGuessedAndYieldsToAName(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada", "Bob", "Cy")
	class.Host.Do("start easy")
	class.Students[0].Do("500")
	assert.Equal(t, 2, class.Host.Do("kick idle").Int("count"))
	for _, name := range []string{"Idle", "Dee"} {
		node.Player(name).Do("join %s", class.Code)
	}
	class.Host.Do("kick Idle")
	assert.Equal(t, []string{"Ada", "Dee"}, class.Host.Do("results").RowNames())
	assert.Equal(t, 1, class.Host.Do("kick idle").Int("count"), "once that seat is out")
}
