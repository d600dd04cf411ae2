package session_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

const (
	detectiveHat = "><_"
	wizardHat    = `/\_*`
	crown        = "|_*__*__*|"
)

func assertFits(t *testing.T, width int, text string) {
	t.Helper()
	for line := range strings.Lines(text) {
		assert.LessOrEqual(t, len([]rune(strings.TrimRight(line, "\r\n"))), width, line)
	}
}

func TestTheDinosaurOverPlainText(t *testing.T) {
	t.Parallel()
	const secret = 999_999_999_999_999_999
	p := testkit.Start(t).Text()
	p.Say("reverse", "minimum")
	for _, step := range [][3]string{
		{"0", "must be positive", "(minimum)"}, {"-5", "must be positive", "(minimum)"},
		{"ten", "not a number", "(minimum)"},
		{"2", "A clue", "(maximum)"}, {"1", "below the minimum", "(maximum)"},
		{"1000000000000000001", "too big", "(maximum)"},
		{"1,000,000,000,000,000,000", "60 questions", "Is your number greater than 500000000000000001? (Y/N) "},
		{"perhaps", "y for yes", "Is your number greater than 500000000000000001? (Y/N) "},
		{"n", "left", "Is your number greater than 250000000000000001? (Y/N) "},
	} {
		assert.Contains(t, p.Say(step[0], step[2]), step[1])
	}
	p.Send("undo")
	for questions := 0; ; questions++ {
		said := p.Match(`greater than (\d+)\? \(Y/N\) |I know your secret! It is (\d+)\.`)
		if said[2] != "" {
			assert.Equal(t, strconv.Itoa(secret), said[2])
			assert.LessOrEqual(t, questions, 60)
			assert.Equal(t, 3, strings.Count(said[0], "|VVV|"), "the dance is a strip")
			break
		}
		question, _ := strconv.Atoi(said[1])
		p.Send(map[bool]string{true: "Y", false: "no"}[secret > question])
	}
	assert.Contains(t, p.Transcript(), detectiveHat)
	assert.Contains(t, p.Transcript(), wizardHat)
	assert.NotContains(t, p.Transcript(), "\x1b")
}

func TestTheDinosaurKnowsAtOnceWhenOnlyOneNumberFits(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).JSON()
	p.Do("reverse")
	p.Do("7")
	assert.Contains(t, p.Do("7").Text, "I know your secret! It is 7.")
}

func TestTheDanceLeavesACleanScreenACursorAndTheSecret(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	sizes := [][2]int{{80, 24}, {40, 12}, {200, 50}}
	testkit.Together(t, len(sizes), func(i int) {
		width, height := sizes[i][0], sizes[i][1]
		term := testkit.SSH(t, node.SSH, nil).Terminal(width, height, "")
		term.Type(fmt.Sprint("Ada", i, "\rreverse\r1\r4\r"))
		assert.Contains(t, term.EndsWith("greater than 2? (Y/N)"), detectiveHat)
		term.Send("y")
		assert.NotContains(t, term.EndsWith("greater than 3? (Y/N)"), detectiveHat, "a new costume")
		term.Send("n")
		frames := map[string]bool{}
		screen := term.Until("the end of the dance", func(screen string) bool {
			if strings.Contains(screen, "I know your secret! It is 3.") {
				frames[screen] = true
			}
			return strings.HasSuffix(screen, "\n>") && len(frames) > 0
		})
		assert.Greater(t, strings.Count(term.Transcript(), "I know your secret! It is 3."), 10, "in every frame")
		assert.Equal(t, 1, strings.Count(screen, "I know your secret! It is 3."), screen)
		assert.Equal(t, 1, strings.Count(screen, crown)+strings.Count(screen, "|VVV|"), screen)
		assert.NotContains(t, screen, "Y/N")
		assert.False(t, term.Emulator.CursorHidden())
		assert.False(t, term.Emulator.IsAltScreen())
	})
}

func TestAKeySkipsTheDanceAndIsNotLost(t *testing.T) {
	t.Parallel()
	term := testkit.SSH(t, testkit.Start(t).SSH, nil).Terminal(80, 24, "")
	term.Type("Ada\rreverse\r5\r5\r\nt")
	assert.Contains(t, term.EndsWith("> t"), "It is 5.")
	assert.Equal(t, 2, strings.Count(term.Transcript(), "It is 5."), "the first frame and the last")
}

func TestTheSceneFollowsTheTerminalsSize(t *testing.T) {
	t.Parallel()
	term := testkit.SSH(t, testkit.Start(t).SSH, nil).Terminal(80, 24, "reverse")
	term.Shows("/#/##\\#\\")
	for _, size := range [][2]int{{1, 1}, {21, 7}, {5000, 5000}, {40, 12}} {
		require.NoError(t, term.Session.WindowChange(size[1], size[0]))
	}
	term.Emulator.Resize(40, 12)
	term.Shows("__/####\\__")
}

func TestReviewSplitsTheScore(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	ada.Refused("no-game", "review")
	ada.Do("play classic")
	opening, secret := int64(20), secretOf(node, "Ada", "classic")
	if secret == opening {
		opening = 81 // its mirror image
	}
	ada.Do("%d", opening)
	ada.Do("%d", secret)
	ada.Do("play easy") // an open game is not the last one
	review := node.Restart().Return(ada).Do("review")
	assert.Regexp(t, `1 +\d+  (higher|lower) +100  37-64 +0\.29  \[#+\]`, review.Text)
	assert.Contains(t, review.Text, "5.80  perfect play")
	assert.InDelta(t, 2, review.Float("best_mean")+review.Float("waste")+review.Float("luck"), 1e-9)
}

func TestReviewAgainstTheAdversaryShowsWhatLostPar(t *testing.T) {
	t.Parallel()
	ada := testkit.Start(t).Player("Ada")
	assert.Contains(t, ada.Do("play classic adversary").Text, "I keep moving my number")
	ada.Do("1")
	assert.Equal(t, 8, ada.Solve(ada.Do("play"), 0).Int("guesses"))
	review := ada.Do("review").Text
	assert.Regexp(t, `1 +1  higher +100  37-64 +1  `, review)
	assert.Equal(t, 7, strings.Count(review, " 0  ["))
	assert.Contains(t, review, "you lost it at guess 1. In all you wasted 1 guess.")
}

func TestEverythingFitsEightyColumns(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).Text()
	p.SignUp("A Name Twenty Wide X")
	for _, kind := range []string{"random", "adversary"} {
		p.Send("play hard " + kind)
		p.Halve()
		p.Expect("yes)? ")
		for _, command := range []string{
			"review", "theory 1 1000000000000000000", "stats", "top", "help", "help host",
		} {
			answer := p.Say(command, "yes)? ")
			assertFits(t, 80, answer)
			if command == "review" {
				assert.Regexp(t, `1000000000  463129088-536870911 +\S+  \[#{10,}\]`, answer, "with no column dropped")
			}
		}
	}
}

func TestTheory(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t).JSON()
	for args, want := range map[string][3]int{
		"":          {1, 100, 7},
		"medium":    {1, 1_000_000, 20},
		"1 16":      {1, 16, 5},
		"1 15":      {1, 15, 4},
		"5 5":       {1, 1, 1},
		"-10 to 10": {1, 21, 5},
	} {
		theory := p.Do("theory %s", args)
		assert.Equal(t, want, [3]int{theory.Int("fewest"), theory.Int("most"), theory.Int("par")}, args)
	}
	assert.Contains(t, p.Do("theory classic").Text, "100, then 50, then 25, then 12, then 6, then 3, then 1")
	p.Refused("out-of-range", "theory 10 1")
	p.Refused("out-of-range", "theory 1 99999999999999999999")
	p.Refused("usage", "theory 10")
}

func TestTheoryWaitsForARoundWithoutHints(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\nSam\n")
	ada := s.students[0]
	s.lesson("Lesson 1")
	s.teacher.Do("start classic")
	ada.AwaitType("game")
	ada.Refused("no-hints", "theory")
	ada.Refused("no-hints", "theory 1 100")
	assert.Equal(t, "theory", s.teacher.Do("theory").Type, "the host does not play")

	s.teacher.Do("end")
	ada.AwaitType("round-over")
	assert.Equal(t, "theory", ada.Do("theory").Type)
	s.teacher.Do("start classic hints")
	ada.AwaitType("game")
	assert.Equal(t, "theory", ada.Do("theory").Type)
}
