package view

import (
	"cmp"
	"slices"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) ready() Rendered { return Rendered{Text: s.text("player.json")} }

func (s Screen) welcome(w protocol.Welcome) Rendered {
	w.Choices = s.summarized(w.Choices)
	name := s.bold(w.Name)
	var text string
	switch {
	case w.Class != nil && w.Bot:
		text = s.text("player.welcome_class_bot", "name", name, "class", *w.Class, "alias", w.Alias)
	case w.Class != nil:
		text = s.text("player.welcome_student", "name", name, "class", *w.Class, "alias", w.Alias)
	case w.Code != "":
		text = sentences(
			s.text("player.welcome", "name", name),
			s.text("player.keep_code", "code", s.bold(w.Code), "name", w.Name),
		)
	default:
		text = s.text("player.welcome_back", "name", name)
	}
	return Rendered{Text: text, Fields: w}
}

func (s Screen) newCode(c protocol.NewCode) Rendered {
	return Rendered{Text: s.text("player.new_code", "code", s.bold(c.Code))}
}

func (s Screen) renamed(r protocol.Renamed) Rendered {
	return say(s.text("player.renamed", "name", r.Name))
}

// summarized fills in the summaries. One that is no plain level has "choice.NAME" and "choice.NAME.short".
func (s Screen) summarized(choices []protocol.Choice) []protocol.Choice {
	choices = slices.Clone(choices)
	for i, choice := range choices {
		switch {
		case choice.Daily != nil:
			choices[i].Summary = s.dailySummary(choice)
		case choice.Range == nil, choice.IsPuzzle():
			choices[i].Summary = s.text("choice." + choice.Name)
		case choice.Digits > 0:
			choices[i].Summary = s.text("menu.digits", "count", choice.Digits, "range", s.span(*choice.Range))
		default:
			choices[i].Summary = s.span(*choice.Range)
		}
	}
	return choices
}

func (s Screen) menu(m protocol.Menu) Rendered {
	m.Choices = s.summarized(m.Choices)
	nameWidth := 0
	for _, choice := range m.Choices {
		nameWidth = max(nameWidth, draw.Width(s.choiceName(choice))+1)
	}
	var rows []string
	for i, detail := range s.menuDetails(m.Choices) {
		name := s.bold(draw.Pad(s.choiceName(m.Choices[i]), nameWidth))
		rows = append(rows, s.command(digits(i+1))+"  "+name+detail)
		if news := s.dailyNews(m.Choices[i].Daily); news != "" {
			margin := len("9  ") + len(when(!s.narrow(), draw.Pad("", nameWidth+2)))
			rows = append(rows, draw.Pad("", margin)+s.paint(draw.Faint, news))
		}
	}
	aboutRace := cmp.Or(when(s.narrow(), s.text("choice.race.short")), "  "+s.text("choice.race"))
	rows = append(rows, "   "+s.command(draw.Pad(s.text("menu.race"), nameWidth))+aboutRace)
	rows = append(rows, s.text("menu.also"))
	if m.Homework > 0 {
		rows = append(rows, s.paint(draw.Yellow, s.text("menu.homework")))
	}
	return Rendered{Text: "\n" + lines(indented(rows), s.waitingToRace(m.Waiting)), Fields: m}
}

// choiceName is the word to type. Where there is room, what other screens call a level follows it.
func (s Screen) choiceName(choice protocol.Choice) string {
	translated := s.levelName(choice.Name)
	return withDetail(choice.Name, when(translated != choice.Name && !s.narrow(), translated))
}

// menuDetails is what follows each choice's name. The levels' details line up in columns.
func (s Screen) menuDetails(choices []protocol.Choice) (details []string) {
	par := func(level protocol.Choice) string { return s.text("common.par", "par", level.Par) }
	summaryWidth, parWidth := 0, 0
	for _, choice := range choices {
		if choice.Range != nil {
			summaryWidth = max(summaryWidth, draw.Width(choice.Summary)+4)
			parWidth = max(parWidth, draw.Width(par(choice))+2)
		}
	}
	for _, choice := range choices {
		var detail string
		switch {
		case s.narrow() && choice.Daily != nil:
			detail = choice.Summary
		case s.narrow() && (choice.Range == nil || choice.IsPuzzle()):
			detail = s.text("choice." + choice.Name + ".short")
		case s.narrow():
			detail = s.span(*choice.Range)
		case choice.Range == nil:
			detail = "  " + choice.Summary
		default:
			detail = "  " + draw.Pad(choice.Summary, summaryWidth) + s.paint(draw.Faint, par(choice))
		}
		if choice.Unfinished > 0 && !s.narrow() {
			detail = draw.Pad(detail, 2+summaryWidth+parWidth) + s.paint(draw.Yellow, s.text("menu.unfinished"))
		}
		details = append(details, detail)
	}
	return details
}
