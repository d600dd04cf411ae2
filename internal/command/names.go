package command

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// maxTextLength bounds a title, a question and a private answer.
const maxTextLength = 120

// CheckText refuses a title, a question or a private answer that no screen could show.
func CheckText(text string, tooLong protocol.Reason) error {
	switch {
	case utf8.RuneCountInString(text) > maxTextLength:
		return tooLong.With("max", maxTextLength)
	case typed.TooManyMarks(text):
		return protocol.ErrStackedMarks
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

// MeantAsText reports whether a line that begins with a command's word is rather a name, or the
// answer to a host's question: "Top Gun" and "Start of row 3" are, and "top easy" is not.
func (t *Table) MeantAsText(line string, atQuestion bool, nameExists func(string) bool) bool {
	c, args := t.Cut(line)
	name, _ := identity.SplitLogin(typed.Words(line))
	switch {
	case params(c.Params).take(languageKind) && asksForLanguage(line, args, atQuestion):
		return !atQuestion && nameExists(name)
	case c.YieldsToNames && (atQuestion || nameExists(name)):
		return true
	case len(args) == 0:
		return false
	case len(c.Params) == 0, atQuestion && c.Right == arena.HostOfContest:
		return true
	case c.NeverAName, c.Name != c.Word():
		return false
	case c.YieldsToNames:
		isCode := identity.IsContestCode(args[0]) || identity.IsClassCode(args[0])
		return !isCode && !slices.Contains(t.completions(c), AsKeyword(args[0]))
	case c.Params[0].takes(textKind): // anything may follow, so only a name's capitals tell
		word := FirstWord(line)
		capitalized := word != strings.ToLower(word) && word != strings.ToUpper(word)
		return capitalized || line == strings.ToUpper(line)
	}
	return !t.couldTake(c, args[0]) || name != line && nameExists(name)
}

// asksForLanguage tells "Language es" and "language klingon" from the name "Language Arts".
func asksForLanguage(line string, args []string, atQuestion bool) bool {
	_, found := typed.Language(strings.Join(args, " "))
	word := FirstWord(line)
	return found || !atQuestion && word == strings.ToLower(word)
}

// couldTake reports whether a word is, or nearly is, one of a command's options.
func (t *Table) couldTake(c *Command, word string) bool {
	keywords := slices.Clone(t.actions[c.Name])
	for _, param := range c.Params {
		keywords = append(keywords, t.fixedWords(param)...)
	}
	keyword := AsKeyword(word)
	if slices.Contains(keywords, keyword) || NearMiss(keyword, keywords) != "" {
		return true
	}
	beginsWithLetter := strings.IndexFunc(word, unicode.IsLetter) == 0
	hasDigit := strings.ContainsFunc(word, unicode.IsDigit)
	likeCode := hasDigit || identity.IsContestCode(word) || identity.IsClassCode(word)
	return !beginsWithLetter || likeCode && params(c.Params).take(codeKind)
}
