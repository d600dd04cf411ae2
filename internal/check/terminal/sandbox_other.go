//go:build !linux || !(amd64 || arm64)

package terminal

import "os/exec"

// CanConfine reports whether programs are confined on this system.
var CanConfine = func() bool { return false }

// sandbox neither confines nor measures on this system.
type sandbox struct{}

func newSandbox(Program, Limits) *sandbox { return &sandbox{} }

func (*sandbox) start(command *exec.Cmd, _ string) error { return command.Start() }
func (*sandbox) enforce() string                         { return "" }
func (*sandbox) end()                                    {}
