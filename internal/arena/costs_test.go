package arena_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/testkit"
)

const insertRounds = `INSERT INTO rounds
	(contest, number, level, adversary, practice, hints, void, open, started_at, deadline) `

// manyContests gives a host contests called C1, C2 and so on, and loads them all. With a
// deadline, each has an open round.
func (n *node) manyContests(host arena.Player, count int, deadline time.Time) {
	n.sql(numbers(count)+`INSERT INTO contests
		(code, title, host, question, aliases, bots, locked, finished, created_at, hosted_at)
		SELECT 'C' || i, '', %d, '', FALSE, FALSE, FALSE, FALSE, i, i FROM n`, host.ID)
	if !deadline.IsZero() {
		n.sql(numbers(count)+insertRounds+`SELECT 'C' || i, 1, 'easy', TRUE, FALSE, FALSE, FALSE, TRUE, 0, %d FROM n`,
			deadline.UnixMicro())
	}
	const loaders = 50
	testkit.Together(n, loaders, func(first int) {
		for i := first + 1; i <= count; i += loaders {
			must(n.Contest(fmt.Sprint("C", i)))
		}
	})
}

// largeContest has had so many rounds, played by every seat. All are in the middle of the last.
func (n *node) largeContest(seats, rounds int) (string, arena.Host) {
	code, host := n.contest(n.player("Host"))
	n.seatCrowd(code, n.crowd(seats))
	n.sql(numbers(rounds)+insertRounds+`SELECT '%s', i, 'easy', TRUE, FALSE, FALSE, FALSE, i = %d, 0, %d FROM n`,
		code, rounds, n.Now().Add(time.Hour).UnixMicro())
	n.sql(`INSERT INTO entries (contest, player, round, secret, guesses, answers, status, moved_at)
		SELECT s.contest, s.player, r.number, 7, '499 249 124 61 30 14 6 10 8 7', 'llllllhllc',
		CASE WHEN r.open THEN 'open' ELSE 'solved' END, %d
		FROM seats s JOIN rounds r ON r.contest = s.contest ORDER BY s.player, r.number`, n.Now().UnixMicro())
	return code, host
}

func (n *node) commits(action func()) int {
	before := n.Counters().Commits
	action()
	return int(n.Counters().Commits - before)
}

func TestAPlayersOldestConnectionMakesWay(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada := n.player("Ada")
	var all []*arena.Subscription
	for range arena.MaxConnections + 2 {
		all = append(all, n.Subscribe())
		all[len(all)-1].Identify(ada.ID)
	}
	<-all[1].Woken()
	all[0].Close()
	all[5].Close()
	n.Subscribe().Identify(ada.ID)
	for i, subscription := range all {
		assert.Equal(t, i < 2, subscription.Displaced(), i)
	}
	must(n.Moderate(n.moderator("Boss")).Delete("Ada"))
	assert.True(t, all[2].PlayerChanged())
}

func TestOnePlayerHasOnlySoManyContestsAndClasses(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada := n.player("Ada")
	n.manyContests(ada, 999, time.Time{})
	_, host := n.contest(ada)
	require.ErrorIs(t, second(n.NewContest(game.Contest{Host: ada.ID})), protocol.ErrHostsTooMany)
	require.NoError(t, host.Delete())
	n.contest(ada)

	n.sql(numbers(99)+`INSERT INTO classes (code, title, maker, aliases, headings, created_at)
		SELECT 'K' || i, '', %d, FALSE, '[]', i FROM n`, ada.ID)
	must(n.NewClass(ada, "", false))
	require.ErrorIs(t, second(n.NewClass(ada, "", false)), protocol.ErrTooManyClasses)
}

func TestAKickMakesRoomInAFullContest(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada, bob := n.player("Ada"), n.player("Bob")
	code, host := n.contest(ada)
	crowd := n.crowd(9999)
	n.seatCrowd(code, crowd)
	require.NoError(t, errors.Join(n.Join(ada, code, ""), n.Leave(ada.ID, code), n.Join(ada, code, "")))
	require.ErrorIs(t, n.Join(bob, code, ""), protocol.ErrContestFull)
	must(host.Kick(crowd[:1]))
	require.NoError(t, n.Join(bob, code, ""))
}

func TestAWrongCodeLeavesNoRoom(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	require.ErrorIs(t, second(n.Contest("CCCCCC")), protocol.ErrNoSuchContest)
	require.ErrorIs(t, second(n.Subscribe().Enter(arena.Watching, "CCCCCCCCCC")), protocol.ErrNoSuchContest)
	assert.Zero(t, n.Rooms())
}

func TestDeadlinesAtOneMomentShareCommits(t *testing.T) {
	t.Parallel()
	s := onSQLite(t)
	n := s.open()
	n.manyContests(n.player("Ada"), 320, n.Now().Add(time.Minute))
	commits := n.commits(func() {
		s.advance(time.Hour)
		testkit.Eventually(t, "every round's closing", func() bool {
			return n.count(`SELECT COUNT(*) FROM rounds WHERE open`) == 0
		})
	})
	assert.InDelta(t, 320/32, commits, 4, "neither one each, nor one long one")
}

func TestALargeContestIsClosedAndDeletedInShortSteps(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n := s.open()
		code, host := n.largeContest(300, 70)
		player := must(n.Contest(code)).Seats[0].Player
		n.sql(`UPDATE entries SET answers = answers || answers WHERE round = 1`)
		require.NoError(t, host.End())
		results := must(n.Contest(code)).Seat(player).Results
		assert.Equal(t, game.OutOfTime, results[69].Status)
		assert.Equal(t, 10, results[0].Guesses, "closed rounds are not read again")

		assert.Greater(t, n.commits(func() { require.NoError(t, host.Delete()) }), 10)
		assert.Zero(t, n.count(`SELECT COUNT(*) FROM entries`))
		require.ErrorIs(t, second(n.Contest(code)), protocol.ErrNoSuchContest)
	})
}

// announced leaves out a game in progress, whose guesses wake nobody.
func announced(seat game.Seat) string {
	inProgress := func(r game.Result) bool { return r.Status == game.Open }
	seat.Results = slices.DeleteFunc(slices.Clone(seat.Results), inProgress)
	return fmt.Sprint(seat)
}

func TestAFloodOfChangesIsReadOnlyForContestsThatSomebodyIsIn(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	n.manyContests(n.player("Ada"), 200, time.Time{})
	watching := n.Subscribe()
	must(watching.Enter(arena.Watching, "C1"))
	must(n.Moderate(n.moderator("Boss")).Rename("Ada", "Lovelace"))
	assert.Equal(t, 1, n.FollowedRooms())
	assert.Equal(t, "Lovelace", watching.Contest(arena.Watching).HostName)
	assert.Equal(t, "Lovelace", must(n.Contest("C2")).HostName)
}

func TestASnapshotThatIsKeptUpEqualsTheDatabase(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n, follower, random := s.open(), s.open(), rand.New(rand.NewPCG(15, 1))
		var players []arena.Player
		for i := range 5 {
			players = append(players, n.player(fmt.Sprint("Player ", i)))
		}
		code, host := n.contest(players[0], players[:3]...)
		compared := 0
		for range 150 { // most steps may be refused
			player, other := players[random.IntN(5)], players[random.IntN(5)]
			switch random.IntN(12) {
			case 0, 1:
				_ = n.Join(player, code, "")
			case 2:
				_, _ = host.Start(game.Round{Level: classic}, time.Hour)
			case 3:
				_ = host.End()
			case 4:
				_, _ = host.Kick([]int64{player.ID, other.ID})
				_ = host.Amend(player.ID, game.Seated, "")
			case 5:
				_, _ = host.Reseat(player.ID, other.ID)
			case 6, 7:
				kept := must(follower.Contest(code)).Contest
				exported, err := arena.Export(n.db, code)
				stored := exported.Contest
				require.NoError(t, err)
				require.Equal(t, stored.Rounds, kept.Rounds)
				require.Len(t, kept.Seats, len(stored.Seats))
				for i, seat := range stored.Seats {
					require.Equal(t, announced(*seat), announced(*kept.Seats[i]))
					compared += len(seat.Results)
				}
			default:
				p := must(n.Entry(player.ID, code, must(n.Contest(code)).LastRound()))
				if p.Round > 0 {
					_, _ = n.Guess(p, p.Secret+random.Int64N(2))
				}
			}
		}
		assert.Greater(t, compared, 50)
	})
}
