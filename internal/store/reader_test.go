package store_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/store"
	"highlow/internal/testkit"
)

func TestLongReadsHoldUpNoShortOneAndAreDroppedWithTheirAsker(t *testing.T) {
	t.Parallel()
	onBothEngines(t, func(t *testing.T, options store.Options) {
		db := open(t, options)
		const askers = 8
		begun, resume := make(chan struct{}, askers), make(chan struct{})
		asker, leave := context.WithCancel(t.Context())
		ended := make(chan error, askers)
		var reads sync.WaitGroup
		defer reads.Wait()
		defer close(resume)
		for range askers {
			reads.Go(func() {
				ended <- db.ReadLong(asker, func(*store.Tx) error {
					begun <- struct{}{}
					<-resume
					return nil
				})
			})
		}
		<-begun
		assert.False(t, exists(t, db, "ada"))
		leave()
		for range askers - 2 { // two at most had begun
			assert.ErrorIs(t, <-ended, context.Canceled)
		}
	})
}

func TestReadsShareTheirRoundTripsAndFailAlone(t *testing.T) {
	t.Parallel()
	relay := testkit.NewRelay(t, testkit.PostgresURL(t), nil)
	db := open(t, store.Options{URL: relay.URL})
	players := addPlayers(t, db, 200)
	relay.SetDelay(10 * time.Millisecond)
	before := relay.Trips()
	testkit.Together(t, len(players), func(i int) {
		var found store.Player
		err := db.Read(func(tx *store.Tx) error {
			if i == 100 {
				tx.Class("\x00") // which PostgreSQL refuses as text
			}
			tx.Revision()
			found, _ = tx.Player(players[i])
			return nil
		})
		if i == 100 {
			assert.Error(t, err)
		} else if assert.NoError(t, err) {
			assert.Equal(t, fmt.Sprint("p", i), found.Name)
		}
	})
	assert.Less(t, relay.Trips()-before, int64(100), "for 400 statements")
}

func TestADefaultPoolInSessionModeHoldsFourProcessesAndNamesItsLimit(t *testing.T) {
	t.Parallel()
	pooled := testkit.PgBouncer(t, testkit.PostgresURL(t), "pool_mode = session", "default_pool_size = 20")
	options := store.Options{URL: pooled}
	for range 3 {
		open(t, options)
	}
	require.NoError(t, store.Backup(options, t.TempDir()+"/backup.db"))
	open(t, options)
	_, err := store.Open(store.Options{URL: pooled + "&connect_timeout=1"})
	require.ErrorContains(t, err, "default_pool_size must allow 5 connections")
}
