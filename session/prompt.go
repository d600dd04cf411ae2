package session

import (
	"fmt"

	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

// prompt is what the session asks next. The words are part of the JSON protocol.
type prompt string

const (
	promptName     prompt = "name"
	promptCode     prompt = "code"
	promptRemember prompt = "remember"
	promptMenu     prompt = "menu"
	promptGuess    prompt = "guess"
	promptAgain    prompt = "again"
	promptMinimum  prompt = "minimum"
	promptMaximum  prompt = "maximum"
	promptGreater  prompt = "greater"
	// promptDance lasts while the dinosaur dances, on screens that can be redrawn.
	promptDance  prompt = "dance"
	promptAnswer prompt = "answer"
	// promptLobby is a contest's waiting room, where a number is never a menu choice.
	promptLobby prompt = "lobby"
)

var errYesOrNo = refusal.New("yes-or-no", "Please answer y for yes or n for no.")

func (s *session) question() string {
	if s.watch != nil && !s.json {
		switch {
		case !s.oneShot:
			return s.paint(draw.Faint, "Press Enter to stop watching.") + " "
		case s.screen.Width > 0:
			return s.paint(draw.Faint, "Press Ctrl-C to stop watching.") + " "
		}
		return ""
	}
	switch s.prompt {
	case promptName:
		if name := s.suggestedName(); name != "" {
			return "Your name [" + name + "]: "
		}
		return "Your name: "
	case promptCode:
		return "Your player code, or another name: "
	case promptRemember:
		return "Remember you by this SSH key? Say no on a shared account (y/N): "
	case promptGuess:
		return "Enter a guess: "
	case promptAgain:
		return "Play another (0=no 1=yes)? "
	case promptMinimum:
		return "The least it could be (minimum): "
	case promptMaximum:
		return "The greatest it could be (maximum): "
	case promptGreater:
		return fmt.Sprintf("Is your number greater than %d? (Y/N) ", s.reverse.search.Question())
	case promptDance:
		return ""
	case promptAnswer:
		return "Your answer (only the host sees it): "
	case promptLobby:
		return "lobby> "
	default:
		return "> "
	}
}

// answer takes a line that is not a command.
func (s *session) answer(line string) (event, error) {
	switch s.prompt {
	case promptName:
		return s.answerName(line)
	case promptCode:
		return s.answerCode(line)
	case promptRemember:
		return s.answerRemember(line)
	}
	if line == "" {
		return event{}, nil
	}
	switch s.prompt {
	case promptGuess:
		return s.guess(line)
	case promptAgain:
		return s.answerAgain(line)
	case promptMinimum, promptMaximum:
		return s.answerBound(line)
	case promptGreater:
		return s.answerGreater(line)
	case promptAnswer:
		return s.takeSeat(s.seat.joining, line)
	case promptLobby:
		return s.answerLobby(line)
	default:
		return s.choose(line)
	}
}

// yesOrNo hints at a command if the line looks like a slip for one.
func yesOrNo(line string) (bool, error) {
	yes, ok := typed.YesNo(line)
	if !ok {
		return false, withHint(errYesOrNo, line)
	}
	return yes, nil
}

// goHome leaves whatever was under way for the prompt at which the session rests.
func (s *session) goHome() {
	s.reverse, s.signIn.pending = nil, ""
	switch {
	case s.player.ID == 0:
		s.prompt = promptName
	case !s.oneShot && s.running(s.visit.Contest(arena.Seated)):
		s.prompt = promptLobby
	default:
		s.prompt = promptMenu
	}
}
