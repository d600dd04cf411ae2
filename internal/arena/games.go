package arena

import (
	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// SoloGame is a player's newest game of a level and kind, open or not. Its Serial
// is 0 if they have had none.
func (a *Arena) SoloGame(player int64, level game.Level, adversary bool) (*Play, error) {
	p := &Play{}
	return p, a.store.Read(func(tx *store.Tx) error {
		p.Play, _ = tx.SoloGame(player, level, adversary)
		return nil
	})
}

// Unfinished lists the solo games that a player has begun and not ended.
func (a *Arena) Unfinished(player int64) (games []game.Game, err error) {
	err = a.store.Read(func(tx *store.Tx) error {
		games = tx.Unfinished(player)
		return nil
	})
	return games, err
}

// LastGame is the game that a player finished last, unless its round is still on.
func (a *Arena) LastGame(player int64) (game.Game, error) {
	var last store.Play
	err := a.store.Read(func(tx *store.Tx) error {
		played, live, found := tx.LastGame(player)
		switch {
		case !found:
			return protocol.ErrNoReview
		case live:
			return protocol.ErrReviewWaits
		}
		last = played
		return nil
	})
	return last.Game, err
}
