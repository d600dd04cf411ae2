// Package check builds and judges students' programs. Nothing of the server uses it.
package check

import (
	"context"
	"errors"
	"fmt"
	"os"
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
	Path string
	// Student is one student's file or folder, if Path is a class's zip file.
	Student string
	Command []string
}

// Name is what the submission is called in a report. It is safe to print.
func (s Submission) Name() string {
	if s.Command != nil {
		return terminal.Printable(strings.Join(s.Command, " "))
	}
	if s.Student != "" {
		return terminal.Printable(s.Path + "/" + s.Student)
	}
	return terminal.Printable(s.Path)
}

// At lists the submissions at a path: one for each student in a class's zip file, and otherwise one.
func At(path string) (submissions []Submission) {
	for _, student := range build.Students(path) {
		submissions = append(submissions, Submission{Path: path, Student: student})
	}
	if submissions == nil {
		return []Submission{{Path: path}}
	}
	return submissions
}

// Report is the verdicts on one submission, one for each of the rules' checks.
type Report struct {
	Name     string
	Verdicts []judge.Verdict
}

// Result is the worst of the verdicts.
func (r Report) Result() judge.Result { return judge.Worst(r.Verdicts...).Result }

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
	played, err := c.buildAndPlay(ctx, submission)
	// Even with --skip builds, a program that was not built must say why.
	report := Report{Name: submission.Name()}
	if err != nil || !slices.Contains(c.Rules.Skip, judge.Builds) {
		report.Verdicts = []judge.Verdict{c.buildVerdict(submission, err)}
	}
	notReached := c.Options.Language.Text("check.not_reached")
	for _, check := range c.Rules.Checks() {
		if verdict, judged := played[check]; judged {
			report.Verdicts = append(report.Verdicts, verdict)
		} else if check != judge.Builds {
			verdict = judge.Verdict{Check: check, Result: judge.Unknown, Message: notReached}
			report.Verdicts = append(report.Verdicts, verdict)
		}
	}
	return report
}

func (c Checker) buildAndPlay(ctx context.Context, submission Submission) (played judge.Verdicts, err error) {
	scratch, err := os.MkdirTemp("", "highlow-check-")
	if err != nil {
		return nil, err
	}
	defer terminal.Remove(scratch)
	defer func() {
		if cause := recover(); cause != nil { // a fault of ours must not cost the rest of the class
			err = fmt.Errorf("a fault in highlow: %v", cause)
		}
	}()
	var program terminal.Program
	if submission.Command != nil {
		program, err = build.Command(submission.Command, scratch)
	} else {
		options := build.Options{ShortRand: c.Rules.Assignment == judge.Digits, Limits: c.Options.Limits}
		program, err = build.Build(ctx, submission.Path, submission.Student, scratch, options)
	}
	if err != nil {
		return nil, err
	}
	return judge.Play(ctx, program, c.Rules, c.Options), nil
}

func (c Checker) buildVerdict(submission Submission, err error) judge.Verdict {
	language := c.Options.Language
	verdict := judge.Verdict{Check: judge.Builds, Result: judge.Unknown}
	switch failure, explained := errors.AsType[*build.Error](err); {
	case explained:
		lines := strings.SplitAfterN(failure.Output, "\n", compilerLines+1)
		verdict.Transcript = judge.Excerpt(strings.Join(lines[:min(len(lines), compilerLines)], ""), compilerLines)
		verdict.Message = language.Text(failure.Key, failure.Values...)
		if failure.Broken() {
			verdict.Result = judge.Fail
		}
	case err != nil:
		verdict.Message = language.Text("check.builds.unreadable", "reason", terminal.Printable(err.Error()))
	case submission.Command != nil:
		verdict.Result, verdict.Message = judge.Pass, language.Text("check.builds.ready")
	default:
		verdict.Result, verdict.Message = judge.Pass, language.Text("check.builds.pass")
	}
	return verdict
}
