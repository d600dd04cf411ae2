package hosting

import (
	"cmp"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

func who(c *command.Call) (command.Result, error) {
	register, err := c.Host().Register()
	if err != nil {
		return command.Result{}, err
	}
	who := protocol.Who{
		Rows:   []protocol.SeatRow{},
		Asks:   register.Question,
		Asking: register.Asking,
		Absent: register.Absent,
	}
	if round := register.LastRound(); round.Open {
		who.Round = round.Number
		who.SecondsLeft = c.Viewer().SecondsLeft(round)
		who.Finishing = c.Contest.HeldOpen(c.Arena.Now())
	}
	now := c.Arena.Now()
	for _, seat := range register.Seats {
		row := seatRow(register, seat, now)
		if seat.ExtraTime > 0 {
			row.TimeFactor = describe.TimeFactor(seat.ExtraTime)
			row.SecondsLeft = c.Viewer().SecondsLeftWith(seat.ExtraTime, register.LastRound())
		}
		if c.Has("answers") {
			row.Answer = seat.Answer
		}
		who.Rows = append(who.Rows, row)
	}
	slices.SortFunc(who.Rows, func(a, b protocol.SeatRow) int {
		byState := slices.Index(protocol.SeatStates, a.State) - slices.Index(protocol.SeatStates, b.State)
		return cmp.Or(byState, a.Seat-b.Seat)
	})
	return command.Say(who), nil
}

func seatRow(register arena.Register, seat *game.Seat, now time.Time) protocol.SeatRow {
	round := register.LastRound()
	result, _ := seat.Result(round.Number)
	row := protocol.SeatRow{Seat: seat.Number, Name: seat.Name, Guesses: result.Guesses, Status: string(result.Status)}
	if register.Aliased(seat) {
		row.Alias = seat.Alias
	}
	switch {
	case seat.Status == game.Kicked:
		row.State = protocol.Kicked
	case seat.Absent:
		row.State = protocol.Absent
	case seat.Status == game.Left:
		row.State = protocol.Left
	case round.Open && seat.Done(round.Number):
		row.State = protocol.Through
	case round.Open && !round.TakesGuesses(seat.ExtraTime, now):
		row.State, row.Status = protocol.Through, string(game.OutOfTime)
	case !register.Present[seat.Player]:
		row.State = protocol.Away
	case !round.Open:
		row.State = protocol.Here
	case round.Stuck(seat, now):
		row.State = protocol.Stuck
		row.Quiet = protocol.SecondsOf(round.Quiet(seat, now))
	default:
		row.State = protocol.Playing
	}
	return row
}
