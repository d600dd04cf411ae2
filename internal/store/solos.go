package store

import "highlow/game"

// Solos says where a player's newest solo game of each level and kind stands.
func (tx *Tx) Solos(player int64) (games []game.Solo) {
	var solo game.Solo
	tx.query(`SELECT level, adversary, status, LENGTH(answers) FROM games WHERE player = $1`, player).
		each(func() { games = append(games, solo) },
			(*levelName)(&solo.Level), &solo.Adversary, &solo.Status, &solo.Guesses)
	return games
}

// isDaily is the condition of the index daily_games, which a query must repeat to use it.
const isDaily = `level LIKE 'daily-%'`

// DailyPlayers counts the tries at a day's puzzle.
func (tx *Tx) DailyPlayers(daily game.Level) (players int) {
	tx.query(`SELECT COUNT(*) FROM games WHERE level = $1 AND `+isDaily, daily.Key()).one(&players)
	return players
}
