package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"highlow/internal/catalog"
	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/check/report"
	"highlow/internal/check/terminal"
	"highlow/internal/typed"
)

const (
	statusFailed      exitStatus = 1
	statusUsage       exitStatus = 2
	statusUnknown     exitStatus = 3
	statusInterrupted exitStatus = 130
)

type checkCommand struct {
	Assignment string   `arg:"" enum:"highlow,digits,dinosaur" help:"highlow, digits or dinosaur."`
	Paths      []string `arg:"" name:"path" help:"Each is a source file, folder or zip file, or a class's zip file. Or: -- COMMAND..."`

	check.Variant
	JSON     bool   `name:"json" env:"-" help:"Print one JSON object a line for each submission."`
	CSV      string `name:"csv" type:"path" placeholder:"FILE" env:"-" help:"Also write the table to a file."`
	Yes      bool   `env:"-" help:"Do not ask before running programs where they cannot be confined."`
	Language string `default:"en" placeholder:"TAG" help:"The language of the report, such as es."`
}

// Help is shown by --help.
func (*checkCommand) Help() string {
	return `It builds Java, C++ and C, and runs Python, with the tools on the PATH. For a program in any
language that is ready to run, put its command after --.

On Linux 6.12 or later a program is confined: it reads the system and its tools, writes only its own
folder, and has no network. Elsewhere it can do all that you can, so you are asked first.

The exit status is 0 if all passed, 1 if any check failed, and 3 if none failed and some are unknown.`
}

func (c *checkCommand) Run(line *kong.Context) error {
	checker, err := c.checker()
	if err != nil {
		return usageError(err)
	}
	submissions, err := c.submissions(line.Args)
	if err != nil {
		return usageError(err)
	}
	if !terminal.CanConfine() && !c.mayRunUnconfined(checker.Options.Language) {
		return statusUsage
	}
	var table *os.File
	if c.CSV != "" { // before the work, so that none is lost to a wrong path
		table, err = c.createTable()
		if err != nil {
			return usageError(err)
		}
	}

	printer := newCheckPrinter(checker.Options.Language, len(submissions), c.JSON)
	printer.showProgress()
	reports := checker.All(untilStopped(), submissions, printer.add)
	printer.finish(reports, checker.Rules.Checks())
	if table != nil {
		if err := errors.Join(report.WriteCSV(table, reports, checker.Rules.Checks()), table.Close()); err != nil {
			return usageError(fmt.Errorf("cannot write the table: %w", err))
		}
	}

	has := func(result judge.Result) bool {
		return slices.ContainsFunc(reports, func(r check.Report) bool { return r.Result() == result })
	}
	switch {
	case printer.out.err != nil:
		return usageError(fmt.Errorf("the output is incomplete: %w", printer.out.err))
	case len(reports) < len(submissions):
		return statusInterrupted
	case has(judge.Fail):
		return statusFailed
	case has(judge.Unknown):
		return statusUnknown
	}
	return nil
}

// mayRunUnconfined says what is at stake, and asks. No answer is no.
func (c *checkCommand) mayRunUnconfined(language *catalog.Language) bool {
	fmt.Fprintln(os.Stderr, language.Text("check.unconfined.warning"))
	if c.Yes {
		return true
	}
	fmt.Fprint(os.Stderr, language.Text("check.unconfined.question"), " ")
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	yes, _ := typed.YesNo(typed.Clean(answer))
	if !yes {
		fmt.Fprintln(os.Stderr, "\n"+language.Text("check.unconfined.declined"))
	}
	return yes
}

// usageError keeps the status 1 for a failed check.
func usageError(err error) error {
	fmt.Fprintln(os.Stderr, "highlow:", err)
	return statusUsage
}

func (c *checkCommand) checker() (check.Checker, error) {
	rules, err := c.Rules(judge.Assignment(c.Assignment))
	if err != nil {
		return check.Checker{}, err
	}
	options := judge.DefaultOptions()
	options.Language, err = findLanguage(c.Language)
	if err != nil {
		return check.Checker{}, err
	}
	return check.Checker{Rules: rules, Options: options}, nil
}

// submissions looks at the whole command line, since the parser does not say where -- stood.
func (c *checkCommand) submissions(args []string) ([]check.Submission, error) {
	if at := slices.Index(args, "--"); at >= 0 {
		if !slices.Equal(args[at+1:], c.Paths) {
			return nil, errors.New("give either paths, or one command after --")
		}
		return []check.Submission{{Command: c.Paths}}, nil
	}
	var submissions []check.Submission
	for _, path := range c.Paths {
		paths := []string{path}
		if _, err := os.Lstat(path); err != nil {
			// The shells of Windows leave submissions/* to us.
			if matches, _ := filepath.Glob(path); matches != nil {
				paths = matches
			} else if len(c.Paths) == 1 {
				return nil, fmt.Errorf("there is no file or folder %q", path)
			}
		}
		for _, path := range paths {
			if !sameFile(path, c.CSV) { // the table of an earlier run
				submissions = append(submissions, check.At(path)...)
			}
		}
	}
	return submissions, nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// createTable replaces only a table, since "--csv submissions/*" would name a student's work.
func (c *checkCommand) createTable() (*os.File, error) {
	if info, err := os.Stat(c.CSV); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if !strings.EqualFold(filepath.Ext(c.CSV), ".csv") {
			return nil, fmt.Errorf("--csv would replace %q, which is not a .csv file", c.CSV)
		}
	}
	table, err := os.Create(c.CSV)
	if err != nil {
		return nil, fmt.Errorf("cannot write the table: %w", err)
	}
	return table, nil
}
