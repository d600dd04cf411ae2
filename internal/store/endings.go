package store

import "highlow/game"

// endSolo stores what follows from the end of a solo game, in the transaction of its last move.
func (tx *Tx) endSolo(p Play) {
	tx.exec(`INSERT INTO last_games (player, level, adversary, secret, guesses, status, ended_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player) DO UPDATE SET
		level = excluded.level, adversary = excluded.adversary, secret = excluded.secret,
		guesses = excluded.guesses, status = excluded.status, ended_at = excluded.ended_at`,
		p.Player, p.Level.Name, p.Adversary, p.Secret, joinNumbers(p.Guesses), string(p.Status), tx.Now().UnixMicro())
	if p.Status == game.Solved {
		tx.exec(`INSERT INTO wins (player, level, adversary, guesses, times) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (player, level, adversary, guesses) DO UPDATE SET times = wins.times + 1`,
			p.Player, p.Level.Name, p.Adversary, len(p.Guesses))
	}
	if len(p.Guesses) > 0 {
		tx.endStudentGame(p)
	}
}
