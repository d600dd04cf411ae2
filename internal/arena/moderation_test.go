package arena_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

func second[T any](_ T, err error) error { return err }

func third[A, B any](_ A, _ B, err error) error { return err }

func playerTools(m arena.Moderation, name string) []error {
	return []error{
		second(m.Find(name)), second(m.Hide(name)), second(m.Show(name)), second(m.Rename(name, "Other")),
		third(m.NewCode(name)), second(m.Delete(name)),
	}
}

func TestOnlyAModeratorModeratesAndNotAnother(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		assert.False(t, must(n.HasModerator()))
		ada, boss, former := n.player("Ada"), n.moderator("Boss"), n.moderator("Former")
		assert.True(t, must(n.HasModerator()))
		for _, err := range playerTools(n.Moderate(former), "Boss") {
			require.ErrorIs(t, err, protocol.ErrIsModerator)
		}
		must(arena.Dismiss(n.db, "former"))
		code, _ := n.contest(boss)
		for _, player := range []arena.Player{ada, former} {
			m := n.Moderate(player)
			_, _, namesErr := m.Names(5)
			for _, err := range append(playerTools(m, "Ada"),
				m.Reset(easy), namesErr, second(m.Search("Ada", 5)), second(m.Overview()), second(m.Log(5)),
				second(m.PlanSweep(n.Now())), second(m.Sweep(store.Sweep{})),
				second(m.LastSweep()), second(m.UndoSweep(store.PastSweep{}))) {
				require.ErrorIs(t, err, protocol.ErrNotModerator)
			}
			require.ErrorIs(t, n.Host(player, code, nil).Delete(), protocol.ErrNotTheHost)
		}
		assert.True(t, must(n.Contest(code)).HostModerator)

		m := n.Moderate(boss)
		adas, _ := n.contest(ada)
		class := must(n.NewClass(ada, "Maths", false))
		overview := must(m.Overview())
		assert.Equal(t, "Ada", overview.Contests[0].Host)
		assert.Equal(t, "Boss", overview.Contests[1].Host)
		assert.Equal(t, "Maths", overview.Classes[0].Title)
		require.ErrorIs(t, n.Host(boss, adas, nil).Finish(), protocol.ErrNotTheHost)
		require.ErrorIs(t, second(n.Teach(boss, class).Roster()), protocol.ErrNotTheTeacher)
		require.NoError(t, errors.Join(n.Host(boss, adas, nil).Delete(), n.Teach(boss, class).Delete()))
		require.NoError(t, errors.Join(second(m.Hide("ADA")), second(m.Delete("Former"))))
		var log []string
		for _, e := range must(m.Log(5)) {
			log = append(log, fmt.Sprintf("%t|%s|%s|%s|%s", e.Operator, e.By, e.Action, e.Player, e.Detail))
		}
		assert.Equal(t, []string{
			"false|Boss|delete||",
			"false|Boss|hide|Ada|",
			"false|Boss|class delete|Ada|" + class,
			"false|Boss|contest delete|Ada|" + adas,
			"true||moderator remove||",
		}, log)
	})
}

func TestAYesReachesNobodyWhoTookTheNameSince(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		ada, shown := n.player("Ada"), n.player("Mr Chen")
		code, host := n.contest(ada, ada)
		must(arena.Operate(n.db).Delete("Mr Chen"))
		impostor := n.player("Mr Chen")
		require.ErrorIs(t, arena.Promote(n.db, shown), protocol.ErrStale)
		require.ErrorIs(t, second(host.Reseat(ada.ID, shown.ID)), protocol.ErrSeatVacated)
		assert.False(t, must(n.HasModerator()))
		assert.Nil(t, must(n.Contest(code)).Seat(impostor.ID))
	})
}

func TestThePolicySaysWhoHostsAndWhoSignsUp(t *testing.T) {
	t.Parallel()
	s := onSQLite(t)
	n := s.open()
	ada := n.player("Ada")
	s.policy = arena.Policy{ModeratorsHost: true, CardsOnly: true}
	n = n.restart()
	require.ErrorIs(t, second(n.NewContest(game.Contest{Host: ada.ID})), protocol.ErrModeratorsHost)
	require.ErrorIs(t, second(n.NewClass(ada, "", false)), protocol.ErrModeratorsHost)
	require.ErrorIs(t, second(n.Claim("Bob", "code", false)), protocol.ErrCardsOnly)
	require.ErrorIs(t, second(n.Claim("ADA", "code", false)), protocol.ErrNameTaken)

	_, code, err := arena.Appoint(n.db, "Boss")
	require.NoError(t, err)
	boss := must(n.SignIn("Boss", code)).Player
	n.contest(boss)
	cards := must(n.Teach(boss, must(n.NewClass(boss, "", false))).Add(list("Sam")))
	assert.Equal(t, "Sam", must(n.SignInWithCard(cards[0].Code)).RosterName)
}

func TestAFlaggedNamePlaysUnderAnAliasUntilSomebodyDealsWithIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		rude, hassan, m := n.player("Shithead"), n.player("Hassan"), n.Moderate(n.moderator("Boss"))
		alias, board := rude.PublicName(), arena.Board{Level: "classic"}
		require.NotEqual(t, rude.Name, alias)
		n.winIn(rude, 1)
		n.winIn(hassan, 2)
		renamed, renaming := n.contest(hassan, rude, hassan)
		own := must(n.NewContest(game.Contest{Host: rude.ID, Title: "Fuck maths"}))
		require.NoError(t, errors.Join(n.Join(rude, own, ""), renaming.Amend(rude.ID, "", "Sam")))

		for _, n := range []*node{n, s.open()} {
			assert.Equal(t, []string{"1 " + alias + " 1", "2 Hassan 2"}, n.rows(board))
			c := must(n.Contest(own))
			assert.Empty(t, c.PublicTitle())
			assert.Equal(t, alias, c.HostName)
			assert.Equal(t, c.Seats[0].Alias, c.NameInRoom(c.Seats[0]))
			c = must(n.Contest(renamed))
			assert.Equal(t, "Sam", c.NameInRoom(c.Seat(rude.ID)))
		}
		names, _, err := m.Names(2)
		require.NoError(t, err)
		assert.Equal(t, []string{"Shithead", "Boss"}, []string{names[0].Name, names[1].Name})

		must(m.Show("shithead"))
		c := must(n.Contest(own))
		assert.Equal(t, []string{"Shithead", "Shithead"}, []string{c.HostName, c.NameInRoom(c.Seats[0])})
		assert.Equal(t, "1 Shithead 1", s.open().rows(board)[0])
		must(m.Rename("Hassan", "Asshole"))
		assert.Equal(t, "2 "+identity.AliasOf(hassan.ID)+" 2", n.rows(board)[1])
	})
}

func TestARenameKeepsSeatNamesApart(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada, bob := n.player("Ada"), n.player("Bob")
	code, host := n.contest(ada, ada, bob)
	require.NoError(t, host.Amend(ada.ID, "", "Sam"))
	require.ErrorIs(t, second(arena.Operate(n.db).Rename("Bob", "ADA")), protocol.ErrNewNameTaken)
	must(arena.Operate(n.db).Rename("Bob", "sam"))
	assert.Equal(t, "sam 2", must(n.Contest(code)).Seat(bob.ID).Name)
}

func TestOneSweepHides5000NamesAndSparesTheRest(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		early := n.player("Early")
		n.winIn(early, 5)
		code, _ := n.contest(early, early)
		s.advance(time.Minute)
		crowd := n.crowd(5000)
		n.seatCrowd(code, crowd[:10])
		boss := n.moderator("Boss")
		class := n.Teach(boss, must(n.NewClass(boss, "", false)))
		cards := must(class.Add(list("Sam")))
		student := must(n.SignInWithCard(cards[0].Code)).Player
		n.winIn(boss, 6)
		n.winIn(student, 7)
		n = n.restart()
		other, m, since, board := s.open(), n.Moderate(boss), time.UnixMicro(crowd[0]), arena.Board{Level: "classic"}
		must(m.Hide("Junk 1"))
		must(other.Contest(code))
		require.ErrorIs(t, second(m.PlanSweep(since.Add(-2*arena.MaxSweep))), protocol.ErrSweepTooLong)

		plan := must(m.PlanSweep(since))
		assert.Equal(t, 4999, plan.Names)
		assert.Equal(t, 1, n.announcements(func() { assert.Equal(t, 4999, must(m.Sweep(plan))) }))
		assert.Equal(t, []string{"1 Early 5", "2 Boss 6", "3 " + student.Name + " 7"}, other.rows(board))
		assert.True(t, must(other.Contest(code)).Seat(crowd[5]).Hidden)

		must(m.Hide("Junk 2"))
		assert.Equal(t, 4998, must(m.UndoSweep(must(m.LastSweep()))), "names hidden by hand stay hidden")
		require.NoError(t, other.CatchUp())
		assert.Equal(t, 5001, other.Board(board, 0, 0).Players)
		assert.False(t, must(other.Contest(code)).Seat(crowd[5]).Hidden)
		require.ErrorIs(t, second(m.LastSweep()), protocol.ErrNoSweep)
	})
}

func TestOneKickTakes5000SeatsAndSparesTheRest(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		ada, bob, idle := n.player("Ada"), n.player("Bob"), n.player("Idle")
		code, host := n.contest(n.player("Teacher"), ada, bob, idle)
		crowd := n.crowd(5000)
		n.seatCrowd(code, crowd)
		must(host.Start(game.Round{Level: classic, Adversary: true}, time.Hour))
		n.playRound(ada, code, 0)
		playing := must(n.Entry(bob.ID, code, must(n.Contest(code)).LastRound()))
		must(n.Guess(playing, 50))

		assert.Equal(t, 1, n.announcements(func() { assert.Equal(t, 5000, must(host.Kick(crowd))) }))
		assert.Zero(t, must(host.Kick(crowd)))
		assert.Equal(t, 1, must(host.KickIdle(must(host.Idle()))))
		require.ErrorIs(t, n.Join(idle, code, ""), protocol.ErrKicked)
		n.solve(playing, 0)
		c := must(n.Contest(code))
		assert.False(t, c.LastRound().Open, "the round waits for no kicked seat")
		assert.Len(t, c.Overall().Rows, 2)
	})
}
