package report_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/check/report"
)

var (
	checks  = []judge.Check{judge.Builds, judge.Count}
	builds  = judge.Verdict{Check: judge.Builds, Result: judge.Pass, Message: "It builds."}
	reports = []check.Report{
		{Name: "in/Zoë.py", Verdicts: []judge.Verdict{builds, {
			Check: judge.Count, Result: judge.Fail, Transcript: []string{"> 50", "0 guesses"},
			Message: "I made 1 guess, but it said 0. Or use --skip count.",
		}}},
		{Name: "in/Zoo;=1+1", Verdicts: []judge.Verdict{builds, {
			Check: judge.Count, Result: judge.Unknown, Message: "@x",
		}}},
	}
)

func TestAStudentsReport(t *testing.T) {
	assert.Equal(t, `in/Zoë.py
  pass     builds  It builds.
  FAIL     count   I made 1 guess, but it said 0. Or use
                   --skip count.
      | > 50
      | 0 guesses

1 check failed. Fix it, and check again.
`, report.Style{Width: 61}.Full(reports[0]))
}

func TestATeachersTable(t *testing.T) {
	assert.Equal(t, `  Submission  builds  count
  Zoë.py      pass    FAIL
  Zoo;=1+1    pass    ?

Passed: 0. Failed: 1. Unknown: 1.
`, report.Style{}.Table(reports, checks))
}

func TestTheCSVHoldsNoFormula(t *testing.T) {
	var table strings.Builder
	require.NoError(t, report.WriteCSV(&table, reports, checks))
	assert.Equal(t, "\uFEFFname,result,builds,count,notes\r\n"+
		"in/Zoë.py,fail,pass,fail,\"I made 1 guess, but it said 0. Or use --skip count.\"\r\n"+
		"in/Zoo;'=1+1,unknown,pass,unknown,'@x\r\n", table.String())
}

func TestJSONIsOneLine(t *testing.T) {
	var line strings.Builder
	require.NoError(t, report.WriteJSON(&line, reports[0]))
	assert.Equal(t, 1, strings.Count(line.String(), "\n"))
	assert.JSONEq(t, `{"name": "in/Zoë.py", "checks": [
		{"id": "builds", "result": "pass", "message": "It builds.", "transcript": ""},
		{"id": "count", "result": "fail", "message": "I made 1 guess, but it said 0. Or use --skip count.",
			"transcript": "> 50\n0 guesses"}]}`, line.String())
}
