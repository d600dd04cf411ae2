package session

import (
	"slices"

	"highlow/internal/arena"
)

// CommandWords lists the command table.
func CommandWords() []string { return commands.Words() }

// HelpTopics lists what may follow help to get a list.
func HelpTopics() (topics []string) {
	for _, group := range commands.Groups {
		topics = append(topics, string(group.Topic))
	}
	return slices.Compact(topics)
}

// CommandsThatNeed lists the commands that demand one of some rights.
func CommandsThatNeed(rights ...arena.Right) (names []string) {
	for _, group := range commands.Groups {
		for _, c := range group.Commands {
			if slices.Contains(rights, c.Right) {
				names = append(names, c.Name)
			}
		}
	}
	return names
}

// CommandUsages lists each command with what may follow it.
func CommandUsages() (usages []string) {
	for _, group := range commands.Groups {
		for _, c := range group.Commands {
			usages = append(usages, c.Name+" "+c.Usage())
		}
	}
	return usages
}
