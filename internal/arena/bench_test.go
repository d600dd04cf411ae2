package arena_test

import (
	"errors"
	"math"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/testkit"
)

// These time one large action each. Run them with -benchtime 1x.

func benchBothEngines(b *testing.B, run func(b *testing.B, n *node)) {
	b.Run("SQLite", func(b *testing.B) { run(b, onSQLite(b).open()) })
	b.Run("PostgreSQL", func(b *testing.B) { run(b, onPostgres(b).open()) })
}

// beside returns a function that times an action, and the longest that another teacher
// waits meanwhile for a change to her contest to be saved and shown.
func (n *node) beside(b *testing.B) func(name string, action func()) {
	code, host := n.contest(n.player("Bystander"))
	must(n.Contest(code))
	return func(name string, action func()) {
		var longest time.Duration
		var bystander sync.WaitGroup
		ticker, done := time.NewTicker(5*time.Millisecond), make(chan struct{})
		defer ticker.Stop()
		bystander.Go(func() {
			for {
				select {
				case <-done:
					return
				case <-ticker.C:
				}
				began := time.Now()
				if err := host.Lock(true); err != nil {
					b.Error(err)
				}
				longest = max(longest, time.Since(began))
			}
		})
		began := time.Now()
		action()
		b.ReportMetric(float64(time.Since(began).Milliseconds()), name+"-ms")
		close(done)
		bystander.Wait()
		b.ReportMetric(float64(longest.Milliseconds()), name+"-wait-ms")
		b.ReportMetric(0, "ns/op")
	}
}

func BenchmarkLargeContest(b *testing.B) {
	benchBothEngines(b, func(b *testing.B, n *node) {
		code, host := n.largeContest(3000, 100)
		measure := n.beside(b)
		measure("load", func() { must(n.Contest(code)) })
		measure("close", func() { require.NoError(b, host.End()) })
		measure("delete", func() { require.NoError(b, host.Delete()) })
	})
}

func BenchmarkDeadlines(b *testing.B) {
	benchBothEngines(b, func(b *testing.B, n *node) {
		deadline := n.Now().Add(50 * time.Second)
		n.manyContests(n.player("Ada"), 10_000, deadline)
		require.Equal(b, 10_000, n.count(`SELECT COUNT(*) FROM rounds WHERE open`))
		measure := n.beside(b)
		n.setClock(deadline)
		testkit.Eventually(b, "the deadline", func() bool { return !n.Now().Before(deadline) })
		measure("close", func() {
			testkit.Eventually(b, "every closing", func() bool {
				return n.count(`SELECT COUNT(*) FROM (SELECT 1 FROM rounds WHERE open LIMIT 1) AS r`) == 0
			})
		})
	})
}

// Each connection that is not displaced does what a session does when its player changes.
func BenchmarkJoinAndLeave(b *testing.B) {
	benchBothEngines(b, func(b *testing.B, n *node) {
		ada := n.player("Ada")
		n.manyContests(ada, 2000, time.Time{})
		var connections []*arena.Subscription
		for range 2000 {
			connections = append(connections, n.Subscribe())
			connections[len(connections)-1].Identify(ada.ID)
		}
		follow := func() {
			testkit.Together(b, len(connections), func(i int) {
				if c := connections[i]; c.PlayerChanged() {
					if joined := must(n.Profile(ada.ID)).Joined; joined != "" {
						must(c.Enter(arena.Seated, joined))
					}
				}
			})
		}
		n.beside(b)("100-lines", func() {
			for range 50 {
				require.NoError(b, n.Join(ada, "C1", ""))
				follow()
				require.NoError(b, n.Leave(ada.ID, "C1"))
				follow()
			}
		})
	})
}

func BenchmarkJunk(b *testing.B) {
	benchBothEngines(b, func(b *testing.B, n *node) {
		boss := n.moderator("Boss")
		code, host := n.contest(boss)
		crowd := n.crowd(5000)
		n.seatCrowd(code, crowd)
		must(host.Start(game.Round{Level: easy}, time.Hour))
		require.NoError(b, errors.Join(host.End(), second(n.Contest(code))))
		measure := n.beside(b)
		moderator := n.Moderate(boss)
		measure("sweep", func() { must(moderator.Sweep(must(moderator.PlanSweep(time.UnixMicro(crowd[0]))))) })
		measure("kick", func() { must(host.KickIdle(must(host.Idle()))) })
	})
}

func BenchmarkRoster(b *testing.B) {
	benchBothEngines(b, func(b *testing.B, n *node) {
		c, measure, students := n.class("Teacher"), n.beside(b), longList(2000)
		measure("add", func() { must(c.Add(students)) })
		measure("cards", func() { must(c.NewCards(math.MaxInt)) })
		measure("delete", func() { require.NoError(b, c.Delete()) })
	})
}
