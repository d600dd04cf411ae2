package catalog

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// teachersOnly has the beginnings of the keys for hosting, classes, moderating and highlow check.
var teachersOnly = []string{
	"check.", "class.", "gradebook.", "host.", "list.", "mod.", "report.", "seat.", "who.",

	"page.cards.", "page.classes.", "page.contests.", "page.erase.", "page.gradebook.", "page.host.", "page.list.",
	"page.mark.", "page.mod.", "page.report.", "page.roster.", "page.search.", "page.seats.", "page.settings.",
	"page.time.",

	"help.class ", "help.mod ", "help.contest", "help.host.", "help.export.", "help.start.", "help.extend.",
	"help.end.", "help.void.", "help.finish.", "help.who.", "help.rename.", "help.kick.", "help.readmit.",
	"help.reseat.", "help.lock.", "help.unlock.", "help.report.",

	"error.ambiguous", "error.bad-list/", "error.bad-time", "error.no-such-student", "error.no-such-seat",
	"error.two-players/", "note.confirm/",
}

// alsoForStudents are the exceptions: what is printed on a card, and the questions that any player may get.
var alsoForStudents = []string{
	"page.cards.go_to", "page.cards.secret", "page.cards.terminal",
	"note.confirm/own-code", "note.confirm/code-as-name", "note.confirm/command-as-name",
}

// studentsSee lists every key but the teachersOnly ones, so a new key counts until it is listed there.
// A key that the playing page or a projector names counts in any case.
func studentsSee(t *testing.T) (keys []string) {
	code := &source{mentions: map[string]bool{}}
	for _, folder := range []string{"../../server/web/playing/", "../../server/web/walls/"} {
		entries, err := os.ReadDir(folder)
		require.NoError(t, err)
		for _, entry := range entries {
			content, err := os.ReadFile(folder + entry.Name())
			require.NoError(t, err)
			code.readPage(entry.Name(), string(content))
		}
	}
	for key := range english.messages {
		forTeachers := slices.ContainsFunc(teachersOnly, func(prefix string) bool {
			return strings.HasPrefix(key, prefix)
		})
		if !forTeachers || code.mentions[key] || slices.Contains(alsoForStudents, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func lacking(tag string, keys []string) []string {
	slices.Sort(keys)
	return slices.DeleteFunc(keys, func(key string) bool { return languages[tag].messages[key] != nil })
}

func TestSpanishIsComplete(t *testing.T) {
	assert.Empty(t, strings.Join(lacking("es", slices.Collect(maps.Keys(english.messages))), "\n"))
}

func TestUkrainianHasAllThatAStudentSees(t *testing.T) {
	assert.Empty(t, strings.Join(lacking("uk", studentsSee(t)), "\n"))
}
