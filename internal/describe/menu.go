package describe

import (
	"slices"

	"highlow/game"
	"highlow/internal/protocol"
)

// Choices lists the menu's lines, in the order of their numbers. Programs rely on the first six.
func Choices() []protocol.Choice {
	var plain, puzzles []protocol.Choice
	for _, level := range game.Levels() {
		if level.IsPuzzle() {
			puzzles = append(puzzles, levelChoice(level))
		} else {
			plain = append(plain, levelChoice(level))
		}
	}
	others := []protocol.Choice{{Name: "reverse", Command: "reverse"}, {Name: "ranked", Command: "play ranked"}}
	return slices.Concat(plain, others, puzzles, []protocol.Choice{{Name: game.DailyName, Command: game.DailyName}})
}

func levelChoice(level game.Level) protocol.Choice {
	return protocol.Choice{
		Name:    level.Name,
		Par:     level.Par(),
		Range:   &level.Range,
		Rule:    level.Rule,
		Digits:  level.Digits,
		Command: "play " + level.Name,
	}
}

// Menu marks the viewer's unfinished games and homework. If the database fails, it goes without those.
func (v Viewer) Menu() protocol.Menu {
	menu := protocol.Menu{Choices: Choices(), Waiting: v.Waiting()}
	if v.Player.ID != 0 {
		menu.Homework = v.HomeworkToDo()
	}
	solos, err := v.Arena.Solos(v.Player.ID)
	if err != nil {
		return menu
	}
	for i := range menu.Choices {
		choice := &menu.Choices[i]
		if choice.Name == game.DailyName {
			*choice = dailyChoice(solos)
		}
		for _, g := range solos.Games {
			switch {
			case choice.Name != g.Level.Name, choice.Rule != g.Level.Rule, !g.Unfinished():
			case g.Adversary && !g.Level.IsPuzzle():
				choice.UnfinishedAdversary = g.Guesses
			default:
				choice.Unfinished = g.Guesses
			}
		}
	}
	return menu
}
