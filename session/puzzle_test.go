package session_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/testkit"
)

func TestAPuzzleOutlivesItsServerAndHasOneBoard(t *testing.T) {
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		ada, bob, cy := node.Player("Ada"), node.Player("Bob"), node.Player("Cy")
		assert.Equal(t, 2, ada.Do("play eggs").Int("eggs"))
		assert.Equal(t, 1, ada.Do("50").Int("eggs"))
		assert.Equal(t, 1, ada.Do("play liar").Int("lies"))
		ada.Do("20")
		ada.Do("90")
		for _, p := range []testkit.Player{bob, cy} {
			assert.Equal(t, 14, p.SolvePuzzle(p.Do("7")).Int("ending.guesses"))
			assert.Equal(t, 10, p.SolvePuzzle(p.Do("8")).Int("ending.guesses"))
		}

		ada = node.Restart().Return(ada)
		resumed := ada.Do("play eggs")
		assert.Equal(t, 1, resumed.Int("eggs_left"))
		assert.Equal(t, 50, ada.SolvePuzzle(resumed).Int("guesses"))
		assert.Equal(t, 36, ada.Do("review").Int("waste"))
		assert.Equal(t, []string{"1 Bob 14", "1 Cy 14", "3 Ada 50"},
			slices.Sorted(slices.Values(ada.Do("top eggs skill").Table("rows", "rank", "name", "guesses"))))

		resumed = ada.Do("play liar")
		assert.Equal(t, []string{"20 higher", "90 lower"}, resumed.Table("history", "guess", "verdict"))
		assert.Equal(t, []string{"21 89"}, resumed.Table("fits", "min", "max"))
		assert.Equal(t, []string{"1 19", "91 100"}, resumed.Table("need_lie", "min", "max"))
		ending := ada.SolvePuzzle(resumed).Object("ending")
		review := ada.Do("review")
		assert.Equal(t, ending.Int("guesses"), review.Int("par")+review.Int("waste"))
		var lies []int
		truth := game.Game{Secret: int64(ending.Int("secret"))}
		for i, step := range review.List("steps") {
			if step.Str("verdict") != string(truth.Judge(int64(step.Int("guess")))) {
				lies = append(lies, i+1)
			}
		}
		if ending.Has("lie") {
			assert.Equal(t, []int{ending.Int("lie")}, lies)
			assert.Contains(t, ending.Str("why"), fmt.Sprint("I lied at guess ", lies[0]))
		} else {
			assert.Empty(t, lies)
		}
		assert.Equal(t, []string{"daily 0", "eggs 3", "liar 3"}, ada.Do("top").Table("puzzles", "level", "players"))
	})
}

func TestALostReplyBreaksNoSecondEgg(t *testing.T) {
	t.Parallel()
	ada := testkit.Start(t).Player("Ada")
	id := ada.Do("play eggs").Str("id")
	for range 2 {
		verdict := ada.Do(`{"say":"50","game":%q,"guesses":0}`, id)
		assert.Equal(t, 1, verdict.Int("eggs"))
		assert.Equal(t, "lower", verdict.Str("verdict"))
	}
	verdict := ada.Do(`{"say":"50","game":%q,"guesses":1}`, id)
	assert.Equal(t, 0, verdict.Int("eggs"))
	assert.Equal(t, "out of eggs", verdict.Str("ending.status"))
}

func TestTheReportOfAPuzzleNamesThoseWhoLostAndThenThoseWhoWasted(t *testing.T) {
	t.Parallel()
	class := testkit.Start(t).Class("", "Par", "Half", "Splat", "Timid", "Bold")
	class.Host.Refused("usage", "start eggs random")
	class.Host.Do("start eggs")
	for i, opening := range [][]int{{}, {50}, {50, 25}, {1}, {20}} {
		student := class.Students[i]
		student.Do("wait")
		over := false
		for _, guess := range opening {
			over = student.Do("%d", guess).Has("ending")
		}
		if !over {
			student.SolvePuzzle(student.Do("play"))
		}
	}
	report := class.Host.Do("report")
	assert.Equal(t, []string{"Splat", "Half", "Bold", "Timid", "Par"}, report.RowNames())
	assert.Equal(t, 3, report.Int("visit"))
	assert.Equal(t, []string{"1 3 1 0"}, report.Table("puzzles", "at_par", "over_par", "lost", "unfinished"))
	assert.Equal(t, 36, report.Int("rows.1.games.0.waste"))
	assert.Contains(t, report.Text, "Half: Guess 1 was 50, which cost 36 extra. The best was 9-14.")
	assert.NotContains(t, report.Text, "halving")
	sheet := class.Host.Do("export").Str("csv")
	assert.Regexp(t, `Half,.*,50,14,solved,1,50,28\b`, sheet)
	assert.Regexp(t, `Splat,.*,2,14,out of eggs,0,0,0\b`, sheet)
}

func TestAPuzzleIsHomeworkForStudentsAndTheirBots(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher := node.Player("Teacher")
	teacher.Do("class new Period 3")
	card := teacher.AddList("Ada Ames").Str("rows.0.code")
	teacher.Do("class assign eggs tomorrow")
	teacher.Do("class assign liar tomorrow --bot")
	teacher.Refused("usage", "class assign daily tomorrow")
	ada, bot := node.JSON(), node.JSON()
	ada.Do("login %s", card)
	ada.Do("homework 1")
	ada.Do("50")
	ada.Do("25")
	assert.Equal(t, 0, teacher.Do("class gradebook").Int("rows.0.marks.0.points"))
	ada.Do("homework 1")
	ada.Do("20")
	ada.SolvePuzzle(ada.Do("homework 1"))
	bot.Do("bot %s", card)
	bot.SolvePuzzle(bot.Do("homework 2"))
	assert.Equal(t, []string{"70", "100"}, teacher.Do("class gradebook").Table("rows.0.marks", "points"))
	assert.Contains(t, teacher.Do("class report Ada").Text, "eggs")
}

func TestTopFitsTwentyFourRowsWithEveryBoardFull(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	var last testkit.Player
	for i := range 4 {
		last = node.Player(fmt.Sprint("Player ", i))
		for _, level := range game.Levels()[:4] {
			last.Solve(last.Do("play %s", level.Name), 0)
			for range level.RunLength() {
				last.Solve(last.Do("play ranked %s", level.Name), i)
			}
		}
		for _, puzzle := range []string{"play eggs", "play liar", "daily"} {
			last.SolvePuzzle(last.Do("%s", puzzle))
		}
	}
	top := last.Do("top").Text
	require.Equal(t, 11, strings.Count(top, ", par "), top)
	assert.Equal(t, 11, strings.Count(top, "(you)"), top)
	assert.LessOrEqual(t, strings.Count(top, "\n")+1, 23, top)
}

func TestALevelsNameInMidGameSaysHowToSwitch(t *testing.T) {
	t.Parallel()
	ada := testkit.Start(t).Player("Ada")
	ada.Do("daily")
	assert.Contains(t, ada.Refused("not-a-number", "Eggs").Text, "play eggs")
}
