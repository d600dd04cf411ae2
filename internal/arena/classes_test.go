package arena_test

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/roster"
	"highlow/internal/testkit"
)

// list gives each student the ID that their place in it has.
func list(names ...string) game.Roster {
	roster := game.Roster{Columns: []game.Column{{Heading: "Student"}, {Heading: "ID", ID: true}}}
	for i, name := range names {
		id := fmt.Sprintf("00id%04d", i+1)
		roster.Students = append(roster.Students, game.Student{Name: name, ID: id, Cells: []string{name, id}})
	}
	return roster
}

func longList(n int) game.Roster {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprint("Zebediah ", i+1)
	}
	return list(names...)
}

type class struct {
	arena.Teacher
	code     string
	teacher  arena.Player
	cards    []arena.Card
	students []arena.Player
}

func (n *node) class(teacher string, names ...string) class {
	c := class{teacher: n.player(teacher)}
	c.code = must(n.NewClass(c.teacher, "Maths", false))
	c.Teacher = n.Teach(c.teacher, c.code)
	c.cards = must(c.Add(list(names...)))
	for _, card := range c.cards {
		c.students = append(c.students, must(n.Profile(card.Player)).Player)
	}
	return c
}

func (n *node) classContest(c class) (string, arena.Host) {
	n.advance(time.Millisecond)
	code := must(n.NewContest(game.Contest{Host: c.teacher.ID, Class: c.code}))
	return code, n.Host(c.teacher, code, nil)
}

// arrive does what a student's session does.
func (n *node) arrive(student arena.Player) *arena.Subscription {
	subscription := n.Subscribe()
	subscription.Identify(student.ID)
	code := must(n.Profile(student.ID)).Invited
	require.NoError(n, n.Join(student, code, ""))
	must(subscription.Enter(arena.Seated, code))
	return subscription
}

func TestACardAloneSignsAStudentIn(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		c := n.class("Teacher", "Sam", "Sam", `Zoë "Z" O'Neil\`)
		first := must(n.SignInWithCard(strings.ToLower(c.cards[0].Code)))
		assert.Equal(t, []string{"Sam", c.code}, []string{first.RosterName, first.Class})
		assert.Zero(t, n.count(`SELECT COUNT(*) FROM players WHERE name LIKE '%Sam%'`))
		require.ErrorIs(t, second(n.SignInWithCard(identity.NewPlayerCode())), protocol.ErrWrongCode)

		again := list("Sam", "Sam", `Zoë "Z" O'Neil\`, "Newcomer")
		assert.Len(t, must(roster.Reconcile(must(c.Roster()), again, nil)).Fresh(), 1)
		assert.Equal(t, 4, must(c.Add(again))[0].Number)
		assert.Empty(t, must(c.Add(again)))

		unused := must(c.NewCards(math.MaxInt))
		require.Len(t, unused, 3)
		require.ErrorIs(t, second(n.SignInWithCard(c.cards[1].Code)), protocol.ErrWrongCode)
		assert.Equal(t, c.cards[1].Player, must(n.SignInWithCard(unused[0].Code)).ID)
		replaced := must(c.NewCard(first.ID))
		require.ErrorIs(t, second(n.SignInWithCard(c.cards[0].Code)), protocol.ErrWrongCode)
		assert.Equal(t, first.ID, must(n.SignInWithCard(replaced.Code)).ID)
		renewed := must(n.NewCode(must(n.Profile(first.ID)).Player, ""))
		assert.Equal(t, first.ID, must(n.SignInWithCard(renewed)).ID, "a code that they renewed themselves")

		n.winIn(first.Player, 3)
		roster := must(c.Roster())
		require.NoError(t, c.NoteLastPlayed(roster.Students))
		assert.Equal(t, again.Columns, roster.Columns)
		assert.Equal(t, []string{`Zoë "Z" O'Neil\`, "00id0003"}, roster.Students[2].Cells)
		assert.NotZero(t, roster.Students[0].LastPlayed)
		assert.Zero(t, roster.Students[1].LastPlayed)
		require.ErrorIs(t, second(arena.FindStudent(roster, "sam")), protocol.ErrAmbiguousStudent)
		require.ErrorIs(t, second(arena.FindStudent(roster, "")), protocol.ErrNoSuchStudent)
		for text, row := range map[string]int{"2": 2, "#2": 2, "00ID0003": 3, "newcomer": 4} {
			assert.Equal(t, row, must(arena.FindStudent(roster, text)).Number)
		}
	})
}

func TestRosterNamesStayOnTheClassesOwnBoards(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		c, other := n.class("Teacher", "Ada", "Bob"), n.class("Other", "Cy")
		ada, bob := c.students[0], c.students[1]
		n.winIn(ada, 3)
		n.winIn(bob, 4)
		n.winIn(other.students[0], 5)
		n.win(bob, hard, 0)
		own := arena.Board{Level: "classic", Class: c.code, RosterNames: true}
		for _, n := range []*node{n, s.open()} {
			assert.Equal(t, []string{"1 Ada 3", "2 Bob 4"}, n.rows(own))
			classBoard := arena.Board{Level: "hard", Skill: true, Period: arena.Week, Class: c.code, RosterNames: true}
			assert.Equal(t, []string{"1 Bob 30"}, n.rows(classBoard))
			aliases := []string{"1 " + ada.Name + " 3", "2 " + bob.Name + " 4", "3 " + other.students[0].Name + " 5"}
			assert.Equal(t, aliases, n.rows(arena.Board{Level: "classic"}))
		}
		public, _ := n.contest(other.teacher, ada)
		assert.Equal(t, ada.Name, must(n.Contest(public)).Seats[0].Name)

		require.NoError(t, errors.Join(c.Rename(bob.ID, "Robert"), c.Drop(ada.ID)))
		assert.Equal(t, []string{"1 Robert 4"}, n.rows(own))

		shy := must(n.NewClass(c.teacher, "", true))
		card := must(n.Teach(c.teacher, shy).Add(list("Dee")))[0]
		n.winIn(must(n.SignInWithCard(card.Code)).Player, 2)
		assert.Equal(t, []string{"1 " + card.Alias + " 2"}, n.rows(arena.Board{Level: "classic", Class: shy}))
		code := must(n.NewContest(game.Contest{Host: c.teacher.ID, Class: shy}))
		n.arrive(must(n.Profile(card.Player)).Player)
		contest := must(n.Contest(code))
		assert.Equal(t, card.Alias, contest.NameInRoom(contest.Seats[0]))
	})
}

func studentTools(t arena.Teacher, student int64) []error {
	return []error{
		second(t.NewCard(student)), t.Rename(student, "X"), third(t.StudentTerm(student)), t.Drop(student),
		t.SetExtraTime(student, 50), t.ChangeMark(student, arena.Work{Homework: 1}, nil),
	}
}

func TestATeachersPowerReachesOnlyHerClass(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		c, other, substitute := n.class("Teacher", "Ada"), n.class("Other", "Cy"), n.player("Substitute")
		refused := func(player arena.Player, code string) {
			as := n.Teach(player, c.code)
			for _, err := range append(studentTools(as, c.students[0].ID),
				as.Select(), as.Delete(), second(as.Roster()),
				second(as.Apply(roster.Plan{})), second(as.NewCards(math.MaxInt)), second(as.Teachers()),
				second(as.SetTeacher("Other", true)), as.Unassign(1),
				second(as.Assign(dueAt(easy, n.Now().Add(time.Hour)), false)),
				second(as.Term()), third(as.Report()),
				second(n.NewContest(game.Contest{Host: player.ID, Class: c.code}))) {
				require.ErrorIs(t, err, protocol.ErrNotTheTeacher)
			}
			host := n.Host(player, code, nil)
			for _, err := range []error{
				host.Select(true), host.Delete(), third(host.Games()),
				second(host.Game(c.students[0].ID, 1)), second(host.Register()),
			} {
				require.ErrorIs(t, err, protocol.ErrNotTheHost)
			}
		}
		code, host := n.classContest(c)
		for _, player := range []arena.Player{c.students[0], substitute, other.teacher} {
			refused(player, code)
		}
		n.arrive(c.students[0])
		for _, outsider := range []arena.Player{other.students[0], substitute} {
			for _, err := range studentTools(c.Teacher, outsider.ID) {
				require.ErrorIs(t, err, protocol.ErrStudentGone)
			}
			require.ErrorIs(t, n.Join(outsider, code, ""), protocol.ErrNotInThisClass)
			require.ErrorIs(t, second(host.Reseat(c.students[0].ID, outsider.ID)), protocol.ErrNeedsNoReseat)
		}
		// Whatever a card holder could do, their teacher could do with a new card.
		require.ErrorIs(t, second(c.SetTeacher(other.students[0].Name, true)), protocol.ErrIsCardHolder)
		require.ErrorIs(t, third(arena.Appoint(n.db, c.students[0].Name)), protocol.ErrIsCardHolder)
		require.ErrorIs(t, second(n.NewClass(c.students[0], "", false)), protocol.ErrStudentTeaches)

		must(c.SetTeacher("substitute", true))
		co := n.Teach(substitute, c.code)
		require.NoError(t, n.Host(substitute, code, nil).Select(false))
		profile := must(n.Profile(substitute.ID))
		assert.Equal(t, []string{c.code, code}, []string{profile.Teaches, profile.Hosted})
		assert.True(t, must(n.Contest(code)).HostedBy(substitute.ID))
		require.ErrorIs(t, co.Delete(), protocol.ErrNotTheMaker)
		require.ErrorIs(t, second(co.SetTeacher("Teacher", false)), protocol.ErrIsMaker)
		hers := must(n.NewContest(game.Contest{Host: substitute.ID, Class: c.code}))
		assert.Len(t, must(n.Contests(c.teacher.ID)), 2)

		must(c.SetTeacher("Substitute", false))
		refused(substitute, hers)
		assert.Empty(t, must(n.Profile(substitute.ID)).Hosted)
		assert.Equal(t, []int64{c.teacher.ID}, must(n.Class(c.code)).Teachers)
	})
}

func TestAClassContestTakesInThosePresentAndWaitsForNobodyElse(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n, far := s.open(), s.open()
		c := n.class("Teacher", "Ada", "Bob", "Cy", "Absent")
		ada, bob, cy := c.students[0], c.students[1], c.students[2]
		waiting := far.Subscribe()
		waiting.Identify(bob.ID)
		code, host := n.classContest(c)
		assert.True(t, identity.IsClassCode(code))
		<-waiting.Woken()
		assert.True(t, waiting.PlayerChanged())
		n.arrive(ada)
		far.arrive(bob)
		n.arrive(cy).Close()
		testkit.Eventually(t, "word from the other node", func() bool { return must(host.Register()).Present[bob.ID] })

		must(host.Start(game.Round{Level: easy, Adversary: true}, time.Hour))
		n.playRound(ada, code, 0)
		require.ErrorIs(t, second(host.Game(ada.ID, 1)), protocol.ErrReviewWaits)
		far.playRound(bob, code, 10)
		assert.False(t, must(n.Contest(code)).LastRound().Open)
		assert.Zero(t, must(host.KickIdle(must(host.Idle()))))

		must(host.Start(game.Round{Level: easy, Adversary: true}, time.Hour))
		n.arrive(cy)
		require.NoError(t, n.Leave(bob.ID, code))
		assert.Empty(t, must(n.Profile(bob.ID)).Invited, "he chose to leave")
		n.playRound(ada, code, 0)
		n.playRound(cy, code, 0)
		require.NoError(t, host.Finish())
		assert.Empty(t, must(n.Profile(c.students[3].ID)).Invited)

		var points []string
		term := must(c.Term())
		for _, student := range term.Students {
			earned, ok := term.Contests[0].Grade(student).Points()
			points = append(points, fmt.Sprint(student.Name, " ", earned, " ", ok))
		}
		assert.Equal(t, []string{"Ada 100 true", "Bob 25 true", "Cy 50 true", "Absent 0 false"}, points)
		contest, games, err := host.Games()
		require.NoError(t, err)
		assert.Equal(t, "Ada", contest.Seat(ada.ID).Name)
		assert.Equal(t, []int{2, 1, 2}, []int{len(games[ada.ID]), games[bob.ID][0].Round, games[cy.ID][0].Round})
		assert.Equal(t, games[bob.ID][0].Game, must(n.RoundGame(bob.ID, code, 1)))
		require.ErrorIs(t, second(n.RoundGame(bob.ID, code, 2)), protocol.ErrDidNotPlay)
		assert.Len(t, must(n.Placings(ada.ID))[0].Contest.Seats[0].Results, 2)

		for range 12 {
			n.win(bob, classic, 0)
		}
		n.win(bob, easy, 0)
		_, growth, err := c.Report()
		require.NoError(t, err)
		assert.Equal(t, game.Ignoring, growth[bob.ID].First)
		assert.Equal(t, game.Halving, growth[bob.ID].Latest)
		_, played, err := c.StudentTerm(bob.ID)
		require.NoError(t, err)
		assert.Len(t, played, 1+11+1, "the round, the first and the last ten on classic, and one on easy")
		assert.Equal(t, []string{code, "easy"}, []string{played[0].Contest, played[12].Level.Name})
	})
}

func TestHomeworkAroundItsDueDate(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		c := n.class("Teacher", "Early", "Punctual", "Late", "Quitter", "Second Wind", "Elsewhere")
		early, punctual, late := c.students[0], c.students[1], c.students[2]
		quitter, secondWind, elsewhere := c.students[3], c.students[4], c.students[5]
		giveUp := func(student arena.Player) {
			p := must(n.PlaySolo(student.ID, classic, true))
			must(n.Guess(p, 50))
			require.NoError(t, n.GiveUp(p))
		}
		n.win(early, classic, 0)
		begunBefore := must(n.PlaySolo(punctual.ID, classic, true))
		must(n.Guess(begunBefore, 50))
		require.ErrorIs(t, second(c.Assign(dueAt(classic, n.Now().Add(-time.Minute)), false)), protocol.ErrDueInPast)
		due := must(c.Assign(dueAt(classic, n.Now().Add(time.Hour).Truncate(time.Second)), false))[0].Due

		n.solve(begunBefore, 3)
		giveUp(quitter)
		giveUp(secondWind)
		n.win(elsewhere, easy, 0)
		n.winIn(elsewhere, 1)
		s.setClock(due.Add(-8 * time.Second))
		n.win(punctual, classic, 1) // its last guess falls on the due time itself
		if !s.ownsClock() {
			n.sql(`UPDATE homework SET due = set_at`)
		}
		n.win(punctual, classic, 0)
		n.win(late, classic, 0)
		n.win(late, classic, 2)
		n.win(secondWind, classic, 7)

		homework := must(c.Term()).Homework[0]
		assert.Equal(t, map[int64]game.Mark{
			punctual.ID: {Guesses: 8, Tries: 3}, late.ID: {Guesses: 7, Late: true, Tries: 2}, quitter.ID: {Tries: 1},
			secondWind.ID: {Guesses: 14, Late: true, Tries: 2},
		}, homework.Marks)
		for student, want := range map[int64]string{punctual.ID: "88 true", quitter.ID: "0 true", early.ID: "0 false"} {
			assert.Equal(t, want, fmt.Sprint(homework.Points(student)))
		}
		own := must(n.OwnTerm(t.Context(), late)).Homework[0]
		assert.Equal(t, map[int64]game.Mark{late.ID: homework.Marks[late.ID]}, own.Marks)
		require.ErrorIs(t, second(n.OwnTerm(t.Context(), c.teacher)), protocol.ErrNotAStudent)

		require.NoError(t, c.Unassign(1))
		require.ErrorIs(t, c.Unassign(1), protocol.ErrNoSuchHomework)
		must(c.Assign(dueAt(classic, n.Now().Add(2*time.Hour)), false))
		assert.Empty(t, must(c.Term()).Homework[0].Marks)
	})
}

func TestAClassHolds2000StudentsAddedInOneCommit(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		c := n.class("Teacher")
		require.ErrorIs(t, second(c.Add(longList(2001))), protocol.ErrClassFull)
		var cards []arena.Card
		assert.Zero(t, n.announcements(func() { cards = must(c.Add(longList(2000))) }))
		assert.Equal(t, "Zebediah 2000", must(n.SignInWithCard(cards[1999].Code)).RosterName)
		assert.Len(t, must(c.NewCards(math.MaxInt)), 1999)
		require.NoError(t, c.Delete())
		assert.Equal(t, 1, n.count(`SELECT COUNT(*) FROM players`))
		require.ErrorIs(t, second(n.Class(c.code)), protocol.ErrNoSuchClass)
	})
}

func TestDeletingLeavesNoTraceInTheFiles(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	c, _ := n.class("Teacher"), n.class("Other", "Keptname")
	cards := must(c.Add(longList(360)))
	code := must(n.NewContest(game.Contest{Host: c.teacher.ID, Class: c.code, Title: "Quizzical", Question: "Pet?"}))
	testkit.Together(t, 60, func(i int) {
		assert.NoError(t, n.Join(must(n.SignInWithCard(cards[i*6].Code)).Player, code, fmt.Sprint("private-", i)))
	})
	n.winIn(n.player("Xerxes"), 1)
	erases := func(pattern string, erase func() error) {
		t.Helper()
		traces := regexp.MustCompile(pattern)
		require.NotEmpty(t, traces.FindString(n.files()))
		require.NoError(t, erase())
		require.NoError(t, n.db.RemoveTraces())
		assert.Empty(t, traces.FindAllString(n.files(), 10))
	}
	for _, i := range []int{102, 180, 354} {
		erases(fmt.Sprintf(`zebediah %d\D|00id%04d`, i+1, i+1), func() error { return c.Drop(cards[i].Player) })
	}
	erases("xerxes", func() error { return second(n.Moderate(n.moderator("Boss")).Delete("Xerxes")) })
	erases("private-|quizzical", n.Host(c.teacher, code, nil).Delete)
	erases("zebediah", c.Delete)
	assert.Contains(t, n.files(), "keptname")
}

func dueAt(level game.Level, due time.Time) game.Homework {
	return game.Homework{Level: level, Due: due}
}
