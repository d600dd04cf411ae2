package session_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

const oneDay = 24 * time.Hour

func TestTheDailyIsOneTryOnEveryNode(t *testing.T) {
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		one, other := testkit.Start(t, database), testkit.Start(t, database)
		ada, bot := one.Player("Ada"), one.JSON()
		puzzle := ada.Do("daily")
		assert.Equal(t, "daily", puzzle.Str("level"))
		ada.Do("1")
		ada.Refused("no-hints", "theory daily")
		ada.Refused("no-hints", "theory")

		ada = other.Return(ada)
		resumed := ada.Do("9")
		assert.Equal(t, puzzle.Str("id"), resumed.Str("id"))
		ending := ada.SolvePuzzle(resumed)
		assert.Equal(t, "menu", ending.Str("prompt"))
		result := ada.Do("daily")
		assert.Equal(t, "daily", result.Type)
		assert.Equal(t, ending.Str("ending.daily.share"), result.Str("share"))
		assert.Equal(t, 1, result.Int("streak"))
		marks := strings.Count(result.Str("share"), "🟩") + strings.Count(result.Str("share"), "🟥")
		assert.Equal(t, result.Int("guesses"), marks)
		assert.Equal(t, puzzle.Int("par"), ada.Do("theory daily").Int("par"))
		assert.Equal(t, puzzle.Str("date"), ada.Do("review").Str("date"))
		assert.Equal(t, "classic", ada.Do("play").Str("level"))

		bot.Do("bot Robbie")
		bot.SolvePuzzle(bot.Do("daily"))
		assert.Equal(t, []string{"Ada"}, ada.Do("top daily").RowNames())
		assert.Equal(t, []string{"Robbie"}, bot.Do("top daily bots").RowNames())
		assert.Equal(t, 2, ada.Do("menu").Int("choices.8.daily.players"))
	})
}

func TestTheResultStaysOneLineHoweverLongItIs(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, testkit.From(testkit.Monday.AddDate(0, 0, 1)))
	ada := node.Player("Ada")
	ada.Do("daily")
	for range 40 {
		ada.Do("1")
	}
	share := ada.Do("giveup").Str("ending.daily.share")
	terminal := node.Text()
	terminal.Say("login Ada "+ada.Code, "> ")
	terminal.Say("daily", "\r\n"+share+"\r\n")
}

func TestATryThatWasBegunBeforeMidnightIsFinishedAfterIt(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, testkit.From(testkit.Monday))
	ada, bob := node.Player("Ada"), node.Player("Bob")
	bob.SolvePuzzle(bob.Do("daily"))
	ada.Do("daily")
	ada.Do("1")
	node.Advance(oneDay)
	ada = node.Restart().Return(ada)

	monday := ada.Do("daily")
	require.Equal(t, "2027-01-04", monday.Str("date"))
	assert.Equal(t, 1, ada.SolvePuzzle(monday).Int("ending.daily.streak"))
	board := ada.Do("top daily")
	assert.Equal(t, "2027-01-05", board.Str("date"))
	assert.Empty(t, board.RowNames(), "Monday's results are not Tuesday's")

	tuesday := ada.Do("daily")
	assert.Equal(t, 1, tuesday.Int("lies"))
	assert.Equal(t, 2, ada.SolvePuzzle(tuesday).Int("ending.daily.streak"))
	assert.Equal(t, []string{"Ada"}, ada.Do("top daily").RowNames())
}

func TestAStreakSparesAWeekendAndNotAMonday(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t, testkit.From(testkit.Monday.AddDate(0, 0, 4)))
	ada, bob := node.Player("Ada"), node.Player("Bob")
	solve := func(p testkit.Player) int { return p.SolvePuzzle(p.Do("daily")).Int("ending.daily.streak") }
	assert.Equal(t, []int{1, 1}, []int{solve(ada), solve(bob)})
	node.Advance(3 * oneDay)
	assert.Equal(t, 1, bob.Do("menu").Int("choices.8.daily.streak"))
	assert.Equal(t, 2, solve(ada))
	node.Advance(oneDay)
	assert.Equal(t, 0, bob.Do("menu").Int("choices.8.daily.streak"))
	assert.Equal(t, []int{3, 1}, []int{solve(ada), solve(bob)})
	assert.Equal(t, 3, ada.Do("stats").Int("daily.at_par"))
}

func TestAClassHasItsOwnDailyBoard(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, stranger, student := node.Player("Teacher"), node.Player("Stranger"), node.JSON()
	class := teacher.Do("class new Period 3").Str("code")
	student.Do("login %s", teacher.AddList("Ada Ames").Str("rows.0.code"))
	student.SolvePuzzle(student.Do("daily"))
	stranger.SolvePuzzle(stranger.Do("daily"))
	assert.Equal(t, []string{"Ada Ames"}, teacher.Do("top daily %s", class).RowNames())
	assert.Equal(t, []string{"1", "1"}, teacher.Do("top daily").Table("rows", "rank"))
}
