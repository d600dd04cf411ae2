package session_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

const (
	privateList  = "Ada Byron\nSam Quill\nMia Zhong\n"
	privateNames = "Byron|Quill|Zhong"
)

// outsiders are everybody who may hold a class's code without belonging to it.
func (s section) outsiders() map[string]*testkit.Peer {
	colleague, former := s.node.Player("Colleague"), s.node.Player("Former")
	colleague.Do("class new Period 4")
	otherStudent := s.node.JSON()
	otherStudent.Do("%s", colleague.AddList("Lee Park\n").Str("rows.0.code"))
	s.teacher.Do("class teacher Former --yes")
	s.teacher.Do("class teacher Former undo")
	return map[string]*testkit.Peer{
		"nobody": s.node.JSON(), "a player": s.node.Player("Stranger").Peer,
		"a moderator":             appoint(s.node, "Boss").Peer,
		"another class's teacher": colleague.Peer, "its student": otherStudent, "a former teacher": former.Peer,
	}
}

func TestALessonShowsRosterNamesToItsClassAlone(t *testing.T) {
	t.Parallel()
	s := newSection(t, privateList)
	outsiders, lesson := s.outsiders(), s.lesson("Lesson 1")
	alias := s.node.JSON().Do("%s", s.cards[0]).Str("alias")
	s.teacher.Do("rename 2 Samuel Quill")
	look := func(stage string) {
		for _, line := range []string{"results " + lesson, "watch " + lesson} {
			for who, outsider := range outsiders {
				seen := outsider.Do("%s", line)
				assert.NotRegexp(t, privateNames, seen.Line, "%s, %s: %s", stage, who, line)
				assert.Contains(t, seen.Text, alias, "%s, %s: %s", stage, who, line)
				assert.Contains(t, seen.Text, "These are aliases", "%s, %s: %s", stage, who, line)
			}
			for _, member := range []*testkit.Peer{s.teacher.Peer, s.students[2]} {
				seen := member.Do("%s", line)
				assert.Contains(t, seen.Text, "Ada Byron", "%s: %s", stage, line)
				assert.False(t, seen.Has("outsider"), "%s: %s", stage, line)
			}
		}
	}
	watcher := s.node.JSON()
	watcher.Do("watch %s", lesson)
	look("gathering")
	for _, start := range []string{"start classic practice", "start classic"} {
		s.teacher.Do("%s", start)
		for _, student := range s.students {
			student.Solve(student.AwaitType("game"), 0)
		}
		s.students[0].AwaitType("round-over")
		look(start)
	}
	s.teacher.Do("finish")
	look("finished")
	watcher.Await(func(push testkit.Object) bool {
		assert.NotRegexp(t, privateNames, push.Line)
		return push.Bool("finished")
	})
}

func TestAClassesBoardsShowRosterNamesToItAlone(t *testing.T) {
	t.Parallel()
	s := newSection(t, privateList)
	outsiders, ada, bot := s.outsiders(), s.students[0], s.node.JSON()
	alias := s.node.JSON().Do("%s", s.cards[0]).Str("alias")
	substitute := s.node.Player("Substitute")
	s.teacher.Do("class teacher Substitute --yes")
	bot.Do("bot %s", s.cards[0])
	for _, player := range []*testkit.Peer{ada, bot} {
		player.Solve(player.Do("play hard"), 0)
		player.Solve(player.Do("play ranked hard"), 0)
		player.SolvePuzzle(player.Do("play eggs"))
	}
	for _, line := range []string{"top", "top hard", "top hard skill today", "top eggs", "top bots", "watch"} {
		for who, outsider := range outsiders {
			seen := outsider.Do("%s %s", line, s.code)
			assert.NotRegexp(t, privateNames, seen.Line, "%s: %s", who, line)
			assert.Contains(t, seen.Line, alias, "%s: %s", who, line)
			assert.Contains(t, seen.Text, "These are aliases", "%s: %s", who, line)
		}
		for _, member := range []*testkit.Peer{s.teacher.Peer, s.students[2], substitute.Peer} {
			assert.Contains(t, member.Do("%s %s", line, s.code).Line, "Ada Byron", line)
		}
		assert.NotRegexp(t, privateNames, s.teacher.Do("%s", line).Line, "the public boards")
	}
	s.teacher.Do("class teacher Substitute undo")
	lost := substitute.Await(func(push testkit.Object) bool { return push.Has("outsider") })
	assert.NotRegexp(t, privateNames, lost.Line)
}

func TestAClassOfAliasesShowsThemToItselfToo(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	teacher, ada := node.Player("Teacher"), node.JSON()
	code := teacher.Do("class new Shy --aliases").Str("code")
	alias := ada.Do("%s", teacher.AddList(privateList).Str("rows.0.code")).Str("alias")
	ada.Solve(ada.Do("play classic"), 0)
	for _, viewer := range []*testkit.Peer{teacher.Peer, ada, node.JSON()} {
		board := viewer.Do("top classic %s", code)
		assert.Equal(t, []string{alias}, board.RowNames())
		assert.False(t, board.Has("outsider"), "signing in would not help")
	}
}

func TestAClassRoundIsPublishedWholeWhenItCloses(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"start classic 10m", "start classic 10m practice"} {
		s := newSection(t, privateList)
		ada, sam, mia := s.students[0], s.students[1], s.students[2]
		s.lesson("Lesson 1")
		s.teacher.Do("%s", start)
		ada.Solve(ada.AwaitType("game"), 0)
		sam.Solve(sam.AwaitType("game"), 2)
		open := mia.Do("results")
		assert.NotRegexp(t, "Byron|Quill", open.Line)
		assert.True(t, open.Bool("round.sealed"))
		assert.Equal(t, 2, open.Int("round.done"))
		assert.Equal(t, 1, open.Int("round.on_par"))
		assert.Equal(t, []string{"7 1", "8 0", "9 1"}, open.Table("round.histogram", "label", "count"))
		assert.Zero(t, ada.Do("results").Int("you.solved"))

		closed := s.teacher.Do("end")
		assert.False(t, closed.Has("round.sealed"))
		assert.Regexp(t, "(?s)Ada Byron.*Sam Quill", closed.Text)
	}
}

func TestNoPublicViewTellsWhoHasExtraTime(t *testing.T) {
	t.Parallel()
	s := newSection(t, privateList)
	ada, sam := s.students[0], s.students[1]
	s.teacher.Do("class time Sam 2x")
	s.teacher.Do("class time Mia 3x")
	lesson := s.lesson("Lesson 1")
	s.teacher.Do("start classic 10m")
	s.advance(8 * time.Minute)
	ada.Solve(ada.AwaitType("game"), 0)
	s.advance(3 * time.Minute)
	sam.Solve(sam.AwaitType("game"), 0)
	seen := s.teacher.Do("watch %s", lesson)
	require.True(t, seen.Bool("round.finishing"))
	assert.NotRegexp(t, privateNames, seen.Line)
	assert.Equal(t, 2, seen.Int("round.done"))
	assert.Equal(t, []string{"7 1"}, seen.Table("round.histogram", "label", "count"), "a score from extra time waits")
	assert.Equal(t, []string{"1 Sam Quill", "1 Ada Byron"}, s.teacher.Do("end").Table("rows", "rank", "name"),
		"11 minutes of 20 come before 8 of 10")
}

func TestATerminalsProjectorShowsNamesWhileItsKeyIsTheTeachers(t *testing.T) {
	t.Parallel()
	s, key := newSection(t, privateList), testkit.NewKey(t)
	testkit.SSH(t, s.node.SSH, key).Shell().Say(loginOf(s.teacher)+"\nremember", "now signs you in")
	lesson := s.lesson("Lesson 1")
	strangers := testkit.SSH(t, s.node.SSH, testkit.NewKey(t)).Terminal(80, 24, "watch "+lesson)
	assert.NotRegexp(t, privateNames, strangers.Expect("These are aliases"))

	hers := testkit.SSH(t, s.node.SSH, key).Terminal(80, 24, "watch "+lesson)
	hers.Expect("Ada Byron")
	s.teacher.Do("start classic")
	hers.Expect("Who can do it in 7?")
	s.students[0].Solve(s.students[0].AwaitType("game"), 0)
	hers.Expect("1 has made par")
	s.teacher.Do("newcode")
	hers.Expect("These are aliases")
	s.teacher.Do("end")
	hers.Expect("Standings")
	assert.NotRegexp(t, privateNames, hers.Expect("These are aliases"))
}
