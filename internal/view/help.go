package view

import (
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// A command's messages are "help.NAME.about", and optionally "help.NAME.summary" and "help.NAME.example".
// One with no summary is listed by its name alone, so that a topic fits one screen.
// One with no example is its own example.

// helpColumn is where the summaries begin.
const helpColumn = 42

func (s Screen) help(h protocol.Help) Rendered {
	if h.Command != nil {
		entry := s.explained(*h.Command)
		h.Command = &entry
		example := s.text("help.example", "example", s.command(entry.Example))
		return Rendered{Text: lines(s.usage(entry), indented([]string{entry.About, example})), Fields: h}
	}
	var text string
	h.Groups = slices.Clone(h.Groups)
	for i, group := range h.Groups {
		group.Title = s.text("help_group." + group.Name)
		group.Commands = slices.Clone(group.Commands)
		for j, entry := range group.Commands {
			group.Commands[j] = s.explained(entry)
		}
		h.Groups[i] = group
		text = lines(text, s.helpGroup(group))
	}
	text = lines(text, s.text("help.more"), when(h.Echoes, s.text("help.telnet")))
	return Rendered{Text: text, Fields: h}
}

func (s Screen) explained(entry protocol.HelpEntry) protocol.HelpEntry {
	entry.About = s.text("help." + entry.Name + ".about")
	entry.Example = entry.Name
	if key := "help." + entry.Name + ".example"; s.Language.Has(key) {
		entry.Example = s.text(key)
	}
	return entry
}

func (s Screen) helpGroup(group protocol.HelpGroup) string {
	var rows, others []string
	for _, entry := range group.Commands {
		if key := "help." + entry.Name + ".summary"; s.Language.Has(key) {
			rows = append(rows, s.helpRow(entry, s.text(key)))
		} else {
			others = append(others, entry.Name)
		}
	}
	heading := s.bold(group.Title)
	if len(others) > 0 {
		heading += s.paint(draw.Faint, "  "+s.text("help.also", "commands", commaList(others...)))
	}
	return lines(heading, indented(rows))
}

func (s Screen) usage(entry protocol.HelpEntry) string {
	return sentences(s.command(entry.Name), entry.Options)
}

// helpRow leaves the last options to help COMMAND, where they do not fit. A long summary goes on in its column.
func (s Screen) helpRow(entry protocol.HelpEntry, summary string) string {
	if s.narrow() {
		return labelled(s.command(entry.Name), summary)
	}
	usage, options := s.usage(entry), entry.Options
	for draw.Width(usage) > helpColumn-2 && strings.Contains(options, " [") {
		options = options[:strings.LastIndex(options, " [")]
		usage = sentences(s.command(entry.Name), options, "...")
	}
	wrapped := draw.Wrap(summary, s.width()-indent-helpColumn)
	nextLine := "\n" + strings.Repeat(" ", indent+helpColumn)
	return draw.Pad(usage+" ", helpColumn) + strings.ReplaceAll(wrapped, "\n", nextLine)
}
