package store

import "highlow/game"

// Unfinished lists a player's open solo games that have a guess in them.
func (tx *Tx) Unfinished(player int64) (games []game.Game) {
	var g game.Game
	tx.query(`SELECT level, adversary, secret, guesses, answers, status FROM games
		WHERE player = $1 AND status = 'open' AND answers <> '' ORDER BY level, adversary`, player).
		each(func() { games = append(games, g) }, gameColumns(&g)...)
	return games
}
