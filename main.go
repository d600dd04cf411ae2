// HighLow is the number-guessing game as a multiplayer server, played over SSH,
// telnet and the web.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"highlow/internal/cli"
)

// version is set by the release build.
var version string

func main() {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the process at once
	status, err := cli.Run(ctx, version, os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "highlow:", err)
	}
	os.Exit(status)
}
