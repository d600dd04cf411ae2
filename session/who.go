package session

import (
	"cmp"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// A player is stuck after so long with no guess, or so many guesses over par.
const (
	stuckAfter   = 30 * time.Second
	stuckOverPar = 5
)

func (s *session) cmdWho(c call) (protocol.Reply, error) {
	withAnswers := len(c.args) > 0
	if withAnswers && keyword(c.args[0]) != "answers" {
		return nil, c.badOption(c.args[0])
	}
	register, err := s.host(c).Register()
	if err != nil {
		return nil, err
	}
	who := protocol.Who{Rows: []protocol.SeatRow{}, Asks: register.Question, Asking: register.Asking}
	if round := register.LastRound(); round.Open {
		who.Round, who.SecondsLeft = round.Number, s.secondsLeft(round)
	}
	for _, seat := range register.Seats {
		row := s.describeSeat(register, seat)
		if withAnswers {
			row.Answer = seat.Answer
		}
		who.Rows = append(who.Rows, row)
	}
	slices.SortFunc(who.Rows, func(a, b protocol.SeatRow) int {
		return cmp.Or(slices.Index(protocol.SeatStates, a.State)-slices.Index(protocol.SeatStates, b.State), a.Seat-b.Seat)
	})
	return who, nil
}

func (s *session) describeSeat(register arena.Register, seat *game.Seat) protocol.SeatRow {
	round := register.LastRound()
	result, begun := seat.Result(round.Number)
	row := protocol.SeatRow{Seat: seat.Number, Name: seat.Name, State: protocol.Playing, Guesses: result.Guesses, Status: string(result.Status)}
	if register.PublicName(seat) != seat.Name {
		row.Alias = seat.Alias
	}
	if !begun {
		result.MovedAt = round.StartedAt
	}
	switch quiet := s.Arena.Now().Sub(result.MovedAt); {
	case seat.Status == game.Kicked:
		row.State = protocol.Kicked
	case seat.Status == game.Left:
		row.State = protocol.Left
	case round.Open && seat.Done(round.Number):
		row.State = protocol.Through
	case !register.Present[seat.Player]:
		row.State = protocol.Away
	case !round.Open:
		row.State = protocol.Here
	case quiet >= stuckAfter:
		row.State, row.Quiet = protocol.Stuck, protocol.SecondsOf(quiet)
	case result.Guesses >= round.Level.Par()+stuckOverPar:
		row.State = protocol.Stuck
	}
	return row
}
