//go:build !windows

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// enableEscapes has nothing to switch on here, where TERM says what a terminal can do.
func enableEscapes() (term string) { return "" }

// onResize calls resized at each change of the window, for as long as the process runs.
func onResize(resized func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGWINCH)
	go func() {
		for range signals {
			resized()
		}
	}()
}
