package session_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

const day = 24 * time.Hour

// section is a class whose students have signed in, and take news.
type section struct {
	node     *testkit.Node
	teacher  testkit.Player
	code     string
	cards    []string
	students []*testkit.Peer
}

func newSection(t *testing.T, list string) section {
	s := section{node: testkit.Start(t)}
	s.teacher = s.node.Player("Teacher")
	s.code = s.teacher.Do("class new Period 3").Str("code")
	s.cards = s.teacher.AddList(list).Table("rows", "code")
	for _, card := range s.cards {
		student := s.node.JSON()
		student.Do("watch me")
		student.Do("%s", card)
		s.students = append(s.students, student)
	}
	return s
}

// lesson makes a contest, and waits until the students are in it.
func (s section) lesson(title string) (code string) {
	code = s.teacher.Do("contest new %s --class Period 3", title).Str("code")
	for _, student := range s.students {
		student.Await(func(o testkit.Object) bool { return o.Type == "joined" && o.Str("code") == code })
	}
	return code
}

// advance moves the clock. A write makes the node read it at once.
func (s section) advance(d time.Duration) {
	s.node.Advance(d)
	s.teacher.Do("class use %s", s.code)
}

// oneLine undoes the wrapping of a reply's text.
func oneLine(reply testkit.Object) string { return strings.Join(strings.Fields(reply.Text), " ") }

func TestExtraTimeIsOneStudentsOwn(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\nSam Li\nMia Wu\n")
	ada, sam, mia := s.students[0], s.students[1], s.students[2]
	assert.InDelta(t, 1.5, s.teacher.Do("class time sam 1,5x").Float("student.time_factor"), 0)
	s.teacher.Do("class time Wu 3x")
	for _, factor := range []string{"3.5x", "0.5x", "more", "-2x"} {
		s.teacher.Refused("usage", "class time Sam %s", factor)
	}
	lesson := s.lesson("Lesson 1")
	s.teacher.Do("start classic 10m")
	assert.InDelta(t, 600, ada.AwaitType("game").Float("seconds_left"), 30)
	samsGame := sam.AwaitType("game")
	assert.InDelta(t, 900, samsGame.Float("seconds_left"), 30)
	s.teacher.Do("extend 10m")
	assert.InDelta(t, 1800, sam.AwaitType("more-time").Float("seconds_left"), 30)

	s.advance(21 * time.Minute)
	ada.Refused("too-late", "50")
	sam.Solve(samsGame, 0)
	for _, public := range []testkit.Object{ada.Do("results"), s.node.JSON().Do("watch %s", lesson)} {
		assert.True(t, public.Bool("round.finishing"))
		assert.Zero(t, public.Float("round.seconds_left"))
		assert.NotRegexp(t, "Sam|Mia|factor", public.Line)
	}
	assert.Contains(t, oneLine(s.teacher.Do("who")), "Ada Byron (out of time)")
	assert.Contains(t, oneLine(s.teacher.Do("class gradebook")), "not in the mark yet")

	s.teacher.Do("extend 1m")
	assert.InDelta(t, 60, ada.AwaitType("game").Float("seconds_left"), 30, "more time is for everybody")
	mia.Do("50")
	s.teacher.Do("end")
	assert.False(t, mia.AwaitType("round-over").Bool("solved"))
	assert.Contains(t, s.teacher.Do("export period 3").Str("csv"), "Ada Byron,\r\nSam Li,100\r\nMia Wu,0\r\n")
}

func TestOnlyAClassesTeachersSeeOrChangeItsMarks(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\nSam Li\n")
	s.teacher.Do("class assign easy friday")
	s.teacher.Do("class time Sam 2x")
	lesson := s.lesson("Lesson 1")
	colleague, former := s.node.Player("Colleague"), s.node.Player("Former")
	colleague.Do("class new Period 3")
	colleague.AddList("Sam Li\n")
	s.teacher.Do("class teacher Former --yes")
	former.Do("class use %s", s.code)
	former.Do("class mark Sam h1 70")
	assert.Contains(t, s.teacher.Do("class teacher Former undo").Text, "Period 3")

	for _, outsider := range []*testkit.Peer{s.students[0], s.students[1], colleague.Peer, former.Peer} {
		for _, request := range []string{
			`"do":"class mark","args":["#2","h1","100"]`, `"do":"class time","args":["#1","3x"]`,
			`"do":"class due","args":["1","9d"]`, `"do":"class title","args":["Mine"]`,
			`"do":"class gradebook"`, `"do":"class report","args":["#2"]`, `"do":"class roster"`,
		} {
			outsider.Refused("not-teacher", `{%s,"class":%q}`, request, s.code)
		}
		outsider.Refused("not-host", `{"do":"who","contest":%q}`, lesson)
	}
	colleague.Refused("no-such-column", "class mark Sam %s 100", lesson)
	assert.NotRegexp(t, "factor|Former", s.students[0].Do("homework").Line)
	own := s.students[1].Do("homework")
	assert.Contains(t, oneLine(own), "Homework 1 (easy): 70, changed by Former.")
	assert.InDelta(t, 2, own.Float("time_factor"), 0)
}

func TestAMarkSaysHowItCameAbout(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Name,ID\n\"Li, Sam\",17\n\"Li, Sam\",18\n")
	first := s.lesson("Lesson 1")
	for round, start := range []string{"classic practice", "classic", "classic"} {
		s.teacher.Do("start %s", start)
		game := s.students[0].AwaitType("game")
		if round == 1 {
			s.students[0].Do("giveup")
		} else {
			s.students[0].Solve(game, 0)
		}
		s.teacher.Do("end")
	}
	report := s.teacher.Do("class report 17")
	assert.Equal(t, "Lesson 1: 50 = round 2 not solved (0) and round 3 (100)", report.Str("marks.0.why"))
	assert.True(t, report.Bool("games.0.practice"))
	assert.True(t, report.Has("games.2.playing_time"))

	changed := s.teacher.Do("class mark #1 lesson 1 85")
	assert.Equal(t, []int{85, 50}, []int{changed.Int("mark.points"), changed.Int("mark.computed")})
	assert.Contains(t, s.teacher.Do("export %s", first).Str("csv"), ",85\r\n")
	assert.Contains(t, oneLine(s.teacher.Do("class gradebook")), "1 Li, Sam (17) *85 2 Li, Sam (18) missing")
	s.teacher.Refused("ambiguous", "class mark Sam Lesson 1 85")
	for _, points := range []string{"101", "-1", "8.5", "lots"} {
		s.teacher.Refused("usage", "class mark #1 Lesson 1 %s", points)
	}
	s.teacher.Refused("no-such-homework", "class mark #1 h1 85")

	second := s.lesson("Lesson 1")
	s.teacher.Refused("ambiguous", "class mark #1 Lesson 1 auto")
	assert.Equal(t, 50, s.teacher.Do("class mark #1 %s auto", first).Int("mark.points"))
	assert.Equal(t, "Period 3", s.teacher.Do("host %s", first).Str("class_title"))
	assert.Equal(t, second, s.node.JSON().Do("%s", s.cards[0]).Str("joined"), "reading an old lesson calls nobody")
}

func TestHomeworkSaysWhereItStands(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\nSam Li\n")
	ada, sam := s.students[0], s.students[1]
	s.teacher.Do("class assign classic 3d")
	assert.Contains(t, oneLine(ada.Do("1")), "it is not homework. For that, type homework 1.")
	game := ada.Do("homework 1")
	won := ada.Solve(game, 1)
	assert.Contains(t, oneLine(won), "Homework 1 is done: 88 points. You can try again")
	assert.NotRegexp(t, "(?i)ranked|run|to go", game.Text+won.Text)
	assert.Contains(t, ada.Do("play ranked").Text, "Ranked")

	s.lesson("Lesson 1")
	s.teacher.Do("start easy")
	sam.AwaitType("game")
	assert.Contains(t, oneLine(sam.Do("homework 1")), "Round 1 is running, and comes first.")
	s.teacher.Do("finish")
	assert.Contains(t, s.node.JSON().Do("%s", s.cards[1]).Text, "You have homework to do.")

	s.advance(4 * day)
	assert.NotContains(t, oneLine(ada.Do("homework")), "best game counts")
	assert.NotContains(t, oneLine(ada.Solve(ada.Do("homework 1"), 0)), "best game counts")
	assert.Contains(t, oneLine(sam.Solve(sam.Do("homework 1"), 0)), "done, late: 100 points.")
	s.teacher.AddList("New Comer\n")
	report := s.teacher.Do("class report")
	assert.Contains(t, oneLine(report), "1 still to do it. Late 2 Sam Li For one student")
	assert.Contains(t, s.teacher.Do("export zeros %s", s.code).Str("csv"), "Ada Byron,0,88,\r\n")
	assert.Contains(t, s.teacher.Do("export %s zeros", s.code).Str("csv"), "New Comer,,,\r\n")

	for range 12 { // more than are kept
		ada.Do("homework 1")
		ada.Do("50")
		ada.Do("giveup")
	}
	assert.Contains(t, s.teacher.Do("class report Ada").Table("games", "status", "guesses"), "solved 7")
	assert.Contains(t, oneLine(s.teacher.Do("class report")), "Needs help 1 Ada Byron (is not solving)")
}

func TestHomeworkForSeveralSectionsAndForLater(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\n")
	ada := s.students[0]
	s.teacher.Do("class assign classic friday")
	s.teacher.Do("class new Period 4")
	both := s.teacher.Do("class assign classic friday --all")
	assert.Equal(t, []string{"2"}, both.Table("others", "number"))
	assert.Contains(t, oneLine(both), "Period 3 has the same homework already, as number 1.")
	assert.Contains(t, both.Text, "--from")

	s.teacher.Do("class use period 3")
	s.teacher.Refused("bad-time", "class assign classic 9d --from 10d")
	s.teacher.Refused("bad-time", "class assign classic 9d --from 2020-01-01")
	s.teacher.Refused("bad-time", "class assign classic 9999-12-31T23:59:00-12:00")
	assert.False(t, s.teacher.Do("class assign classic 3w --from 2w").Has("overlaps"))
	ada.Refused("no-such-homework", "homework 3")
	ada.Solve(ada.Do("homework 1"), 0)
	assert.Equal(t, []string{"earned", "earned", "none"}, ada.Do("homework").Table("rows", "state"))
	assert.False(t, ada.Do("menu").Has("homework"))
	s.advance(15 * day)
	assert.Equal(t, 1, ada.Do("menu").Int("homework"))

	s.teacher.Do("class title Period 4")
	s.teacher.Refused("ambiguous", "export Period 4")
	s.teacher.Refused("no-such-class", "contest new Lesson 1 --class Period 3")
	s.teacher.Do("class title Maths 7")
	assert.Equal(t, s.code, s.teacher.Do("top easy maths 7").Str("class.code"))
}

func TestRowAndHomeworkNumbersNeverGoBack(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\nSam Li\n")
	s.teacher.Do("class assign easy friday")
	s.teacher.Do("class mark Ada h1 90")
	s.teacher.Do("class unassign 1 --yes")
	require.Equal(t, 2, s.teacher.Do("class assign easy friday").Int("number"))
	assert.Equal(t, "none", s.teacher.Do("class gradebook").Str("rows.0.marks.0.state"))
	s.teacher.Refused("no-such-student", "class drop Sam --yes")
	s.teacher.Do("class drop Sam Li --yes")
	assert.Equal(t, 3, s.teacher.AddList("Mia Wu\n").Int("rows.0.row"))
	s.teacher.Refused("no-such-student", "class drop #2")
}
