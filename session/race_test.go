package session_test

import (
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

// racer is a player who takes news.
func racer(node *testkit.Node, name string) testkit.Player {
	player := node.Player(name)
	player.Do("watch me")
	return player
}

// startRace has players ask for a race, and gives their games.
func startRace(node *testkit.Node, racers ...*testkit.Peer) (games []testkit.Object) {
	for _, one := range racers {
		one.Do("race")
	}
	node.Advance(game.RaceCountdown)
	for _, one := range racers {
		games = append(games, one.AwaitType("game"))
	}
	return games
}

func awaitRacers(p *testkit.Peer, want ...string) testkit.Object {
	p.T.Helper()
	matches := func(o testkit.Object) bool {
		return o.Type == "seat" && o.Has("race") &&
			slices.Equal(want, o.Table("race.racers", "name", "status", "guesses"))
	}
	if seat := p.Do("watch seat"); matches(seat) {
		return seat
	}
	return p.Await(matches)
}

func TestARaceFromTheWaitToTheNext(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob := racer(node, "Ada"), racer(node, "Bob")
	joined := ada.Do("race")
	assert.Equal(t, "joined waiting classic", joined.Type+" "+joined.Str("race.stage")+" "+joined.Str("race.level"))
	assert.Equal(t, "game", ada.Do("1").Type, "the first may play solo")
	assert.Contains(t, oneLine(bob.Do("menu")), "Ada is waiting to race on classic.")
	assert.NotContains(t, bob.Transcript(), `"push"`)
	bob.Refused("locked", "join %s", joined.Str("code"))

	assert.InDelta(t, 5, bob.Do("race").Float("race.starts_in"), 4)
	assert.Contains(t, ada.AwaitType("race").Text, "Bob")
	node.Advance(game.RaceCountdown)
	adas, bobs := ada.AwaitType("game"), bob.Do("wait")
	assert.True(t, adas.Bool("adversary"))
	bob.Do("37")
	assert.NotRegexp(t, `\b37\b`, awaitRacers(ada.Peer, "Ada open 0", "Bob open 1").Object("race").Line)
	assert.Contains(t, ada.Do("50").Text, "Bob: 1 guess")
	bob.Do("giveup")
	assert.Equal(t, "again", ada.Solve(ada.Do("play"), 0).Prompt)
	over := ada.AwaitType("over")
	assert.Contains(t, over.Text, "You win!")
	assert.Equal(t, []string{"Ada solved 7", "Bob gave up 1"}, over.Table("race.racers", "name", "status", "guesses"))
	assert.Equal(t, bobs.Str("contest"), bob.Do("wait").Str("code"))
	assert.Equal(t, []string{"Ada"}, bob.Do("results").RowNames())

	assert.Empty(t, ada.Do("stats").List("contests"))
	assert.NotContains(t, ada.Do("top classic").Line, "Ada")
	assert.Equal(t, "waiting", ada.Do("yes").Str("race.stage"))
}

func TestFewestGuessesWinARaceAndThenLeastTime(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob, cy := racer(node, "Ada"), racer(node, "Bob"), racer(node, "Cy")
	games := startRace(node, ada.Peer, bob.Peer, cy.Peer)
	assert.Contains(t, oneLine(ada.Solve(games[0], 1)), "The race so far")
	assert.NotEqual(t, games[0].Str("contest"), ada.Do("race easy").Str("code"), "one who is done need not wait")
	cy.Solve(games[2], 0)
	bob.Solve(games[1], 0)
	over := cy.AwaitType("over")
	assert.Equal(t, []string{"1 Cy 7", "2 Bob 7", "3 Ada 8"}, over.Table("rows", "rank", "name", "guesses"))
}

func TestNineWhoAskAtOnceMakeTwoRaces(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		var all []testkit.Player
		for i := range game.MaxRacers + 1 {
			all = append(all, node.Player(fmt.Sprint("Racer ", i)))
		}
		for _, one := range all {
			one.Send("race")
		}
		sizes := map[string]int{}
		for _, one := range all {
			joined, _ := one.Reply()
			sizes[joined.Str("code")]++
		}
		assert.ElementsMatch(t, []int{8, 1}, slices.Collect(maps.Values(sizes)))
	})
}

func TestAWaitEndsOnLeavingHangingUpOrAfterTenMinutes(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob := racer(node, "Ada"), racer(node, "Bob")
	ada.Do("race")
	assert.Equal(t, "left", ada.Do("leave").Type)
	assert.False(t, bob.Do("menu").Has("waiting"))

	ada.Do("race")
	bob.Do("race")
	awaitRacers(ada.Peer, "Ada open 0", "Bob open 0")
	bob.Hang()
	assert.Equal(t, "waiting", awaitRacers(ada.Peer, "Ada open 0").Str("race.stage"))
	assert.Equal(t, "menu", node.Return(bob).Do("menu").Prompt)

	node.Advance(game.RaceWait)
	assert.Contains(t, ada.AwaitType("left").Text, "Nobody came")
	ada.Refused("not-in-contest", "wait")
}

func TestARacerWhoHangsUpMayComeBackUntilTimeIsUp(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob := racer(node, "Ada"), racer(node, "Bob")
	games := startRace(node, ada.Peer, bob.Peer)
	bob.Do("50")
	bob.Hang()
	bob = node.Return(bob)
	assert.Equal(t, 1, bob.Do("race easy").Int("guesses"), "a race that is under way comes first")
	bob.Hang()
	ada.Solve(games[0], 0)
	node.Advance(time.Hour)
	assert.Equal(t, []string{"Ada solved", "Bob out of time"},
		ada.AwaitType("over").Table("race.racers", "name", "status"))
}

func TestARaceDoesNotWaitForOneWhoLeft(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob := racer(node, "Ada"), racer(node, "Bob")
	games := startRace(node, ada.Peer, bob.Peer)
	bob.Do("50")
	bob.Do("leave")
	ada.Solve(games[0], 0)
	assert.Equal(t, []string{"Ada solved", "Bob gave up"}, ada.AwaitType("over").Table("race.racers", "name", "status"))
}

func TestOnePlayerOnTwoConnectionsIsOneRacer(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob := racer(node, "Ada"), racer(node, "Bob")
	again := node.Return(ada)
	code := ada.Do("race").Str("code")
	joined := again.Do("race")
	assert.Equal(t, code+" waiting", joined.Str("code")+" "+joined.Str("race.stage"))
	ada.Do("logout")
	assert.Equal(t, code, bob.Do("race").Str("code"), "the other connection still waits")
	node.Advance(game.RaceCountdown)
	assert.Equal(t, "game", again.Do("wait").Type)
}

func TestPeopleRacePeopleUnderTheirPublicNames(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\n")
	bot, bob := s.node.JSON(), s.node.Player("Bob")
	bot.Do("bot Robot")
	code := s.students[0].Do("race").Str("code")
	assert.False(t, bot.Do("menu").Has("waiting"))
	assert.NotEqual(t, code, bot.Do("race").Str("code"))
	alias := s.teacher.Do("class roster").Str("rows.0.alias")
	assert.Equal(t, []string{alias}, bob.Do("menu").Strings("waiting.0.names"))
	assert.Equal(t, []string{alias, "Bob"}, bob.Do("race").Table("race.racers", "name"))
	assert.NotContains(t, bob.Transcript(), "Byron")
}

func TestALessonComesBeforeARace(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\nSam\n")
	ada, sam, bob := s.students[0], s.students[1], racer(s.node, "Bob")
	ada.Do("race")
	lesson := s.lesson("Lesson 1")

	startRace(s.node, sam, bob.Peer) // between rounds, a student may race as they may play solo
	sam.Do("50")
	assert.Len(t, bob.Do("results").List("race.racers"), 2, "the lesson has taken Ada from the wait")
	s.teacher.Do("start classic")
	for _, student := range s.students {
		round := student.Await(func(o testkit.Object) bool { return o.Type == "game" && o.Str("contest") == lesson })
		student.Refused("in-contest", "race")
		student.Solve(round, 0)
	}
	ada.AwaitType("round-over")
	bob.Solve(bob.Do("wait"), 0)
	assert.Equal(t, []string{"solved", "gave up"}, bob.AwaitType("over").Table("race.racers", "status"),
		"the race does not wait for one whom a lesson has called")
	assert.Contains(t, s.teacher.Do("export Period 3").Str("csv"), "Ada,100\r\nSam,100\r\n")

	bob.Do("leave")
	bob.Do("join %s", s.teacher.Do("contest new Open").Str("code"))
	bob.Refused("in-contest", "race")
}

func TestAStudentWhoIsDoneRacingIsBackInTheLesson(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\nSam\n")
	ada, sam := s.students[0], s.students[1]
	lesson := s.lesson("Lesson 1")
	for i, race := range startRace(s.node, ada, sam) {
		s.students[i].Solve(race, 0)
	}
	back := ada.Do("0")
	assert.Equal(t, "joined lobby "+lesson, back.Type+" "+back.Prompt+" "+back.Str("code"))

	s.teacher.Do("finish")
	assert.Contains(t, sam.Do("menu").Text, "The contest is finished")
	assert.Equal(t, lesson, sam.Do("results").Str("code"))
	assert.Equal(t, "menu", sam.Do("menu").Type)
}

func TestOneWhoAsksAndLeavesInALoopCostsTheOthersNothing(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob, pest := racer(node, "Ada"), racer(node, "Bob"), node.Player("Pest")
	pester := func() (codes []string) {
		for _, level := range slices.Repeat([]string{"classic", "easy"}, 10) {
			codes = append(codes, pest.Do("race %s", level).Str("code"))
			pest.Do("leave")
		}
		return codes
	}
	for _, code := range pester() {
		assert.False(t, isStored(t, node, code))
	}

	ada.Do("race")
	pester()
	assert.Equal(t, "waiting", ada.Do("results").Str("race.stage"))
	assert.LessOrEqual(t, strings.Count(ada.Transcript(), `"push"`), 2, "that they came, and that they went")
	bob.Do("race")
	pester()
	node.Advance(game.RaceCountdown)
	ada.AwaitType("game")
	assert.Equal(t, []string{"Ada", "Bob"}, ada.Do("results").Table("race.racers", "name"))
}

func isStored(t *testing.T, node *testkit.Node, code string) (stored bool) {
	require.NoError(t, node.Store.Read(func(tx *store.Tx) error {
		stored = tx.CodeTaken(code)
		return nil
	}))
	return stored
}

func TestARaceIsGoneAfterADay(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		var options store.Options
		node := testkit.Start(t, database, func(setup *testkit.Setup) { options = setup.Store })
		ada, bob := racer(node, "Ada"), racer(node, "Bob")
		code := startRace(node, ada.Peer, bob.Peer)[0].Str("contest")
		ada.Do("50")
		node.Advance(game.RaceLife)
		if options.URL != "" { // its clock cannot be moved
			db, err := sql.Open("pgx", options.URL)
			require.NoError(t, err)
			t.Cleanup(func() { _ = db.Close() })
			_, err = db.Exec(`UPDATE contests SET created_at = created_at - $1`, game.RaceLife.Microseconds())
			require.NoError(t, err)
		}
		node = node.Restart() // which prunes at once
		testkit.Eventually(t, "the race is deleted", func() bool { return !isStored(t, node, code) })
		assert.NotRegexp(t, "(?i)deleted", node.JSON().Do("login Ada %s", ada.Code).Text)
	})
}

func TestPuzzlesCanBeRacedButNotTheDaily(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob := node.Player("Ada"), node.Player("Bob")
	ada.Refused("usage", "race daily")
	for level, par := range map[string]string{"eggs": "14", "liar": "10"} {
		ada.Do("race %s", level)
		bob.Do("race %s", level)
		node.Advance(game.RaceCountdown)
		ada.SolvePuzzle(ada.Do("wait"))
		bob.Do("wait")
		bob.Do("giveup")
		assert.Equal(t, []string{"Ada " + par, "Bob 0"}, ada.Do("wait").Table("race.racers", "name", "guesses"))
	}
}

func TestARacesResultIsToldOnlyWhileItIsFresh(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada, bob := racer(node, "Ada"), racer(node, "Bob")
	games := startRace(node, ada.Peer, bob.Peer)
	bob.Do("giveup")
	bob.Hang()
	ada.Solve(games[0], 0)
	ada.AwaitType("over")
	assert.Contains(t, node.JSON().Do("login Bob %s", bob.Code).Text, "Ada wins")
	node.Advance(time.Hour)
	ada.Do("race") // a write makes the node read its clock
	assert.NotContains(t, node.JSON().Do("login Bob %s", bob.Code).Text, "Ada wins")
}
