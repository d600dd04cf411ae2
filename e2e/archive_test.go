package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestAnUnpackedReleaseServesFromAnotherFolder(t *testing.T) {
	t.Parallel()
	dist := t.TempDir()
	within := func(dir string, program string, args ...string) string {
		command := exec.Command(testkit.Need(t, program), args...)
		command.Dir = dir
		output, err := command.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return string(output)
	}
	target := runtime.GOOS + "/" + runtime.GOARCH
	within("..", "go", "run", "./tools/release", "-version", "v9.9.9", "-out", dist, "-targets", target)
	name := "highlow_v9.9.9_" + runtime.GOOS + "_" + runtime.GOARCH
	assert.Equal(t, name+".tar.gz: OK\n", within(dist, "sha256sum", "--check", "SHA256SUMS"))
	within(dist, "tar", "-xzf", name+".tar.gz")

	p := newProcess(t)
	p.program = []string{filepath.Join(dist, name, "highlow")}
	assert.Equal(t, "highlow v9.9.9\n", within(dist, p.program[0], "--version"))
	buildInfo := within(dist, "go", "version", "-m", p.program[0])
	assert.Contains(t, buildInfo, "CGO_ENABLED=0")
	checkNotices(t, filepath.Join(dist, name, "THIRD-PARTY-NOTICES.txt"), buildInfo)
	assert.FileExists(t, filepath.Join(dist, name, "CHANGELOG.md"), "the manual sends an upgrade there")
	ada := p.start().Player("Ada")
	ada.Solve(ada.Do("play"), 0)
	page := testkit.Dial(t, p.Web)
	page.Say("GET / HTTP/1.0\r\n\r", "<title>HighLow</title>")
}

// checkNotices takes the list of libraries from the binary itself.
func checkNotices(t *testing.T, path, buildInfo string) {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	notices := string(content)
	libraries := regexp.MustCompile(`(?m)^\tdep\t(\S+)\t(\S+)`).FindAllStringSubmatch(buildInfo, -1)
	require.NotEmpty(t, libraries)
	for _, library := range libraries {
		heading := "\n" + library[1] + " " + library[2] + ": "
		assert.True(t, strings.Contains(notices, heading), "no notice of %s", library[1])
	}
	assert.True(t, regexp.MustCompile(`\nGo: LICENSE\n=+\n\nCopyright \d+ The Go Authors`).MatchString(notices))
	assert.True(t, strings.Contains(notices, "Apache License"), "the licences themselves")
	assert.False(t, strings.Contains(notices, "github.com/chromedp"), "what only the tests use")
}
