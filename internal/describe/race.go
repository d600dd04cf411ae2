package describe

import (
	"cmp"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// Race is how a race stands. It is nil for any other contest, and for none.
func (v Viewer) Race(c *arena.Snapshot) *protocol.Race {
	if c == nil || !c.IsRace() {
		return nil
	}
	level, _ := game.LevelNamed(c.Race)
	race := &protocol.Race{Level: c.Race, Par: level.Par(), Stage: protocol.RaceRunning, Racers: []protocol.Racer{}}
	start, counting := c.RaceStart()
	switch {
	case counting:
		race.Stage, race.StartsIn = protocol.RaceCountdown, protocol.SecondsOf(start.Sub(v.Arena.Now()))
	case c.Gathering():
		race.Stage = protocol.RaceWaiting
	case c.Finished:
		race.Stage = protocol.RaceOver
	}
	for _, standing := range c.Overall().Rows {
		race.Racers = append(race.Racers, v.racer(c, standing))
	}
	return race
}

func (v Viewer) racer(c *arena.Snapshot, standing game.Standing) protocol.Racer {
	seat := standing.Seat
	result, _ := seat.Result(1)
	racer := protocol.Racer{
		Name:    c.NameInRoom(seat),
		Own:     seat.Player == v.Player.ID,
		Status:  cmp.Or(result.Status, game.Open),
		Guesses: result.Guesses,
	}
	switch {
	case standing.Solved > 0:
		racer.Rank, racer.Time = standing.Rank, protocol.SecondsOf(standing.Time)
	case racer.Status != game.Open && racer.Status != game.OutOfTime:
	case seat.Status == game.Left:
		racer.Status = game.GaveUp
	case c.Finished:
		racer.Status = game.OutOfTime
	}
	return racer
}

// Waiting says who waits for a race that the viewer could join. It is empty for one who is in
// a contest, and if the database fails.
func (v Viewer) Waiting() (waiting []protocol.Waiting) {
	if v.Seated != nil && v.Seated.Running(v.Arena.Now()) && !v.Seated.IsRace() {
		return nil
	}
	races, _ := v.Arena.OpenRaces(v.Player)
	for _, race := range races {
		var names []string
		for _, seat := range race.Seats {
			names = append(names, race.NameInRoom(seat))
		}
		waiting = append(waiting, protocol.Waiting{Level: race.Race, Names: names})
	}
	return waiting
}
