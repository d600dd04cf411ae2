package session

import (
	"reflect"

	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// state is what a session is doing: one of the types below, each with its own data.
type state any

type (
	// askingName has a command that waits for the player, if there is one.
	askingName struct{ pending string }
	// askingCode follows a name that is taken.
	askingCode struct {
		name, pending string
		bot           bool
	}
	askingRemember struct{ pending string }
	atMenu         struct{}
	guessing       struct{ play *arena.Play }
	askingAgain    struct{ ended *arena.Play }
	askingMinimum  struct{ *dinosaur }
	askingMaximum  struct{ *dinosaur }
	askingGreater  struct{ *dinosaur }
	dancing        struct{ *dance }
	// answering is the host's private question.
	answering struct{ contest string }
	inLobby   struct{}
	// pasting is a teacher who is giving a class list.
	pasting struct{ *classList }
	// confirming and watching lie over another state, which comes back when they end.
	confirming struct {
		act     func() (protocol.Reply, error)
		beneath state
	}
	watching struct {
		*feed
		beneath state
	}
)

// stateRow is how a state behaves.
type stateRow struct {
	prompt protocol.Prompt
	// take gets the next line, unless that is a command.
	take func(*session, string) (protocol.Reply, error)
	// takesEmpty lets Enter alone reach take, and takesAll commands too.
	takesEmpty, takesAll bool
	// raw gives take every line as it came, and holds back news that would break into a paste.
	raw bool
	// freeText is set where the answer may well begin with a command's word.
	freeText bool
	// private keeps the line out of the history.
	private bool
}

var stateRows = map[reflect.Type]stateRow{}

// The table is filled here because its functions read it.
func init() {
	addState((*session).takeName, stateRow{prompt: protocol.PromptName, takesEmpty: true, freeText: true})
	addState((*session).takeCode, stateRow{prompt: protocol.PromptCode, takesEmpty: true, freeText: true, private: true})
	addState((*session).takeRemember, stateRow{prompt: protocol.PromptRemember, takesEmpty: true})
	addState((*session).takeChoice, stateRow{prompt: protocol.PromptMenu})
	addState((*session).takeGuess, stateRow{prompt: protocol.PromptGuess})
	addState((*session).takeAgain, stateRow{prompt: protocol.PromptAgain})
	addState((*session).takeMinimum, stateRow{prompt: protocol.PromptMinimum})
	addState((*session).takeMaximum, stateRow{prompt: protocol.PromptMaximum})
	addState((*session).takeGreater, stateRow{prompt: protocol.PromptGreater})
	addState((*session).takeWhileDancing, stateRow{prompt: protocol.PromptDance, takesAll: true})
	addState((*session).takeAnswer, stateRow{prompt: protocol.PromptAnswer, freeText: true, private: true})
	addState((*session).takeInLobby, stateRow{prompt: protocol.PromptLobby})
	addState((*session).takeListLine, stateRow{prompt: protocol.PromptRoster, raw: true, private: true})
	addState((*session).takeConfirmation, stateRow{prompt: protocol.PromptConfirm, takesEmpty: true})
	addState((*session).takeWhileWatching, stateRow{prompt: protocol.PromptWatch, takesAll: true})
}

func addState[S state](take func(*session, S, string) (protocol.Reply, error), row stateRow) {
	row.take = func(s *session, line string) (protocol.Reply, error) { return take(s, s.state.(S), line) }
	stateRows[reflect.TypeFor[S]()] = row
}

func rowOf(st state) stateRow { return stateRows[reflect.TypeOf(st)] }

// enter is the one way to change state. It ends the subscriptions that the old state held.
func (s *session) enter(next state) {
	if _, was := s.state.(watching); was {
		s.unsubscribeFeed()
	}
	s.state = next
	if _, asked := s.activity().(answering); !asked {
		s.subscription.Exit(arena.Asking)
	}
}

// activity is the state, or the one that it lies over.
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
	switch c, seat := s.ownSeat(); {
	case s.player.ID == 0:
		s.enter(askingName{})
	case !s.oneShot && seat != nil && s.running(c):
		s.enter(inLobby{})
	default:
		s.enter(atMenu{})
	}
}

func (s *session) question() protocol.Question {
	q := protocol.Question{Prompt: rowOf(s.state).prompt}
	switch st := s.state.(type) {
	case askingName:
		q.Name = s.suggestedName()
	case askingGreater:
		q.Number = st.search.Question()
	case watching:
		if s.oneShot {
			q.Prompt = protocol.PromptProjector
		}
	}
	return q
}

// pending is the command that waits for the player to sign in, if any.
func (s *session) pending() string {
	switch st := s.state.(type) {
	case askingName:
		return st.pending
	case askingCode:
		return st.pending
	case askingRemember:
		return st.pending
	}
	return ""
}

// atRest reports whether nothing is under way that a one-shot session must finish.
func (s *session) atRest() bool { return s.state == atMenu{} || s.state == askingName{} }

// commandWaits reports whether a one-shot command still needs an answer to be carried out.
func (s *session) commandWaits() bool {
	switch s.state.(type) {
	case askingCode, answering, confirming:
		return s.oneShot
	}
	return s.oneShot && s.pending() != ""
}
