package bench_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// At the bell, a class signs up and joins, while ten bots play a round of another contest.
func BenchmarkBell(b *testing.B) {
	againstRelease(b, 3, func(binary string) figures {
		relay := testkit.NewRelay(b, testkit.PostgresURL(b), nil)
		t := startVersion(b, binary, b.TempDir(), "--database", relay.URL)
		defer t.stop()
		_, code := t.newContest("Other Teacher")
		students := crowd(b, scaled(150), func(int) *client { return t.terminal() })
		return during(crowd(b, 10, t.bot), inOneRound, func(m *match) figures {
			relay.SetDelay(nearby)
			defer relay.SetDelay(0)
			time.Sleep(20 * nearby) // until what was sent before has been answered
			began, guessesBefore := time.Now(), m.guesses.Load()
			testkit.Together(b, len(students), func(i int) {
				students[i].signUp(i)
				students[i].say("join "+code, "lobby> ")
			})
			seconds := time.Since(began).Seconds()
			return figures{"s": seconds, "guesses/s": float64(m.guesses.Load()-guessesBefore) / seconds}
		})
	})
}

// askThreeTimes measures a teacher's command on a server that has just started.
func askThreeTimes(b *testing.B, binary, data, command string, students int) figures {
	t := startVersion(b, binary, data)
	defer t.stop()
	teacher := t.json()
	teacher.ask("login Teacher " + teacherCode)
	cpu := t.cpu()
	for range 3 {
		require.True(b, bytes.Contains(teacher.ask(command), fmt.Append(nil, "Student ", students)))
	}
	return figures{"cpu-s": (t.cpu() - cpu).Seconds(), "peak-MiB": t.peakKiB() / 1024}
}

func BenchmarkYear(b *testing.B) {
	students := scaled(1000)
	year, term := schoolYear(b, students, 40), schoolYear(b, students, 10)
	current, release := built(b, "highlow"), testkit.LastRelease(b)
	asking := func(rounds int, command string) func(*testing.B) {
		return func(b *testing.B) {
			on := func(name, binary string, dataOf map[string]string) side {
				return side{name, func() figures { return askThreeTimes(b, binary, dataOf[binary], command, students) }}
			}
			compare(b, rounds,
				on("highlow", current, year), on("release", release, year), on("with 10 contests", current, term))
		}
	}
	b.Run("report", asking(3, "class report"))
	b.Run("export", asking(1, "export "+yearClass))
}

func BenchmarkCopy(b *testing.B) {
	dataOf := schoolYear(b, scaled(30), 20)
	againstRelease(b, 1, func(binary string) figures {
		relay := testkit.NewRelay(b, testkit.PostgresURL(b), nil)
		relay.SetDelay(nearby)
		began := time.Now()
		output, err := exec.Command(binary, "admin", "--data", dataOf[binary], "copy", relay.URL).CombinedOutput()
		require.NoError(b, err, string(output))
		return figures{"s": time.Since(began).Seconds(), "trips": float64(relay.Trips())}
	})
}
