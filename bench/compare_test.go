package bench_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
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

func rounds() int {
	if testing.Short() {
		return 3
	}
	return 5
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

// compare takes turns between two sides, and reports each figure's median and
// the ratio of the medians.
func compare(b *testing.B, first, second side) {
	b.Helper()
	compareOver(b, rounds(), first, second)
}

// compareClosely takes three times the rounds, for sides that differ by less than the machine's speed drifts.
func compareClosely(b *testing.B, first, second side) {
	b.Helper()
	compareOver(b, 3*rounds(), first, second)
}

func compareOver(b *testing.B, rounds int, first, second side) {
	b.Helper()
	samples := [2]map[string][]float64{{}, {}}
	for b.Loop() {
		for range rounds {
			for i, s := range []side{first, second} {
				for unit, value := range s.measure() {
					samples[i][unit] = append(samples[i][unit], value)
				}
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	spread := func(v []float64) string {
		return fmt.Sprintf("%.5g (%.5g to %.5g)", percentile(v, 50), slices.Min(v), slices.Max(v))
	}
	var report strings.Builder
	for _, unit := range slices.Sorted(maps.Keys(samples[0])) {
		values, others := samples[0][unit], samples[1][unit]
		if other := percentile(others, 50); other > 0 {
			b.ReportMetric(percentile(values, 50)/other, "ratio:"+unit)
		}
		fmt.Fprintf(&report, "\n%s: %s %s, %s %s", unit, first.name, spread(values), second.name, spread(others))
	}
	b.Log(report.String())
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
func againstBaseline(b *testing.B, measure func(*target) figures) {
	b.Helper()
	highlow, baseline := withBaseline(b, measure)
	compare(b, highlow, baseline)
}

func withBaseline(b *testing.B, measure func(*target) figures) (highlow, baseline side) {
	return fresh("highlow", func() *target { return startHighLow(b, b.TempDir()) }, measure),
		fresh("baseline", func() *target { return startBaseline(b) }, measure)
}
