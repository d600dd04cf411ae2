package report

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/spreadsheet"
)

type jsonCheck struct {
	ID         judge.Check  `json:"id"`
	Result     judge.Result `json:"result"`
	Message    string       `json:"message"`
	Transcript string       `json:"transcript"`
}

// WriteJSON writes a report as one line.
func WriteJSON(out io.Writer, report check.Report) error {
	line := struct {
		Name   string      `json:"name"`
		Checks []jsonCheck `json:"checks"`
	}{Name: report.Name}
	for _, v := range report.Verdicts {
		line.Checks = append(line.Checks, jsonCheck{v.Check, v.Result, v.Message, strings.Join(v.Transcript, "\n")})
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(line)
}

// WriteCSV writes a row for each submission: its name, its result, that of each check, and what went wrong.
func WriteCSV(out io.Writer, reports []check.Report, checks []judge.Check) error {
	headings := []string{spreadsheet.ByteOrderMark + "name", "result"}
	for _, id := range checks {
		headings = append(headings, string(id))
	}
	rows := [][]string{append(headings, "notes")}
	for _, report := range reports {
		cells := []string{spreadsheet.Inert(report.Name), string(report.Result())}
		for _, id := range checks {
			cells = append(cells, string(verdictOf(report, id).Result))
		}
		rows = append(rows, append(cells, spreadsheet.Inert(notes(report))))
	}
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	return writer.WriteAll(rows)
}

// notes gives the failures or, if there are none, why the first unknown check is unknown.
func notes(report check.Report) string {
	worst := report.Result()
	var messages []string
	for _, verdict := range report.Verdicts {
		wanted := worst == judge.Fail || worst == judge.Unknown && len(messages) == 0
		if wanted && verdict.Result == worst && !slices.Contains(messages, verdict.Message) {
			messages = append(messages, verdict.Message)
		}
	}
	return strings.Join(messages, " ")
}
