package bench_test

import (
	"bytes"
	"strconv"
	"testing"
	"time"

	"highlow/game"
)

// catchLiar guesses the middle of the numbers that fit every answer, and then of the others.
func (m *match) catchLiar(bot *client, liar game.Level) {
	g := game.New(liar, true)
	for ; !m.over.Load(); m.guesses.Add(1) {
		known := g.Known()
		guess := known.Numbers()[0].Middle()
		if len(known.Fits) == 0 && known.NeedLie[0].Size() < game.Count(known.NeedLie)/2 {
			guess = known.NeedLie[1].Middle()
		}
		reply, answer := bot.ask(strconv.FormatInt(guess, 10)), game.Higher
		if bytes.Contains(reply, []byte(`"verdict":"lower"`)) {
			answer = game.Lower
		} else if bytes.Contains(reply, []byte(`"verdict":"correct"`)) {
			m.guesses.Add(1)
			return
		}
		g.Guesses, g.Answers = append(g.Guesses, guess), append(g.Answers, answer)
	}
}

func againstLiar(m *match) func() {
	liar, _ := game.LevelNamed("liar")
	return func() {
		m.each(func(bot *client) {
			for !m.over.Load() {
				bot.ask("play liar")
				m.catchLiar(bot, liar)
			}
		})
	}
}

func BenchmarkPuzzles(b *testing.B) {
	start := func() *target { return startHighLow(b, b.TempDir()) }
	b.Run("guesses", func(b *testing.B) {
		compare(b, 5, fresh("liar", start, guessRate(againstLiar)), fresh("hard", start, guessRate(solo(hard))))
	})
	b.Run("first use", func(b *testing.B) {
		firstTheory := func(level string) side {
			return fresh(level, start, func(t *target) figures {
				c := t.json()
				began, before := time.Now(), t.residentKiB()
				c.ask("theory " + level)
				return figures{"ms": milliseconds(time.Since(began)), "MiB": (t.peakKiB() - before) / 1024}
			})
		}
		compare(b, 5, firstTheory("liar"), firstTheory("eggs"))
	})
}
