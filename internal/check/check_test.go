package check_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/testkit"
)

func folderOf(t *testing.T, files map[string]string) string {
	folder, contents := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		contents[name] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(folder, contents))
	return folder
}

func TestADownloadedFolderIsCheckedWhateverItHolds(t *testing.T) {
	testkit.Slow(t)
	testkit.Need(t, "gcc")
	source, err := os.ReadFile("testdata/right/dinosaur.c")
	require.NoError(t, err)
	right := string(source)
	byNotepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(right)
	require.NoError(t, err)
	zipped := zipOf(t, map[string]string{"dino/main.c": right, "__MACOSX/dino/main.c": right, "dino/._main.c": right})
	folder := folderOf(t, map[string]string{
		"Zoë Núñez_31_assignsubmission_file_/-dino (1).C": strings.ReplaceAll(right, "\n", "\r\n"),
		"okafor_LATE_12_dino.c.txt":                       byNotepad,
		"li_13.zip":                                       zipped,
		"two programs/a.c":                                right,
		"two programs/b.c":                                right,
		"essay.pdf":                                       "%PDF",
		"torn.zip":                                        "PK",
		"huge.py":                                         strings.Repeat("#", 11<<20),
	})
	wanted := [][2]string{
		{"essay.pdf", "no Java, C, C++ or Python"},
		{"Zoë Núñez_31_assignsubmission_file_", "It builds"},
		{"two programs", "a.c, b.c"},
		{"okafor_LATE_12_dino.c.txt", "It builds"},
		{"torn.zip", "not a valid zip"},
		{"gone", "could not read"},
		{"huge.py", "10 MB"},
		{"li_13.zip", "It builds"},
	}
	var submissions []check.Submission
	for _, want := range wanted {
		submissions = append(submissions, check.Submission{Path: filepath.Join(folder, want[0])})
	}
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)

	finished := 0
	checker := checkerWith(t, "dinosaur")
	checker.Options.Games = 1
	reports := checker.All(t.Context(), submissions, func(int, check.Report) { finished++ })
	require.Len(t, reports, len(wanted))
	assert.Equal(t, len(wanted), finished)
	for i, want := range wanted {
		assert.Contains(t, reports[i].Verdicts[0].Message, want[1], want[0])
		assert.Equal(t, want[1] == "It builds", reports[i].Result() == judge.Pass, describe(reports[i]))
		assert.Empty(t, failedChecks(reports[i]), want[0])
	}
	left, err := os.ReadDir(temporary)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestAMissingCompilerIsNamedAndIsNoFailure(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for path, tool := range map[string]string{
		"plain.c": "gcc", "colours.cpp": "g++", "Dino.java": "javac", "menu.py": "python3", "old_python2.py": "python2",
	} {
		submission := check.Submission{Path: filepath.Join("testdata", "right", path)}
		report := checkerWith(t, "highlow --skip builds").One(t.Context(), submission)
		assert.Equal(t, judge.Unknown, report.Result())
		assert.Contains(t, report.Verdicts[0].Message, "I need "+tool+",")
	}
}

func TestWhatWasStoppedIsNotReported(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	submissions := []check.Submission{{Path: "nothing"}, {Command: []string{testkit.Need(t, "sleep"), "600"}}}
	reports := checkerWith(t, "highlow").All(ctx, submissions, func(int, check.Report) { stop() })
	require.Len(t, reports, 1)
	assert.Equal(t, "nothing", reports[0].Name)
}

func TestAWrongFlagIsNamed(t *testing.T) {
	for message, variant := range map[string]check.Variant{
		"--range needs two whole numbers": {Range: "1-100"},
		"--range must go upwards":         {Range: "100..1"},
		"the ends of --range":             {Range: "1..9000000000000000000"},
		"--again needs two answers":       {Again: "y"},
		"--menu is not for":               {Menu: "a/b/c"},
		"--answers is not for":            {Answers: "h/l/c"},
		"--tries must be":                 {Tries: -1},
		"--skip needs one of":             {Skip: []judge.Check{judge.Halves}},
		"must be one line":                {Setup: []string{"Ann\n1"}},
	} {
		_, err := variant.Rules(judge.HighLow)
		assert.ErrorContains(t, err, message)
	}
}

func TestFlagsLeaveOutChecks(t *testing.T) {
	checks := checkerWith(t, "highlow --again none --skip count,secret --skip random").Rules.Checks()
	assert.Equal(t, []judge.Check{judge.Builds, judge.Runs, judge.Hints, judge.Range}, checks)
	assert.Contains(t, checkerWith(t, "highlow --tries 7 --skip count").Rules.Checks(), judge.Tries)
}
