package bench_test

import (
	"bytes"
	"io"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/testkit"
)

// contestCost leaves out the SSH handshakes, which would hide any growth.
func contestCost(b *testing.B, size int) side {
	return side{strconv.Itoa(size), func() figures {
		t := startHighLow(b, b.TempDir())
		defer t.stop()
		host, code := t.newContest("Teacher")
		for range 5 {
			watcher := t.connect(true, "watch "+code)
			go func() { _, _ = io.Copy(io.Discard, watcher.out) }()
		}
		players := crowd(b, size, t.bot)

		cpu := t.cpu()
		testkit.Together(b, size, func(i int) { players[i].ask("join " + code) })
		for _, round := range [][2]string{{"classic", "random practice"}, {"easy"}, {"easy"}, {"medium"}} {
			level, _ := game.LevelNamed(round[0])
			host.ask("start " + round[0] + " " + round[1])
			testkit.Together(b, size, func(i int) {
				players[i].ask("wait")
				search := &testkit.Search{Low: int(level.Min), High: int(level.Max)}
				for won := false; !won; {
					won = players[i].step(search)
				}
				players[i].ask("results")
			})
			host.ask("who")
			testkit.Together(b, size, func(i int) { players[i].ask("review") })
		}
		host.ask("finish")
		require.Equal(b, size+1, bytes.Count(host.ask("export"), []byte(`\r\n`))/2, "rows, which come in two fields")
		return figures{"cpu-ms/player": milliseconds(t.cpu()-cpu) / float64(size)}
	}}
}

func BenchmarkContest(b *testing.B) {
	compare(b, 1, contestCost(b, scaled(3000)), contestCost(b, scaled(300)))
}
