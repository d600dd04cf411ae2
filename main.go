// HighLow is the number-guessing game as a multiplayer server, played over SSH,
// telnet and the web.
package main

import (
	"embed"
	"fmt"
	"os"
	"runtime/debug"

	"highlow/internal/cli"
)

// version is set by the release build.
var version string

// starters are the bots that the web port hands out. A Go file cannot lie beside a C++ one without cgo.
//
//go:embed examples/bot.py examples/Bot.java examples/bot.cpp
var starters embed.FS

func main() {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	status, err := cli.Run(version, starters, os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "highlow:", err)
	}
	os.Exit(status)
}
