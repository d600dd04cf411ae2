package describe

import (
	"slices"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// Seat is the viewer's screen between games. The seat is nil for one who is in no contest.
func (v Viewer) Seat(c *arena.Snapshot, seat *game.Seat) protocol.Seat {
	if seat == nil {
		return protocol.Seat{NameNote: v.NameNote()}
	}
	joined := v.Joined(c, seat)
	own := protocol.Seat{
		ContestName: joined.ContestName,
		Name:        joined.Name,
		Alias:       joined.Alias,
		Asks:        joined.Asks,
		Race:        joined.Race,
		NameNote:    v.NameNote(),
	}
	round := c.LastRound()
	deadline := round.DeadlineWith(seat.ExtraTime)
	switch {
	case seat.Status == game.Kicked:
		own.Kicked = true
	case c.Finished:
		own.Finished, own.MayLearn = true, true
		own.Place, own.Standings = v.Place(c), v.ownStandings(c)
		own.Review = lastRoundGuessedIn(seat)
	case round.Open && seat.Done(round.Number):
		own.DoneWith = round.Number
	case round.Open && !round.TakesGuesses(seat.ExtraTime, v.Arena.Now()) && c.Closing().After(deadline):
		own.TimeUpIn = round.Number
	case round.Open:
		own.Playing = round.Number
	case round.Number > 0 && seat.TookPart(round.Number):
		result := v.RoundOver(c, seat, round)
		own.Result, own.Place, own.Standings = &result, result.Place, v.ownStandings(c)
		own.MayLearn = !c.PractisesOn(round)
		if own.MayLearn && result.Guesses > 0 {
			own.Review = round.Number
		}
	}
	return own
}

// ownStandings leaves out the lock, which is nothing to one who has a seat.
func (v Viewer) ownStandings(c *arena.Snapshot) *protocol.Contest {
	standings := v.withoutClock(v.Player.ID, c, false)
	standings.Locked = false
	return &standings
}

func lastRoundGuessedIn(seat *game.Seat) int {
	for _, result := range slices.Backward(seat.Results) {
		if result.Guesses > 0 {
			return result.Round
		}
	}
	return 0
}

// NameNote says why the viewer's name is kept off public views. It is nil if it is not.
func (v Viewer) NameNote() *protocol.Notice {
	switch {
	case v.Player.Hidden:
		return new(protocol.NoteNameHidden.With())
	case v.Player.Flagged:
		return new(protocol.NoteNameFlagged.With("alias", v.Player.PublicName()))
	}
	return nil
}
