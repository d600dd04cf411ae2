package store

import (
	"slices"
	"time"

	"highlow/game"
)

// extendRun adds a game against the adversary that has just been won.
func (tx *Tx) extendRun(p Play) game.Run {
	var begun time.Time
	var wins numberList
	tx.query(`SELECT begun_at, run FROM games WHERE player = $1 AND level = $2 AND adversary`, p.Player, p.Level.Key()).
		one((*instant)(&begun), &wins)
	run := runOf(p.Level, wins).With(game.RunGame{Guesses: len(p.Guesses), Time: max(tx.Now().Sub(begun), 0)})
	wins = nil
	for _, win := range run.Games {
		wins = append(wins, int64(win.Guesses), win.Time.Microseconds())
	}
	tx.exec(`UPDATE games SET run = $1 WHERE player = $2 AND level = $3 AND adversary`,
		joinNumbers(wins), p.Player, p.Level.Key())
	return run
}

// Run is a player's unbroken wins on a level, up to their open game if they have one.
func (tx *Tx) Run(player int64, level game.Level) game.Run {
	var wins numberList
	tx.query(`SELECT run FROM games WHERE player = $1 AND level = $2 AND adversary`, player, level.Key()).one(&wins)
	return runOf(level, wins)
}

// RunGameTime is the time since the first guess of a player's open game against the adversary, if there is one.
func (tx *Tx) RunGameTime(player int64, level game.Level) (elapsed time.Duration, begun bool) {
	var begunAt time.Time
	begun = tx.query(`SELECT begun_at FROM games
		WHERE player = $1 AND level = $2 AND adversary AND status = 'open' AND begun_at IS NOT NULL`,
		player, level.Key()).one((*instant)(&begunAt))
	if !begun {
		return 0, false
	}
	return max(tx.Now().Sub(begunAt), 0), true
}

func runOf(level game.Level, wins []int64) game.Run {
	run := game.Run{Level: level}
	for win := range slices.Chunk(wins, 2) {
		playingTime := time.Duration(win[1]) * time.Microsecond
		run.Games = append(run.Games, game.RunGame{Guesses: int(win[0]), Time: playingTime})
	}
	return run
}
