package session_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

func TestALessonsExportHasTheMarksOfTheAbsent(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\n")
	s.teacher.AddList("Sam Li\nMia Wu\n")
	lesson := s.lesson("Lesson 1")
	s.teacher.Do("start classic")
	s.students[0].Solve(s.students[0].AwaitType("game"), 0)
	s.advance(time.Minute)
	s.teacher.Do("class mark Sam Lesson 1 80")
	card := s.teacher.AddList("New Comer\n").Table("rows", "code")[0]
	newcomer := s.node.JSON()
	newcomer.Do("watch me")
	newcomer.Do("%s", card)

	plain, zeros := s.teacher.Do("export %s", lesson).Str("csv"), s.teacher.Do("export %s zeros", lesson).Str("csv")
	assert.Regexp(t, `\n,Sam Li,[^,]+,+80\r`, plain)
	assert.NotContains(t, plain, "Mia Wu")
	assert.Regexp(t, `\n,Mia Wu,[^,]+,+0\r`, zeros)
	assert.Regexp(t, `New Comer,.*,\r`, zeros, "nothing is missing from before they were added")

	s.teacher.Do("start classic")
	newcomer.Solve(newcomer.AwaitType("game"), 0)
	s.teacher.Do("end")
	assert.Equal(t, "Lesson 1: 100 = round 2 (100)", s.teacher.Do("class report New Comer").Str("marks.0.why"))
	assert.Regexp(t, `New Comer,.*,100\r`, s.teacher.Do("export %s", lesson).Str("csv"))
	assert.Contains(t, s.teacher.Do("export Period 3").Str("csv"), "New Comer,100\r\n")
	assert.Equal(t, 100, newcomer.Do("stats").Int("contests.0.points"))
}

func TestWhileARoundIsFinishing(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\nSam Li\nMia Wu\n")
	sam, mia := s.students[1], s.students[2]
	s.teacher.Do("class time Sam 3x")
	s.teacher.Do("class time Mia 3x")
	lesson := s.lesson("Lesson 1")
	s.teacher.Do("start classic 20m")
	samsGame := sam.AwaitType("game")
	mia.AwaitType("game")
	s.advance(40 * time.Minute)
	sam.Solve(samsGame, 0)

	assert.Contains(t, s.teacher.Do(`{"do":"end","ask":true}`).Text, "1 player")
	assert.Contains(t, s.teacher.Do(`{"do":"kick","args":["Mia Wu"],"ask":true}`).Text, "round 1")

	s.advance(10 * time.Minute)
	s.teacher.Do("extend 5m")
	assert.InDelta(t, 25*60, mia.AwaitType("more-time").Float("seconds_left"), 30, "10 that were left, and 3 times 5")
	public := s.teacher.Do("watch %s", lesson)
	assert.NotContains(t, public.Line, "Sam")
	assert.Zero(t, public.Int("round.solved"))

	s.advance(24 * time.Minute)
	mia.Do("50")
	s.advance(2 * time.Minute)
	mia.AwaitType("round-over")
	assert.Contains(t, mia.Do("watch %s", lesson).Line, "Sam")
}

func TestAQuestionBeforeErasingTellsWhatIsThere(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\nSam Li\n")
	s.node.JSON().Do("bot %s", s.cards[0])
	assert.Contains(t, oneLine(s.teacher.Do(`{"do":"class delete","args":[%q],"ask":true}`, s.code)), "2 students")

	s.teacher.Do("class assign easy friday")
	s.teacher.Do("class mark Sam h1 90")
	assert.Equal(t, "confirm", s.teacher.Do("class drop 2").Type)
}

func TestAStrangersClassDisplacesNoneOfATeachersOwn(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\n")
	lesson := s.lesson("Lesson 1")
	stranger := s.node.Player("Stranger")
	for _, title := range []string{"Period 3", lesson, "Period 9"} {
		stranger.Do("class new %s", title)
		stranger.Do("class teacher Teacher --yes")
	}
	assert.Equal(t, s.code, s.teacher.Do("class use Period 3").Str("code"))
	assert.Equal(t, lesson, s.teacher.Do("export %s", lesson).Str("code"))
	listed := s.teacher.Do("class list").List("rows")
	assert.Len(t, s.teacher.Do("class assign easy friday --all").List("others"), len(listed)-1)
}

func TestASeatSaysWhenHomeworkHasChanged(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\nSam Li\n")
	ada, sam := s.students[0], s.students[1]
	ada.Do("watch seat")
	changes := 0
	awaitChange := func() {
		changes++
		ada.Await(func(o testkit.Object) bool { return o.Type == "seat" && o.Int("homework_changes") == changes })
	}
	s.teacher.Do("class assign classic 3d")
	awaitChange()
	elsewhere := s.node.JSON()
	elsewhere.Do("%s", s.cards[0])
	elsewhere.Solve(elsewhere.Do("homework 1"), 0)
	awaitChange()
	for _, line := range []string{"class due 1 5d --for Ada", "class mark Ada h1 80", "class time Ada 2x"} {
		s.teacher.Do("%s", line)
		awaitChange()
	}
	assert.Equal(t, 1, sam.Do("watch seat").Int("homework_changes"), "a classmate hears of none of that")
	s.teacher.Do("class unassign 1 --yes")
	awaitChange()
}

func TestAnOwnDueDateThatIsEarlierSaysSo(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\nBob")
	s.teacher.Do("class assign easy 5d")
	assert.Contains(t, s.teacher.Do("class due 1 2d --for Ada").Text, "less time than the rest of the class")
	extended := s.teacher.Do("class due 1 2099-01-15 --for Ada")
	assert.NotContains(t, extended.Text, "less time")
	assert.Equal(t, []string{"1 " + extended.Str("due")},
		s.teacher.Do("class report").Table("homework.0.own_dates", "row", "due"))
	assert.Equal(t, extended.Str("due"), s.teacher.Do("class due 1 7d --for Ada").Str("was"))
}

func TestEveryScreenGivesTheSameMark(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\nSam\nMia\n")
	ada, sam, mia := s.students[0], s.students[1], s.students[2]
	s.lesson("Lesson 1")
	s.teacher.Do("start classic")
	for _, student := range s.students {
		student.Solve(student.AwaitType("game"), 0)
	}
	s.teacher.Do("kick Mia")
	s.teacher.Do("finish")
	s.teacher.Do("class mark Ada Lesson 1 95")
	s.teacher.Do("class mark Sam Lesson 1 excused")
	assert.Equal(t, []string{"changed 95"}, ada.Do("stats").Table("contests", "state", "points"))
	excused := sam.Do("stats")
	assert.Contains(t, excused.Text, "excused")
	assert.False(t, excused.Has("contests.0.points"))
	assert.Equal(t, "Lesson 1: missing, kicked from the lesson", mia.Do("homework").Str("marks.0.why"))

	s.teacher.Do("class assign classic 3d")
	sam.Do("homework 1")
	sam.Do("50")
	sam.Do("giveup")
	assert.Regexp(t, `0 of 3 done\. 3 still to do it\. For one`, oneLine(s.teacher.Do("class report")))
	s.advance(4 * day)
	ada.Solve(ada.Do("homework 1"), 0)
	assert.Contains(t, oneLine(s.teacher.Do("class report")), "Late 1 Ada Missing 3 Mia Not solved, so 0 2 Sam")
	assert.Contains(t, oneLine(sam.Do("homework")), "0 not solved")
	s.teacher.Do("class mark Ada h1 90")
	assert.False(t, ada.Do("homework").Bool("rows.0.late"))
	assert.Contains(t, s.teacher.Do("export Period 3").Str("csv"), "Ada,95,90,\r\nSam,,0,\r\nMia,,,\r\n")
}

func TestAMarkNamesTheGameThatCounted(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\n")
	ada := s.students[0]
	s.teacher.Do("class assign classic 3d")
	for _, wasted := range []int{2, 1, 3} {
		ada.Solve(ada.Do("homework 1"), wasted)
	}
	s.advance(4 * day)
	ada.Solve(ada.Do("homework 1"), 0)
	report := s.teacher.Do("class report Ada")
	assert.Contains(t, report.Line, `"counted":[1]`, "the best on time")
	assert.Regexp(t, `\(h1\) 8 7`, oneLine(report))
}

func TestHostingALessonSelectsItsClass(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada\n")
	s.teacher.Do("class new Period 5")
	var lesson string
	for _, host := range []func(){
		func() { lesson = s.teacher.Do("contest new --class Period 5").Str("code") },
		func() { s.teacher.Do("host %s", lesson) },
		func() { s.teacher.Do("start classic") },
	} {
		s.teacher.Do("class use Period 3")
		host()
		assert.Equal(t, "Period 5", s.teacher.Do("class assign easy friday").Str("class.title"))
		later := s.node.JSON()
		later.Do("login Teacher %s", s.teacher.Code)
		assert.Equal(t, "Period 5", later.Do("class roster").Str("class.title"))
	}
}
