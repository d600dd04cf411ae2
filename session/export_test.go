package session

import (
	"slices"

	"highlow/internal/arena"
)

// CommandWords lists the command table.
func CommandWords() []string { return commandWords }

// HelpTopics lists what may follow help to get a list.
func HelpTopics() (topics []string) {
	for _, group := range commandGroups {
		topics = append(topics, string(group.topic))
	}
	return slices.Compact(topics)
}

// CommandsThatNeed lists the commands that demand one of some rights.
func CommandsThatNeed(rights ...arena.Right) (names []string) {
	for _, group := range commandGroups {
		for _, c := range group.commands {
			if slices.Contains(rights, c.right) {
				names = append(names, c.name)
			}
		}
	}
	return names
}
