package e2e_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// openFixture checks a data folder of testdata, as it is and copied into PostgreSQL.
func openFixture(t *testing.T, name string, check func(*testing.T, *process)) {
	t.Parallel()
	fromFixture := func(t *testing.T) *process {
		p := newProcess(t)
		require.NoError(t, os.CopyFS(p.data, os.DirFS(filepath.Join("testdata", name))))
		return p
	}
	t.Run("SQLite", func(t *testing.T) { check(t, fromFixture(t).start()) })
	t.Run("copied into PostgreSQL", func(t *testing.T) {
		p, url := fromFixture(t), testkit.PostgresURL(t)
		p.admin("", "copy", url)
		require.NoError(t, os.Remove(filepath.Join(p.data, "highlow.db")))
		p.flags = []string{"--database", url}
		check(t, p.start())
	})
}

// The fixture was written by the first version. testdata/format1/README.md says what is in it.
func TestDataOfFormat1OpensWhole(t *testing.T) {
	openFixture(t, "format1", func(t *testing.T, p *process) {
		assert.Contains(t, p.output.Transcript(), "SHA256:MRY9D8tf8aARWImXDSlFNQ1ttVmq1w3daKtHOwvBAqw")
		ada := p.Return(testkit.Player{Name: "Ada", Code: "94ZY-N23F-5ZC5"})
		history := ada.Do("play hard adversary").History()
		assert.Equal(t, []testkit.Move{{Guess: 1, Verdict: "higher"}, {Guess: 999999999, Verdict: "lower"}}, history)
		board := ada.Do("top classic").Table("rows", "rank", "name", "guesses", "games", "lucky")
		assert.Equal(t, "1 Ada 5 1 true", board[0])
		assert.Contains(t, ada.Do("stats").Text, "classic: 2 games, 1 won")
		assert.Contains(t, ada.Do("review").Text, "classic, gave up after 1 guess")
		assert.Equal(t, []string{"Robot"}, ada.Do("top easy bots").RowNames())
		teacher := p.Return(testkit.Player{Name: "Teacher", Code: "57BK-2WPV-JGHC"})
		want, err := os.ReadFile("testdata/format1/export.csv")
		require.NoError(t, err)
		// Later versions add columns at the end.
		withMoreColumns := "^" + strings.ReplaceAll(regexp.QuoteMeta(string(want)), "\r\n", ",.*\r\n") + "$"
		assert.Regexp(t, withMoreColumns, teacher.Do("export").Str("csv"))
	})
}

func TestARankedGameBegunBeforeThereWereRunsCountsForOne(t *testing.T) {
	t.Parallel()
	p := newProcess(t)
	require.NoError(t, os.CopyFS(p.data, os.DirFS(filepath.Join("testdata", "format1"))))
	ada := p.start().Return(testkit.Player{Name: "Ada", Code: "94ZY-N23F-5ZC5"})
	resumed := ada.Do("play hard adversary")
	require.Len(t, resumed.History(), 2)
	ada.Solve(resumed, 0)
	assert.Equal(t, []string{"Ada"}, ada.Do("top hard skill").RowNames())
}

// testdata/format2/README.md says what is in it.
func TestDataOfFormat2OpensWhole(t *testing.T) {
	openFixture(t, "format2", func(t *testing.T, p *process) {
		const class = "J9F3WC7JNP"
		want, err := os.ReadFile("testdata/format2/export.csv")
		require.NoError(t, err)
		assert.Equal(t, string(want), p.admin("", "export", class))

		nikos := p.Return(testkit.Player{Name: "ΝΙΚΟΣ", Code: "2MJK-RRQM-W7CX"})
		skill := func() []string { return nikos.Do("top hard skill").RowNames() }
		require.Len(t, skill(), 2)
		assert.Equal(t, "Νίκος", skill()[0])
		assert.NotContains(t, skill(), "Shithead")
		p.Return(testkit.Player{Name: "Teacher", Code: "4GCF-NG38-A38Z"}).Do("mod sweep undo")
		assert.Contains(t, skill(), "Junk")
		substitute := p.Return(testkit.Player{Name: "Substitute", Code: "48WA-EMEZ-N6N4"})
		assert.Equal(t, string(want), substitute.Do("export %s", class).Str("csv"))

		ada := p.JSON()
		ada.Do("login 4PF9-H7AV-694N")
		for range 3 { // after the two wins that she has
			ada.Solve(ada.Do("play classic adversary"), 0)
		}
		board := ada.Do("top classic skill %s", class)
		assert.Equal(t, []string{"Lovelace, Ada 35"}, board.Table("rows", "name", "guesses"))
	})
}

// testdata/format3/README.md says what is in it.
func TestDataOfFormat3OpensWhole(t *testing.T) {
	openFixture(t, "format3", func(t *testing.T, p *process) {
		const class = "J9F3WC7JNP"
		want, err := os.ReadFile("testdata/format3/export.csv")
		require.NoError(t, err)
		// Format 3's release called a mark late even when the teacher had set it.
		assert.Equal(t, strings.Replace(string(want), ",85,late,", ",85,,", 1), p.admin("", "export", class))

		teacher := p.Return(testkit.Player{Name: "Teacher", Code: "4GCF-NG38-A38Z"})
		teacher.Refused("no-such-contest", "results HJP7H4")
		assert.Contains(t, teacher.Do("mod log").Text, "Junk")
		assert.Contains(t, teacher.Do("class report #2").Text, "85, changed by Teacher")
		assert.Contains(t, teacher.Do("class report #3").Text, "25 May")
		assert.Contains(t, teacher.Do("class roster").Text, "1.5x")
		assert.Contains(t, p.JSON().Do("bot 4PF9-H7AV-694N").Text, "Brave Puffin 195 bot")
	})
}

// testdata/format4/README.md says what is in it.
func TestDataOfFormat4OpensWhole(t *testing.T) {
	openFixture(t, "format4", func(t *testing.T, p *process) {
		want, err := os.ReadFile("testdata/format4/export.csv")
		require.NoError(t, err)
		assert.Equal(t, string(want), p.admin("", "export", "J9F3WC7JNP"))

		ada := p.JSON()
		ada.Do("login 4PF9-H7AV-694N")
		review := ada.Do("review")
		assert.Equal(t, []string{"50", "71", "58", "38", "22", "33", "52", "55", "56", "57"},
			review.Table("steps", "guess"))
		assert.Regexp(t, `38 +lower Lie!`, review.Text)
		history := ada.Do("play liar").History()
		assert.Equal(t, []testkit.Move{{Guess: 50, Verdict: "higher"}, {Guess: 20, Verdict: "higher"}}, history)
		assert.Equal(t, []string{"Brave Puffin 195 14"}, p.JSON().Do("top eggs").Table("rows", "name", "guesses"))
		assert.Equal(t, "Cyrus", p.JSON().Do("login Cy 6SKN-42W6-55BY").Str("name"))
	})
}
