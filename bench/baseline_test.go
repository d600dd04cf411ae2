package bench_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"highlow/internal/testkit"
)

func BenchmarkLogins(b *testing.B) {
	againstBaseline(b, 21, func(t *target) figures {
		start := time.Now()
		testkit.Together(b, 300, func(i int) { t.person(i) })
		return figures{"ms": milliseconds(time.Since(start))}
	})
}

func BenchmarkIdleSessions(b *testing.B) {
	sessions, quiet := scaled(2000), scaled(5*time.Second)
	againstBaseline(b, 3, func(t *target) figures {
		empty := t.residentKiB()
		crowd(b, sessions, t.person)
		cpu := t.cpu()
		time.Sleep(quiet)
		return figures{
			"KiB/session": (t.residentKiB() - empty) / float64(sessions),
			"%cpu":        100 * float64(t.cpu()-cpu) / float64(quiet),
		}
	})
}

// A dropped session or a refused guess fails the benchmark.
func BenchmarkTenThousandSessions(b *testing.B) {
	wholeOnly(b)
	const sessions, pace, guesses = 10_000, 5 * time.Second, 3
	againstBaseline(b, 1, func(t *target) figures {
		bots := crowd(b, sessions, func(n int) *client {
			bot := t.bot(n)
			bot.ask("play hard adversary")
			return bot
		})
		waits, start := make([]float64, sessions*guesses), time.Now()
		testkit.Together(b, sessions, func(i int) {
			search := &testkit.Search{High: 999_999_999}
			for n := range guesses {
				// Counted from when the guess was due, so that a stall hides no waiting.
				due := start.Add(time.Second + time.Duration(n)*pace + pace*time.Duration(i)/sessions)
				time.Sleep(time.Until(due))
				bots[i].step(search)
				waits[n*sessions+i] = milliseconds(time.Since(due))
			}
		})
		return figures{"p50-ms": percentile(waits, 50), "p99-ms": percentile(waits, 99), "MiB": t.residentKiB() / 1024}
	})
}

// newContest returns its host and its code.
func (t *target) newContest(hostName string) (*client, string) {
	host := t.json()
	host.ask("login " + hostName)
	if code := regexp.MustCompile(`"code":"(\w+)"`).FindSubmatch(host.ask("contest new --bots")); code != nil {
		return host, string(code[1])
	}
	return host, ""
}

func BenchmarkRoundStart(b *testing.B) {
	againstBaseline(b, 3, func(t *target) figures {
		host, code := t.newContest("Teacher")
		players := crowd(b, scaled(1000), func(n int) *client {
			player := t.person(n)
			player.say("join "+code, "lobby> ")
			return player
		})
		everybody := func(line, until string) float64 {
			arrivals := make([]time.Time, len(players))
			var start time.Time
			testkit.Together(b, len(players)+1, func(i int) {
				if i < len(players) {
					players[i].until(until)
					arrivals[i] = time.Now()
					return
				}
				time.Sleep(200 * time.Millisecond) // until all are listening, and the server is at rest
				start = time.Now()
				host.ask(line)
			})
			return milliseconds(slices.MaxFunc(arrivals, time.Time.Compare).Sub(start))
		}
		var times []float64
		for range 7 {
			if t.baseline {
				times = append(times, everybody("start", ""))
			} else {
				times = append(times, everybody("start easy", "Enter a guess: "))
				everybody("end", "lobby> ")
			}
		}
		return figures{"ms": percentile(times, 50)}
	})
}
