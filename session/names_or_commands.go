package session

import (
	"slices"
	"strings"
	"unicode"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/typed"
)

// meantAsText reports whether a line that begins with a command's word is rather a name
// or a private answer: "Top Gun" and "Start of row 3" are, and "top easy" is not.
func (s *session) meantAsText(line string, c *command, args []string) bool {
	_, atQuestion := s.state.(answering)
	name, _ := identity.SplitLogin(typed.Words(line))
	switch word := firstWord(line); {
	case commandTraits[firstWord(c.name)].newer && (atQuestion || s.nameExists(name)):
		return true
	case len(args) == 0:
		return false
	case c.takesNothing(), atQuestion && c.right == arena.HostOfContest:
		return true
	case c.traits().newer:
		return !slices.Contains(c.keywords(), keyword(args[0])) && !identity.IsContestCode(args[0]) && !identity.IsClassCode(args[0])
	case c.traits().alwaysMeant, strings.Contains(c.name, " "):
		return false
	case strings.HasPrefix(c.options, "NAME"): // anything may follow, so only a name's capitals tell
		capitalized := word != strings.ToLower(word) && word != strings.ToUpper(word)
		return capitalized || line == strings.ToUpper(line)
	}
	return !c.couldTake(args[0]) || name != line && s.nameExists(name)
}

func (s *session) nameExists(name string) bool {
	_, err := s.Arena.Named(name)
	return err == nil
}

// couldTake reports whether a word is, or nearly is, one of a command's options.
func (c *command) couldTake(word string) bool {
	keywords := append(c.keywords(), c.traits().unlisted...)
	if slices.Contains(keywords, keyword(word)) || nearMiss(keyword(word), keywords) != "" {
		return true
	}
	isCode := identity.IsContestCode(word) || identity.IsClassCode(word) || strings.ContainsFunc(word, unicode.IsDigit)
	return strings.IndexFunc(word, unicode.IsLetter) != 0 || c.takes("CODE") && isCode
}
