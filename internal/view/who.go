package view

import (
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// who packs each state into columns, and ends with those who need help, so that they
// are what stays on screen in a large class.
func (s Screen) who(w protocol.Who) Rendered {
	w.Rows = slices.Clone(w.Rows)
	cells := map[protocol.SeatState][]string{}
	for i, row := range w.Rows {
		note := s.seatNote(row)
		w.Rows[i].Note = note
		details := commaList(row.Alias, draw.Isolate(row.Answer), note, s.ownClock(row))
		cells[row.State] = append(cells[row.State], numbered(row.Seat, withDetail(draw.Isolate(row.Name), details)))
	}
	var text string
	var counts []string
	for _, state := range protocol.SeatStates {
		seats := cells[state]
		if len(seats) == 0 {
			continue
		}
		ink := draw.Bold
		if state == protocol.Stuck || state == protocol.Away {
			ink = draw.Yellow
		}
		heading := s.paint(ink, s.text("seat."+string(state)))
		text = lines(heading, block(columns(seats, s.width(), len(seats))), text)
		counts = append(counts, s.text("seat."+string(state)+".count", "count", len(seats)))
	}
	w.Summary = s.text("who.nobody")
	if len(w.Rows) > 0 {
		w.Summary = s.text("who.summary", "count", len(w.Rows), "states", commaList(counts...))
	}
	if w.Finishing {
		w.Summary = sentences(w.Summary, s.text("who.finishing", "round", w.Round))
	} else if w.Round > 0 {
		w.Summary = sentences(w.Summary, s.text("who.time_left", "round", w.Round, "time", w.SecondsLeft))
	}
	if len(w.Absent) > 0 {
		text = lines(s.text("who.absent", "names", nameList(w.Absent)), text)
	}
	if len(w.Asking) > 0 {
		text = lines(text, s.text("who.asking", "names", nameList(w.Asking)))
	}
	return Rendered{Text: lines(text, s.bold(w.Summary)), Fields: w}
}

func (s Screen) seatNote(row protocol.SeatRow) string {
	if row.Quiet > 0 {
		return s.text("who.quiet", "count", row.Guesses, "time", row.Quiet)
	}
	switch game.Status(row.Status) {
	case game.Open, game.Solved:
		return s.guessCount(row.Guesses)
	case game.GaveUp:
		return s.text("who.gave_up")
	case game.OutOfGuesses:
		return s.text("who.out_of_guesses")
	case game.OutOfEggs:
		return s.text("who.out_of_eggs")
	case game.OutOfTime:
		return s.text("who.out_of_time")
	}
	return ""
}

// ownClock is empty for a seat with no extra time.
func (s Screen) ownClock(row protocol.SeatRow) string {
	if row.SecondsLeft > 0 && row.State != protocol.Through {
		return s.text("time.note_left", "factor", s.factor(row.TimeFactor), "time", row.SecondsLeft)
	}
	return s.timeNote(row.TimeFactor)
}
