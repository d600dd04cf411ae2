package view

import (
	"fmt"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

const (
	adversaryRule = "I pick no number: I give whichever true answer leaves you the most work. " +
		"Nobody beats par. Can you match it?"
	// recapLength is how many earlier guesses a resumed game shows.
	recapLength = 40
)

func init() {
	wording(Screen.game)
	wording(Screen.verdict)
	wording(func(s Screen, h p.Hint) Words { return Words{Text: s.hint(&h)} })
	wording(func(s Screen, g p.GaveUp) Words { return Words{Text: s.ending(&g.Ending)} })
	wordNotes(map[p.Note]string{p.NoteHintsOn: "Hints are on.", p.NoteHintsOff: "Hints are off."})
}

func (s Screen) game(g p.Game) Words {
	intro := when(g.Adversary, "You are playing the adversary. "+adversaryRule)
	if g.Run != nil {
		intro = lines(when(len(g.Run.Games) == 0, intro), s.runSoFar(*g.Run))
	}
	if g.Round > 0 {
		name := roundName(p.RoundKind{Number: g.Round, Level: g.Level, Adversary: g.Adversary, Practice: g.Practice})
		rule := "Everybody has a random number of their own."
		if g.Adversary {
			rule = adversaryRule
		}
		intro = lines(s.paint(draw.Yellow, name+". You have "+draw.Clock(g.SecondsLeft.Duration())+"."), rule)
	}
	challenge := s.paint(draw.Bold, fmt.Sprintf("Guess my number from %d to %d...", g.Min, g.Max))
	var recap string
	if g.Guesses > 0 {
		recap = "You have made " + draw.Count(g.Guesses, "guess") + " so far:\n" + s.recap(g.Level, g.History, g.Guesses)
	}
	return Words{Text: lines(intro, challenge, recap, s.hint(g.Hint), s.ending(g.Ending))}
}

func (s Screen) recap(level string, answers []p.Answer, guesses int) string {
	var rows [][]string
	if hidden := len(answers) - recapLength; hidden > 0 {
		rows, answers = append(rows, []string{"...", ""}), answers[hidden:]
	}
	for _, answer := range answers {
		rows = append(rows, []string{digits(answer.Guess), s.verdictLine(level, answer.Verdict, guesses)})
	}
	return indented(draw.Table("rl", rows))
}

// verdictLine is read by programs that play in text, so its words are fixed.
func (s Screen) verdictLine(levelName string, verdict game.Verdict, guesses int) string {
	higher, lower := "Too low, try again.", "Too high, try again."
	if level, _ := game.LevelNamed(levelName); level.Digits == 0 {
		higher, lower = "Higher!", "Lower!"
	}
	switch verdict {
	case game.Higher:
		return s.paint(draw.Cyan, higher)
	case game.Lower:
		return s.paint(draw.Magenta, lower)
	}
	return s.paint(draw.Green, "Congratulations, you guessed my number with "+digits(guesses)+" guess"+when(guesses != 1, "es")+"!")
}

func (s Screen) verdict(v p.Verdict) Words {
	text := s.verdictLine(v.Level, v.Verdict, v.Guesses)
	if len(v.Missed) > 0 {
		text = lines("These guesses of yours came first:", s.recap(v.Level, v.Missed, v.Guesses), text)
	}
	if v.Reread {
		text += "\nI read that as " + draw.Number(v.Guess) + "."
	}
	switch v.Known {
	case p.Tried:
		text += "\nYou had already tried " + draw.Number(v.Guess) + ". It still counts."
	case p.RuledOut:
		text += "\nYou had already ruled out " + draw.Number(v.Guess) + ". It still counts."
	}
	text = lines(text, s.hint(v.Hint), s.ending(v.Ending))
	if left := v.SecondsLeft.Duration(); 0 < left && left < p.LowTime {
		text += "\n" + s.paint(draw.Yellow, draw.Clock(left)+" left!")
	}
	return Words{Text: text}
}

func (s Screen) ending(e *p.Ending) string {
	if e == nil {
		return ""
	}
	par := "Par is " + digits(e.Par)
	if e.Secret == nil { // in a contest
		if par += "."; e.Status != game.Solved {
			par = "You leave this round unsolved."
		}
		return sentences(par, when(e.RoundOpen, "Wait here for the others."))
	}
	var text string
	switch over := e.Guesses - e.Par; {
	case e.Status != game.Solved && e.Adversary:
		text = "I had not picked yet, but my number could have been " + digits(*e.Secret) + "."
	case e.Status != game.Solved:
		text = "My number was " + digits(*e.Secret) + "."
	case e.Adversary && over == 0:
		text = par + ", and you made it. Nobody can do better."
	case e.Adversary:
		text = par + ": you were " + digits(over) + " over."
	default:
		text = sentences(par+".", record(e.Record))
	}
	text = sentences(when(e.Status == game.OutOfGuesses, "That was guess "+draw.Number(e.Guesses)+", the last one."),
		text, when(e.Guesses > 0, "Type review to see how you did."))
	if e.Run != nil {
		text = lines(text, s.runAfter(*e.Run, e.Record))
	}
	return text
}

func record(r *p.NewBest) string {
	if r == nil {
		return ""
	}
	news := "A new best"
	if r.Today {
		news = "Your best today"
	}
	if r.Rank == 0 {
		return news + "!"
	}
	return printer.Sprintf("%s: you are #%d of %d on %s.", news, r.Rank, r.Players, boardName(r.BoardName))
}

func (s Screen) hint(h *p.Hint) string {
	if h == nil {
		return ""
	}
	return lines("Still possible: "+span(h.Possible)+" ("+draw.Count(h.Possible.Size(), "number")+")",
		s.rangeBar(h.Whole, h.Possible, min(s.width()-3, 50)))
}

// rangeBar pictures part of a whole, never as less than one cell.
func (s Screen) rangeBar(whole, part game.Range, cells int) string {
	if s.Plain {
		return ""
	}
	cells = max(cells, 1)
	scale := float64(cells) / float64(whole.Size())
	from := min(int(float64(part.Min-whole.Min)*scale+0.5), cells-1)
	to := max(min(int(float64(part.Max-whole.Min+1)*scale+0.5), cells), from+1)
	return "[" + s.paint(draw.Faint, strings.Repeat(".", from)) + s.paint(draw.Green, strings.Repeat("#", to-from)) +
		s.paint(draw.Faint, strings.Repeat(".", cells-to)) + "]"
}
