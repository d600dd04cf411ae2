package check_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/check/terminal"
	"highlow/internal/testkit"
)

// mixedClass is 30 submissions in all four languages, of which a third are wrong.
func mixedClass(b *testing.B) []string {
	needsPython2 := func(path string) bool { return strings.Contains(path, "python2") }
	right := slices.DeleteFunc(programs(b, "right"), needsPython2)
	wrong := programs(b, "wrong")
	var class []string
	for i := range 10 {
		class = append(class, right[2*i*len(right)/20], right[(2*i+1)*len(right)/20], wrong[i*len(wrong)/10])
	}
	return class
}

// BenchmarkOneSubmission reports the median and the longest time of the class's submissions, each checked alone.
// Each is also checked unconfined, just before or after, so that a busy spell slows both medians alike.
func BenchmarkOneSubmission(b *testing.B) {
	canConfine := terminal.CanConfine
	b.Cleanup(func() { terminal.CanConfine = canConfine })
	if !canConfine() {
		testkit.Unavailable(b, "this kernel cannot confine")
	}
	seconds, order := map[bool][]float64{}, []bool{true, false}
	for b.Loop() {
		for _, path := range mixedClass(b) {
			slices.Reverse(order)
			for _, confined := range order {
				terminal.CanConfine = func() bool { return confined }
				checker, began := checkerFor(b, path), time.Now()
				report := checker.One(b.Context(), check.Submission{Path: path})
				seconds[confined] = append(seconds[confined], time.Since(began).Seconds())
				require.NotEqual(b, judge.Unknown, report.Result(), describe(report))
			}
		}
	}
	median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }
	b.ReportMetric(median(seconds[true]), "median-s")
	b.ReportMetric(slices.Max(seconds[true]), "longest-s")
	b.ReportMetric(median(seconds[false]), "unconfined-median-s")
	b.ReportMetric(median(seconds[true])/median(seconds[false]), "confined/unconfined")
}

// BenchmarkAClassOf30 runs as many at once as Checker.All does. Each submission has its own flags.
func BenchmarkAClassOf30(b *testing.B) {
	for b.Loop() {
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0) + 1)
		for _, path := range mixedClass(b) {
			checker := checkerFor(b, path)
			group.Go(func() error {
				if report := checker.One(b.Context(), check.Submission{Path: path}); report.Result() == judge.Unknown {
					b.Error(path, describe(report))
				}
				return nil
			})
		}
		require.NoError(b, group.Wait())
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/class")
}
