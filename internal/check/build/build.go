// Package build turns a submission into a program that is ready to run, in a temporary copy.
package build

import (
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"highlow/internal/check/terminal"
)

//go:embed support
var support embed.FS

// Cause is why a submission was not built.
type Cause int

// Only Broken is the student's fault. The comments say what Error.Detail holds.
const (
	Broken          Cause = iota // nothing
	TooLarge                     // nothing
	NoProgram                    // nothing
	SeveralPrograms              // their files
	MissingTool                  // its name
	// MissingPart is a file, library, system or newer compiler that the program seems to need.
	MissingPart
	// ToolFailed is a compiler that stopped without blaming the source.
	ToolFailed
)

// Error says why a submission was not built. Any other error is from reading or copying it.
type Error struct {
	Cause  Cause
	Detail string
	// Output is what the compiler said.
	Output string
}

func (e *Error) Error() string { return "not built: " + e.Detail + e.Output }

// Options are the same for all submissions of an assignment.
type Options struct {
	// ShortRand gives C and C++ a rand() that stops at 32,767, as on Windows.
	ShortRand bool
}

// workshop is the temporary folder of one submission.
type workshop struct {
	Options
	// root holds what we add, and copy the student's own files.
	root, copy string
	files      []file
}

// Build copies a source file, folder or zip file into the empty folder scratch, and builds it there.
// The program's pauses are cut short, so that many games can be played.
func Build(ctx context.Context, path, scratch string, options Options) (terminal.Program, error) {
	files, err := readSubmission(path)
	if err != nil {
		return terminal.Program{}, err
	}
	entry, err := entryOf(files)
	if err != nil {
		return terminal.Program{}, err
	}
	w := &workshop{Options: options, root: scratch, copy: filepath.Join(scratch, "copy"), files: files}
	for _, f := range files {
		if err := writeFile(filepath.Join(w.copy, f.name), f.text); err != nil {
			return terminal.Program{}, err
		}
	}
	if err := os.CopyFS(scratch, support); err != nil {
		return terminal.Program{}, err
	}
	program := terminal.Program{Dir: filepath.Join(w.copy, filepath.Dir(entry.name)), Scratch: scratch}
	switch entry.language {
	case java:
		program.Args, program.Repeat, err = w.buildJava(ctx, entry)
	case python:
		program.Args, program.Repeat, err = w.buildPython(ctx, entry)
	default:
		program.Args, err = w.buildC(ctx, entry)
	}
	return program, err
}

func (w *workshop) supportFile(name string) string { return filepath.Join(w.root, "support", name) }

func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o600)
}

// findTool returns the first of some programs that is on the PATH.
func findTool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", &Error{Cause: MissingTool, Detail: names[0]}
}

// sourceError is a complaint about a line of source, by gcc, clang, javac or Python.
var sourceError = regexp.MustCompile(`(?m):\d+: (fatal )?error|^(Syntax|Indentation|Tab)Error`)

// compile runs a compiler in a folder. Output that matches missingPart is not held against the student.
func (w *workshop) compile(ctx context.Context, dir string, missingPart func(string) bool, args ...string) error {
	limits := terminal.DefaultLimits()
	limits.Clock = 90 * time.Second
	turn, err := terminal.Finish(ctx, terminal.Program{Args: args, Dir: dir, Scratch: w.root}, limits)
	if err != nil {
		return &Error{Cause: ToolFailed, Detail: filepath.Base(args[0]), Output: err.Error()}
	}
	output := strings.ReplaceAll(turn.Text, dir+string(filepath.Separator), "")
	switch {
	case turn.State == terminal.Ended:
		return nil
	case missingPart(output):
		return &Error{Cause: MissingPart, Output: output}
	case turn.State != terminal.Stalled && sourceError.MatchString(output):
		return &Error{Cause: Broken, Output: output}
	}
	return &Error{Cause: ToolFailed, Detail: filepath.Base(args[0]), Output: output}
}
