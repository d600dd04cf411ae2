package session

import (
	"strings"

	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// atMenu is where a player rests outside a lesson.
type atMenu struct{}

func (atMenu) mode() mode { return mode{prompt: protocol.PromptMenu} }

func (atMenu) take(s *session, line string) (protocol.Reply, error) { return s.choose(line) }

func (s *session) cmdMenu(*command.Call) (protocol.Reply, error) {
	if round, err := s.enterRound(); round != nil || err != nil {
		return round, err
	}
	s.goHome()
	if lesson, err := s.backToLesson(); lesson != nil || err != nil {
		return lesson, err
	}
	if s.state == (inLobby{}) {
		s.enter(atMenu{})
	}
	return s.viewer().Menu(), nil
}

// choose takes a line that begins with a choice from the menu, or with another option of play.
func (s *session) choose(line string) (protocol.Reply, error) {
	word, rest, _ := strings.Cut(line, " ")
	if choice, ok := choiceFor(word); ok {
		return s.dispatchCommand(strings.TrimSpace(choice.Command + " " + rest))
	}
	if keyword := command.AsKeyword(word); keyword == "adversary" || keyword == "random" {
		return s.dispatchCommand("play " + line)
	}
	if _, err := typed.Number(line); err == nil {
		return nil, protocol.ErrNoSuchChoice.With("max", len(describe.Choices()))
	}
	return nil, commands.Unknown(line, s.caller())
}

// choiceFor finds a line of the menu by its number or its name.
func choiceFor(word string) (protocol.Choice, bool) {
	name := command.AsKeyword(word)
	number, _ := typed.Number(word)
	for i, choice := range describe.Choices() {
		if choice.Name == name || int64(i+1) == number {
			return choice, true
		}
	}
	return protocol.Choice{}, false
}

func (s *session) cmdHelp(c *command.Call) (protocol.Reply, error) {
	asked := typed.Fold(c.Text())
	if choice, chosen := choiceFor(asked); chosen {
		asked = command.FirstWord(choice.Command)
	}
	help, ok := commands.Help(asked)
	if !ok {
		return nil, commands.Unknown(asked, c.Caller)
	}
	help.Echoes = asked == "" && s.output.screen.Echoes && !s.output.json
	return help, nil
}
