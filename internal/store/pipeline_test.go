package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/store"
	"highlow/internal/testkit"
)

func addPlayers(t *testing.T, db *store.Store, n int) []int64 {
	players := make([]int64, n)
	write(t, db, func(tx *store.Tx) {
		for i := range players {
			players[i] = addPlayer(tx, fmt.Sprint("p", i))
		}
	})
	return players
}

// startAnother reads, decides and writes with no condition, so only locks keep its count right.
func startAnother(player int64) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		p, _ := tx.SoloGame(player, classic, false)
		p.Game, p.Serial = game.New(classic, false), p.Serial+1
		tx.StartSolo(p)
		tx.AnnouncePlayer(player)
		return nil
	}
}

func started(t *testing.T, db *store.Store, player int64) int {
	return read(t, db, func(tx *store.Tx) int { p, _ := tx.SoloGame(player, classic, false); return p.Serial })
}

func TestWritesForOnePlayerTakeTurnsAndLeaveNoGapInTheChanges(t *testing.T) {
	t.Parallel()
	onBothEngines(t, func(t *testing.T, options store.Options) {
		nodes := []*store.Store{open(t, options), open(t, options)}
		players := addPlayers(t, nodes[0], 5)
		before := read(t, nodes[0], (*store.Tx).Revision)
		testkit.Together(t, 60, func(i int) {
			for n := range 10 {
				node, player := nodes[i%2], players[(i+n)%5]
				alone := func(_ int64, write func(*store.Tx) error) error { return node.Write(write) }
				write := []func(int64, func(*store.Tx) error) error{node.WriteFor, node.QuickWriteFor, alone}[i%3]
				assert.NoError(t, write(player, startAnother(player)))
			}
		})
		for _, player := range players {
			assert.Equal(t, 120, started(t, nodes[1], player))
		}
		assert.Equal(t, before+600, read(t, nodes[0], (*store.Tx).Revision))
		changes := read(t, nodes[0], func(tx *store.Tx) []store.Change {
			all, _ := tx.ChangesSince(before)
			return all
		})
		assert.Len(t, changes, 600)
	})
}

func TestWritesForManyPlayersShareTheirRoundTrips(t *testing.T) {
	t.Parallel()
	relay := testkit.NewRelay(t, testkit.PostgresURL(t), nil)
	db := open(t, store.Options{URL: relay.URL})
	players := addPlayers(t, db, 250)
	relay.SetDelay(20 * time.Millisecond)
	before := relay.Trips()
	testkit.Together(t, len(players), func(i int) {
		assert.NoError(t, db.WriteFor(players[i], startAnother(players[i])))
	})
	assert.Less(t, relay.Trips()-before, int64(75), "for 750 statements")
}

// A system that lacks tcp_user_timeout logs a line each time that it is set.
func TestTheNetworksTimeoutsAreSetOnceForEachConnectionThatWrites(t *testing.T) {
	t.Parallel()
	var settings atomic.Int64
	relay := testkit.NewRelay(t, testkit.PostgresURL(t), func() (sent, answered testkit.Tap) {
		sent = func(query []byte) error {
			settings.Add(int64(bytes.Count(query, []byte("tcp_user_timeout"))))
			return nil
		}
		return sent, func([]byte) error { return nil }
	})
	// In this mode, a statement's text is sent each time that it runs.
	db := open(t, store.Options{URL: relay.URL + "&default_query_exec_mode=cache_describe"})
	for _, player := range addPlayers(t, db, 5) {
		change := startAnother(player)
		require.NoError(t, errors.Join(db.Write(change), db.WriteFor(player, change), db.QuickWriteFor(player, change)))
	}
	assert.EqualValues(t, 3, settings.Load())
}

func TestAWriteForAPlayerThatFailsSpoilsNoOtherInItsCommit(t *testing.T) {
	t.Parallel()
	onBothEngines(t, func(t *testing.T, options store.Options) {
		db := open(t, options)
		players := addPlayers(t, db, 80)
		before := read(t, db, (*store.Tx).Revision)
		failures := map[int]string{0: "refused", 1: "changed my mind", 2: "(?i)foreign key", 3: "a bug", 4: "a bug"}
		write(t, db, func(tx *store.Tx) {
			tx.SaveRecords(store.Play{Game: game.New(classic, false), Player: players[0]})
		})
		testkit.Together(t, len(players), func(i int) {
			err := db.WriteFor(players[i], func(tx *store.Tx) error {
				if i%10 == 0 {
					return errors.New("refused")
				}
				_ = startAnother(players[i])(tx)
				switch i % 10 {
				case 1:
					return errors.New("changed my mind")
				case 2:
					tx.RememberKey("key", 404) // no such player
				case 3:
					panic("a bug")
				case 4:
					tx.Records(func(store.Board, game.Record) { panic("a bug") })
				}
				return nil
			})
			if failure, fails := failures[i%10]; fails {
				assert.Regexp(t, failure, err, i)
				assert.Zero(t, started(t, db, players[i]), i)
			} else {
				assert.NoError(t, err, i)
				assert.Equal(t, 1, started(t, db, players[i]), i)
			}
		})
		assert.Equal(t, before+1+40, read(t, db, (*store.Tx).Revision), "only what was kept is announced")
	})
}

// stall stops a write for a player in the middle of its transaction. Resuming it gives its error.
func stall(t *testing.T, db *store.Store, player int64) (resume func() error) {
	stalled, resumed, ended := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		ended <- db.WriteFor(player, func(tx *store.Tx) error {
			_ = startAnother(player)(tx)
			close(stalled)
			<-resumed
			return nil
		})
	}()
	<-stalled
	resume = sync.OnceValue(func() error { close(resumed); return <-ended })
	t.Cleanup(func() { _ = resume() })
	return resume
}

func TestAWriteForOnePlayerHoldsUpNoOtherPlayer(t *testing.T) {
	t.Parallel()
	options := store.Options{URL: testkit.PostgresURL(t)}
	here, there := open(t, options), open(t, options)
	players := addPlayers(t, here, 2)
	resume := stall(t, here, players[0])
	require.NoError(t, here.QuickWriteFor(players[1], startAnother(players[1])))
	require.NoError(t, there.WriteFor(players[1], startAnother(players[1])))
	require.NoError(t, resume(), "it was still open")
}

func TestAFrozenNodeLosesItsLocks(t *testing.T) {
	t.Parallel()
	options := store.Options{URL: testkit.PostgresURL(t)}
	frozen, other := open(t, options), open(t, options)
	player := addPlayers(t, frozen, 1)[0]
	resume := stall(t, frozen, player)
	require.NoError(t, other.WriteBulk(startAnother(player)))
	require.Error(t, resume())
	require.NoError(t, frozen.WriteFor(player, startAnother(player)))
	assert.Equal(t, 2, started(t, other, player))
}
