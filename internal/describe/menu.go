package describe

import (
	"highlow/game"
	"highlow/internal/protocol"
)

// Choices lists the menu's lines, in the order of their numbers.
func Choices() []protocol.Choice {
	var choices []protocol.Choice
	for _, level := range game.Levels() {
		choices = append(choices, protocol.Choice{
			Name:    level.Name,
			Par:     level.Par(),
			Range:   &level.Range,
			Digits:  level.Digits,
			Command: "play " + level.Name,
		})
	}
	return append(choices,
		protocol.Choice{Name: "reverse", Command: "reverse"},
		protocol.Choice{Name: "ranked", Command: "play ranked"},
	)
}

// Menu marks the viewer's unfinished games and homework. If the database fails, it goes without those.
func (v Viewer) Menu() protocol.Menu {
	menu := protocol.Menu{Choices: Choices()}
	if v.Player.ID == 0 {
		return menu
	}
	menu.Homework = v.HomeworkToDo()
	unfinished, _ := v.Arena.Unfinished(v.Player.ID)
	for _, g := range unfinished {
		for i := range menu.Choices {
			choice := &menu.Choices[i]
			switch {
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
