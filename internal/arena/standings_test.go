package arena_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
)

func TestOnlyAChangeToTheStandingsBetweenRoundsWakesTheOtherPlayers(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	ada, bob := n.player("Ada"), n.player("Bob")
	code, host := n.contest(n.player("Host"), ada, bob)
	subscription := n.Subscribe()
	defer subscription.Close()
	subscription.Identify(bob.ID)
	must(subscription.Enter(arena.Seated, code))
	woken := func() bool {
		must(n.Contest(code)) // which waits for the follower
		select {
		case <-subscription.Woken():
			return true
		default:
			return false
		}
	}

	must(host.Start(game.Round{Level: classic, Adversary: true}, time.Hour))
	woken()
	n.playRound(ada, code, 0)
	assert.False(t, woken(), "by a move")
	n.playRound(bob, code, 0)
	woken()
	require.NoError(t, n.Leave(ada.ID, code))
	assert.False(t, woken(), "by one who leaves, and stays in the standings")
	require.NoError(t, host.Amend(ada.ID, "", "Lovelace"))
	assert.True(t, woken(), "by a new name")
	require.NoError(t, host.Amend(ada.ID, game.Kicked, ""))
	assert.True(t, woken(), "by a kick")
}
