package bench_test

import (
	"fmt"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"highlow/game"
	"highlow/internal/testkit"
)

var classic, hard = game.Levels()[0], game.Levels()[3]

// match is bots that guess until they are told to stop.
type match struct {
	bots    []*client
	guesses atomic.Int64
	over    atomic.Bool
}

// workload prepares a match, and returns what plays it.
type workload func(*match) (play func())

func (m *match) each(do func(bot *client)) {
	testkit.Together(m.bots[0].b, len(m.bots), func(i int) { do(m.bots[i]) })
}

func (m *match) halve(bot *client, level game.Level) {
	search := &testkit.Search{Low: int(level.Min), High: int(level.Max)}
	for won := false; !won && !m.over.Load(); m.guesses.Add(1) {
		won = bot.step(search)
	}
}

// joinNewContest seats every bot, and returns the host.
func (m *match) joinNewContest() *client {
	host, code := m.bots[0].newContest("Teacher")
	m.each(func(bot *client) { bot.ask("join " + code) })
	return host
}

// solo plays game after game. Starting one takes time, and does not count as a guess.
func solo(level game.Level) workload {
	return func(m *match) func() {
		return func() {
			m.each(func(bot *client) {
				for !m.over.Load() {
					bot.ask("play " + level.Name)
					m.halve(bot, level)
				}
			})
		}
	}
}

// inContest plays round after round on hard. Each starts when all have finished the last.
func inContest(m *match) func() {
	host := m.joinNewContest()
	return func() {
		for !m.over.Load() {
			host.ask("start hard")
			m.each(func(bot *client) {
				bot.ask("wait")
				m.halve(bot, hard)
			})
		}
	}
}

// inOneRound counts up on hard, so that no pause between rounds falls into a short measurement.
func inOneRound(m *match) func() {
	m.joinNewContest().ask("start hard")
	return func() {
		m.each(func(bot *client) {
			bot.ask("wait")
			for guess := hard.Min; !m.over.Load(); guess++ {
				bot.ask(fmt.Sprint(guess))
				m.guesses.Add(1)
			}
		})
	}
}

// during plays a workload, and calls watch once the bots have made 20 guesses each.
func during(bots []*client, work workload, watch func(*match) figures) (measured figures) {
	m := &match{bots: bots}
	play := work(m)
	testkit.Together(bots[0].b, 2, func(i int) {
		defer m.over.Store(true)
		if i == 0 {
			play()
			return
		}
		warmUp := int64(20 * len(bots))
		testkit.Eventually(bots[0].b, "play is under way", func() bool { return m.guesses.Load() >= warmUp })
		measured = watch(m)
	})
	return measured
}

// rate gives the guesses a second over a time, and how much a total grew for each.
func (m *match) rate(length time.Duration, unit string, total func() float64) figures {
	start, guessesBefore, totalBefore := time.Now(), m.guesses.Load(), total()
	time.Sleep(length)
	guesses := float64(m.guesses.Load() - guessesBefore)
	return figures{
		"guesses/s":     guesses / time.Since(start).Seconds(),
		unit + "/guess": (total() - totalBefore) / guesses,
	}
}

func guessRate(work workload) func(*target) figures {
	return func(t *target) figures {
		return during(crowd(t.b, 100, t.bot), work, func(m *match) figures {
			return m.rate(scaled(1500*time.Millisecond), "cpu-µs", func() float64 {
				return 1000 * milliseconds(t.cpu())
			})
		})
	}
}

func BenchmarkGuesses(b *testing.B) {
	b.Run("hard", func(b *testing.B) {
		measure, release := guessRate(solo(hard)), testkit.LastRelease(b)
		// Many rounds, since two versions differ by less than the machine's speed drifts.
		compare(b, 9,
			fresh("highlow", func() *target { return startHighLow(b, b.TempDir()) }, measure),
			fresh("release", func() *target { return startVersion(b, release, b.TempDir()) }, measure),
			fresh("baseline", func() *target { return startBaseline(b) }, measure),
			fresh("syncing", func() *target { return startBaseline(b, filepath.Join(b.TempDir(), "lines")) }, measure))
	})
	b.Run("classic", func(b *testing.B) {
		wholeOnly(b)
		againstBaseline(b, 3, guessRate(solo(classic)))
	})
}

// cluster is nodes of one version on a new PostgreSQL database, with bots spread evenly over them.
type cluster struct {
	binary      string
	nodes, bots int
	roundTrip   time.Duration
}

func (c cluster) measure(b *testing.B, work workload) figures {
	relay := testkit.NewRelay(b, testkit.PostgresURL(b), nil)
	nodes := make([]*target, c.nodes)
	for i := range nodes {
		nodes[i] = startVersion(b, c.binary, b.TempDir(), "--database", relay.URL)
		defer nodes[i].stop()
	}
	bots := crowd(b, c.bots, func(n int) *client { return nodes[n%c.nodes].bot(n) })
	return during(bots, work, func(m *match) figures {
		relay.SetDelay(c.roundTrip) // only now, so that getting ready takes no time
		defer relay.SetDelay(0)
		time.Sleep(20 * c.roundTrip) // until what was sent before has been answered
		return m.rate(scaled(2*time.Second), "trips", func() float64 { return float64(relay.Trips()) })
	})
}

// nearby is the round trip to a database in the next rack.
const nearby = 2 * time.Millisecond

func BenchmarkDistantDatabase(b *testing.B) {
	playing := func(work workload) func(*testing.B) {
		return func(b *testing.B) {
			againstRelease(b, 3, func(binary string) figures {
				return cluster{binary: binary, nodes: 1, bots: 100, roundTrip: nearby}.measure(b, work)
			})
		}
	}
	b.Run("solo", playing(solo(hard)))
	b.Run("contest", playing(inContest))
}

func BenchmarkTwoNodes(b *testing.B) {
	wholeOnly(b)
	nodes := func(name string, n int) side {
		c := cluster{binary: built(b, "highlow"), nodes: n, bots: 600, roundTrip: 10 * time.Millisecond}
		return side{name, func() figures { return c.measure(b, solo(hard)) }}
	}
	compare(b, 1, nodes("two", 2), nodes("one", 1))
}
