package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

func init() {
	wording(Screen.hosted)
	wording(Screen.who)
	wording(Screen.contests)
	wording(func(s Screen, d p.Done) Words {
		words := s.notice(d.Notice)
		words.Text = lines(words.Text, s.nextStep(d.NextStep))
		return words
	})
	wording(func(s Screen, r p.RoundClosed) Words {
		r.Contest = captioned(r.Contest)
		return Words{Text: lines(s.roundIsOver(r.Round.Number), s.results(r.Contest), s.nextStep(r.NextStep)), Fields: r}
	})
	wording(func(s Screen, f p.Finished) Words {
		f.Contest = captioned(f.Contest)
		return Words{Text: lines(s.finale(f.Contest), place(f.Place), s.nextStep(f.NextStep)), Fields: f}
	})
	wording(func(s Screen, e p.Export) Words {
		return Words{Text: e.CSV + when(!s.JSON, string(e.XLSX)), Verbatim: true}
	})
	wordNotes(map[p.Note]string{
		p.NoteStillHosting: "You are the host of %s.",
		p.NoteRoundRuns:    "You are the host of %s. Round %d has %s left.",
		p.NoteStarted:      "%s. It has started, with %s on the clock.",
		p.NoteExtended:     "Round %d now has %s left.",
		p.NoteVoided:       "Round %d is struck from the standings." + tip + "To put it back: void %[1]d undo",
		p.NoteUnvoided:     "Round %d is no longer void.",
		p.NoteGoesOn:       "The contest goes on.",
		p.NoteLocked:       "Locked: nobody new can join. Those who have a seat can still come back.",
		p.NoteUnlocked:     "Unlocked: anybody with the code can join.",
		p.NoteErased:       "Contest %s is erased, with its scores and answers.",
		p.NoteSeatNamed:    "Seat %s is now called %s in this contest.",
		p.NoteSeatKicked:   "Seat %s is out, and off every screen." + tip + "To let them back under a better name: readmit %[1]s NEW-NAME",
		p.NoteSeatsKicked:  "Seats taken out, and off every screen: %d.",
		p.NoteCouldRejoin:  "Names are free, so they could join again as somebody else." + tip + "Type lock to stop that.",
		p.NoteSeatBack:     "%s is back in, with their scores.",
		p.NoteSeatHanded:   "%s now has the seat and the scores of %s.",
		p.NoteSecondTry:    "Both played round %d: the game of %s stands, and the second try is dropped.",
		p.NoteHeirMustJoin: "Have them join with the code %s: it works even if the contest is locked.",
	})
}

func (s Screen) nextStep(step p.NextStep) string {
	next := s.paint(draw.Cyan, step.Next)
	switch {
	case step.Stage == p.StageFinished && step.SSH != "":
		return "Next, for the gradebook, from your own shell:\n  " + s.paint(draw.Cyan, step.SSH+" "+step.Next+" > class.csv")
	case step.Stage == p.StageInRound:
		return "Next: " + next + " shows who is stuck, extend 1m gives more time, end closes it now."
	case step.Stage == p.StageGathering:
		return "Next, when everybody is in: " + next
	case step.Stage == p.StageReview && step.NextRound.Practice: // too soon for a review, which gives the method away
		return "Next: " + s.paint(draw.Cyan, "report") + " shows whom to walk over to, then " + next
	case step.Stage == p.StageReview:
		return "Next: have the class type review, then " + next + "\nMeanwhile, " + s.paint(draw.Cyan, "report") + " shows whom to walk over to."
	case step.Stage == p.StageLast:
		return "Next: " + next + ", or start another round."
	}
	return "Next: " + next
}

func (s Screen) hosted(h p.Hosted) Words {
	h.Contest = captioned(h.Contest)
	var rows [][]string
	ways := func(label string, ways ...string) {
		for _, way := range ways {
			if way != "" {
				rows, label = append(rows, []string{label, way}), "  or"
			}
		}
	}
	join := h.Join
	thenJoin := func(command string) string {
		return when(command != "", s.paint(draw.Cyan, command)+when(!h.Cards, "  then type  "+s.paint(draw.Cyan, "join "+h.Code)))
	}
	ways("Players", thenJoin(join.SSH), thenJoin(join.Telnet), s.paint(draw.Cyan, join.URL))
	ways("Projector", s.paint(draw.Cyan, when(join.SSH != "", strings.Replace(join.SSH, "ssh", "ssh -t", 1)+" watch "+h.Code)),
		s.paint(draw.Cyan, join.Projector))
	heading := "You are the host of " + draw.Isolate(cmp.Or(h.Title, "a contest")) + ". The code to join is " + s.paint(draw.Bold, h.Code) + "."
	heading = sentences(heading, when(h.Cards, "Your students need only the codes on their cards."))
	return Words{Text: lines(heading, indented(draw.Table("ll", rows)), s.nextStep(h.NextStep)), Fields: h}
}

// who packs each state into columns, and ends with those who need help, so that they
// are what stays on screen in a large class.
func (s Screen) who(w p.Who) Words {
	w.Rows = slices.Clone(w.Rows)
	cells := map[p.SeatState][]string{}
	for i, row := range w.Rows {
		w.Rows[i].Note = seatNote(row)
		details := joinFilled(", ", []string{row.Alias, draw.Isolate(row.Answer), w.Rows[i].Note})
		cells[row.State] = append(cells[row.State], fmt.Sprintf("%3d %s", row.Seat, draw.Isolate(row.Name))+when(details != "", " ("+details+")"))
	}
	var text string
	var counts []string
	for _, state := range p.SeatStates {
		if len(cells[state]) == 0 {
			continue
		}
		ink := draw.Bold
		if state == p.Stuck || state == p.Away {
			ink = draw.Yellow
		}
		text = lines(s.paint(ink, string(state)), block(columns(cells[state], s.width(), s.width())), text)
		counts = append(counts, digits(len(cells[state]))+" "+string(state))
	}
	if w.Summary = draw.Count(len(w.Rows), "player") + ": " + strings.Join(counts, ", ") + "."; len(w.Rows) == 0 {
		w.Summary = "Nobody has joined yet."
	}
	w.Summary += when(w.Round > 0, fmt.Sprintf(" Round %d has %s left.", w.Round, draw.Clock(w.SecondsLeft.Duration())))
	asking := when(len(w.Asking) > 0, "Still at your question: "+strings.Join(w.Asking, ", ")+".")
	return Words{Text: lines(text, asking, s.paint(draw.Bold, w.Summary)), Fields: w}
}

func seatNote(row p.SeatRow) string {
	switch status := game.Status(row.Status); {
	case row.Quiet > 0:
		return draw.Count(row.Guesses, "guess") + ", quiet for " + draw.Clock(row.Quiet.Duration())
	case status == game.Open, status == game.Solved:
		return draw.Count(row.Guesses, "guess")
	}
	return row.Status
}

func (s Screen) contests(c p.Contests) Words {
	if len(c.Rows) == 0 {
		return Words{Text: "You have no contests. Type contest new to make one."}
	}
	table := [][]string{{"Code", "Made", "State", "Title"}}
	for _, row := range c.Rows {
		table = append(table, []string{row.Code, row.Date.String(), cmp.Or(when(row.Finished, "finished"), "open"), row.Title})
	}
	return Words{Text: lines(indented(s.table("llll", 3, s.width()-2, table)), "Type host CODE to take one up.")}
}
