package session_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// masks stands placeholders in for what differs from run to run.
type masks struct {
	node *testkit.Node
	// values lists what has been seen of each kind: <code2> is values["code"][1].
	values map[string][]string
}

var (
	playerCode  = regexp.MustCompile(`\b[2-9][A-Z2-9]{3}-[A-Z2-9]{4}-[A-Z2-9]{4}\b`)
	joinLink    = regexp.MustCompile(`/join/(\w+)`)
	placeholder = regexp.MustCompile(`<(code|contest|alias)\d+>`)

	instant  = regexp.MustCompile(`\b\d{4}-\d\d-\d\dT[\d:.]+(Z|[-+][\d:]+)`)
	fleeting = map[string]*regexp.Regexp{
		"<date>":          regexp.MustCompile(`\b\d{4}-\d\d-\d\d\b`),
		"<clock>":         regexp.MustCompile(`\b\d{1,2}:\d\d\b`),
		"${1}<seconds>":   regexp.MustCompile(`(seconds_left"?: ?)[1-9][\d.]*`),
		"${1}[<picture>]": regexp.MustCompile(`("qr":)\[[^\]]+\]`),
	}
)

func newMasks(node *testkit.Node) *masks { return &masks{node, map[string][]string{}} }

func (m *masks) add(kind, value string) {
	if value != "" && !slices.Contains(m.values[kind], value) {
		m.values[kind] = append(m.values[kind], value)
	}
}

func (m *masks) learn(output string) {
	for _, code := range playerCode.FindAllString(output, -1) {
		m.add("code", code)
	}
	for _, link := range joinLink.FindAllStringSubmatch(output, -1) {
		m.add("contest", link[1])
	}
	for _, code := range m.values["contest"] {
		if contest, err := m.node.Arena.Contest(code); err == nil {
			for _, seat := range contest.Seats {
				m.add("alias", seat.Alias)
			}
		}
	}
}

func (m *masks) placeholders() map[string]string {
	all := map[string]string{}
	for kind, values := range m.values {
		for i, value := range values {
			all[fmt.Sprintf("<%s%d>", kind, i+1)] = value
		}
	}
	return all
}

func (m *masks) hide(text string) string {
	for name, value := range m.placeholders() {
		text = strings.ReplaceAll(text, value, name)
	}
	for name, address := range map[string]string{"<ssh>": m.node.SSH, "<telnet>": m.node.Telnet, "<web>": m.node.Web} {
		_, port, _ := strings.Cut(address, ":")
		for _, before := range []string{"-p ", "127.0.0.1 ", "127.0.0.1:"} {
			text = strings.ReplaceAll(text, before+port, before+name)
		}
	}
	text = instant.ReplaceAllString(text, "<instant>")
	for name, pattern := range fleeting {
		text = pattern.ReplaceAllString(text, name)
	}
	return text
}

func (m *masks) reveal(line string) string {
	return placeholder.ReplaceAllStringFunc(line, func(name string) string {
		value, known := m.placeholders()[name]
		require.True(m.node.T, known, "%s has not been shown yet", name)
		return value
	})
}

// spellOut shows an object as its type, its text, and then a line for each other
// field or row, so that a change to one field is a change to one line.
func spellOut(t *testing.T, line string) string {
	var fields map[string]any
	require.NoError(t, json.Unmarshal([]byte(line), &fields))
	o := testkit.ParseObject(t, line)
	var out strings.Builder
	fmt.Fprintf(&out, "{%s}\n", o.Type)
	for text := range strings.Lines(o.Text) {
		fmt.Fprintf(&out, "  | %s\n", strings.TrimRight(text, "\r\n"))
	}
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	show := func(label string, value any) {
		fmt.Fprintf(&out, "  %s: ", label)
		require.NoError(t, encoder.Encode(value))
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		switch rows, _ := fields[name].([]any); {
		case name == "type", name == "text":
		case name == "frames":
			fmt.Fprintf(&out, "  frames: %d of <picture>\n", len(rows))
		case len(rows) > 0:
			for i, row := range rows {
				show(fmt.Sprint(name, ".", i), row)
			}
		default:
			show(name, fields[name])
		}
	}
	return out.String()
}
