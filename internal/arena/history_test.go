package arena_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
)

// growthFromGames works out what a report should say from each student's own list of games.
func growthFromGames(t *testing.T, c class) map[int64]game.Growth {
	all := map[int64]game.Growth{}
	for _, student := range c.students {
		_, games, err := c.StudentTerm(student.ID)
		require.NoError(t, err)
		for _, played := range games {
			all[student.ID] = all[student.ID].With(played)
		}
	}
	return all
}

func TestARepeatedReportFollowsEveryChangeToTheGames(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		n, other, random := s.open(), s.open(), rand.New(rand.NewPCG(24, 1))
		c := n.class("Teacher", "Ada", "Bob", "Cy", "Di")
		code, host := other.classContest(c)
		games := 0
		for range 120 { // some steps may be refused
			student := c.students[random.IntN(4)]
			switch random.IntN(16) {
			case 0:
				code, host = other.classContest(c)
			case 1:
				require.NoError(t, host.Delete())
				code, host = other.classContest(c)
			case 2, 3:
				_ = host.End()
			case 4:
				require.Error(t, second(host.Reseat(student.ID, c.students[random.IntN(4)].ID)))
			default:
				_, _ = host.Start(game.Round{Level: classic, Adversary: true}, time.Hour)
				require.NoError(t, other.Join(student, code, ""))
				p := must(other.Entry(student.ID, code, must(other.Contest(code)).LastRound()))
				for guesses := random.IntN(12); guesses > 0 && p.Status == game.Open; guesses-- {
					s.advance(time.Second)
					if _, err := other.Guess(p, middle(p.Game)); err != nil {
						break
					}
				}
			}
			_, growth, err := c.Report()
			require.NoError(t, err)
			want := growthFromGames(t, c)
			for _, student := range c.students {
				require.Equal(t, fmt.Sprint(want[student.ID]), fmt.Sprint(growth[student.ID]))
				games += growth[student.ID].Played
			}
		}
		assert.Greater(t, games, 200)
	})
}

func TestAReportReadsAClosedRoundOnceAndStopsWithItsAsker(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	c := n.class("Teacher", "Ada")
	ada := c.students[0]
	code, host := n.classContest(c)
	require.NoError(t, n.Join(ada, code, ""))
	must(n.Subscribe().Enter(arena.Seated, code))
	must(host.Start(game.Round{Level: easy, Adversary: true}, time.Hour))
	require.NoError(t, n.Join(ada, code, ""))
	n.playRound(ada, code, 0)
	require.NoError(t, host.Finish())

	gone, leave := context.WithCancel(t.Context())
	leave()
	require.ErrorIs(t, third(c.WithContext(gone).Report()), context.Canceled)
	require.ErrorIs(t, second(c.WithContext(gone).Term()), context.Canceled)
	require.ErrorIs(t, third(host.WithContext(gone).Games()), context.Canceled)

	for range 2 {
		_, growth, err := c.Report()
		require.NoError(t, err)
		assert.Equal(t, game.Halving, growth[ada.ID].Latest)
		n.sql(`UPDATE entries SET guesses = 'unreadable'`)
	}
}
