package session

import (
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// catchSlip answers a claim to a new name that may have been meant as something else. Otherwise it returns nothing.
func (s *session) catchSlip(attempt login) (protocol.Reply, error) {
	if attempt.agreed {
		return nil, nil
	}
	if reply, err := s.joinIfContestCode(attempt); reply != nil || err != nil {
		return reply, err
	}
	question := s.doubt(attempt)
	if question == nil || !s.isFreeName(attempt.name) {
		return nil, nil
	}
	attempt.agreed = true
	claim := func() (command.Result, error) {
		reply, err := s.login(attempt)
		return command.Say(reply), err
	}
	return s.ask(question, claim, !attempt.ask), nil
}

// doubt is the question to ask before a name is taken, or nil. A name after login is plainly no command.
func (s *session) doubt(attempt login) protocol.Reply {
	if s.output.json && !attempt.ask {
		return nil
	}
	begun, _ := commands.Cut(attempt.name)
	switch {
	case identity.MayBeCode(attempt.name):
		return protocol.NoteAskCodeAsName.With()
	case begun != nil && (attempt.prompted || attempt.ask):
		return protocol.NoteAskCommandAsName.With("name", attempt.name, "command", begun.Name)
	}
	return nil
}

func (s *session) isFreeName(name string) bool {
	_, err := commands.CheckName(name)
	return err == nil && !s.Arena.Policy().CardsOnly && !s.nameExists(name)
}

func (service *Service) nameExists(name string) bool {
	_, err := service.Arena.Named(name)
	return err == nil
}

// joinIfContestCode catches a code that was copied off the projector a step too early,
// alone or after a mistyped join. It returns nothing for a name.
func (s *session) joinIfContestCode(attempt login) (protocol.Reply, error) {
	code, shaped := identity.EndingContestCode(attempt.name)
	byPerson := attempt.prompted || attempt.token != ""
	if !shaped || !byPerson || s.nameExists(attempt.name) {
		return nil, nil
	}
	_, err := s.Arena.Contest(code)
	switch {
	case err == nil && s.player.ID != 0:
		return s.join(code, "")
	case err == nil:
		failure := protocol.Failure(s.askNameFor(commands.Find("join"), "join "+code))
		failure.Contest = code
		return failure, nil
	case identity.PlainCode(attempt.name) == code:
		return nil, err
	}
	return nil, s.chargeWrongCode()
}
