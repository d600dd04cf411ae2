package bench_test

import (
	"sync/atomic"
	"testing"
	"time"

	"highlow/game"
	"highlow/internal/testkit"
)

var classic, hard = game.Levels()[0], game.Levels()[3]

// workload seats bots where it needs them, and returns what to time: play until a
// moment, counting the guesses.
type workload func(bots []*client) (play func(until time.Time) (guesses int64))

// halve plays a game to its end, or until the time is up.
func (c *client) halve(level game.Level, until time.Time) (guesses int64) {
	search := &testkit.Search{Low: int(level.Min), High: int(level.Max)}
	for won := false; !won && time.Now().Before(until); guesses++ {
		won = c.step(search)
	}
	return guesses
}

// solo plays game after game. Starting one takes time, and does not count as a guess.
func solo(level game.Level) workload {
	return func(bots []*client) func(time.Time) int64 {
		return func(until time.Time) int64 {
			var guesses atomic.Int64
			testkit.Together(bots[0].b, len(bots), func(i int) {
				for time.Now().Before(until) {
					bots[i].ask("play " + level.Name)
					guesses.Add(bots[i].halve(level, until))
				}
			})
			return guesses.Load()
		}
	}
}

// inContest plays round after round on hard. Each starts when all have finished the last.
func inContest(bots []*client) func(time.Time) int64 {
	b := bots[0].b
	host, code := bots[0].newContest()
	testkit.Together(b, len(bots), func(i int) { bots[i].ask("join " + code) })
	return func(until time.Time) int64 {
		var guesses atomic.Int64
		for time.Now().Before(until) {
			host.ask("start hard")
			testkit.Together(b, len(bots), func(i int) {
				bots[i].ask("wait")
				guesses.Add(bots[i].halve(hard, until))
			})
		}
		return guesses.Load()
	}
}

// timed runs play, and returns the guesses made and how many that is a second.
func timed(play func(time.Time) int64, length time.Duration) (guesses, rate float64) {
	start := time.Now()
	guesses = float64(play(start.Add(length)))
	return guesses, guesses / time.Since(start).Seconds()
}

func guessRate(work workload) func(*target) figures {
	return func(t *target) figures {
		play := work(crowd(t.b, 100, t.bot))
		cpu := t.cpu()
		guesses, rate := timed(play, scaled(4*time.Second))
		return figures{"guesses/s": rate, "cpu-µs/guess": 1000 * milliseconds(t.cpu()-cpu) / guesses}
	}
}

func BenchmarkGuesses(b *testing.B) {
	b.Run("hard", func(b *testing.B) { againstBaseline(b, guessRate(solo(hard))) })
	b.Run("classic", func(b *testing.B) { againstBaseline(b, guessRate(solo(classic))) })
	b.Run("release", func(b *testing.B) {
		on := func(name, binary string) side {
			return fresh(name, func() *target { return startVersion(b, binary, b.TempDir()) }, guessRate(solo(hard)))
		}
		compare(b, on("highlow", built(b, "highlow")), on("release", testkit.LastRelease(b)))
	})
}

// cluster is nodes of one version on a new PostgreSQL database, with bots spread evenly over them.
type cluster struct {
	binary      string
	nodes, bots int
	roundTrip   time.Duration
}

func (c cluster) side(b *testing.B, name string, work workload) side {
	return side{name, func() figures {
		relay := testkit.NewRelay(b, testkit.PostgresURL(b), nil)
		nodes := make([]*target, c.nodes)
		for i := range nodes {
			nodes[i] = startVersion(b, c.binary, b.TempDir(), "--database", relay.URL)
			defer nodes[i].stop()
		}
		play := work(crowd(b, c.bots, func(n int) *client { return nodes[n%c.nodes].bot(n) }))
		relay.SetDelay(c.roundTrip) // only now, so that signing up takes no time
		trips := relay.Trips()
		guesses, rate := timed(play, max(scaled(8*time.Second), 3*time.Second)) // a shorter run would be mostly its start
		return figures{"guesses/s": rate, "trips/guess": float64(relay.Trips()-trips) / guesses}
	}}
}

func BenchmarkDistantDatabase(b *testing.B) {
	againstRelease := func(work workload) func(*testing.B) {
		return func(b *testing.B) {
			current := cluster{binary: built(b, "highlow"), nodes: 1, bots: 100, roundTrip: 2 * time.Millisecond}
			release := current
			release.binary = testkit.LastRelease(b)
			compare(b, current.side(b, "highlow", work), release.side(b, "release", work))
		}
	}
	b.Run("solo", againstRelease(solo(hard)))
	b.Run("contest", againstRelease(inContest))
}

func BenchmarkTwoNodes(b *testing.B) {
	two := cluster{binary: built(b, "highlow"), nodes: 2, bots: 600, roundTrip: 10 * time.Millisecond}
	one := two
	one.nodes = 1
	compare(b, two.side(b, "two", solo(hard)), one.side(b, "one", solo(hard)))
}
