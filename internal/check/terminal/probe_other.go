//go:build !linux

package terminal

import "time"

// probe has nothing to ask on this system.
type probe struct{}

func newProbe(int, *screen) *probe { return &probe{} }

func (*probe) activity(bool) activity       { return hidden }
func (*probe) processorTime() time.Duration { return 0 }
func (*probe) close()                       {}
