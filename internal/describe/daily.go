package describe

import (
	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// Daily is the result of one of the viewer's tries, once it has ended. If the database fails, it has no streak.
func (v Viewer) Daily(play *arena.Play) *protocol.Daily {
	solos, _ := v.Arena.Solos(v.Player.ID)
	return &protocol.Daily{
		ID:      GameID(play),
		Range:   play.Level.Range,
		Rule:    play.Level.Rule,
		Status:  play.Status,
		Guesses: len(play.Guesses),
		Par:     play.Level.Par(),
		Streak:  solos.Dailies.Streak(play.Level),
		Steps:   play.Review().Steps,
		Join:    v.Invite.ToServer(),
	}
}

func dailyChoice(solos arena.Solos) protocol.Choice {
	try := solos.Dailies[solos.Due.Date]
	choice := levelChoice(solos.Due)
	choice.Command = game.DailyName
	choice.Daily = &protocol.DailyChoice{
		Date:    solos.Due.Date,
		Players: solos.DuePlayers,
		Streak:  solos.Dailies.Streak(solos.Due),
		Status:  try.Status,
		Guesses: try.Guesses,
	}
	return choice
}

// DailyStats is nil for one who has never tried.
func DailyStats(solos arena.Solos) *protocol.DailyStats {
	if len(solos.Dailies) == 0 {
		return nil
	}
	stats := &protocol.DailyStats{Games: len(solos.Dailies), Streak: solos.Dailies.Streak(solos.Due)}
	for _, try := range solos.Dailies {
		if try.Status == game.Solved {
			stats.Won++
		}
		if try.Status == game.Solved && try.Guesses == try.Level.Par() {
			stats.AtPar++
		}
	}
	return stats
}
