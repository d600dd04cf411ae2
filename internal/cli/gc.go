package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// garbageAllowance is how much garbage may gather before it is collected.
const garbageAllowance = 24 << 20

// leastLiveHeap caps the percentage. That is set one collection late, so a burst that
// swells the live heap is multiplied by it.
const leastLiveHeap = 8 << 20

// collectLessOften spares a small heap from being collected many times a second,
// each time scanning every session's stacks. A large heap keeps Go's own pace, so
// this costs no memory per session. GOGC overrides it.
func collectLessOften() {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	live := max(samples[0].Value.Uint64()+samples[1].Value.Uint64(), leastLiveHeap)
	debug.SetGCPercent(int(max(100, 100*garbageAllowance/live)))
	// This runs again after the next collection.
	runtime.AddCleanup(new([32]byte), func(struct{}) { collectLessOften() }, struct{}{})
}
