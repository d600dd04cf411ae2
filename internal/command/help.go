package command

import (
	"strings"

	"highlow/internal/protocol"
)

// Help lists the commands of a topic or of a first word, or explains one command.
// It is not ok if what was asked for is none of those.
func (t *Table) Help(asked string) (help protocol.Help, ok bool) {
	help.Topic = protocol.Topic(asked)
	help.Groups = t.helpGroups(func(group Group, _ Command) bool { return group.Topic == help.Topic })
	if help.Groups != nil {
		return help, true
	}
	switch found := t.Find(asked); {
	case found == nil:
		return help, false
	case t.actions[found.Name] != nil:
		help.Groups = t.helpGroups(func(_ Group, c Command) bool { return c.Word() == found.Name })
	default:
		help.Command = &protocol.HelpEntry{Name: found.Name, Options: found.Usage()}
		if found.AsksFirst != nil {
			help.Command.Options = strings.TrimSpace(found.Usage() + " [--yes]")
		}
	}
	return help, true
}

func (t *Table) helpGroups(wanted func(Group, Command) bool) (groups []protocol.HelpGroup) {
	for _, group := range t.Groups {
		listed := protocol.HelpGroup{Name: group.Name}
		for _, c := range group.Commands {
			if wanted(group, c) {
				listed.Commands = append(listed.Commands, protocol.HelpEntry{Name: c.Name, Options: c.Usage()})
			}
		}
		if listed.Commands != nil {
			groups = append(groups, listed)
		}
	}
	return groups
}
