package arena_test

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

func TestAClassThatArrivesAtOnceSharesItsRoundTrips(t *testing.T) {
	t.Parallel()
	s := onPostgres(t)
	relay := testkit.NewRelay(t, s.options.URL, nil)
	s.options.URL = relay.URL
	n := s.open()
	code, _ := n.contest(n.player("Teacher"))
	relay.SetDelay(10 * time.Millisecond)
	before := relay.Trips()
	testkit.Together(t, 150, func(i int) {
		student := n.player(fmt.Sprint("Student ", i))
		assert.NoError(t, n.Join(student, code, ""))
		assert.Equal(t, code, must(n.Profile(student.ID)).Joined)
	})
	assert.Less(t, relay.Trips()-before, int64(4*150), "alone, a student takes more than 20")
	assert.Len(t, must(n.Contest(code)).Seats, 150)
}

func TestArrivalsOnTwoNodesShareNoNameNumberOrAlias(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *site) {
		nodes := []*node{s.open(), s.open()}
		code, _ := nodes[0].contest(nodes[0].player("Teacher"))
		var taken atomic.Int64
		testkit.Together(t, 240, func(i int) {
			n, playerCode := nodes[i%2], identity.NewPlayerCode()
			spelling := []string{"Yıldız %d", "YILDIZ %d", "yıldız %d"}[i%3] // two stored keys for one name
			name := fmt.Sprintf(spelling, i/3)
			student, err := n.Claim(name, playerCode, false)
			if err != nil {
				assert.ErrorIs(t, err, protocol.ErrNameTaken)
				taken.Add(1)
				return
			}
			assert.NoError(t, second(n.SignIn(name, playerCode)))
			assert.NoError(t, n.Join(student, code, ""))
		})
		assert.EqualValues(t, 160, taken.Load())
		assert.Equal(t, 80, s.count(`SELECT COUNT(DISTINCT alias) FROM seats`))
		assert.Equal(t, 80, s.count(`SELECT MAX(number) FROM seats`))
	})
}

func TestArrivalsTakeNoMoreThanTheLastSeats(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes 10,000 players")
	}
	t.Parallel()
	n := onPostgres(t).open()
	code, _ := n.contest(n.player("Teacher"))
	crowd := n.crowd(10_020)
	n.seatCrowd(code, crowd[:9990])
	var seated atomic.Int64
	testkit.Together(t, 30, func(i int) {
		err := n.Join(arena.Player{ID: crowd[9990+i]}, code, "")
		if err == nil {
			seated.Add(1)
		} else {
			assert.ErrorIs(t, err, protocol.ErrContestFull)
		}
	})
	assert.EqualValues(t, 10, seated.Load())
}

func TestGuessesGoOnWhileAnArrivalIsBeingSaved(t *testing.T) {
	t.Parallel()
	n := onPostgres(t).open()
	ada := n.player("Ada")
	code, host := n.contest(ada, ada)
	round := must(host.Start(game.Round{Level: hard, Adversary: true}, time.Hour))
	err := n.db.WriteArrival(store.Arrival{Name: "bob"}, func(tx *store.Tx) error {
		tx.AddPlayer("Bob", "code", false)
		return second(n.Guess(arena.FreshEntry(ada.ID, code, round), 7))
	})
	require.NoError(t, err)
}
