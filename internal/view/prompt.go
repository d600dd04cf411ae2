package view

import (
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// Ask renders a question. It has no newline, since the answer is typed after it.
// Programs that play in text read these, so their English is fixed.
func (s Screen) Ask(q protocol.Question) string {
	prompt := s.prompt(q)
	if prompt == "" {
		return ""
	}
	return prompt + " "
}

func (s Screen) prompt(q protocol.Question) string {
	switch q.Prompt {
	case protocol.PromptName:
		if q.Name != "" {
			return s.text("prompt.name_with_default", "name", q.Name)
		}
		return s.text("prompt.name")
	case protocol.PromptCode:
		return s.text("prompt.code")
	case protocol.PromptRemember:
		return s.text("prompt.remember")
	case protocol.PromptMenu:
		return ">"
	case protocol.PromptGuess:
		return s.text("prompt.guess")
	case protocol.PromptAgain:
		if q.Race {
			return s.text("prompt.race_again")
		}
		return s.text("prompt.again")
	case protocol.PromptMinimum:
		return s.text("prompt.minimum")
	case protocol.PromptMaximum:
		return s.text("prompt.maximum")
	case protocol.PromptGreater:
		return s.text("prompt.greater", "number", digits(q.Number))
	case protocol.PromptAnswer:
		return s.text("prompt.answer")
	case protocol.PromptConfirm:
		return s.text("prompt.confirm")
	case protocol.PromptChoice:
		return s.text("prompt.choice")
	case protocol.PromptLobby:
		return s.text("prompt.lobby")
	case protocol.PromptWatch:
		return s.paint(draw.Faint, s.text("prompt.watch"))
	case protocol.PromptProjector:
		if s.Width > 0 {
			return s.paint(draw.Faint, s.text("prompt.projector"))
		}
	}
	return ""
}
