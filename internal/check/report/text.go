// Package report words the verdicts: as text for a student, as a table for a teacher, and as JSON and CSV.
package report

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"highlow/internal/catalog"
	"highlow/internal/check"
	"highlow/internal/check/build"
	"highlow/internal/check/judge"
)

const (
	margin     = "  "
	widestName = 48
)

var colours = map[judge.Result]ansi.BasicColor{judge.Pass: ansi.Green, judge.Unknown: ansi.Yellow, judge.Fail: ansi.Red}

// Style is how text is shown.
type Style struct {
	Language *catalog.Language
	Colour   bool
	// Width is where messages are wrapped, or 0 for nowhere.
	Width int
}

// Full has a line for each check, and a last word.
func (s Style) Full(report check.Report) string {
	failed := slices.DeleteFunc(slices.Clone(report.Verdicts), func(v judge.Verdict) bool {
		return v.Result != judge.Fail
	})
	summary := s.Language.Text("check.summary.passed")
	switch report.Result() {
	case judge.Fail:
		summary = s.Language.Text("check.summary.failed", "count", len(failed))
	case judge.Unknown:
		summary = s.Language.Text("check.summary.unknown")
	}
	return report.Name + "\n" + s.verdicts(report.Verdicts) + "\n" + summary + "\n"
}

// Brief has only what a teacher needs beside the table. It is empty if every check passed.
func (s Style) Brief(report check.Report) string {
	notReached := s.Language.Text("check.not_reached")
	news := slices.DeleteFunc(slices.Clone(report.Verdicts), func(v judge.Verdict) bool {
		return v.Result == judge.Pass || v.Message == notReached
	})
	if len(news) == 0 {
		return ""
	}
	return report.Name + "\n" + s.verdicts(news) + "\n"
}

func (s Style) verdicts(verdicts []judge.Verdict) string {
	const checkWidth, leastRoom = len(judge.Builds), 30
	resultWidth := s.resultWidth()
	indent := strings.Repeat(" ", 3*len(margin)+resultWidth+checkWidth)
	var text strings.Builder
	for _, verdict := range verdicts {
		message := verdict.Message
		if room := s.Width - len(indent) - 1; room >= leastRoom {
			message = strings.ReplaceAll(wrap(message, room), "\n", "\n"+indent)
		}
		result := pad(s.result(verdict.Result), resultWidth)
		text.WriteString(row(result, pad(string(verdict.Check), checkWidth), message))
		for _, line := range verdict.Transcript {
			text.WriteString(margin + margin + margin + "| " + line + "\n")
		}
	}
	return text.String()
}

// wrap breaks only at spaces, so that a flag such as --setup stays whole.
func wrap(message string, width int) string {
	const keptHyphen = "\u2011"
	wrapped := ansi.Wrap(strings.ReplaceAll(message, "-", keptHyphen), width, "")
	return strings.ReplaceAll(wrapped, keptHyphen, "-")
}

// Table has a row for each submission, and then the totals.
func (s Style) Table(reports []check.Report, checks []judge.Check) string {
	names := shortNames(reports)
	heading := s.Language.Text("check.table.name")
	nameWidth := ansi.StringWidth(heading)
	for _, name := range names {
		nameWidth = max(nameWidth, ansi.StringWidth(name))
	}
	widths := make([]int, len(checks))
	headings := []string{pad(heading, nameWidth)}
	for i, id := range checks {
		widths[i] = len(id)
		for _, report := range reports {
			widths[i] = max(widths[i], ansi.StringWidth(s.cell(report, id)))
		}
		headings = append(headings, pad(string(id), widths[i]))
	}
	table := row(headings...)
	totals := map[judge.Result]int{}
	for at, report := range reports {
		cells := []string{pad(names[at], nameWidth)}
		for i, id := range checks {
			cells = append(cells, pad(s.cell(report, id), widths[i]))
		}
		table += row(cells...)
		totals[report.Result()]++
	}
	return table + "\n" + s.Language.Text("check.table.totals",
		"passed", totals[judge.Pass], "failed", totals[judge.Fail], "unknown", totals[judge.Unknown]) + "\n"
}

// shortNames leaves out the folder that all submissions are in.
func shortNames(reports []check.Report) []string {
	var names []string
	for _, report := range reports {
		names = append(names, strings.TrimRight(report.Name, `/\`))
	}
	folder := build.CommonFolder(names)
	for i, name := range names {
		names[i] = ansi.Truncate(name[len(folder):], widestName, "...")
	}
	return names
}

// cell keeps the table narrow, with a question mark for unknown.
func (s Style) cell(report check.Report, id judge.Check) string {
	result := verdictOf(report, id).Result
	if result == judge.Unknown {
		return s.paint(result, "?")
	}
	return s.result(result)
}

func verdictOf(report check.Report, id judge.Check) judge.Verdict {
	return report.Verdicts[slices.IndexFunc(report.Verdicts, func(v judge.Verdict) bool { return v.Check == id })]
}

func (s Style) result(result judge.Result) string {
	switch result {
	case judge.Pass:
		return s.paint(result, s.Language.Text("check.result.pass"))
	case judge.Fail:
		return s.paint(result, s.Language.Text("check.result.fail"))
	}
	return s.paint(result, s.Language.Text("check.result.unknown"))
}

func (s Style) resultWidth() int {
	width := 0
	for result := range colours {
		width = max(width, ansi.StringWidth(s.result(result)))
	}
	return width
}

func (s Style) paint(result judge.Result, text string) string {
	if !s.Colour {
		return text
	}
	return ansi.Style{}.ForegroundColor(colours[result]).Styled(text)
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}

func row(cells ...string) string {
	return strings.TrimRight(margin+strings.Join(cells, margin), " ") + "\n"
}
