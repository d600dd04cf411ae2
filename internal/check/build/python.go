package build

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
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
	// newerPython may be right for a later Python than ours, or in another encoding.
	newerPython = regexp.MustCompile(`SyntaxError: (f-string|Non-UTF-8|\(unicode error\) 'utf-8')|\n\s+match .*:\n`)
)

func (w *workshop) buildPython(ctx context.Context, entry file) (args, repeat []string, err error) {
	version, names := "3", []string{"python3", "python", "py"}
	if isPython2(entry.text) {
		version, names = "2", []string{"python2", "python2.7", "python"}
	}
	interpreter, err := findPython(ctx, version, names)
	if err != nil {
		return nil, nil, err
	}
	script, runner := filepath.Join(w.copy, entry.name), w.supportFile("run.py")
	err = w.compile(ctx, w.copy, newerPython.MatchString, interpreter, runner, "compile", script)
	return []string{interpreter, runner, "once", script},
		[]string{interpreter, runner, "repeat", script, terminal.RestartMark}, err
}

func isPython2(text string) bool {
	rawInput := onlyPython2.MatchString(text) && !bothPythons.MatchString(text)
	// One print without brackets among others that have them is a slip in Python 3.
	statements := len(printStatement.FindAllString(text, -1)) > len(printCall.FindAllString(text, -1))
	return rawInput || statements
}

// pythons keeps what findPython has found, by version and PATH, for the rest of a class.
var pythons sync.Map

// findPython asks each candidate for its real file. What is on the PATH is often a slow
// script, or one that only says how to install Python.
func findPython(ctx context.Context, version string, names []string) (string, error) {
	const question = "import sys; sys.stdout.write(str(sys.version_info[0]) + sys.executable)"
	key := version + os.Getenv("PATH")
	if path, found := pythons.Load(key); found {
		return path.(string), nil
	}
	for _, name := range names {
		answer, err := exec.CommandContext(ctx, name, "-E", "-c", question).Output()
		if path, isVersion := strings.CutPrefix(string(answer), version); err == nil && isVersion {
			pythons.Store(key, path)
			return path, nil
		}
	}
	return "", &Error{Cause: MissingTool, Detail: names[0]}
}
