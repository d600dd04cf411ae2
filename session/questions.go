package session

import (
	"cmp"
	"crypto/rand"
	"strings"

	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// offer is the newest question that wants a yes. It is answered at its prompt, or by a request that names it.
type offer struct {
	id  string
	act func() (command.Result, error)
	// amend, if set, takes an answer that is neither yes nor no.
	amend func(line string) (command.Result, error)
}

// ask is the one way to get a yes. With atPrompt the next line answers, and otherwise only a request can.
func (s *session) ask(question protocol.Reply, act func() (command.Result, error), atPrompt bool) protocol.Reply {
	s.player.offer = offer{id: rand.Text(), act: act}
	if atPrompt {
		s.enter(confirming{beneath: s.activity(), oneShot: s.oneShot && s.player.ID != 0})
	}
	if notice, ok := question.(protocol.Notice); ok {
		notice.Offer = s.player.offer.id
		return notice
	}
	return question
}

// settle takes the offer, which works once, and leaves its prompt.
func (s *session) settle() offer {
	if asked, ok := s.state.(confirming); ok {
		s.enter(asked.beneath)
	}
	settled := s.player.offer
	s.player.offer = offer{}
	return settled
}

// agree says yes to the offer with an ID.
func (s *session) agree(id string) (protocol.Reply, error) {
	if id != s.player.offer.id {
		return nil, protocol.ErrStale
	}
	return s.carryOut(s.settle().act())
}

// confirming is the offer's prompt. The state beneath comes back afterwards.
type confirming struct {
	beneath state
	// oneShot is set for `ssh host COMMAND`, where every line is an answer and a no exits with 1.
	oneShot bool
}

func (asked confirming) mode() mode {
	return mode{prompt: protocol.PromptConfirm, takesEmpty: true, takesCommands: asked.oneShot}
}

func (asked confirming) take(s *session, line string) (protocol.Reply, error) {
	yes, err := s.yesOrNo(cmp.Or(line, "no"))
	switch {
	case err != nil && s.player.offer.amend != nil:
		result, err := s.player.offer.amend(line)
		if err == nil {
			s.settle()
		}
		return s.carryOut(result, err)
	case err != nil:
		return nil, err
	case yes:
		return s.agree(s.player.offer.id)
	}
	s.settle()
	if asked.oneShot {
		return nil, protocol.ErrNotAgreed
	}
	return protocol.NoteCancelled.With(), nil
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
	if command.IsLevel(line) {
		refusal.OrCommand = "play " + typed.Fold(line)
	}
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
