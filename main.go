// HighLow is the number-guessing game as a multiplayer server, played over SSH,
// telnet and the web.
package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"highlow/internal/cli"
)

// version is set by the release build.
var version string

func main() {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	status, err := cli.Run(version, os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "highlow:", err)
	}
	os.Exit(status)
}
