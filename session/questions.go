package session

import (
	"cmp"
	"crypto/rand"
	"strings"

	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// confirming asks before a command goes ahead. The state beneath comes back afterwards.
type confirming struct {
	act     func() (command.Result, error)
	beneath state
}

func (confirming) mode() mode { return mode{prompt: protocol.PromptConfirm, takesEmpty: true} }

func (asked confirming) take(s *session, line string) (protocol.Reply, error) {
	yes, err := s.yesOrNo(cmp.Or(line, "no"))
	if err != nil {
		return nil, err
	}
	s.enter(asked.beneath)
	if !yes {
		return protocol.NoteCancelled.With(), nil
	}
	return s.carryOut(asked.act())
}

// offer is a confirmation that a request asked for. It is no state, so other requests may come between.
type offer struct {
	id  string
	act func() (command.Result, error)
}

// put replaces the offer with a new one, and returns its question.
func (o *offer) put(question protocol.Notice, act func() (command.Result, error)) protocol.Notice {
	*o = offer{id: rand.Text(), act: act}
	question.Offer = o.id
	return question
}

// accept carries the offer out, once.
func (o *offer) accept(id string) (command.Result, error) {
	if id != o.id {
		return command.Result{}, protocol.ErrStale
	}
	act := o.act
	*o = offer{}
	return act()
}

// typedByPerson is false for a Conn that cannot tell, which is then treated as a program.
func typedByPerson(conn Conn) bool {
	keyboard, canTell := conn.(interface{ TypedByPerson() bool })
	return canTell && keyboard.TypedByPerson()
}

func (s *session) yesOrNo(line string) (bool, error) {
	yes, ok := typed.YesNo(line, s.output.language())
	if !ok {
		return false, s.orCommand(protocol.ErrYesOrNo, line)
	}
	return yes, nil
}

// orCommand adds a command to the refusal of an answer, if the line is a slip for one.
func (s *session) orCommand(err error, line string) error {
	refusal, _ := protocol.Refused(err)
	refusal.OrCommand = commands.NearCommand(line, s.caller())
	return &refusal
}

// pasting reads a list for a command, up to a lone full stop.
type pasting struct {
	list command.List
	// refused is final. The rest of the paste is still taken, so that none of it runs as a command.
	refused error
}

func (*pasting) mode() mode { return mode{prompt: protocol.PromptRoster, raw: true, private: true} }

// take answers each line to a program, and only the first refusal to a person.
func (p *pasting) take(s *session, line string) (protocol.Reply, error) {
	if strings.TrimSpace(line) == "." {
		return p.end(s)
	}
	refusedBefore := p.refused != nil
	if !refusedBefore {
		p.refused = p.list.Add(line)
	}
	switch {
	case p.refused != nil && s.oneShot:
		s.goHome()
		return nil, p.refused
	case p.refused != nil && !refusedBefore && !s.output.json:
		return protocol.Then(protocol.Failure(p.refused), protocol.NoteEndList.With()), nil
	case s.output.json && strings.TrimSpace(line) != "":
		return protocol.Nothing{}, p.refused
	}
	return nil, nil
}

func (p *pasting) end(s *session) (protocol.Reply, error) {
	s.goHome()
	s.subscription.Wake() // for news that has waited
	s.refreshPlayer()
	if s.player.ID == 0 {
		return nil, protocol.ErrUnanswered
	}
	return s.carryOut(p.list.End())
}
