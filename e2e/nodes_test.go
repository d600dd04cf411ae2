package e2e_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// twoNodes start at the same moment on an empty database, with one host key.
func twoNodes(t *testing.T, database string, flags ...string) [2]*process {
	flags = append(flags, "--database", database, "--host-key", filepath.Join(t.TempDir(), "key"), "--rate-limit", "0")
	nodes := [2]*process{newProcess(t, flags...), newProcess(t, flags...)}
	testkit.Together(t, 2, func(i int) { nodes[i].start() })
	return nodes
}

func TestOneContestOverTwoNodesOutlastsOneOfThem(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t, testkit.PostgresURL(t))
	fingerprint := regexp.MustCompile(`SHA256:\S+`)
	hostKey := func(node *process) string { return fingerprint.FindString(node.output.Transcript()) }
	assert.Equal(t, hostKey(nodes[0]), hostKey(nodes[1]))
	class, projector := nodes[0].Class(""), nodes[1].JSON()
	projector.Do("watch %s", class.Code)
	students := make([]testkit.Player, 20)
	testkit.Together(t, len(students), func(i int) {
		students[i] = nodes[i%2].Player(fmt.Sprint("Student ", i))
		students[i].Do("join %s", class.Code)
	})
	testkit.Eventually(t, "the host sees who is on the other node", func() bool {
		return strings.Contains(class.Host.Do("who").Text, "20 here")
	})

	class.Host.Do("start medium")
	testkit.Together(t, len(students), func(i int) {
		search := testkit.Resume(students[i].Do("wait"))
		for range 8 {
			verdict := students[i].Do("%s", search.Middle())
			search.Learn(verdict.Int("guess"), verdict.Str("verdict"))
		}
	})
	nodes[0].kill()
	testkit.Together(t, len(students), func(i int) {
		if i%2 == 0 {
			students[i] = nodes[1].Return(students[i])
		}
		round := students[i].Do("wait")
		assert.Equal(t, 8, round.Int("guesses"))
		assert.Equal(t, 20, students[i].Solve(round, 0).Int("guesses"))
	})
	projector.Await(func(view testkit.Object) bool { return view.Str("status") == "20 of 20 solved" })
	assert.Contains(t, nodes[1].Return(class.Host).Do("finish").Str("tie"), "20 players share first place.")
}

func TestNodesShareNamesAndBoards(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t, testkit.PostgresURL(t))
	for n := range 15 {
		claimants := [2]*testkit.Peer{nodes[0].JSON(), nodes[1].JSON()}
		var outcomes [2]string
		testkit.Together(t, 2, func(i int) { outcomes[i] = claimants[i].Ask("login Name %d", n).Type })
		require.ElementsMatch(t, []string{"welcome", "error"}, outcomes)
	}
	watcher, ada := nodes[1].JSON(), nodes[0].Player("Ada")
	watcher.Do("watch hard")
	ada.Solve(ada.Do("play hard"), 0)
	assert.Equal(t, []string{"Ada"}, watcher.AwaitType("board").RowNames())
}

func TestTheDatabaseCrashesUnderLoadAndAllRecovers(t *testing.T) {
	postgres := testkit.OwnPostgres(t)
	nodes := twoNodes(t, postgres.NewDatabase(t))
	players := witnesses(nodes[0].Site, 20)
	for _, w := range players[10:] {
		w.comeBack(nodes[1].Site)
	}
	ada, viewer := nodes[0].Player("Ada"), nodes[1].JSON()
	viewer.Do("watch easy")
	ada.Solve(ada.Do("play easy"), 0)
	viewer.AwaitType("board")
	for range 2 {
		var moves atomic.Int64
		testkit.Together(t, len(players), func(i int) {
			refusal := ""
			for ; refusal == ""; refusal = players[i].play() {
				if moves.Add(1) == 600 {
					postgres.Crash(t)
				}
			}
			assert.Contains(t, []string{"not-saved", "unavailable"}, refusal)
		})
		for _, node := range nodes {
			assert.False(t, node.healthy())
			assert.Equal(t, []string{"Ada"}, node.JSON().Do("top easy").RowNames(), "viewing goes on")
		}
		postgres.Start(t)
		// On the same connections, each sends again the guess that was refused.
		testkit.Together(t, len(players), func(i int) { require.Empty(t, players[i].play()) })
		assert.True(t, nodes[0].healthy() && nodes[1].healthy())
	}
	for i, w := range players {
		w.comeBack(nodes[i/10].Site)
	}
}

func TestTheDatabaseCrashesDuringABurstOfJoins(t *testing.T) {
	postgres := testkit.OwnPostgres(t)
	node := serve(t, "--database", postgres.NewDatabase(t), "--rate-limit", "0")
	class, students := node.Class(""), make([]testkit.Player, 60)
	testkit.Together(t, len(students), func(i int) { students[i] = node.Player(fmt.Sprint("Student ", i)) })
	var joins atomic.Int64
	testkit.Together(t, len(students), func(i int) {
		for range 10_000 {
			reply := students[i].Ask("join %s", class.Code)
			if reply.Type != "error" {
				if joins.Add(1) == 100 {
					postgres.Crash(t)
				}
				reply = students[i].Ask("leave")
			}
			if reply.Type == "error" {
				assert.Equal(t, "unavailable", reply.Str("code"), reply.Text)
				return
			}
		}
		t.Error("the database did not stop")
	})
	postgres.Start(t)
	testkit.Together(t, len(students), func(i int) { students[i].Do("join %s", class.Code) })
	assert.Len(t, class.Host.Do("who").List("rows"), len(students))
}

func TestALectureJoinsAtOnceThroughADistantDatabase(t *testing.T) {
	t.Parallel()
	distant := testkit.NewRelay(t, testkit.PostgresURL(t), nil)
	node := serve(t, "--database", distant.URL)
	distant.SetDelay(2 * time.Millisecond)
	class, students := node.Class(""), make([]testkit.Player, 300)
	testkit.Together(t, len(students), func(i int) { students[i] = node.Player(fmt.Sprint("Student ", i)) })
	testkit.Together(t, len(students), func(i int) { students[i].Do("join %s", class.Code) })
	assert.Len(t, class.Host.Do("who").List("rows"), len(students))
}

func TestTheHAProxyExample(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t, testkit.PostgresURL(t), "--trusted-proxies", "127.0.0.1")
	front, balancer := startHAProxy(t, nodes[0], nodes[1])
	testkit.Eventually(t, "HAProxy answers", front.healthy)

	class := front.Class("", "Ada", "Bob")
	overSSH := testkit.SSH(t, front.SSH, nil).Shell()
	overSSH.SignUp("Cy")
	overSSH.Say("join "+class.Code, "lobby> ")
	class.Host.Do("start easy")
	overSSH.Halve()
	nodes[0].kill()
	balancer.Expect("web/one is DOWN")
	for _, student := range class.Students {
		student = front.Return(student)
		student.Solve(student.Do("wait"), 0)
	}
	assert.Equal(t, "3 of 3 solved", front.Return(class.Host).Do("results").Str("status"))
}
