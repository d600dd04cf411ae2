// Package check builds and judges students' programs. Nothing of the server uses it.
package check

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"highlow/internal/check/build"
	"highlow/internal/check/judge"
	"highlow/internal/check/terminal"
)

// compilerLines is as much of a compiler's complaint as is shown. The first error is the one to mend.
const compilerLines = 8

// Submission is a source file, folder or zip file at Path, or else a Command that is ready to run.
type Submission struct {
	Path    string
	Command []string
}

// Name is what the submission is called in a report. It is safe to print.
func (s Submission) Name() string {
	if s.Command != nil {
		return terminal.Printable(strings.Join(s.Command, " "))
	}
	return terminal.Printable(s.Path)
}

// Report is the verdicts on one submission, one for each of the rules' checks.
type Report struct {
	Name     string
	Verdicts []judge.Verdict
}

// Result is the worst of the verdicts.
func (r Report) Result() judge.Result {
	worst := judge.Pass
	for _, verdict := range r.Verdicts {
		if verdict.Result.Worse(worst) {
			worst = verdict.Result
		}
	}
	return worst
}

// Checker checks submissions against one set of rules.
type Checker struct {
	Rules   judge.Rules
	Options judge.Options
}

// All checks several submissions at once, and returns their reports in order. It calls done, one call at a
// time, as each is finished. If the context ends, those that were not finished are left out.
func (c Checker) All(ctx context.Context, submissions []Submission, done func(index int, report Report)) []Report {
	reports := make([]Report, len(submissions))
	var group errgroup.Group
	var telling sync.Mutex
	group.SetLimit(runtime.GOMAXPROCS(0) + 1) // one more, since some wait for the clock
	for i, submission := range submissions {
		group.Go(func() error {
			if ctx.Err() != nil {
				return nil
			}
			report := c.One(ctx, submission)
			telling.Lock()
			defer telling.Unlock()
			if ctx.Err() == nil {
				reports[i] = report
				done(i, report)
			}
			return nil
		})
	}
	_ = group.Wait() // whatever goes wrong is in a report
	return slices.DeleteFunc(reports, func(r Report) bool { return r.Verdicts == nil })
}

// One checks a submission in a temporary folder, and leaves no file or process behind.
func (c Checker) One(ctx context.Context, submission Submission) Report {
	report := Report{Name: submission.Name()}
	var program terminal.Program
	scratch, err := os.MkdirTemp("", "highlow-check-")
	if err == nil {
		defer removeAll(scratch)
		program, err = c.prepare(ctx, submission, scratch)
	}
	checks := c.Rules.Checks()
	// Even with --skip builds, a program that was not built must say why.
	if err != nil || slices.Contains(checks, judge.Builds) {
		report.Verdicts = append(report.Verdicts, c.buildVerdict(submission, err))
	}
	if err == nil {
		report.Verdicts = append(report.Verdicts, judge.Play(ctx, program, c.Rules, c.Options)...)
		return report
	}
	notReached := judge.Verdict{Result: judge.Unknown, Message: c.Options.Language.Text("check.not_reached")}
	for _, check := range checks {
		if check != judge.Builds {
			notReached.Check = check
			report.Verdicts = append(report.Verdicts, notReached)
		}
	}
	return report
}

func (c Checker) prepare(ctx context.Context, submission Submission, scratch string) (terminal.Program, error) {
	if submission.Command == nil {
		options := build.Options{ShortRand: c.Rules.Assignment == judge.Digits}
		return build.Build(ctx, submission.Path, scratch, options)
	}
	if _, err := exec.LookPath(submission.Command[0]); err != nil {
		return terminal.Program{}, &build.Error{Cause: build.MissingTool, Detail: submission.Command[0]}
	}
	return terminal.Program{Args: submission.Command, Scratch: scratch}, nil
}

func (c Checker) buildVerdict(submission Submission, err error) judge.Verdict {
	language := c.Options.Language
	verdict := judge.Verdict{Check: judge.Builds, Result: judge.Pass, Message: language.Text("check.builds.pass")}
	if err == nil {
		if submission.Command != nil {
			verdict.Message = language.Text("check.builds.ready")
		}
		return verdict
	}
	verdict.Result = judge.Unknown
	failure, explained := errors.AsType[*build.Error](err)
	if !explained {
		verdict.Message = language.Text("check.builds.unreadable", "reason", terminal.Printable(err.Error()))
		return verdict
	}
	lines := strings.SplitAfterN(failure.Output, "\n", compilerLines+1)
	verdict.Transcript = judge.Excerpt(strings.Join(lines[:min(len(lines), compilerLines)], ""), compilerLines)
	detail := terminal.Printable(failure.Detail)
	switch failure.Cause {
	case build.Broken:
		verdict.Result, verdict.Message = judge.Fail, language.Text("check.builds.broken")
	case build.TooLarge:
		verdict.Message = language.Text("check.builds.too_large",
			"files", build.MostFiles, "megabytes", build.MostBytes>>20)
	case build.NoProgram:
		verdict.Message = language.Text("check.builds.no_program")
	case build.SeveralPrograms:
		verdict.Message = language.Text("check.builds.several", "names", detail)
	case build.MissingTool:
		verdict.Message = language.Text("check.builds.missing_tool", "tool", detail)
	case build.MissingPart:
		verdict.Message = language.Text("check.needs_more")
	case build.ToolFailed:
		verdict.Message = language.Text("check.builds.tool_failed", "tool", detail)
	}
	return verdict
}

// removeAll also removes folders that a program has made read-only.
func removeAll(folder string) {
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder)
}
