package store

import (
	"slices"
	"time"

	"highlow/game"
)

// Run is a player's unbroken wins against the adversary on a level, and how their newest game there stands.
type Run struct {
	game.Run
	// Playing is set while that game is open and has a guess. Elapsed is the time since its first one.
	Playing bool
	Elapsed time.Duration
}

// Run reads a player's run on a level.
func (tx *Tx) Run(player int64, level game.Level) Run {
	run := Run{Run: game.Run{Level: level}}
	var wins numberList
	var begun time.Time
	tx.query(`SELECT run, begun_at, status = 'open' AND answers <> '' FROM games
		WHERE player = $1 AND level = $2 AND adversary`, player, level.Key()).
		one(&wins, (*instant)(&begun), &run.Playing)
	if !begun.IsZero() {
		run.Elapsed = max(tx.Now().Sub(begun), 0)
	}
	for win := range slices.Chunk(wins, 2) {
		playingTime := time.Duration(win[1]) * time.Microsecond
		run.Games = append(run.Games, game.RunGame{Guesses: int(win[0]), Time: playingTime})
	}
	return run
}

// extendRun adds a game against the adversary that has just been won.
func (tx *Tx) extendRun(p Play) game.Run {
	before := tx.Run(p.Player, p.Level)
	run := before.With(game.RunGame{Guesses: len(p.Guesses), Time: before.Elapsed})
	var wins []int64
	for _, win := range run.Games {
		wins = append(wins, int64(win.Guesses), win.Time.Microseconds())
	}
	tx.exec(`UPDATE games SET run = $1 WHERE player = $2 AND level = $3 AND adversary`,
		joinNumbers(wins), p.Player, p.Level.Key())
	return run
}
