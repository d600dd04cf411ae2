package check_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var allGames = flag.Bool("all-games", false, "play as many games as the command does")

// flagsLine is the comment in which each program of testdata gives its assignment and flags.
var flagsLine = regexp.MustCompile(`(?m)^(?://|#) check: (.*)$`)

func checkerWith(t testing.TB, flags string) check.Checker {
	t.Helper()
	var line struct {
		Assignment string `arg:""`
		check.Variant
	}
	_, err := kong.Must(&line).Parse(strings.Fields(flags))
	require.NoError(t, err)
	rules, err := line.Rules(judge.Assignment(line.Assignment))
	require.NoError(t, err)
	return check.Checker{Rules: rules, Options: judge.DefaultOptions()}
}

// checkerFor reads a program's flags, and skips the test if its compiler is missing.
func checkerFor(t testing.TB, path string) check.Checker {
	t.Helper()
	tools := map[string]string{".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "python3"}
	var flags, tool string
	require.NoError(t, filepath.WalkDir(path, func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(path)
		if match := flagsLine.FindSubmatch(text); match != nil {
			flags, tool = string(match[1]), tools[filepath.Ext(path)]
		}
		return err
	}))
	testkit.Need(t, tool)
	return checkerWith(t, flags)
}

// quick plays few games unless something is in doubt, but has time for them on a busy machine.
func quick(checker check.Checker) check.Checker {
	checker.Options.Survey = testkit.Patience
	if !*allGames {
		checker.Options.Games = 40
	}
	return checker
}

func programs(t testing.TB, folder string) []string {
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	return paths
}

func describe(report check.Report) string {
	var text strings.Builder
	for _, v := range report.Verdicts {
		fmt.Fprintf(&text, "%s %s: %s\n", v.Result, v.Check, v.Message)
		for _, line := range v.Transcript {
			fmt.Fprintln(&text, "    |", line)
		}
	}
	return text.String()
}

func failedChecks(report check.Report) []judge.Check {
	var checks []judge.Check
	for _, verdict := range report.Verdicts {
		if verdict.Result == judge.Fail {
			checks = append(checks, verdict.Check)
		}
	}
	return checks
}

func verdictOn(report check.Report, id judge.Check) judge.Verdict {
	return report.Verdicts[slices.IndexFunc(report.Verdicts, func(v judge.Verdict) bool { return v.Check == id })]
}

func slow(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
}

func TestRightProgramsPass(t *testing.T) {
	aboutTheEnds := map[string]string{"spanish_once.c": "both ends came up", "digits_parts.c": "too large"}
	for _, path := range programs(t, "right") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			slow(t)
			checker := quick(checkerFor(t, path))
			report := checker.One(t.Context(), check.Submission{Path: path})
			if strings.Contains(verdictOn(report, judge.Builds).Message, "python2") {
				assert.Empty(t, failedChecks(report))
				testkit.Missing(t, "python2")
			}
			assert.Equal(t, judge.Pass, report.Result(), describe(report))
			if want, known := aboutTheEnds[filepath.Base(path)]; known {
				assert.Contains(t, verdictOn(report, judge.Range).Message, want)
			}
		})
	}
}

// Each wrong program is named after the one check that it must fail.
func TestWrongProgramsFail(t *testing.T) {
	for _, path := range programs(t, "wrong") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			slow(t)
			checker := quick(checkerFor(t, path))
			if strings.Contains(path, "hangs") {
				checker.Options.Limits.Busy = 300 * time.Millisecond
			}
			report := checker.One(t.Context(), check.Submission{Path: path})
			t.Log(describe(report))
			name, _, _ := strings.Cut(filepath.Base(path), "_")
			require.Equal(t, []judge.Check{judge.Check(name)}, failedChecks(report))
			failure := verdictOn(report, judge.Check(name))
			assert.NotContains(t, failure.Message, "{{")
			if len(failure.Transcript) == 0 {
				assert.Contains(t, failure.Message, "once in a million", "a failure needs a transcript, or odds")
			}
		})
	}
}

// These programs may well be right, but their flags do not describe them, or they need what is not here.
// Each gives a pattern for what the report says, which never advises a flag that was given.
func TestWhatCannotBeToldIsUnknown(t *testing.T) {
	for _, path := range programs(t, "unknown") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			slow(t)
			report := quick(checkerFor(t, path)).One(t.Context(), check.Submission{Path: path})
			t.Log(describe(report))
			assert.Equal(t, judge.Unknown, report.Result())
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			says := regexp.MustCompile(`says: (.*)`).FindSubmatch(source)[1]
			assert.Regexp(t, `(?m)^unknown .*`+string(says), describe(report))
			for _, given := range regexp.MustCompile(`--\w+`).FindAll(flagsLine.Find(source), -1) {
				assert.NotContains(t, describe(report), string(given))
			}
		})
	}
}

// bySilence is how systems other than Linux are served.
func bySilence(checker check.Checker) check.Checker {
	checker.Options.Limits.SilenceOnly, checker.Options.Limits.Silence = true, 300*time.Millisecond
	checker.Options.Survey, checker.Options.Games = 20*time.Second, 10
	return checker
}

func TestBySilenceAlone(t *testing.T) {
	for path, failed := range map[string][]judge.Check{
		"right/spanish_once.c":   nil,
		"wrong/hints_reversed.c": {judge.Hints},
	} {
		t.Run(path, func(t *testing.T) {
			slow(t)
			path := filepath.Join("testdata", path)
			checker := bySilence(checkerFor(t, path))
			checker.Rules.Skip = []judge.Check{judge.Range}
			report := checker.One(t.Context(), check.Submission{Path: path})
			assert.Equal(t, failed, failedChecks(report), describe(report))
			if failed == nil {
				assert.Equal(t, judge.Pass, verdictOn(report, judge.Hints).Result, describe(report))
			}
		})
	}
}

func TestAProgramThatThinksLongerThanOurSilenceIsNotAccused(t *testing.T) {
	slow(t)
	const game = `secret=$(($$ % 98 + 2))
		while printf 'Guess: ' && read guess && [ $guess != $secret ]; do
			echo Let me think; sleep 0.3
			if [ $guess -lt $secret ]; then echo Too low; else echo Too high; fi
		done`
	checker := bySilence(checkerWith(t, "highlow --again none"))
	checker.Options.Limits.Silence, checker.Options.Survey = 100*time.Millisecond, time.Second
	report := checker.One(t.Context(), check.Submission{Command: []string{testkit.Need(t, "sh"), "-c", game}})
	assert.Empty(t, failedChecks(report), describe(report))
}

// A command keeps the real clock, so its quick games all have the same secret.
func TestASeedByTheSecondIsNoBug(t *testing.T) {
	slow(t)
	source, err := os.ReadFile("testdata/right/plain.c")
	require.NoError(t, err)
	seedsEachGame := strings.Replace(string(source), "secret = rand()", "srand(time(NULL)); secret = rand()", 1)
	program := filepath.Join(t.TempDir(), "game")
	compiler := exec.Command(testkit.Need(t, "gcc"), "-x", "c", "-", "-o", program)
	compiler.Stdin = strings.NewReader(seedsEachGame)
	require.NoError(t, compiler.Run())

	report := quick(checkerWith(t, "highlow")).One(t.Context(), check.Submission{Command: []string{program}})
	assert.Equal(t, judge.Pass, report.Result(), describe(report))
}
