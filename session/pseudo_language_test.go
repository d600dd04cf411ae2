package session_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/game"
	"highlow/internal/catalog"
	"highlow/internal/testkit"
	"highlow/session"
)

var (
	// anyWord has two letters or more, since the dinosaur is drawn with single ones.
	anyWord     = regexp.MustCompile(`\pL{2,}`)
	englishWord = regexp.MustCompile(`^[A-Za-z]+$`)
	// notProse is what replay adds or masks, JSON fields, addresses, codes, and the rows of an export.
	notProse = regexp.MustCompile(`(?m)<\w+>|^  \w+ sees:$|\(the connection ends\)` +
		`|^    \{[\w-]+\}$|^      [\w.]+: .*$|http://\S+|\b[A-Z2-9]{10}\b|^(.*\S,\S){4}.*$`)
)

// TestTranscriptsInThePseudoLanguage replays each transcript in a language that has no plain letters.
// A plain word that nobody typed, and that is no part of a command, has bypassed the catalogue.
func TestTranscriptsInThePseudoLanguage(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	pseudo, found := catalog.Find(catalog.PseudoTag)
	require.True(t, found)
	paths, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			script, err := os.ReadFile(path)
			require.NoError(t, err)
			transcript := replay(t, string(script), func(setup *testkit.Setup) { setup.Sessions.Language = pseudo })
			require.NotEqual(t, string(script), transcript)
			for _, line := range untranslatedLines(transcript) {
				t.Error(line)
			}
		})
	}
}

func untranslatedLines(transcript string) (found []string) {
	known := map[string]bool{}
	learn := func(texts ...string) {
		for _, word := range anyWord.FindAllString(strings.ToLower(strings.Join(texts, " ")), -1) {
			known[word] = true
		}
	}
	learn(session.CommandUsages()...)
	learn("ssh telnet csv ranked") // other words to type
	learn("HighLow")               // begins the daily result, which is the same in every language
	learn("student VVV")           // the SSH user, and the dinosaur's crown
	for _, level := range game.Levels() {
		learn(level.Name)
	}
	for line := range strings.Lines(transcript) {
		line = strings.TrimSuffix(line, "\n")
		if typed := typeStep.FindStringSubmatch(line); typed != nil {
			learn(typed[2])
		}
		if !strings.HasPrefix(line, " ") {
			continue
		}
		for _, word := range anyWord.FindAllString(notProse.ReplaceAllString(line, ""), -1) {
			if englishWord.MatchString(word) && !known[strings.ToLower(word)] {
				found = append(found, word+" is not from the catalogue: "+line)
				break
			}
		}
	}
	return found
}
