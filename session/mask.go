package session

import (
	"regexp"
	"strings"
	"unicode"

	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// cardStart is the first group of a card's code. No guess, choice or contest's code begins so.
var cardStart = regexp.MustCompile(`^\s*[2-9][[:alnum:]]{3}-`)

// secretFrom finds where a player code begins in a line that is being typed, or else gives its
// length. Codes begin with a digit, so a name or a command stays readable.
func secretFrom(line string, prompt protocol.Prompt) int {
	nameWords := 0 // these are masked only once they look like a code
	switch first := commands.Find(command.FirstWord(strings.TrimLeft(line, " "))); {
	case first != nil && first.TakesPlayerCode:
		nameWords = 2
	case prompt == protocol.PromptName:
		nameWords = 1
	case prompt != protocol.PromptCode:
		return cardFrom(line)
	}
	offset, words := 0, 0
	for word := range strings.SplitSeq(line, " ") {
		if word != "" {
			words++
			beginsWithDigit := '0' <= word[0] && word[0] <= '9'
			if strings.HasPrefix(word, "code=") || beginsWithDigit && (words > nameWords || len(word) > 4) {
				return offset
			}
		}
		offset += len(word) + 1
	}
	return len(line)
}

// cardFrom is secretFrom where no code was asked for. The next student at a shared computer may
// type their card there all the same, alone or after one word.
func cardFrom(line string) int {
	_, afterWord, _ := strings.Cut(strings.TrimLeft(line, " "), " ")
	for _, text := range []string{line, afterWord} {
		likeCard := cardStart.MatchString(text) || identity.NearPlayerCode(text)
		if likeCard && strings.ContainsFunc(text, unicode.IsLetter) {
			return len(line) - len(text)
		}
	}
	return len(line)
}
