package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// lastRelease is the commit of the last release.
const lastRelease = "5c327901a5e558dddab7d7a3705ec0b7c5596000"

// LastRelease builds the last release from git history, and returns the binary's path.
func LastRelease(t testing.TB) string {
	t.Helper()
	complaint, err := exec.Command("git", "cat-file", "-t", lastRelease).CombinedOutput()
	if err != nil {
		Unavailable(t, "the last release is built from git history, and git cannot read commit %.7s (%v): %s",
			lastRelease, err, complaint)
	}
	binary, err := buildLastRelease()
	require.NoError(t, err)
	return binary
}

var buildLastRelease = sync.OnceValues(func() (string, error) {
	dir, err := os.MkdirTemp("", "highlow-release-")
	if err != nil {
		return "", err
	}
	AtExit(func() { _ = os.RemoveAll(dir) })
	const unpack = `git -C "$(git rev-parse --show-toplevel)" archive "$0" | tar -x -C "$1"`
	if output, err := exec.Command("sh", "-c", unpack, lastRelease, dir).CombinedOutput(); err != nil {
		return "", fmt.Errorf("git archive: %w: %s", err, output)
	}
	binary := filepath.Join(dir, "highlow")
	return binary, Build(dir, binary, ".")
})

// Build compiles programs as a release is compiled, whatever GOFLAGS says. So tests measure
// what users run, and all such builds share Go's cache, wherever their source is.
func Build(source, output string, packages ...string) error {
	args := []string{"build", "-race=false", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", output}
	build := exec.Command("go", append(args, packages...)...)
	build.Dir, build.Env = source, append(os.Environ(), "CGO_ENABLED=0")
	if printed, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w: %s", err, printed)
	}
	return nil
}
