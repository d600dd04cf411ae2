package view

import (
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// seat has no text: it is for the page, and a terminal is told the same as news.
func (s Screen) seat(seat protocol.Seat) Rendered {
	if seat.Standings != nil {
		seat.Standings = new(s.captioned(*seat.Standings))
	}
	if seat.NameNote != nil {
		seat.WhyUnnamed = s.notice(*seat.NameNote).Message
	}
	return Rendered{Fields: seat}
}

func (s Screen) standingsChanged(changed protocol.StandingsChanged) Rendered {
	var why string
	for _, round := range changed.Struck {
		why = sentences(why, s.text("contest.round_struck", "round", round))
	}
	if why == "" {
		why = s.text("contest.standings_changed")
	}
	text := sentences(s.paint(draw.Yellow, why), s.place(changed.Place))
	if changed.Podium != nil {
		text = lines(text, block(s.podium(s.captioned(*changed.Podium), s.width(), "#", 1)))
	}
	return Rendered{Text: text}
}
