package check_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/testkit"
)

// zipOf takes names as they are, right or wrong.
func zipOf(t *testing.T, files map[string]string) string {
	var zipped strings.Builder
	archive := zip.NewWriter(&zipped)
	for name, text := range files {
		file, err := archive.Create(name)
		require.NoError(t, err)
		_, err = file.Write([]byte(text))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return zipped.String()
}

func zipAt(t *testing.T, files map[string]string) string {
	return filepath.Join(folderOf(t, map[string]string{"all.zip": zipOf(t, files)}), "all.zip")
}

func TestAClassesZipHasARowForEachStudent(t *testing.T) {
	const game = "input()"
	own := zipOf(t, map[string]string{"game.py": game})
	for name, test := range map[string]struct {
		files    map[string]string
		students []string
	}{
		"folders": {
			map[string]string{"hw/Ann/game.py": game, "hw/Bo/main.py": "import game", "hw/Bo/game.py": game},
			[]string{"hw/Ann", "hw/Bo"},
		},
		"zips":         {map[string]string{"ann.zip": own, "bo.zip": "torn"}, []string{"ann.zip", "bo.zip"}},
		"zip and file": {map[string]string{"Ann/a.zip": own, "Bo/b.py": game}, []string{"Ann", "Bo"}},
		"files and receipts": {
			map[string]string{"ann.py": game, "ann.txt": "received", "bo.py.txt": game, "cy.pdf": ""},
			[]string{"ann.py", "bo.py.txt", "cy.pdf"},
		},
		"Moodle": {
			map[string]string{"Ann_1_assignsubmission_file_/a.py": game, "Bo_2_assignsubmission_file_/b.pdf": ""},
			[]string{"Ann_1_assignsubmission_file_", "Bo_2_assignsubmission_file_"},
		},
		"Windows": {map[string]string{"Zo\x89\\a.py": game, "Zo\x82\\a.py": game}, []string{"Zoé", "Zoë"}},
		"one student's modules": {
			map[string]string{"go.py": "import ui.ask", "ui/ask.py": "from lib import game", "lib/game.py": game},
			[]string{""},
		},
		"one student's project": {
			map[string]string{"src/A.java": "void main() {}", "test/B.java": "class B {}", "pom.xml": ""},
			[]string{""},
		},
	} {
		var students []string
		for _, submission := range check.At(zipAt(t, test.files)) {
			students = append(students, submission.Student)
		}
		assert.Equal(t, test.students, students, name)
	}
}

func TestEachStudentInAZipIsJudgedOnTheirOwnWork(t *testing.T) {
	slow(t)
	testkit.Need(t, "python3")
	right, err := os.ReadFile("testdata/right/dinosaur_hlc.py")
	require.NoError(t, err)
	byWindows := map[string]string{
		"Pr\xa0ctica\\": "", "Pr\xa0ctica\\go.py": "import dino", "Pr\xa0ctica\\dino.py": string(right),
	}
	path := zipAt(t, map[string]string{
		"Ann/work.zip":  zipOf(t, byWindows),
		"Bo/dino.py":    "if True print(1)",
		"Cy/dino.ipynb": "{}",
		"Di/work.zip":   zipOf(t, map[string]string{strings.Repeat("a/", 3000) + "dino.py": string(right)}),
		"Ed/work.zip":   "torn",
		"Flo/dino.py":   "print('Adi\xf3s')",
		"Gus/work.zip":  zipOf(t, map[string]string{"../../dino.py": string(right)}),
	})
	checker := quick(checkerWith(t, "dinosaur --range 1..100 --answers h/l/c"))
	reports := checker.All(t.Context(), check.At(path), func(int, check.Report) {})
	wanted := []string{
		"It builds", "does not compile", "Save it as a .py", "20 folders deep", "not a valid zip",
		"Flo/dino.py is not UTF-8", "It builds",
	}
	require.Len(t, reports, len(wanted))
	assert.Equal(t, path+"/Ann", reports[0].Name)
	for i, want := range wanted {
		assert.Contains(t, reports[i].Verdicts[0].Message, want)
		assert.Equal(t, want == "It builds", reports[i].Result() == judge.Pass, describe(reports[i]))
	}
}

func TestAZipPastALimitIsRefusedCheaply(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"20 folders deep": {strings.Repeat("a/", 30_000) + "game.py": ""},
		"400 bytes":       {strings.Repeat("a", 400) + ".py": ""},
		"10 MB":           {"game.py": strings.Repeat("#", 11<<20)},
	} {
		submissions, checker := check.At(zipAt(t, files)), checkerWith(t, "highlow")
		require.Len(t, submissions, 1)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		report := checker.One(t.Context(), submissions[0])
		runtime.ReadMemStats(&after)
		assert.Contains(t, report.Verdicts[0].Message, want)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100<<20), want)
	}
}
