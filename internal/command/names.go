package command

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// maxTextLength bounds a title, a question and a private answer.
const maxTextLength = 120

// CheckText refuses a title, a question or a private answer that no screen could show, or that holds a player code.
func CheckText(text string, tooLong protocol.Reason) error {
	switch {
	case utf8.RuneCountInString(text) > maxTextLength:
		return tooLong.With("max", maxTextLength)
	case typed.TooManyMarks(text):
		return protocol.ErrStackedMarks
	case identity.HoldsCode(text):
		return protocol.ErrHoldsCode
	}
	return nil
}

// CheckName returns a new name as it will be shown, or says why it cannot be one.
func (t *Table) CheckName(text string) (string, error) {
	name, err := identity.Name(text)
	switch {
	case err != nil:
		return "", err
	case t.Find(identity.NameKey(name)) != nil:
		return "", protocol.ErrNameIsCommand.With("name", name)
	}
	return name, nil
}

// IsCommand tells a command from a name, or from the answer to a host's question. A line is one if it begins
// with a slash, is a command's name alone, or is a valid command as a whole: "top easy" is, and "Top Gun" is not.
func (t *Table) IsCommand(line string) bool {
	found, words := t.Cut(line)
	if strings.HasPrefix(line, "/") || found != nil && len(words) == 0 {
		return true
	}
	c := Call{Command: found, Args: Args{Typed: words}, Table: t}
	return found != nil && c.parse() == nil && c.checkRequired() == nil && c.wordsFit()
}

// wordsFit reports whether the Words, which parse leaves to the command, have a shape that it takes.
func (c *Call) wordsFit() bool {
	all, text := params(c.Params), c.Text()
	_, isLanguage := typed.Language(text)
	_, hasHelp := c.Table.Help(typed.Fold(text))
	return text == "" || all.take(textKind) ||
		all.take(codeKind) && (identity.IsContestCode(text) || identity.IsClassCode(text)) ||
		all.take(phraseKind) && strings.ContainsFunc(text, unicode.IsDigit) || // a time, or numbers
		all.take(languageKind) && isLanguage ||
		all.take(commandKind) && hasHelp
}
