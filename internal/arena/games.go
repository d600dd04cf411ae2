package arena

import (
	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// SoloGame is a player's newest game of a level and kind, open or not. Its Serial
// is 0 if they have had none.
func (a *Arena) SoloGame(player int64, level game.Level, adversary bool) (*Play, error) {
	return look(a.store, func(tx *store.Tx) *Play {
		stored, _ := tx.SoloGame(player, level, adversary)
		return &Play{Play: stored}
	})
}

// Solos is where a player's solo games stand.
type Solos struct {
	Games   []game.Solo
	Dailies game.Dailies
	// Due is the daily puzzle that is theirs to play, and DuePlayers how many have tried it.
	Due        game.Level
	DuePlayers int
}

// Solos reads those of a player. Somebody who has not signed in has the ID 0, and none.
func (a *Arena) Solos(player int64) (Solos, error) {
	return look(a.store, func(tx *store.Tx) Solos {
		games := tx.Solos(player)
		dailies := game.DailiesAmong(games)
		due := dailies.Due(tx.Now())
		return Solos{Games: games, Dailies: dailies, Due: due, DuePlayers: tx.DailyPlayers(due)}
	})
}

// LastGame is the game that a player finished last, unless its round is still on.
func (a *Arena) LastGame(player int64) (game.Game, error) {
	return read(a.store, func(tx *store.Tx) (game.Game, error) {
		last, found := tx.LastGame(player)
		if !found {
			return game.Game{}, protocol.ErrNoReview
		}
		if c := tx.Contest(last.Contest); c != nil && c.Rounds[last.Round-1].Open {
			return game.Game{}, protocol.ErrReviewWaits
		}
		return last.Game, nil
	})
}
