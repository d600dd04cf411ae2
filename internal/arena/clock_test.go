package arena_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/arena"
)

func TestAClockThatJumpsAheadAndComesBackLeavesNoMark(t *testing.T) {
	t.Parallel()
	n := onSQLite(t).open()
	boss, ada, bob := n.moderator("Boss"), n.player("Ada"), n.player("Bob")
	today := arena.Board{Level: "classic", Period: arena.Today}
	week := arena.Board{Level: "classic", Period: arena.Week}
	n.winIn(ada, 3)

	const jump = 20 * 24 * time.Hour
	n.advance(jump)
	require.Empty(t, n.rows(week))
	n.winIn(bob, 1)
	n.player("Early")
	n.advance(-jump)
	assert.Equal(t, []string{"1 Ada 3"}, n.rows(today))
	assert.Equal(t, []string{"1 Ada 3"}, n.rows(week))
	n.winIn(bob, 5)
	assert.Equal(t, []string{"1 Ada 3", "2 Bob 5"}, n.rows(today))

	assert.WithinDuration(t, n.Now(), n.player("Later").CreatedAt, time.Minute)
	assert.WithinDuration(t, n.Now(), n.class("Teacher", "Sam").students[0].CreatedAt, time.Minute)
	n.advance(time.Hour)
	require.NoError(t, n.CatchUp())
	sweep := must(n.Moderate(boss).PlanSweep(n.Now().Add(-time.Minute)))
	assert.Equal(t, 1, sweep.Names, "the one name from the future")
}
