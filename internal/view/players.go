package view

import (
	"fmt"
	"slices"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

func init() {
	wording(Screen.welcome)
	wording(Screen.newCode)
	wording(Screen.menu)
	wording(func(Screen, p.Ready) Words { return Words{Text: "From now on, each line gets one JSON object."} })
	wording(func(_ Screen, r p.Renamed) Words { return say("Your name is now " + draw.Isolate(r.Name) + ".") })
	wordNotes(map[p.Note]string{
		p.NoteTagline:      "HighLow: find my number in as few guesses as you can.",
		p.NoteRecognized:   "Welcome back, %s!" + tip + "Not you? Type logout.",
		p.NoteGiveCode:     "Then type the player code that you were given. If it is lost, pick another name.",
		p.NoteCodeShows:    "This connection cannot hide what you type, so mind who is looking.",
		p.NoteCardsOnly:    "If you have a card, type its code in place of your name.",
		p.NoteCancelled:    "Nothing was changed.",
		p.NotePlainOn:      "Plain text is on: no pictures, no bars and no redrawing.",
		p.NotePlainOff:     "Plain text is off.",
		p.NoteKeyKept:      "This key now signs you in." + tip + "Type forget to undo that.",
		p.NoteKeyForgotten: "This key is forgotten. Next time, use your name and player code.",
		p.NoteKeyUnknown:   "This key was not remembered.",
		p.NoteKeyStands:    "This SSH key still stands for %s: if it is shared, type forget.",
		p.NoteSignedOut:    "You are signed out.",
		p.NoteDeleted:      "Your player has been deleted.",
		p.NoteCodeReplaced: "Your player code was replaced. Sign in with the new one.",
	})
}

// say is a reply that is only words, and has no advice.
func say(text string) Words { return Words{Text: text, Message: text} }

func (s Screen) welcome(w p.Welcome) Words {
	w.Choices = summarized(w.Choices)
	name := draw.Isolate(w.Name)
	text := "Welcome back, " + s.paint(draw.Bold, name) + "!"
	if w.Code != "" {
		text = fmt.Sprintf("Welcome, %s! Your player code is %s. Keep it to be %s anywhere.",
			s.paint(draw.Bold, name), s.paint(draw.Bold, w.Code), name)
	}
	if w.Class != nil {
		text = "Hello, " + s.paint(draw.Bold, name) + "! You are in " + className(*w.Class) + ". Outside it, you go by " + w.Alias + "."
	}
	return Words{Text: text, Fields: w}
}

func (s Screen) newCode(c p.NewCode) Words {
	return Words{Text: "Your new player code is " + s.paint(draw.Bold, c.Code) +
		". The old one no longer works, and you are signed out everywhere else."}
}

// otherChoices has a summary, and a shorter one, for each line of the menu that is no level.
var otherChoices = map[string][2]string{
	"reverse": {"you think of a number, the dinosaur finds it", "the dinosaur guesses"},
	"ranked":  {"no luck, only skill: climb the skill board", "the skill board"},
}

func summarized(choices []p.Choice) []p.Choice {
	choices = slices.Clone(choices)
	for i, choice := range choices {
		if choices[i].Summary = otherChoices[choice.Name][0]; choice.Range != nil {
			choices[i].Summary = when(choice.Digits > 0, digits(choice.Digits)+" digits, ") + span(*choice.Range)
		}
	}
	return choices
}

func (s Screen) menu(m p.Menu) Words {
	m.Choices = summarized(m.Choices)
	rows := []string{""}
	for i, choice := range m.Choices {
		row := "  " + s.paint(draw.Cyan, digits(i+1)) + "  " + s.paint(draw.Bold, draw.Pad(choice.Name, 8))
		switch {
		case s.narrow() && choice.Range == nil:
			row += otherChoices[choice.Name][1]
		case s.narrow():
			row += span(*choice.Range)
		case choice.Range == nil:
			row += "  " + choice.Summary
		default:
			row += "  " + draw.Pad(choice.Summary, 30) + s.paint(draw.Faint, "par "+digits(choice.Par))
		}
		if choice.Unfinished > 0 && !s.narrow() {
			row = draw.Pad(row, 53) + s.paint(draw.Yellow, "unfinished")
		}
		rows = append(rows, row)
	}
	homework := when(m.Homework > 0, "  You have homework to do. Type homework.")
	return Words{Text: lines(block(append(rows, "  Also: top, join CODE, help, quit")), s.paint(draw.Yellow, homework)), Fields: m}
}
