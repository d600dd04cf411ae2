package session_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

// win solves a solo game in exactly so many guesses, by looking at its secret.
func win(node *testkit.Node, p testkit.Player, levelName string, guesses int) testkit.Object {
	node.T.Helper()
	p.Do("play %s", levelName)
	secret := secretOf(node, p.Name, levelName)
	for range guesses - 1 {
		p.Do("%d", secret%100+1)
	}
	return p.Do("%d", secret)
}

func secretOf(node *testkit.Node, name, levelName string) int64 {
	profile, err := node.Arena.Named(name)
	require.NoError(node.T, err)
	level, _ := game.LevelNamed(levelName)
	var play store.Play
	require.NoError(node.T, node.Store.Read(func(tx *store.Tx) error {
		play, _ = tx.SoloGame(profile.ID, level, false)
		return nil
	}))
	return play.Secret
}

func TestAFirstVisit(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, testkit.From(testkit.Monday))
	p := node.Text()
	code := p.SignUp("Ada")
	p.Say("1", "Enter a guess: ")
	p.Say(fmt.Sprint(secretOf(node, "Ada", "classic")), "yes)? ")
	p.Say("0", "> ")
	p.Send("quit")
	p.Rest()
	assert.Equal(t, `HighLow: find my number in as few guesses as you can.
Your name: Welcome, Ada! Your player code is `+code+`. Keep it to be Ada anywhere.

  1  classic   1 to 100                      par 7
  2  easy      3 digits, 0 to 999            par 10
  3  medium    6 digits, 0 to 999,999        par 20
  4  hard      9 digits, 0 to 999,999,999    par 30
  5  reverse   you think of a number, the dinosaur finds it
  6  ranked    no luck, only skill: climb the skill board
  7  eggs      too high breaks an egg        par 14
  8  liar      I may lie to you, once        par 10
  9  daily     2 eggs, 1 to 20               par 6
               nobody has played it yet
     race      against whoever else is here
  Also: top, join CODE, help, quit
> Guess my number from 1 to 100...
Enter a guess: Congratulations, you guessed my number with 1 guess!
Par is 7. A new best: you are #1 of 1 on classic. Type review to see how you
did.
Play another (0=no 1=yes)? > Goodbye! Your games are saved.
`, strings.ReplaceAll(p.Transcript(), "\r\n", "\n"))
}

func TestWhatIsNoGuessCostsNothing(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).Player("Ada")
	p.Do("play hard adversary")
	for line, cause := range map[string]string{
		"42.5": "not-whole", "50 25": "one-number-at-a-time", "-1": "out-of-range", "1000000000": "out-of-range",
		"99999999999999999999999999": "out-of-range",
		"fifty":                      "not-a-number",
		strings.Repeat("1", 3000):    "line-too-long",
	} {
		assert.Equal(t, "guess", p.Refused(cause, "%s", line).Prompt)
	}
	assert.Contains(t, p.Ask("hlep").Text, "did you mean help?")
	first := p.Do("guess 1,000")
	assert.Equal(t, []int{1000, 1}, []int{first.Int("guess"), first.Int("guesses")})
	assert.Contains(t, p.Do("1000").Text, "already tried 1,000")
	third := p.Do("7")
	assert.Contains(t, third.Text, "already ruled out 7")
	assert.Equal(t, 3, third.Int("guesses"))
}

func TestCommandsWorkAtEveryPromptInAnyCase(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).JSON()
	for _, step := range []struct{ line, prompt string }{
		{"json", "name"}, {"Ada", "menu"}, {"easy", "guess"}, {"giveup", "again"}, {"reverse", "minimum"},
		{"1", "maximum"}, {"9", "greater"},
	} {
		require.Equal(t, step.prompt, p.Do("%s", step.line).Prompt)
		for _, command := range []string{"TOP 5 Easy", "/top easy", "\ufefftop \"easy\" today"} {
			board := p.Do("%s", command)
			assert.Equal(t, "board easy "+step.prompt, board.Type+" "+board.Str("level")+" "+board.Prompt)
		}
	}
	p.Do("menu")
	assert.Contains(t, p.Refused("unknown-command", "rewiev").Text, "Did you mean review?")
	assert.Contains(t, p.Refused("usage", "play eazy").Text, "Did you mean easy?")
	p.Refused("no-game", "50")
}

func TestAGameResumesAnywhereAndAfterARestart(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		ada := node.Player("Ada")
		search := testkit.Resume(ada.Do("play medium adversary"))
		var answered []testkit.Move
		for range 19 {
			verdict := ada.Do("%s", search.Middle())
			search.Learn(verdict.Int("guess"), verdict.Str("verdict"))
			answered = append(answered, testkit.Move{Guess: verdict.Int("guess"), Verdict: verdict.Str("verdict")})
			if len(answered)%7 == 0 {
				node = node.Restart()
				ada = node.Return(ada)
				resumed := ada.Do("play adversary medium")
				require.Equal(t, answered, resumed.History())
				require.Contains(t, resumed.Text, fmt.Sprint(answered[0].Guess))
			}
		}
		last := ada.Do("%s", search.Middle())
		assert.Equal(t, "correct", last.Str("verdict"))
		assert.Equal(t, 20, last.Int("guesses"), "the adversary kept to its answers")
		assert.Empty(t, ada.Do("top medium").List("rows"), "and is not ranked")
	})
}

func TestAllConnectionsOfAPlayerSeeOneGame(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		ada := node.Player("Ada")
		connections := []testkit.Player{ada, node.Return(ada), node.Return(ada), node.Return(ada)}
		counts := make([]int, 4*25)
		testkit.Together(t, 4, func(i int) {
			connections[i].Do("play hard adversary")
			for j := range 25 {
				counts[i*25+j] = connections[i].Do("%d", i*25+j).Int("guesses")
			}
		})
		slices.Sort(counts)
		for i, count := range counts {
			require.Equal(t, i+1, count)
		}
		ada.Do("giveup")
		connections[1].Refused("game-over", "5")
		ada.Do("yes")
		connections[2].Refused("game-over", "5")
		assert.Zero(t, ada.Do("play").Int("guesses"))
	})
}

func TestGivingUpShowsTheNumberAndCountsAsAGame(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	ada.Refused("no-game", "giveup")
	ada.Do("play easy")
	secret := secretOf(node, "Ada", "easy")
	assert.Contains(t, ada.Do("give up").Text, fmt.Sprintf("My number was %d.", secret))
	win(node, ada, "easy", 4)
	win(node, ada, "easy", 7)
	assert.Equal(t, "1 Ada 4 2 true", ada.Do("top easy").Table("rows", "rank", "name", "guesses", "games", "lucky")[0])
	assert.Contains(t, ada.Do("stats").Text, "easy: 3 games, 2 won, best 4, mean 5.5")
}

func TestAGameEndsAfter2000Guesses(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).Player("Ada")
	p.Do("play classic adversary")
	p.Type(strings.Repeat("1\n", 1999))
	for range 1999 {
		p.Reply()
	}
	last := p.Do("1")
	assert.Equal(t, "2000 again", strconv.Itoa(last.Int("guesses"))+" "+last.Prompt)
	assert.Contains(t, p.Do("review").Text, "out of guesses")
}

func TestHintsShowWhatIsStillPossible(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).Player("Ada")
	p.Do("play classic adversary")
	assert.NotContains(t, p.Do("10").Text, "possible")
	p.Do("hints")
	bar := "[" + strings.Repeat(".", 10) + strings.Repeat("#", 40) + "]"
	assert.Contains(t, p.Do("20").Text, "Still possible: 21 to 100 (80 numbers)\n"+bar)
	p.Do("hints")
	assert.NotContains(t, p.Do("21").Text, "possible")
}

func TestTheBoard(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		second, first, later := node.Player("Second"), node.Player("First"), node.Player("Later")
		win(node, second, "easy", 11)
		win(node, second, "easy", 5)
		win(node, first, "easy", 5)
		win(node, later, "easy", 5)
		assert.NotContains(t, win(node, first, "easy", 5).Text, "best")
		for i := range 9 {
			win(node, node.Player(fmt.Sprint("P", i)), "easy", 6+i)
		}
		last := node.Player("Last")
		assert.Contains(t, win(node, last, "easy", 20).Text, "A new best! Type review", "with no low rank")
		bot := testkit.Player{Peer: node.Text(), Name: "Robot"}
		bot.Do("bot Robot")
		win(node, bot, "easy", 1)

		node = node.Restart()
		board := node.Return(last).Do("top easy")
		want := []string{"First", "Later", "Second", "P0", "P1", "P2", "P3", "P4", "P5", "P6"}
		assert.Equal(t, want, board.RowNames())
		assert.True(t, board.Bool("rows.6.lucky"), "9 is under par")
		assert.False(t, board.Bool("rows.7.lucky"), "10 is par")
		assert.Regexp(t, `13  Last +20 +1  \d{4}-\d\d-\d\d  \(you\)`, board.Text)
		viewer := node.JSON()
		assert.Len(t, viewer.Do("top easy 100").List("rows"), 13)
		assert.Equal(t, []string{"Robot"}, viewer.Do("top bots easy").RowNames())
		assert.Contains(t, viewer.Do("top").Text, "easy: 0 to 999, par 10")
		assert.NotContains(t, viewer.Do("top").Text, "hard", "an empty board is left out")
	})
}

func TestTodaysBoardStartsAfresh(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, watcher := node.Player("Ada"), node.JSON()
	watcher.Do("watch classic today")
	win(node, ada, "classic", 2)
	watcher.Await(func(board testkit.Object) bool { return len(board.List("rows")) == 1 })
	node.Advance(25 * time.Hour)
	watcher.Await(func(board testkit.Object) bool { return len(board.List("rows")) == 0 })
	assert.Contains(t, win(node, ada, "classic", 6).Text, "Your best today")
	viewer := node.Restart().JSON()
	assert.Equal(t, 6, viewer.Do("top classic today").Int("rows.0.guesses"))
	assert.Equal(t, 2, viewer.Do("top classic").Int("rows.0.guesses"))
}

func TestWatchKeepsTheBoardLive(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	term, plain := testkit.SSH(t, node.SSH, nil).Terminal(80, 24, "watch"), node.Text()
	term.Shows("daily")
	plain.Say("watch hard", "stop watching")
	term.Type("\roops\r") // which must not close it
	win(node, node.Player("Ada"), "hard", 3)
	assert.Equal(t, 1, strings.Count(term.Shows("Ada"), "daily"), "redrawn, not added to")
	plain.Expect("Ada")
	plain.Say("", "Your name")
	term.Type("\x03")
	assert.NoError(t, term.Session.Wait())
}
