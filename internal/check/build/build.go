// Package build turns a submission into a program that is ready to run, in a temporary copy.
package build

import (
	"cmp"
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"highlow/internal/check/terminal"
)

//go:embed support
var support embed.FS

// Error says why a submission was not built. Any other error is from reading or copying it.
type Error struct {
	// Key and Values are its message in the catalogue.
	Key    string
	Values []any
	// Output is what the compiler said.
	Output string
}

const broken, otherTool = "check.builds.broken", "check.builds.other_tool"

func (e *Error) Error() string { return e.Key + ": " + e.Output }

// Broken reports whether the student is at fault.
func (e *Error) Broken() bool { return e.Key == broken }

func unknown(key string, values ...any) *Error { return &Error{Key: key, Values: values} }

func (e *Error) showing(output string) *Error { return &Error{e.Key, e.Values, output} }

// Options are the same for all submissions of an assignment.
type Options struct {
	// ShortRand gives C and C++ a rand() that stops at 32,767, as on Windows.
	ShortRand bool
	Limits    terminal.Limits
}

// workshop is the temporary folder of one submission.
type workshop struct {
	Options
	// Program is what is being built. Its Scratch holds what we add, and its first tool is the compiler or interpreter.
	terminal.Program
	// copy holds the student's own files.
	copy  string
	files []file
	// unwritten is why a file could not be written. Nothing is compiled after that.
	unwritten error
}

// Build copies a source file, folder or zip file into the empty folder scratch, and builds it there. Of a
// class's zip file it takes one of the Students. The program's pauses are cut short, so that many games can be played.
func Build(ctx context.Context, path, student, scratch string, options Options) (terminal.Program, error) {
	files, entry, err := readSubmission(path, student)
	if err != nil {
		return terminal.Program{}, err
	}
	w := &workshop{Options: options, copy: filepath.Join(scratch, "copy"), files: files}
	w.Scratch, w.Dir = scratch, filepath.Join(w.copy, filepath.Dir(entry.name))
	w.unwritten = os.CopyFS(scratch, support)
	for _, f := range files {
		w.write(filepath.Join(w.copy, f.name), f.text)
	}
	switch entry.kind {
	case java:
		err = w.buildJava(ctx, entry)
	case python:
		err = w.buildPython(ctx, entry)
	default:
		err = w.buildC(ctx, entry)
	}
	return w.Program, err
}

// Command is a program that is ready to run. It runs in the current folder, and can read that.
// It can read /proc too, which some languages' runtimes need.
func Command(args []string, scratch string) (terminal.Program, error) {
	tool, err := findTool(args[0])
	return terminal.Program{Args: args, Scratch: scratch, Reads: []string{".", "/proc"}, Tools: []string{tool}}, err
}

func (w *workshop) supportFile(name string) string { return filepath.Join(w.Scratch, "support", name) }

func (w *workshop) write(path, text string) {
	w.unwritten = cmp.Or(w.unwritten, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
}

// findTool returns the first of some programs that is on the PATH.
func findTool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", unknown("check.builds.missing_tool", "tool", terminal.Printable(names[0]))
}

var (
	// sourceError is a complaint about a line of source, by gcc, clang, javac or Python.
	sourceError = regexp.MustCompile(`(?m):\d+: (fatal )?error|^(Syntax|Indentation|Tab)Error`)
	// encodingError is how they speak of a byte that is not UTF-8, or show one.
	encodingError = regexp.MustCompile(`(?i)utf-8|encoding|stray|\\ufffd|\x{FFFD}|<[89a-f][0-9a-f]>`)
)

func (w *workshop) run(ctx context.Context, dir string, args ...string) (terminal.Turn, error) {
	limits := w.Limits
	limits.Clock = 90 * time.Second
	return terminal.Finish(ctx, terminal.Program{Args: args, Dir: dir, Scratch: w.Scratch, Tools: w.Tools}, limits)
}

// compile runs a compiler in a folder. Output that may be the tool's doing is not held against the student.
func (w *workshop) compile(ctx context.Context, dir string, mayBeTheTool func(string) bool, args ...string) error {
	if w.unwritten != nil {
		return w.unwritten
	}
	turn, err := w.run(ctx, dir, args...)
	toolFailed := unknown("check.builds.tool_failed", "tool", filepath.Base(args[0]))
	output := strings.ReplaceAll(turn.Text, dir+string(filepath.Separator), "")
	misencoded := slices.IndexFunc(w.files, func(f file) bool { return f.kind != data && !utf8.ValidString(f.text) })
	switch {
	case err != nil:
		return toolFailed.showing(err.Error())
	case turn.State == terminal.Ended:
		return nil
	case turn.State == terminal.Limited:
		return unknown("check.limit."+turn.Fault, "most", w.Limits.Of(turn.Fault))
	case turn.State == terminal.Stalled:
		return toolFailed.showing(output)
	case misencoded >= 0 && encodingError.MatchString(output):
		return unknown("check.builds.not_utf8", "name", terminal.Printable(w.files[misencoded].name)).showing(output)
	case mayBeTheTool(output):
		return unknown(otherTool, "tool", w.version(ctx)).showing(output)
	case sourceError.MatchString(output):
		return &Error{Key: broken, Output: output}
	}
	return toolFailed.showing(output)
}

// version is what the compiler or interpreter calls itself, such as "JDK 17.0.2".
func (w *workshop) version(ctx context.Context) string {
	option := "--version"
	if strings.HasPrefix(filepath.Base(w.Tools[0]), "javac") {
		option = "-version"
	}
	turn, _ := w.run(ctx, w.Scratch, w.Tools[0], option)
	line, _, _ := strings.Cut(turn.Text, "\n")
	return terminal.Printable(strings.Replace(line, "javac", "JDK", 1))
}
