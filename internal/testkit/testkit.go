// Package testkit starts real servers, databases and clients for tests, all on
// loopback.
package testkit

import (
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

// Patience bounds every wait. Nothing is expected to come near it.
const Patience = 60 * time.Second

var atExit []func()

// AtExit has Main call cleanUp after the last test.
func AtExit(cleanUp func()) { atExit = append(atExit, cleanUp) }

// Main runs a package's tests with a fixed seed for properties, and fails if a
// goroutine outlives them.
func Main(m *testing.M) {
	if seed := flag.Lookup("rapid.seed"); seed != nil && seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
	_ = flag.Set("test.parallel", fmt.Sprint(testsAtOnce())) // the command line still overrides it
	status := m.Run()
	for _, cleanUp := range atExit {
		cleanUp()
	}
	// A fuzzing worker keeps goroutines of the testing package's own.
	if flag.Lookup("test.fuzz").Value.String() != "" {
		os.Exit(status)
	}
	if err := goleak.Find(); err != nil && status == 0 {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

// testsAtOnce is more than the cores, since tests mostly wait for other programs. Not so with
// the race detector, where crowding would slow a large write past the database's time limit.
func testsAtOnce() int {
	const most = 8 // for the connections of the PostgreSQL that they share
	n := runtime.GOMAXPROCS(0)
	raceDetector := debug.BuildSetting{Key: "-race", Value: "true"}
	if build, ok := debug.ReadBuildInfo(); ok && !slices.Contains(build.Settings, raceDetector) {
		n *= 2
	}
	return min(n, most)
}

// Unavailable skips a test that this machine cannot run, or fails it under CI=true.
func Unavailable(t testing.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}

// Missing is Unavailable for want of a program.
func Missing(t testing.TB, what string) {
	t.Helper()
	Unavailable(t, "%s is not installed", what)
}

// Slow leaves a test out of go test -short.
func Slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// Need returns the path of the first of some programs that is installed.
func Need(t testing.TB, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	Missing(t, programs[0])
	return ""
}

// FreeAddress is for programs that cannot be given port 0, or must come back on
// the same port.
func FreeAddress(t testing.TB) string {
	t.Helper()
	for range 1000 {
		// Below the ports that the system hands to clients, which could take it meanwhile.
		address := fmt.Sprint("127.0.0.1:", 10_000+(int64(os.Getpid())*977+portsTried.Add(1))%20_000)
		if listener, err := net.Listen("tcp", address); err == nil {
			require.NoError(t, listener.Close())
			return address
		}
	}
	t.Fatal("found no free port")
	return ""
}

var portsTried atomic.Int64

// Eventually polls for what has no event to wait on. It slows down, since each look at a page costs CPU.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := 10 * time.Millisecond; !holds(); pause = min(2*pause, 160*time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "never happened: %s", what)
		time.Sleep(pause)
	}
}

// Together runs n calls at once, and stops the test if one has failed it.
func Together(t testing.TB, n int, call func(i int)) {
	t.Helper()
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { call(i) })
	}
	calls.Wait()
	if t.Failed() {
		t.FailNow()
	}
}
