package command

import (
	"strings"

	"highlow/internal/identity"
)

// PartMatcher tests whether a name holds the words that a teacher typed, such as a first name or a surname.
func PartMatcher(text string) func(name string) bool {
	part := spacedWords(text)
	return func(name string) bool { return strings.Contains(spacedWords(name), part) }
}

// spacedWords has a space on both sides of each word.
func spacedWords(name string) string {
	return " " + identity.NameKey(strings.ReplaceAll(name, ",", " ")) + " "
}
