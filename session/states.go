package session

import (
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// state is what a session is doing. Each kind is a type with its own data.
type state interface {
	mode() mode
	// take gets the next line, unless that is a command.
	take(s *session, line string) (protocol.Reply, error)
}

// mode is how a state reads lines.
type mode struct {
	prompt protocol.Prompt
	// With takesEmpty the state gets an empty line. With takesCommands it gets commands, which do not run.
	takesEmpty, takesCommands bool
	// raw gives the state every line as it came, and holds back news that would break into a paste.
	raw bool
	// freeText is set where the answer may well begin with a command's word.
	freeText bool
	// private keeps the line out of the history.
	private bool
}

// enter is the one way to change state. It ends the subscriptions that the old state held.
func (s *session) enter(next state) {
	if _, was := s.state.(watching); was {
		unsubscribeFeed(s.subscription)
	}
	s.state = next
	if _, asked := s.activity().(answering); !asked {
		s.subscription.Exit(arena.Asking)
	}
}

// activity is what the player is doing underneath a live view or a question.
func (s *session) activity() state {
	switch over := s.state.(type) {
	case watching:
		return over.beneath
	case confirming:
		return over.beneath
	}
	return s.state
}

// goHome leaves whatever was under way for the prompt at which the session rests.
func (s *session) goHome() {
	contest, seat := s.ownSeat()
	switch {
	case s.player.ID == 0:
		s.enter(askingName{})
	case !s.oneShot && seat != nil && !contest.IsRace() && contest.Running(s.Arena.Now()) && !s.leftBehind(contest):
		s.enter(inLobby{})
	default:
		s.enter(atMenu{})
	}
}

func (s *session) question() protocol.Question {
	question := protocol.Question{Prompt: s.state.mode().prompt}
	switch current := s.state.(type) {
	case askingName:
		question.Name = s.suggestedName()
	case askingToRace:
		question.Race = true
	case withDinosaur:
		return current.Question()
	case watching:
		if s.oneShot {
			question.Prompt = protocol.PromptProjector
		}
	}
	return question
}

// pendingCommand is the line that waits for the player to sign in, if any.
func pendingCommand(current state) string {
	switch current := current.(type) {
	case askingName:
		return current.pending
	case askingCode:
		return current.pending
	case askingRemember:
		return current.pending
	}
	return ""
}

// atRest reports whether nothing is under way that a one-shot session must finish.
func atRest(current state) bool { return current == atMenu{} || current == askingName{} }

// holdsUpCommand reports whether a command still needs an answer to be carried out.
func holdsUpCommand(current state) bool {
	switch current.(type) {
	case askingCode, answering, confirming:
		return true
	}
	return pendingCommand(current) != ""
}
