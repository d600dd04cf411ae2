package roster

import (
	"regexp"
	"strings"

	"highlow/internal/typed"
)

// mailbox is "Ada Okafor <ada@example.org>", as a mail program copies it. Package net/mail
// would refuse a name with a comma that is not in quotes, and a semicolon between two.
var mailbox = regexp.MustCompile(`([^<>\t]*)<([^<>\s]+@[^<>\s]+)>`)

// aroundMailbox is what may stand between two mailboxes, or around a name.
const aroundMailbox = separators + ` "`

// readAddresses reads a text in which most lines are mailboxes, one or more to a line. It is not ok for any other.
func readAddresses(text string) (rows []row, ok bool) {
	number, others := 0, 0
	for line := range strings.Lines(text) {
		number++
		if !hasText(strings.TrimSpace(line)) {
			continue
		}
		if !strings.Contains(line, "<") || hasText(strings.TrimSpace(mailbox.ReplaceAllString(line, ""))) {
			rows = append(rows, row{line: number, cells: []string{plainName(line)}, width: 1})
			others++
			continue
		}
		for _, match := range mailbox.FindAllStringSubmatch(line, -1) {
			cells := []string{plainName(match[1]), typed.Clean(match[2])}
			rows = append(rows, row{line: number, cells: cells, width: len(cells)})
		}
		if len(rows) > maxRows {
			break
		}
	}
	return rows, len(rows) > 0 && 2*others <= len(rows)
}

func plainName(text string) string {
	name := strings.Trim(typed.Clean(text), separators+" ")
	if strings.HasPrefix(name, `"`) {
		return strings.Trim(name, aroundMailbox)
	}
	return name
}
