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
func BenchmarkOneSubmission(b *testing.B) {
	var seconds []float64
	for b.Loop() {
		for _, path := range mixedClass(b) {
			checker, began := checkerFor(b, path), time.Now()
			report := checker.One(b.Context(), check.Submission{Path: path})
			seconds = append(seconds, time.Since(began).Seconds())
			require.NotEqual(b, judge.Unknown, report.Result(), describe(report))
		}
	}
	slices.Sort(seconds)
	b.ReportMetric(seconds[len(seconds)/2], "median-s")
	b.ReportMetric(slices.Max(seconds), "longest-s")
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
