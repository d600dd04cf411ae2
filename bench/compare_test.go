package bench_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"highlow/internal/testkit"
)

// scaled is a size or a duration, of which the quick form takes a fifth.
func scaled[N int | time.Duration](whole N) N {
	if testing.Short() {
		return whole / 5
	}
	return whole
}

// wholeOnly leaves a benchmark out of the quick form.
func wholeOnly(b *testing.B) {
	if testing.Short() {
		b.Skip("the quick form leaves it out")
	}
}

func percentile(values []float64, p int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*p/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// figures are what one round measured, by unit.
type figures map[string]float64

type side struct {
	name    string
	measure func() figures
}

// compare takes turns between some sides, for so many rounds. It reports each figure's
// median and range, and the ratio of the first side's median to each other's.
func compare(b *testing.B, rounds int, sides ...side) {
	b.Helper()
	if testing.Short() {
		rounds = min(rounds, 3)
	}
	samples := make([]map[string][]float64, len(sides))
	for i := range samples {
		samples[i] = map[string][]float64{}
	}
	began := time.Now()
	for b.Loop() {
		for round := range rounds {
			order := slices.All(sides)
			if round%2 == 1 { // so that no side always follows the same other
				order = slices.Backward(sides)
			}
			for i, s := range order {
				for unit, value := range s.measure() {
					samples[i][unit] = append(samples[i][unit], value)
				}
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(time.Since(began).Seconds(), "s")
	for _, unit := range slices.Sorted(maps.Keys(samples[0])) {
		first := percentile(samples[0][unit], 50)
		var parts []string
		for i, s := range sides {
			values := samples[i][unit]
			median := percentile(values, 50)
			part := fmt.Sprintf("%s %.5g (%.5g to %.5g)", s.name, median, slices.Min(values), slices.Max(values))
			if i > 0 && median > 0 {
				part += fmt.Sprintf(" ratio %.3g", first/median)
			}
			parts = append(parts, part)
		}
		b.Logf("%s: %s", unit, strings.Join(parts, "; "))
	}
}

// fresh measures a new process in every round.
func fresh(name string, start func() *target, measure func(*target) figures) side {
	return side{name, func() figures {
		t := start()
		defer t.stop()
		return measure(t)
	}}
}

// againstBaseline compares HighLow on SQLite with the bare server.
func againstBaseline(b *testing.B, rounds int, measure func(*target) figures) {
	b.Helper()
	compare(b, rounds,
		fresh("highlow", func() *target { return startHighLow(b, b.TempDir()) }, measure),
		fresh("baseline", func() *target { return startBaseline(b) }, measure))
}

// againstRelease compares this version with the last release.
func againstRelease(b *testing.B, rounds int, measure func(binary string) figures) {
	b.Helper()
	current, release := built(b, "highlow"), testkit.LastRelease(b)
	compare(b, rounds,
		side{"highlow", func() figures { return measure(current) }},
		side{"release", func() figures { return measure(release) }})
}
