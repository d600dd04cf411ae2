package session

import (
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// choices is the menu, in the order of its numbers.
func choices() (choices []protocol.Choice) {
	for _, level := range game.Levels() {
		choices = append(choices, protocol.Choice{
			Name: level.Name, Par: level.Par(), Range: &level.Range, Digits: level.Digits, Command: "play " + level.Name,
		})
	}
	return append(choices, protocol.Choice{Name: "reverse", Command: "reverse"}, protocol.Choice{Name: "ranked", Command: "play ranked"})
}

// choiceFor finds a line of the menu by its number or its name.
func choiceFor(word string) (protocol.Choice, bool) {
	all, name := choices(), keyword(word)
	if i := slices.IndexFunc(all, func(choice protocol.Choice) bool { return choice.Name == name }); i >= 0 {
		return all[i], true
	}
	if n, err := typed.Number(word); err == nil && 1 <= n && n <= int64(len(all)) {
		return all[n-1], true
	}
	return protocol.Choice{}, false
}

func (s *session) menu() protocol.Menu {
	menu := protocol.Menu{Choices: choices()}
	if s.player.ID == 0 {
		return menu
	}
	menu.Homework = s.homeworkToDo()
	unfinished, _ := s.Arena.Unfinished(s.player.ID) // the menu works without its marks
	for _, g := range unfinished {
		for i := range menu.Choices {
			switch choice := &menu.Choices[i]; {
			case choice.Name != g.Level.Name:
			case g.Adversary:
				choice.UnfinishedAdversary = len(g.Guesses)
			default:
				choice.Unfinished = len(g.Guesses)
			}
		}
	}
	return menu
}

func (s *session) cmdMenu(call) (protocol.Reply, error) {
	if round, err := s.enterRound(); round != nil || err != nil {
		return round, err
	}
	if s.goHome(); s.state == (inLobby{}) {
		s.enter(atMenu{})
	}
	return s.menu(), nil
}

func (s *session) takeChoice(_ atMenu, line string) (protocol.Reply, error) { return s.choose(line) }

// choose takes a line that begins with a choice from the menu, or with another option of play.
func (s *session) choose(line string) (protocol.Reply, error) {
	word, rest, _ := strings.Cut(line, " ")
	if choice, ok := choiceFor(word); ok {
		return s.dispatchCommand(strings.TrimSpace(choice.Command + " " + rest))
	}
	if isLevelOption(word) {
		return s.dispatchCommand("play " + line)
	}
	if _, err := typed.Number(line); err == nil {
		return nil, protocol.ErrNoSuchChoice.With("max", len(choices()))
	}
	return nil, s.unknownCommand(line)
}

// isLevelOption reports whether a word says what kind of game to play on a level.
func isLevelOption(word string) bool {
	return keyword(word) == "adversary" || keyword(word) == "random"
}
