package session_test

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// sentWords has, for each type of object, the names of its fields at any depth, and their strings.
type sentWords map[string]map[string]bool

func (sent sentWords) add(kind string, value any) {
	switch value := value.(type) {
	case string:
		sent[kind][value] = true
	case []any:
		for _, element := range value {
			sent.add(kind, element)
		}
	case map[string]any:
		if own, ok := value["type"].(string); ok {
			kind = own
		}
		if sent[kind] == nil {
			sent[kind] = map[string]bool{}
		}
		for name, field := range value {
			sent[kind][name] = true
			sent.add(kind, field)
		}
	}
}

// has looks in objects of some types, or else in all.
func (sent sentWords) has(word string, types ...string) bool {
	for kind, words := range sent {
		if words[word] && (types == nil || slices.Contains(types, kind)) {
			return true
		}
	}
	return false
}

var (
	// inProse are commands, types and codes that the page mentions among another object's fields.
	inProse = []string{"yes", "wait", "results", "standings", "error", "not-in-contest"}
	// testedElsewhere take a timer, a full server, a workbook or a coin's flip, and have tests of their own.
	testedElsewhere = []string{"idle", "full", "displaced", "time-up", "sheet", "list", "hidden", "lie"}
)

var codeSpan = regexp.MustCompile("`([a-z][a-z_-]*)`")

func wordsIn(markdown string) (words []string) {
	for _, match := range codeSpan.FindAllStringSubmatch(markdown, -1) {
		words = append(words, match[1])
	}
	return words
}

// tableIn gives the cells of the first table after a text, without its heading.
func tableIn(t *testing.T, page, after string) (rows [][]string) {
	_, rest, _ := strings.Cut(page, after)
	_, rest, _ = strings.Cut(rest, "---|\n")
	table, _, _ := strings.Cut(rest, "\n\n")
	require.NotEmpty(t, table, after)
	for line := range strings.Lines(table) {
		rows = append(rows, strings.Split(line, " | "))
	}
	return rows
}

func TestWhatTheProtocolPageShowsIsSent(t *testing.T) {
	t.Parallel()
	sent := sentWords{}
	scenes := []func(*testing.T) []*testkit.Peer{
		playAlone, playAContest, teachAClass, rankAndModerate, connectReadably, playPuzzles,
	}
	for _, scene := range scenes {
		for _, p := range scene(t) {
			for line := range strings.Lines(p.Transcript()) {
				var object map[string]any
				if json.Unmarshal([]byte(line), &object) == nil {
					sent.add("", object)
				}
			}
		}
	}
	content, err := os.ReadFile("../docs/protocol.md")
	require.NoError(t, err)
	page := string(content)
	check := func(markdown string, types ...string) {
		for _, word := range wordsIn(markdown) {
			if !slices.Contains(testedElsewhere, word) {
				assert.True(t, sent.has(word, types...) || slices.Contains(inProse, word), "%v: %s", types, word)
			}
		}
	}

	for _, row := range tableIn(t, page, "| After | `type` |") {
		types := wordsIn(row[1])
		if types == nil { // each is its command's name
			types = wordsIn(row[0])
		}
		check("`" + strings.Join(types, "` `") + "`")
		check(strings.Join(row[2:], ""), types...)
	}
	for _, heading := range []string{"| In every object", "### Puzzles", "### Pushes"} {
		for _, row := range tableIn(t, page, heading) {
			check(row[1])
		}
	}
	_, races, _ := strings.Cut(page, "### Races")
	races, _, _ = strings.Cut(races, "###")
	check(races)

	messages, err := os.ReadFile("../internal/catalog/messages/en.json")
	require.NoError(t, err)
	for _, row := range tableIn(t, page, "### Errors") {
		for _, code := range wordsIn(row[1]) {
			key := regexp.MustCompile(`"error\.` + code + `[/"]`)
			assert.True(t, key.Match(messages), "no refusal has the code %s", code)
		}
	}
}
