package session_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// inClass runs a test on both engines, with a contest that Ada and Bob have joined.
func inClass(t *testing.T, test func(t *testing.T, node *testkit.Node, class testkit.Class, ada, bob testkit.Player)) {
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		class := node.Class("", "Ada", "Bob")
		test(t, node, class, class.Students[0], class.Students[1])
	})
}

func scores(standings testkit.Object) (rows []string) {
	for _, row := range standings.List("rows") {
		score := fmt.Sprintf("%d/%d", row.Int("solved"), row.Int("guesses"))
		rows = append(rows, fmt.Sprintf("%d %s %s", row.Int("rank"), row.Str("name"), score))
	}
	return rows
}

func TestStandingsCountOnlyScoredRounds(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, bob testkit.Player) {
		round := func(options string, adasWaste, bobsWaste int) {
			class.Host.Do("start %s", options)
			bob.Solve(bob.Do("wait"), bobsWaste)
			ada.Solve(ada.Do("wait"), adasWaste)
		}
		round("practice classic", 0, 9)
		assert.Regexp(t, `Practice results\n.*\n +1  Ada +1 +7`, ada.Do("results").Text)
		round("easy", 1, 1)
		assert.Equal(t, []string{"1 Bob 1/11", "1 Ada 1/11"}, scores(ada.Do("results")), "a tie is listed by time")
		round("90s classic", 0, 3)
		assert.Equal(t, []string{"1 Ada 2/18", "2 Bob 2/21"}, scores(node.JSON().Do("results %s", class.Code)))
		class.Host.Do("void 3")
		assert.Equal(t, []string{"1 Bob 1/11", "1 Ada 1/11"}, scores(class.Host.Do("results")))
		class.Host.Do("void 3 undo")
		class.Host.Refused("no-such-round", "void 4")
		bob.Send("wait")
		assert.Equal(t, []string{"1 Ada 2/18", "2 Bob 2/21"}, scores(class.Host.Do("finish")))
		over, _ := bob.Reply()
		assert.Equal(t, "over", over.Type)
		class.Host.Refused("finished", "start easy")
		node.Player("Late").Refused("finished", "join %s", class.Code)
		class.Host.Do("finish undo")
		round("classic", 5, 0)
		assert.Equal(t, []string{"1 Bob 3/28", "2 Ada 3/30"}, scores(class.Host.Do("finish")))
		assert.Empty(t, ada.Do("top classic").List("rows"))
		assert.Empty(t, ada.Do("stats").List("rows"))
	})
}

func TestNothingGivesAFreshTry(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, _ testkit.Player) {
		class.Host.Do("start medium")
		ada.Do("wait")
		second := node.Return(ada) // while the first socket is still open, as after a closed lid
		ada.Do("1")
		assert.Equal(t, 2, second.Do("2").Int("guesses"))
		ada.Do("leave")
		assert.Equal(t, 2, ada.Do("join %s", class.Code).Int("guesses"))
		assert.Equal(t, 2, ada.Do("menu").Int("guesses"))
		assert.Equal(t, 2, ada.Do("play medium").Int("guesses"))
		class.Host.Do("kick Ada")
		ada.Refused("kicked", "3")
		ada.Refused("kicked", "join %s", class.Code)
		class.Host.Do("readmit Ada")
		assert.Equal(t, 3, ada.Do("3").Int("guesses"))

		gaveUp := ada.Do("giveup")
		assert.False(t, gaveUp.Has("secret"))
		assert.NotRegexp(t, `\d`, gaveUp.Text)
		ada.Refused("round-running", "review")
		ada.Do("leave")
		assert.Equal(t, "lobby", ada.Do("join %s", class.Code).Prompt)
		ada.Refused("round-done", "4")
		assert.Equal(t, "error", second.Ask("4").Type)
		class.Host.Do("end")
		assert.Equal(t, 3, ada.Do("review").Int("guesses"))
	})
}

func TestALateJoinerEntersTheRunningRound(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, _, _ testkit.Player) {
		class.Host.Do("start easy")
		late := node.Player("Late")
		round := late.Do("join %s-%s", strings.ToLower(class.Code[:3]), class.Code[3:])
		assert.InDelta(t, 180, round.Float("seconds_left"), 60)
		assert.False(t, round.Has("possible"))
		late.Refused("no-hints", "hints")
		late.Solve(round, 0)
		assert.Equal(t, "1 of 3 done", late.Do("results").Str("status"))
		class.Host.Do("end")
		class.Host.Do("start easy hints")
		assert.Contains(t, late.Do("wait").Text, "Still possible")
		late.Do("hints off")
		assert.NotContains(t, late.Do("500").Text, "Still possible")
	})
}

func TestALateGuessNeverLandsInTheNextRound(t *testing.T) {
	t.Parallel()
	class := testkit.Start(t).Class("", "Ada")
	ada := class.Students[0]
	class.Host.Do("start easy")
	ada.Do("wait")
	class.Host.Do("end")
	class.Host.Do("start medium")
	ada.Refused("too-late", "1")
	ada.Refused("too-late", "2")
	assert.Zero(t, ada.Do("wait").Int("guesses"))
}

func TestAPrivateAnswerCanBeCorrectedButNotRecalled(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("--ask ID?")
	term := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "")
	term.Type("Ada\rjoin " + class.Code + "\rprivate\r\x1b[A")
	term.EndsWith("lobby> join " + class.Code)
	term.Type("\x15answer\r1234\r")
	term.Until("the second answer", func(screen string) bool { return strings.Count(screen, "is saved") == 2 })
	assert.Contains(t, class.Host.Do("export").Str("csv"), ",1234,")
}

func TestOnlyTheHostRunsTheContestOrReadsItsAnswers(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, bob testkit.Player) {
		for _, line := range []string{
			"start easy", "extend 1", "end", "void 1", "who", "rename Bob X", "kick Bob", "readmit Bob",
			"reseat Bob Ada", "lock", "unlock", "finish", "export",
		} {
			ada.Refused("not-host", "%s", line)
		}
		bob.Do("contest new")
		for _, command := range []string{"export", "host", "contest delete"} {
			bob.Refused("not-host", "%s %s", command, class.Code)
		}
		bot := node.Text()
		bot.Do("bot Robot")
		bot.Refused("no-bots", "join %s", class.Code)
		ada.Refused("no-such-contest", "join ZZZZZZ")

		ada.Do("watch me")
		class.Host.Do("contest delete %s --yes", class.Code)
		ada.AwaitType("left")
		ada.Refused("no-such-contest", "results %s", class.Code)
		assert.Empty(t, class.Host.Do("contests").List("rows"))
	})
}

func TestPublicViewsHideNamesAnswersGuessesAndTheBottomOfTheClass(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class(`Finals --ask "Your ID?" --aliases`)
	watcher, terminal := node.JSON(), testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "watch "+class.Code)
	watcher.Do("watch %s", class.Code)
	class.Host.Do("start hard random")
	forbidden, students := []string{"Real", "private"}, make([]testkit.Player, 13)
	for i := range students {
		students[i] = node.Player(fmt.Sprint("Real ", i))
		students[i].Do("join %s", class.Code)
		students[i].Do("private %d", i)
	}
	for _, student := range students[:12] {
		student.Do("123456789")
		forbidden = append(forbidden, "123456789", fmt.Sprint(student.Solve(student.Do("play"), 0).Int("guess")))
	}
	view := watcher.Await(func(view testkit.Object) bool { return view.Str("status") == "12 of 13 done" })
	assert.Len(t, view.List("rows"), 10)
	terminal.Shows("12 of 13 done")
	own := students[12].Do("results")
	assert.Equal(t, 13, own.Int("you.rank"))
	for _, secret := range forbidden {
		assert.NotContains(t, watcher.Transcript()+terminal.Transcript()+own.Line, secret)
	}
	assert.Contains(t, class.Host.Do("results").RowNames(), "Real 12")
	assert.NotContains(t, class.Host.Do("who").Line, "private")
}

func TestAContestOutlastsItsHostAndItsServer(t *testing.T) {
	t.Parallel()
	inClass(t, func(t *testing.T, node *testkit.Node, class testkit.Class, ada, _ testkit.Player) {
		class.Host.Do("start easy 10")
		class.Host.Do("extend 5m")
		ada.Do("wait")
		answer := ada.Do("500")
		class.Host.Hang()
		node = node.Restart()
		resumed := node.Return(ada).Do("wait")
		assert.Equal(t, []testkit.Move{{Guess: 500, Verdict: answer.Str("verdict")}}, resumed.History())
		assert.InDelta(t, 900, resumed.Float("seconds_left"), 60)
		host := node.Return(class.Host)
		assert.Len(t, host.Do("who").List("rows"), 2)
		host.Do("contest new")
		host.Do("host %s", class.Code)
		host.Refused("round-running", "start easy")
	})
}

func TestADeadlineThatPassedMeanwhileClosesTheRound(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("", "Ada")
	class.Host.Do("start easy")
	class.Students[0].Do("wait")
	class.Students[0].Do("500")
	node.Stop()
	node.Advance(3 * time.Minute)
	node = node.Restart()
	node.Return(class.Students[0]).Refused("too-late", "1")
	assert.Contains(t, node.Return(class.Host).Do("export").Str("csv"), ",1,10,out of time")
}

func TestAGuessThatRacesTheEndCountsOrIsToldSo(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		class := node.Class("", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L")
		for round, length := range []string{"2s", "10m"} {
			class.Host.Do("start hard %s", length)
			for _, student := range class.Students {
				student.Do("wait")
			}
			answered := make([]int, len(class.Students))
			testkit.Together(t, len(answered), func(i int) {
				for reply := class.Students[i].Ask("1"); reply.Type == "verdict"; reply = class.Students[i].Ask("1") {
					answered[i]++
					if i == 0 && round == 1 && answered[i] == 20 {
						class.Host.Send("end")
					}
					if reply.Prompt == "lobby" { // all 2,000 guesses fitted in
						return
					}
				}
				refusal := class.Students[i].Refused("too-late", "1")
				assert.Equal(t, "lobby", refusal.Prompt, "and 1 is not a menu choice")
			})
			if round == 1 {
				class.Host.Reply()
			}
			for _, row := range class.Host.Do("who").List("rows") {
				assert.Equal(t, answered[row.Str("name")[0]-'A'], row.Int("guesses"))
			}
		}
	})
}

func TestARoundReachesAPlayerWhereverTheyAre(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class := node.Class("")
	var players []*testkit.Peer
	for i, where := range [][2]string{
		{"menu", "quit"}, {"play hard", "guess: "}, {"reverse", "minimum"}, {"watch", "watching"},
	} {
		p := node.Text()
		p.SignUp(fmt.Sprint("P", i))
		p.Say("join "+class.Code, "lobby> ")
		p.Say(where[0], where[1])
		players = append(players, p)
	}
	term := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "")
	term.Type("Ada\rjoin " + class.Code + "\rplay easy\r12")
	term.EndsWith("Enter a guess: 12")

	class.Host.Do("start classic")
	for _, p := range players {
		p.Expect("Guess my number from 1 to 100...\r\nEnter a guess: ")
	}
	term.EndsWith("1 to 100...\nEnter a guess:")
	term.Type("5\r6")
	term.EndsWith("Enter a guess: 5\nHigher! ↑\nEnter a guess: 6")
	class.Host.Do("extend 1m")
	assert.Contains(t, term.Shows("More time!"), "Enter a guess: 6")

	class.Host.Do("end")
	for _, p := range players {
		p.Expect("Round 1 is over.")
		p.Say("1", "Too late")
	}
	term.EndsWith("lobby>")
	term.Send("play easy")
	assert.NotContains(t, term.Shows("0 to 999...\nEnter a guess:"), "so far", "the solo game is untouched")
}

func TestStartAndContestExplainBadOptions(t *testing.T) {
	t.Parallel()
	host := testkit.Start(t).Class("").Host
	for line, code := range map[string]string{
		"start":               "usage",
		"start easy soon":     "usage",
		"start easy 0":        "bad-time",
		"start easy -5":       "usage",
		"start easy 99h":      "bad-time",
		"end":                 "no-round",
		"extend 1m":           "no-round",
		"extend":              "usage",
		"kick":                "usage",
		"contest":             "usage",
		"contest new --ask":   "usage",
		"contest new --alias": "usage", "contest new " + strings.Repeat("x", 121): "too-long",
	} {
		assert.Equal(t, code, host.Ask("%s", line).Str("code"), line)
	}
	require.Contains(t, host.Do("start 5 min RANDOM easy").Text, "5:00")
}

func TestAFinishThatIsUndoneIsNews(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	class, ada := node.Class(""), node.Text()
	ada.SignUp("Ada")
	ada.Say("join "+class.Code, "lobby> ")
	for _, level := range []string{"easy", "easy", "medium"} {
		class.Host.Do("start %s", level)
		class.Host.Do("end")
	}
	class.Host.Do("finish")
	ada.Expect("Thanks for playing")
	assert.Contains(t, class.Host.Do("finish undo").Text, "or start another round")
	ada.Expect("The contest goes on")
	class.Host.Do("void 3")
	assert.Contains(t, class.Host.Do("void 1").Text, "Next: start medium")
}
