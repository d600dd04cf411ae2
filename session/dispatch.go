package session

import (
	"strings"
	"time"
	"unicode/utf8"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// receive answers one line.
func (s *session) receive(raw string, dispatch func(line string) (protocol.Reply, error)) {
	row := rowOf(s.state)
	if s.output.json && !row.raw && raw == protocol.Ping {
		s.send(protocol.Nothing{}, false)
		return
	}
	if s.timing.lastInput = time.Now(); row.raw {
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
	if row.takesAll {
		return row.take(s, line)
	}
	if line == "" || '0' <= line[0] && line[0] <= '9' {
		return s.answer(line)
	}
	switch c, args := cutCommand(typed.Words(line)); {
	case c != nil && (line[0] == '/' || !row.freeText || !s.meantAsText(line, c, args)):
		return s.run(call{command: c, args: args, line: line})
	case line[0] == '/' && row.prompt != protocol.PromptGuess && row.prompt != protocol.PromptAnswer:
		return s.choose(line[1:])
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
		if s.enter(st.beneath); !s.output.json && !s.oneShot {
			s.push(protocol.NoteCancelled.With())
		}
	}
	if err := s.authorize(&c, c.right); err != nil {
		return nil, err
	}
	if c.takesNothing() && len(c.args) > 0 {
		return nil, protocol.ErrTakesNothing.With("command", c.name)
	}
	return c.run(s, c)
}

func firstWord(line string) string {
	word, _, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	return word
}
