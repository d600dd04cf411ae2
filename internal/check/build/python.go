package build

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"

	"highlow/internal/check/terminal"
)

var (
	// onlyPython2 is a first line that asks for it, or raw_input.
	onlyPython2 = regexp.MustCompile(`\A#!.*python2|(?m)^[^#\n]*\braw_input\s*\(`)
	// bothPythons makes a raw_input of its own.
	bothPythons    = regexp.MustCompile(`raw_input\s*=|=\s*raw_input\s*\n|def raw_input`)
	printStatement = regexp.MustCompile(`(?m)^\s*print[ \t]*["']`)
	printCall      = regexp.MustCompile(`(?m)^\s*print\s*\(\s*[f"']`)
	// newerPython may be right for a later Python than ours.
	newerPython = regexp.MustCompile(`SyntaxError: f-string|\n\s+(match .*:\n|type \w+ =|def \w+\[)|:=`)
)

func (w *workshop) buildPython(ctx context.Context, entry file) (err error) {
	version, names := "3", []string{"python3", "python", "py"}
	if isPython2(entry.text) {
		version, names = "2", []string{"python2", "python2.7", "python"}
	}
	w.Tools, err = findPython(ctx, version, names)
	if err != nil {
		return err
	}
	interpreter := w.Tools[0]
	script, runner := filepath.Join(w.copy, entry.name), w.supportFile("run.py")
	w.Args = []string{interpreter, runner, "once", script}
	w.Repeat = []string{interpreter, runner, "repeat", script, terminal.RestartMark}
	return w.compile(ctx, w.copy, newerPython.MatchString, interpreter, runner, "compile", script)
}

func isPython2(text string) bool {
	rawInput := onlyPython2.MatchString(text) && !bothPythons.MatchString(text)
	// One print without brackets among others that have them is a slip in Python 3.
	statements := len(printStatement.FindAllString(text, -1)) > len(printCall.FindAllString(text, -1))
	return rawInput || statements
}

// pythons keeps what findPython has found, by version and PATH, for the rest of a class.
var pythons sync.Map

// findPython asks each candidate for its real file, and for that of the Python from which a virtual environment
// was made. What is on the PATH is often a slow script, or one that only says how to install Python.
func findPython(ctx context.Context, version string, names []string) ([]string, error) {
	// JSON is ASCII in every code page. A json.py in the current folder must not be run.
	const question = "import sys; del sys.path[0]; import json; print(json.dumps(" +
		"[sys.version[0], sys.executable, getattr(sys, 'base_prefix', sys.prefix) + '/bin/python']))"
	key := version + os.Getenv("PATH")
	if paths, found := pythons.Load(key); found {
		return paths.([]string), nil
	}
	for _, name := range names {
		var answer [3]string
		output, err := exec.CommandContext(ctx, name, "-E", "-c", question).Output()
		if err == nil && json.Unmarshal(output, &answer) == nil && answer[0] == version {
			pythons.Store(key, answer[1:])
			return answer[1:], nil
		}
	}
	return nil, unknown("check.builds.missing_tool", "tool", names[0])
}
