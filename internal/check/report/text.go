// Package report words the verdicts: as text for a student, as a table for a teacher, and as JSON and CSV.
package report

import (
	"slices"
	"strings"

	"highlow/internal/catalog"
	"highlow/internal/check"
	"highlow/internal/check/build"
	"highlow/internal/check/judge"
	"highlow/internal/draw"
)

var inks = map[judge.Result]draw.Ink{judge.Pass: draw.Green, judge.Unknown: draw.Yellow, judge.Fail: draw.Red}

// Style is how text is shown.
type Style struct {
	Language *catalog.Language
	Colour   draw.Pen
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
	resultWidth := draw.Widest([]string{s.result(judge.Pass), s.result(judge.Unknown), s.result(judge.Fail)})
	var text string
	for _, v := range verdicts {
		label := "  " + draw.Pad(s.result(v.Result), resultWidth) + "  " + draw.Pad(string(v.Check), checkWidth) + "  "
		message, indent := v.Message, draw.Width(label)
		if room := s.Width - indent - 1; room >= leastRoom {
			message = strings.ReplaceAll(draw.Wrap(message, room), "\n", "\n"+strings.Repeat(" ", indent))
		}
		text += label + message + "\n"
		for _, line := range v.Transcript {
			text += "      | " + line + "\n"
		}
	}
	return text
}

// Table has a row for each submission, without the folder that all are in, and then the totals.
func (s Style) Table(reports []check.Report, checks []judge.Check) string {
	const widestName = 48
	var names []string
	for _, report := range reports {
		names = append(names, strings.TrimRight(report.Name, `/\`))
	}
	folder := build.CommonFolder(names)
	rows := [][]string{{s.Language.Text("check.table.name")}}
	for _, id := range checks {
		rows[0] = append(rows[0], string(id))
	}
	totals := map[judge.Result]int{}
	for i, report := range reports {
		cells := []string{draw.Shorten(names[i][len(folder):], widestName)}
		for _, id := range checks {
			cells = append(cells, s.cell(verdictOf(report, id).Result))
		}
		rows = append(rows, cells)
		totals[report.Result()]++
	}
	lines := draw.Indent(2, draw.Table(strings.Repeat("l", len(rows[0])), rows))
	return strings.Join(lines, "\n") + "\n\n" + s.Language.Text("check.table.totals",
		"passed", totals[judge.Pass], "failed", totals[judge.Fail], "unknown", totals[judge.Unknown]) + "\n"
}

// cell keeps the table narrow, with a question mark for unknown.
func (s Style) cell(result judge.Result) string {
	if result == judge.Unknown {
		return s.Colour.Paint(inks[result], "?")
	}
	return s.result(result)
}

func verdictOf(report check.Report, id judge.Check) judge.Verdict {
	return report.Verdicts[slices.IndexFunc(report.Verdicts, func(v judge.Verdict) bool { return v.Check == id })]
}

func (s Style) result(result judge.Result) string {
	return s.Colour.Paint(inks[result], s.Language.Text("check.result."+string(result)))
}
