package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// botClass is a class of Mia and Leo, with Mia and her bot signed in.
type botClass struct {
	*testkit.Node
	code, card string
	teacher    testkit.Player
	mia, bot   *testkit.Peer
}

func newBotClass(t *testing.T, database func(*testkit.Setup)) botClass {
	c := botClass{Node: testkit.Start(t, database)}
	c.teacher = c.Player("Teacher")
	c.code = c.teacher.Do("class new Mine").Str("code")
	c.card = c.teacher.AddList("Mia Roy\nLeo Park\n").Str("rows.0.code")
	c.mia, c.bot = c.JSON(), c.Text()
	c.mia.Do("login %s", c.card)
	require.Equal(t, "Mia Roy", c.bot.Do("bot %s", c.card).Str("name"))
	return c
}

func TestAStudentsBotHasBoardsAndHomeworkOfItsOwn(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		c := newBotClass(t, database)
		c.teacher.Do("class assign classic 3d")
		assert.False(t, c.teacher.Do("class assign classic 3d --bot").Has("overlaps"))
		points := func() []string { return c.teacher.Do("class gradebook").Table("rows.0.marks", "state") }

		c.bot.Refused("no-such-homework", "homework 1")
		assert.Equal(t, []string{"2"}, c.bot.Do("homework").Table("rows", "number"))
		assert.Equal(t, 50, c.bot.Solve(c.bot.Do("homework 2"), 7).Int("ending.homework.0.points"))
		c.bot.Solve(c.bot.Do("play classic"), 0)
		assert.Equal(t, []string{"none", "earned"}, points())
		report := c.teacher.Do("class report Mia")
		assert.Empty(t, report.List("games"))
		assert.Len(t, report.List("bot_games"), 1)
		assert.False(t, report.Has("bot_games.0.too_fast"))
		assert.Zero(t, c.teacher.Do("class report").Int("rows.0.games"))
		assert.Empty(t, c.mia.Do("stats").List("rows"))

		assert.Equal(t, []string{"Mia Roy"}, c.mia.Do("top classic bots %s", c.code).RowNames())
		assert.Regexp(t, `^\w+ \w+ \d+ bot$`, c.mia.Do("top classic bots").Str("rows.0.name"))
		assert.Empty(t, c.mia.Do("top classic %s", c.code).RowNames())
		assert.Empty(t, c.mia.Do("top classic").RowNames())

		c.mia.Refused("wrong-kind", "homework 2")
		c.mia.Solve(c.mia.Do("homework 1"), 0)
		assert.Equal(t, []string{"1 100", "2 50"}, c.mia.Do("homework").Table("rows", "number", "points"))
		again := c.Text()
		again.Do("bot Any Name %s", c.card)
		again.Solve(again.Do("homework 2"), 0)
		assert.Equal(t, []string{"1 100", "2 100"}, c.mia.Do("homework").Table("rows", "number", "points"))
	})
}

func TestAStudentsBotJoinsOnlyContestsWithBotsAndEarnsNoMarkThere(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		c := newBotClass(t, database)
		c.bot.Refused("no-bots", "join %s", c.teacher.Do("contest new --class").Str("code"))
		contest := c.teacher.Do("contest new --class --bots").Str("code")
		c.bot.Refused("not-in-contest", "wait")
		stranger := c.Text()
		stranger.Do("bot Stranger")
		stranger.Refused("not-in-class", "join %s", contest)
		c.bot.Do("join %s", contest)
		c.mia.Do("join %s", contest)
		assert.ElementsMatch(t, []string{"1 Mia Roy", "3 Mia Roy (bot)"},
			c.teacher.Do("who").Table("rows", "seat", "name"), "seat 2 is Leo's")

		c.teacher.Do("start classic")
		c.bot.Solve(c.bot.Do("wait"), 0)
		c.teacher.Do("end")
		assert.Equal(t, "Mia Roy (bot)", c.teacher.Do("results").Str("rows.0.name"))
		assert.False(t, c.teacher.Do("class gradebook").Has("rows.0.marks.1.points"))
		assert.Empty(t, c.teacher.Do("class report Mia").List("games"))
		c.teacher.Refused("usage", "reseat 3 Mia Roy")

		c.bot.Do("logout")
		c.teacher.Do("start classic")
		assert.Equal(t, "guess", c.Text().Do("bot %s", c.card).Prompt, "one that was away is called back")
	})
}

func TestWhatATeacherDoesToAStudentCoversTheirBot(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		c := newBotClass(t, database)
		signIn := func(card string) *testkit.Peer {
			bot := c.Text()
			bot.Do("bot %s", card)
			bot.Solve(bot.Do("play classic"), 0)
			bot.Do("watch me")
			return bot
		}
		bot := signIn(c.card)
		c.teacher.Do("class rename 1 Mia Fox")
		assert.Equal(t, "Mia Fox", bot.AwaitType("renamed").Str("name"))
		assert.Equal(t, []string{"Mia Fox"}, c.teacher.Do("top classic bots %s", c.code).RowNames())

		card := c.teacher.Do("class card 1").Str("rows.0.code")
		assert.Equal(t, "code-replaced", bot.AwaitType("signed-out").Str("case"))
		c.Text().Refused("wrong-code", "bot %s", c.card)
		bot = signIn(card)
		assert.Equal(t, []string{"classic 2"}, bot.Do("stats").Table("rows", "level", "won"))

		assert.Equal(t, "confirm", c.teacher.Do("class drop 1").Type)
		c.teacher.Do("yes")
		assert.Equal(t, "deleted", bot.AwaitType("signed-out").Str("case"))
		assert.Empty(t, c.teacher.Do("top classic bots").RowNames())

		bot = signIn(c.teacher.Do("class card Leo Park").Str("rows.0.code"))
		alias := c.teacher.Do("top classic bots").Str("rows.0.name")
		c.teacher.Do("class delete %s", c.code)
		c.teacher.Do("yes")
		assert.Equal(t, "deleted", bot.AwaitType("signed-out").Str("case"))
		assert.Empty(t, c.teacher.Do("top classic bots").RowNames())
		c.Text().Do("bot %s", alias)
	})
}
