package check_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/check/terminal"
	"highlow/internal/testkit"
)

// useTools puts tools first on the PATH, each under the name that is looked for.
func useTools(t *testing.T, tools map[string]string) {
	testkit.Slow(t)
	folder := t.TempDir()
	for name, path := range tools {
		require.NoError(t, os.Symlink(path, filepath.Join(folder, name)))
	}
	t.Setenv("PATH", folder+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

func checkFile(t *testing.T, path string) check.Report {
	return quick(checkerFor(t, path)).One(t.Context(), check.Submission{Path: path})
}

func TestOldStyleCPassesWithANewCompiler(t *testing.T) {
	compiler := testkit.Need(t, "clang-16", "clang-19", "gcc-14")
	const path = "testdata/tools/old_style.c"
	require.Error(t, exec.Command(compiler, "-fsyntax-only", path).Run(), "the compiler must be a strict one")
	useTools(t, map[string]string{"gcc": compiler})
	report := checkFile(t, path)
	assert.Equal(t, judge.Pass, report.Result(), describe(report))
}

func TestNewJavaPassesWithANewJDK(t *testing.T) {
	useTools(t, map[string]string{"javac": testkit.Need(t, "javac-25"), "java": testkit.Need(t, "java-25")})
	for _, name := range []string{"Compact.java", "NotStatic.java"} {
		report := checkFile(t, "testdata/tools/"+name)
		assert.Equal(t, judge.Pass, report.Result(), describe(report))
	}
}

func TestNewJavaIsUnknownWithAnOldJDK(t *testing.T) {
	version, _ := exec.Command(testkit.Need(t, "javac"), "-version").CombinedOutput()
	if string(version) >= "javac 21" {
		t.Skip("this JDK is not old")
	}
	for _, name := range []string{"Compact.java", "NotStatic.java", "NewMethod.java"} {
		t.Run(name, func(t *testing.T) {
			slow(t)
			report := checkFile(t, "testdata/tools/"+name)
			assert.Equal(t, judge.Unknown, report.Result())
			assert.Regexp(t, `JDK 1\d?\.\d`, report.Verdicts[0].Message)
		})
	}
}

func TestWhatIsBlamedWhenSourceIsNotUTF8(t *testing.T) {
	for name, test := range map[string]struct{ tool, source, message string }{
		"A.java": {"javac", "class A { public static void main(String[] a) { int a\xf1o; } }", "A.java is not UTF-8"},
		"B.java": {"javac", "//\xf1\nclass B { public static void main(String[] a) { go(); } }", "first error"},
		"c.c":    {"gcc", "int main(void) { int a\xf1o; }", "c.c is not UTF-8"},
	} {
		t.Run(name, func(t *testing.T) {
			slow(t)
			testkit.Need(t, test.tool)
			submission := check.Submission{Path: folderOf(t, map[string]string{name: test.source})}
			report := checkerWith(t, "highlow").One(t.Context(), submission)
			assert.Contains(t, report.Verdicts[0].Message, test.message, describe(report))
		})
	}
}

// The python3 on the PATH answers in a code page, as one on Windows does through a pipe.
func TestPythonMayLieInAFolderWithAnyName(t *testing.T) {
	environment := filepath.Join(t.TempDir(), "Zoë")
	maker := exec.Command(testkit.Need(t, "python3"), "-m", "venv", "--without-pip", "--copies", environment)
	require.NoError(t, maker.Run())
	script := "#!/bin/sh\n" + environment + `/bin/python3 "$@" | ` + testkit.Need(t, "iconv") + " -f UTF-8 -t CP1252"
	wrapper := filepath.Join(t.TempDir(), "python")
	require.NoError(t, os.WriteFile(wrapper, []byte(script), 0o700))
	useTools(t, map[string]string{"python3": wrapper})
	report := checkFile(t, "testdata/right/dinosaur_hlc.py")
	assert.Equal(t, judge.Pass, report.Result(), describe(report))
}

func TestNeitherBuildNorRunReadsTheTeachersFiles(t *testing.T) {
	slow(t)
	if !terminal.CanConfine() {
		testkit.Unavailable(t, "this kernel cannot confine")
	}
	testkit.Need(t, "gcc")
	testkit.Need(t, "python3")
	cards := filepath.Join(folderOf(t, map[string]string{"cards.csv": "Ann,swordfish"}), "cards.csv")
	for name, source := range map[string]string{
		"game.c":  `#include "` + cards + "\"\nint main(void) {}",
		"game.py": `raise Exception(open("` + cards + `").read())`,
	} {
		submission := check.Submission{Path: folderOf(t, map[string]string{name: source})}
		report := describe(checkerWith(t, "highlow").One(t.Context(), submission))
		assert.Contains(t, report, "Permission denied")
		assert.NotContains(t, report, "swordfish")
	}
}

func TestTheReportNamesTheLimitThatWasMet(t *testing.T) {
	slow(t)
	if !terminal.CanConfine() {
		testkit.Unavailable(t, "this kernel cannot confine")
	}
	testkit.Need(t, "python3")
	for source, want := range map[string]string{
		`kept = b"x" * (80 << 20)`:                "60 MB of memory",
		`open("log", "w").write("x" * (3 << 20))`: "files: 2 MB",
		`for _ in range(9): threading.Thread(target=threading.Event().wait, args=(20,)).start()`: "8 processes",
	} {
		checker := checkerWith(t, "highlow")
		checker.Options.Limits.Memory, checker.Options.Limits.Disk, checker.Options.Limits.Tasks = 60<<20, 2<<20, 8
		source = "import threading\n" + source + "\nthreading.Event().wait(20)"
		report := checker.One(t.Context(), check.Submission{Path: folderOf(t, map[string]string{"game.py": source})})
		assert.Contains(t, verdictOn(report, judge.Runs).Message, want)
	}
}
