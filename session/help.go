package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

const reverseSummary = "you think of a number, the dinosaur finds it"

func levelNames() []string {
	var names []string
	for _, level := range game.Levels() {
		names = append(names, level.Name)
	}
	return names
}

func span(r game.Range) string { return draw.Number(r.Min) + " to " + draw.Number(r.Max) }

// menuChoice is a line of the menu, for pages that make it a button.
type menuChoice struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Par     int    `json:"par,omitempty"`
	Command string `json:"command"`
}

type menuFields struct {
	Choices []menuChoice `json:"choices"`
}

func menuChoices() []menuChoice {
	var choices []menuChoice
	for _, level := range game.Levels() {
		summary := span(level.Range)
		if level.Digits > 0 {
			summary = fmt.Sprintf("%d digits, %s", level.Digits, summary)
		}
		choices = append(choices, menuChoice{level.Name, summary, level.Par(), "play " + level.Name})
	}
	return append(choices, menuChoice{Name: "reverse", Summary: reverseSummary, Command: "reverse"})
}

func (s *session) menuText() string {
	lines := []string{""}
	for i, choice := range menuChoices() {
		line := "  " + s.paint(draw.Cyan, strconv.Itoa(i+1)) + "  " + s.paint(draw.Bold, draw.Pad(choice.Name, 8))
		switch {
		case s.narrow() && choice.Par == 0:
			line += "the dinosaur guesses"
		case s.narrow():
			line += span(game.Levels()[i].Range)
		case choice.Par == 0:
			line += "  " + choice.Summary
		default:
			line += "  " + draw.Pad(choice.Summary, 30) + s.paint(draw.Faint, "par "+strconv.Itoa(choice.Par))
		}
		lines = append(lines, line)
	}
	return block(append(lines, "  Also: top, join CODE, help, quit"))
}

func (s *session) cmdMenu([]string) (event, error) {
	if e, playing, err := s.roundFirst(); playing {
		return e, err
	}
	if s.goHome(); s.prompt == promptLobby {
		s.prompt = promptMenu
	}
	return event{kind: "menu", text: s.menuText(), fields: menuFields{menuChoices()}}, nil
}

// choose takes a line at the menu.
func (s *session) choose(line string) (event, error) {
	choices := menuChoices()
	word, rest, _ := strings.Cut(line, " ")
	n, err := typed.Number(word)
	for i, choice := range choices {
		if err == nil && n == int64(i+1) || typed.Fold(word) == choice.Name {
			return s.dispatch(strings.TrimSpace(choice.Command+" "+rest), true), nil
		}
	}
	if _, err := typed.Number(line); err == nil {
		return event{}, refusal.New("no-game", "No game is running. Pick one from 1 to %d, or type menu.", len(choices))
	}
	return event{}, unknownCommand(line)
}

func (s *session) cmdHelp(args []string) (event, error) {
	topic := typed.Fold(strings.Join(args, " "))
	byTopic := map[string][]commandGroup{"": commandGroups[:4], "host": commandGroups[4:5], "bots": commandGroups[5:]}
	groups, isTopic := byTopic[topic]
	if !isTopic {
		c := findCommand(topic)
		if c == nil {
			return event{}, unknownCommand(topic)
		}
		return event{kind: "help", text: s.helpLine(*c, 0)}, nil
	}
	var lines []string
	for _, group := range groups {
		lines = append(lines, s.paint(draw.Bold, group.title))
		for _, c := range group.commands {
			lines = append(lines, s.helpLine(c, 32))
		}
	}
	if topic == "" {
		// Without its headings and help itself, the list fits 24 rows.
		itself := s.helpLine(*commandNamed["help"], 32)
		lines = slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(line, " ") || line == itself })
		lines = append(lines, "Teachers: help host. Programmers: help bots. Commands work at every prompt.")
	}
	return event{kind: "help", text: block(lines)}, nil
}

func (s *session) helpLine(c command, column int) string {
	call := strings.TrimSpace(s.paint(draw.Cyan, c.name) + " " + c.options)
	switch {
	case s.narrow() || column == 0:
		return "  " + call + "\n      " + c.summary
	case draw.Width(call) >= column:
		return "  " + call + "\n  " + draw.Pad("", column) + c.summary
	}
	return "  " + draw.Pad(call, column) + c.summary
}

// Complete lists the words that could finish the last word of a line.
func Complete(line string) []string {
	words := strings.Split(strings.TrimPrefix(typed.Fold(strings.TrimLeft(line, " ")), "/"), " ")
	candidates := commandWords
	if len(words) > 1 {
		candidates = optionWords(findCommand(words[0]))
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(word string) bool {
		return !strings.HasPrefix(word, words[len(words)-1])
	})
}

// optionWords reads a command's keywords off its usage line.
func optionWords(c *command) (words []string) {
	if c == nil {
		return nil
	}
	for _, word := range strings.FieldsFunc(c.options, func(r rune) bool { return strings.ContainsRune(" []|", r) }) {
		switch word {
		case "LEVEL":
			words = append(words, levelNames()...)
		case "COMMAND":
			words = append(words, commandWords...)
		case strings.ToLower(word):
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func (s *session) cmdQuit([]string) (event, error) {
	if s.over = true; s.commandWaits() {
		return event{}, refusal.New("unanswered", "The command was not carried out.")
	}
	return event{kind: "bye", text: goodbye, fields: codeField{"quit"}}, nil
}
