package describe

import (
	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// Joined says which contest the viewer is in, and as whom.
func (v Viewer) Joined(c *arena.Snapshot, seat *game.Seat) protocol.Joined {
	joined := protocol.Joined{ContestName: v.ContestName(c), Name: seat.Name, Asks: c.Question, Race: v.Race(c)}
	if c.Aliased(seat) || c.Class != "" {
		joined.Alias = seat.Alias
	}
	return joined
}

// RoundOver says how a round went for the viewer.
func (v Viewer) RoundOver(c *arena.Snapshot, seat *game.Seat, round game.Round) protocol.RoundOver {
	result, _ := seat.Result(round.Number)
	over := protocol.RoundOver{
		Contest: c.Code,
		Round:   round.Number,
		Void:    round.Void,
		Solved:  result.Status == game.Solved,
		Guesses: result.Guesses,
		Par:     round.Level.Par(),
		Status:  game.OutOfTime,
		Unaided: c.Unaided(round),
	}
	if seat.Done(round.Number) {
		over.Status = result.Status
	}
	if !round.Practice {
		over.Place = v.Place(c)
	} else if round.Number == len(c.Rounds) {
		over.Place = v.placeIn(c.InRound(), true)
	}
	return over
}

// ContestOver says how a finished contest went for the viewer.
func (v Viewer) ContestOver(c *arena.Snapshot) protocol.Over {
	return protocol.Over{Contest: v.Contest(c), Place: v.Place(c), Old: !c.Recent(v.Arena.Now())}
}

// Place is the viewer's overall rank. It is nil where nobody has scored.
func (v Viewer) Place(c *arena.Snapshot) *protocol.Place { return v.placeIn(c.Overall(), false) }

func (v Viewer) placeIn(table arena.Table, practice bool) *protocol.Place {
	own, ok := table.Of(v.Player.ID)
	if !ok || table.Sharing(1) == 0 {
		return nil
	}
	return &protocol.Place{
		Rank:     own.Rank,
		Of:       len(table.Rows),
		Tied:     table.Sharing(own.Rank) - 1,
		Practice: practice,
		Solved:   own.Solved,
		Low:      own.Solved == 0 || isLowRank(own.Rank, len(table.Rows)),
	}
}

// isLowRank reports whether a rank is in the lower half and outside the top ten. Such a rank is not announced.
func isLowRank(rank, players int) bool { return rank > publicRows && 2*rank > players }

// KeptSeat tells of a contest that keeps a seat for the viewer. It is nil unless that is under way.
func (v Viewer) KeptSeat(code string) protocol.Reply {
	if code == "" {
		return nil
	}
	c, err := v.Arena.Contest(code)
	if err != nil || !c.Running(v.Arena.Now()) {
		return nil
	}
	return protocol.NoteSeatWaits.With("contest", v.ContestName(c), "code", c.Code).About(c.Code)
}
