package session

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

// receive answers one line.
func (s *session) receive(raw string, dispatch func(line string) (protocol.Reply, error)) {
	if row := rowOf(s.state); row.raw {
		s.reply(row.take(s, raw))
		return
	}
	if !utf8.ValidString(raw) {
		s.reply(nil, protocol.ErrNotUTF8)
		return
	}
	if s.output.json {
		request, isRequest, err := protocol.ParseRequest(raw)
		switch {
		case strings.TrimSpace(raw) == "":
			return
		case isRequest && err != nil:
			s.reply(nil, err)
			return
		case isRequest:
			s.reply(s.serve(request))
			return
		}
	}
	s.reply(dispatch(typed.Clean(raw)))
}

// dispatch gives a line to its command, or else to the state.
func (s *session) dispatch(line string) (protocol.Reply, error) {
	row := rowOf(s.state)
	switch {
	case row.takesAll:
		return row.take(s, line)
	case line == "" || '0' <= line[0] && line[0] <= '9':
	case line[0] == '/':
		if c, _ := cutCommand(typed.Words(line)); c != nil || row.prompt != protocol.PromptGuess && row.prompt != protocol.PromptAnswer {
			return s.dispatchCommand(line)
		}
	default:
		if c, args := cutCommand(typed.Words(line)); c != nil && (!row.freeText || !s.meantAsText(line, c, args)) {
			return s.dispatchCommand(line)
		}
	}
	return s.answer(line)
}

// answer gives the state a line that is no command.
func (s *session) answer(line string) (protocol.Reply, error) {
	if row := rowOf(s.state); line != "" || row.takesEmpty {
		return row.take(s, line)
	}
	return protocol.Nothing{}, nil
}

// dispatchCommand takes a line that no prompt may have. A choice from the menu counts as a command.
func (s *session) dispatchCommand(line string) (protocol.Reply, error) {
	c, args := cutCommand(typed.Words(line))
	if c == nil {
		return s.choose(strings.TrimPrefix(line, "/"))
	}
	return s.run(call{command: c, args: args, line: line})
}

// run checks a command against the one permission rule, and carries it out.
func (s *session) run(c call) (protocol.Reply, error) {
	if st, asked := s.state.(confirming); asked { // or a later 1, meant for the menu, would be a yes
		s.enter(st.beneath)
	}
	if err := s.authorize(&c, c.right); err != nil {
		return nil, err
	}
	if c.options == "" && len(c.args) > 0 && actions[c.name] == nil {
		return nil, protocol.ErrTakesNothing.With(c.name)
	}
	return c.run(s, c)
}

// newerWords became commands after names and answers could already begin with them.
var newerWords = []string{"plain", "mod", "class", "report", "homework"}

// meantAsText reports whether a line that begins with a command's word is rather a name
// or a private answer: "Top Gun" and "Start of row 3" are, and "top easy" is not.
func (s *session) meantAsText(line string, c *command, args []string) bool {
	_, atQuestion := s.state.(answering)
	name, _ := identity.SplitLogin(typed.Words(line))
	switch word := firstWord(line); {
	case slices.Contains(newerWords, firstWord(c.name)) && (atQuestion || s.nameExists(name)):
		return true
	case len(args) == 0:
		return false
	case c.options == "" && actions[c.name] == nil, atQuestion && c.right == arena.HostOfContest:
		return true
	case slices.Contains(newerWords, c.name):
		return !slices.Contains(c.keywords(), keyword(args[0])) && !identity.IsContestCode(args[0]) && !identity.IsClassCode(args[0])
	case c.name == "login", c.name == "join", strings.Contains(c.name, " "):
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
	keywords := append(c.keywords(), unlistedKeywords[c.name]...)
	if slices.Contains(keywords, keyword(word)) || nearMiss(keyword(word), keywords) != "" {
		return true
	}
	isCode := identity.IsContestCode(word) || identity.IsClassCode(word) || strings.ContainsFunc(word, unicode.IsDigit)
	return strings.IndexFunc(word, unicode.IsLetter) != 0 || c.takes("CODE") && isCode
}

func firstWord(line string) string {
	word, _, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	return word
}
