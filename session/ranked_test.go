package session_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/testkit"
)

func TestEveryHalverMakesARunsParAndNoSloppyPlayerDoes(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	pars := map[string]int{"classic": 35, "easy": 30, "medium": 40, "hard": 30}
	testkit.Together(t, 12, func(i int) {
		p := node.Player(fmt.Sprint([]string{"Halver ", "Sloppy "}[i%2], i))
		for _, level := range game.Levels()[:4] {
			for range level.RunLength() {
				search := testkit.Resume(p.Do("play ranked %s", level.Name))
				for verdict := ""; verdict != "correct"; {
					guess := search.Low + (search.High-search.Low)/(2+2*(i%2)) // a quarter of the way, for the sloppy
					verdict = p.Do("%d", guess).Str("verdict")
					search.Learn(guess, verdict)
				}
			}
		}
	})
	all := node.JSON().Do("top 100")
	require.Len(t, all.List("boards"), 4)
	for _, board := range all.List("skill") {
		require.Len(t, board.List("rows"), 12)
		for _, row := range board.List("rows") {
			halves := strings.HasPrefix(row.Str("name"), "Halver")
			assert.Equal(t, halves, row.Int("guesses") == pars[board.Str("level")], row.Line)
			assert.Equal(t, halves, row.Int("rank") == 1)
			assert.Positive(t, row.Float("seconds"))
		}
	}
}

func TestNoReconnectOrGivingUpImprovesARun(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	ada.Solve(ada.Do("6 medium"), 0)
	ada.Do("yes")
	for range 3 {
		ada.Do("1")
	}
	ada = node.Restart().Return(ada)
	resumed := ada.Do("play ranked medium")
	assert.Equal(t, 20, resumed.Int("run.guesses"))
	assert.Equal(t, 43, ada.Solve(resumed, 0).Int("ending.run.guesses"), "the bad start was kept")
	ada.Do("yes")
	ada.Do("1")
	assert.Empty(t, ada.Do("giveup").List("ending.run.games"))
	ada.Solve(ada.Do("yes"), 0)
	best := ada.Do("top medium skill").Int("you.guesses")
	assert.Equal(t, 43, best, "two wins with a game given up between them are no run")
	assert.Equal(t, 1, ada.Solve(ada.Do("yes"), 0).Int("ending.record.rank"))
	assert.Equal(t, 40, ada.Do("top medium skill week").Int("you.guesses"))
}

func TestTheHallwayScreenIsFilledAndSaysHowToJoin(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	for i := range 5 {
		p := node.Player(fmt.Sprint("Maximiliana Featherstonehaugh-Smythe ", i))
		p.Solve(p.Do("play ranked hard"), i)
	}
	for _, size := range [][2]int{{20, 6}, {60, 20}, {80, 24}, {130, 40}, {200, 50}, {500, 200}} {
		for _, command := range []string{"watch", "watch hard skill"} {
			screen := testkit.SSH(t, node.SSH, nil).Terminal(size[0], size[1], command).Shows("watching.")
			assert.Len(t, strings.Split(screen, "\n"), size[1], "%s at %v", command, size)
			if size[0] >= 80 {
				assert.Contains(t, screen, "To play: ssh")
			}
			if size[0] >= 200 {
				assert.Greater(t, strings.Count(screen, "█"), 200, "large letters")
			}
		}
	}
}

func TestANewBestIsAnnouncedWithoutALowRank(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	win := func(name string, waste int) (testkit.Player, testkit.Object) {
		p := node.Player(name)
		return p, p.Solve(p.Do("play ranked hard"), waste)
	}
	_, alone := win("First", 0)
	assert.Contains(t, alone.Str("text"), "#1 of 1")

	last, ending := win("Last", 5)
	assert.Contains(t, ending.Str("text"), "A new best!")
	assert.Zero(t, ending.Int("ending.record.rank"))
	assert.Regexp(t, `Your best is 35 in [^#]*$`, last.Do("play ranked hard").Str("text"))
	assert.Equal(t, 2, last.Do("top hard skill").Int("you.rank"), "the board itself has the rank")

	_, ending = win("Second", 1)
	assert.Contains(t, ending.Str("text"), "#2 of 3")
	for i := range 9 {
		win(fmt.Sprint("Halver ", i), 0)
	}
	_, ending = win("Twelfth", 2)
	assert.NotContains(t, ending.Str("text"), "#12")
}
