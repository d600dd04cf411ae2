package command

import (
	"slices"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// NearMiss is the candidate that a word is a slip for, or empty. A slip is one edit, or two in a long word.
func NearMiss(word string, candidates []string) string {
	nearest, edits := typed.Nearest(word, candidates)
	word = typed.Fold(word)
	mostEdits := min(1+len(word)/6, 2)
	if len(word) < 3 || edits == 0 || edits > mostEdits {
		return ""
	}
	letterChanged := len(word) == len(nearest) && !sameLetters(word, nearest)
	if letterChanged && len(word) == 3 { // among three letters, one change makes another word
		return ""
	}
	if (letterChanged || edits > 1) && word[0] != nearest[0] {
		return ""
	}
	return nearest
}

func sameLetters(a, b string) bool {
	lettersOfA, lettersOfB := []byte(a), []byte(b)
	slices.Sort(lettersOfA)
	slices.Sort(lettersOfB)
	return slices.Equal(lettersOfA, lettersOfB)
}

// NearCommand is the command that a line's first word is a slip for, or empty. It offers
// the commands of hosts and moderators to those alone.
func (t *Table) NearCommand(line string, caller Caller) string {
	offered := slices.DeleteFunc(t.Words(), func(word string) bool {
		right := t.byName[word].Right
		return right == arena.HostOfContest && caller.Hosting == nil ||
			right == arena.Moderator && !caller.Player.Moderator
	})
	return NearMiss(FirstWord(line), offered)
}

// Unknown refuses a line that is no command, and suggests one.
func (t *Table) Unknown(line string, caller Caller) error {
	word := FirstWord(line)
	refusal := protocol.ErrUnknownCommand.With("word", identity.Quote(word))
	switch level := NearMiss(word, LevelNames()); {
	case level != "":
		refusal.Suggestion = "play " + level
	case identity.IsContestCode(line), identity.IsClassCode(line):
		refusal.Suggestion = "join " + identity.PlainCode(line)
	default:
		refusal.Suggestion = t.NearCommand(line, caller)
	}
	return refusal
}
