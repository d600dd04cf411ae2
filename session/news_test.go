package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/testkit"
)

// signIn connects with a line that signs somebody in, and leaves the answer unread.
type signIn func(node *testkit.Node, line string) *testkit.Peer

// byEveryWay runs a test over telnet, ssh and JSON, whose objects hold the same sentences.
func byEveryWay(t *testing.T, test func(*testing.T, signIn)) {
	t.Parallel()
	ways := map[string]func(*testkit.Node) *testkit.Peer{
		"telnet": func(node *testkit.Node) *testkit.Peer { return node.Text() },
		"ssh": func(node *testkit.Node) *testkit.Peer {
			return testkit.SSH(node.T, node.SSH, testkit.NewKey(node.T)).Shell()
		},
		"JSON": func(node *testkit.Node) *testkit.Peer {
			peer := node.JSON()
			peer.Do("watch me")
			return peer
		},
	}
	for name, connect := range ways {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, func(node *testkit.Node, line string) *testkit.Peer {
				peer := connect(node)
				peer.Send(line)
				return peer
			})
		})
	}
}

// heard types a line that changes nothing, and returns all that came before its answer.
func heard(peer *testkit.Peer) string { return peer.Say("hints off", "Hints are off") }

// toldOnce checks that a player who signs in hears some things, and does not the next time.
func toldOnce(t *testing.T, connect func() *testkit.Peer, news ...string) {
	t.Helper()
	first, second := heard(connect()), heard(connect())
	for _, sentence := range news {
		assert.Contains(t, first, sentence)
		assert.NotContains(t, second, sentence)
	}
}

func loginOf(player testkit.Player) string { return "login " + player.Name + " " + player.Code }

func TestARenameIsToldOnceAlsoToOneWhoWasHidden(t *testing.T) {
	byEveryWay(t, func(t *testing.T, signIn signIn) {
		node := testkit.Start(t)
		boss, ada := appoint(node, "Boss"), node.Player("Ada")
		boss.Do("mod hide Ada")
		boss.Do("mod rename Ada Lovelace")
		connect := func() *testkit.Peer { return signIn(node, "login "+ada.Code) }
		assert.Contains(t, connect().Expect("has hidden your name"), "Your name is now Lovelace")
		toldOnce(t, connect, "Your name is now Lovelace")
		boss.Do("mod show Lovelace")
		toldOnce(t, connect, "can see your name again")
	})
}

func TestAStudentHearsOfACorrectedRosterName(t *testing.T) {
	byEveryWay(t, func(t *testing.T, signIn signIn) {
		s := newSection(t, privateList)
		s.lesson("Lesson 1")
		s.teacher.Do("class rename #1 Ada King")
		connect := func() *testkit.Peer { return signIn(s.node, "login "+s.cards[0]) }
		toldOnce(t, connect, "Your name is now Ada King")
		assert.NotContains(t, heard(connect()), "In this contest you are now")
	})
}

func TestAReadmissionAndASeatsNameWaitForThePlayer(t *testing.T) {
	byEveryWay(t, func(t *testing.T, signIn signIn) {
		node := testkit.Start(t)
		class := node.Class("", "Ada")
		connect := func() *testkit.Peer { return signIn(node, loginOf(class.Students[0])) }
		ada := connect()
		ada.Expect("You are in")
		class.Host.Do("kick Ada")
		ada.Expect("taken you out")
		ada.Hang()
		class.Host.Do("readmit Ada Lovelace")
		toldOnce(t, connect, "The host has let you back in", "In this contest you are now Lovelace")
	})
}

func TestADeletionWaitsForThePlayer(t *testing.T) {
	byEveryWay(t, func(t *testing.T, signIn signIn) {
		node := testkit.Start(t)
		class := node.Class("", "Ada")
		class.Host.Do("contest delete %s --yes", class.Code)
		connect := func() *testkit.Peer { return signIn(node, loginOf(class.Students[0])) }
		toldOnce(t, connect, "The host has deleted the contest")
	})
}

func TestAStudentWhoIsCalledToTheNextLessonHearsThatTheLastWasDeleted(t *testing.T) {
	t.Parallel()
	s := newSection(t, "Ada Byron\n")
	first := s.lesson("Lesson 1")
	s.students[0].Do("watch off")
	s.teacher.Do("contest delete %s --yes", first)
	s.students[0].Do("quit")
	s.teacher.Do("contest new Lesson 2 --class Period 3")
	assert.Equal(t, []string{"left", "joined"}, s.node.JSON().Do("%s", s.cards[0]).Table("also", "type"))
}

func TestAReseatReachesOneWhoWaitsOutsideALock(t *testing.T) {
	byEveryWay(t, func(t *testing.T, signIn signIn) {
		node := testkit.Start(t)
		class := node.Class("", "Ada")
		class.Host.Do("lock")
		again := signIn(node, loginOf(node.Player("Ada2")))
		again.Say("join "+class.Code, "locked")
		class.Host.Do("reseat Ada Ada2 --yes")
		again.Expect("is waiting for you")
		again.Say("join "+class.Code, "has given you your earlier seat")
		again.Expect("You are in")
	})
}

func TestLessTimeIsNotAnnouncedAsMore(t *testing.T) {
	byEveryWay(t, func(t *testing.T, signIn signIn) {
		s := newSection(t, privateList)
		s.teacher.Do("class time Ada 3x")
		s.lesson("Lesson 1")
		s.teacher.Do("start classic 10m")
		ada := signIn(s.node, "login "+s.cards[0])
		ada.Expect("Guess my number")
		s.teacher.Do("class time Ada 2x")
		assert.NotRegexp(t, "(?i)more.time", ada.Expect("Your time has been shortened"))
		assert.InDelta(t, 1200, s.students[0].AwaitType("less-time").Float("seconds_left"), 60)
	})
}

func TestALateStudentAtALockedLessonIsToldSoAndCalledInLater(t *testing.T) {
	byEveryWay(t, func(t *testing.T, signIn signIn) {
		s := newSection(t, "Ada Byron\n")
		s.lesson("Lesson 1")
		s.teacher.Do("start classic")
		s.students[0].Solve(s.students[0].AwaitType("game"), 0)
		s.students[0].AwaitType("round-over")
		s.teacher.Do("finish")
		s.students[0].Do("quit")
		s.teacher.Do("contest new Lesson 2 --class Period 3")
		s.teacher.Do("lock")

		ada := signIn(s.node, "login "+s.cards[0])
		welcome := heard(ada)
		assert.Contains(t, welcome, "lesson is locked")
		assert.NotRegexp(t, "The contest is finished|You are #1", welcome)
		s.teacher.Do("unlock")
		ada.Expect("You are in Lesson 2")
	})
}

func TestNewsStaysStoredUntilThePlayerSendsAnotherLine(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, database func(*testkit.Setup)) {
		node := testkit.Start(t, database)
		class := node.Class("", "Ada")
		ada := class.Students[0]
		ada.Do("watch me")
		class.Host.Do("rename Ada Lovelace")
		assert.Equal(t, "seat-renamed", ada.AwaitType("notice").Str("case")) // and her connection goes silent

		node = node.Restart()
		projector := node.JSON()
		projector.Do("watch %s", class.Code)
		projector.Do("%s", loginOf(ada))
		projector.Do("watch %s", class.Code)
		connect := func() *testkit.Peer {
			peer := node.Text()
			peer.Send(loginOf(ada))
			return peer
		}
		toldOnce(t, connect, "In this contest you are now Lovelace")
	})
}
