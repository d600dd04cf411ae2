package cli

import "golang.org/x/sys/windows"

// enableEscapes has the console obey escape sequences, and names what it then is.
func enableEscapes() (term string) {
	var mode uint32
	if windows.GetConsoleMode(windows.Stdout, &mode) != nil ||
		windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) != nil {
		return ""
	}
	return "xterm"
}

// onResize does nothing: Windows has no signal for it.
func onResize(func()) {}
