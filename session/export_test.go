package session

import "slices"

// CommandWords lists the command table.
func CommandWords() []string { return commandWords }

// HelpTopics lists what may follow help to get a list.
func HelpTopics() (topics []string) {
	for _, group := range commandGroups {
		topics = append(topics, string(group.topic))
	}
	return slices.Compact(topics)
}
