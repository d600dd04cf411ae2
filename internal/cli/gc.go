package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// garbageAllowance is how much garbage a small heap may gather before it is collected.
	garbageAllowance = 24 << 20
	// The percentage is set one collection late, so its ceiling bounds what a sudden burst can take.
	leastGCPercent, mostGCPercent = 50, 300
)

// paceCollector collects a large heap twice as often as Go would, which keeps idle sessions small. A small
// one is collected less often, since that pace would slow a class's logins. GOGC overrides it.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	live := max(samples[0].Value.Uint64()+samples[1].Value.Uint64(), 1)
	debug.SetGCPercent(int(min(max(100*garbageAllowance/live, leastGCPercent), mostGCPercent)))
	// This runs again after the next collection.
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})
}
