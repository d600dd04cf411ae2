package store

import (
	"slices"
	"time"

	"highlow/game"
)

// beginRunGame notes the first guess of a game against the adversary. The wins before it
// carry over only if the very last game was one of them. So a game that was given up ends
// a run, and so does one that a node of format 1 began or ended.
func (tx *Tx) beginRunGame(p Play) {
	tx.exec(`INSERT INTO runs (player, level, serial, begun_at, wins) VALUES ($1, $2, $3, $4, '')
		ON CONFLICT (player, level) DO UPDATE SET serial = excluded.serial, begun_at = excluded.begun_at,
		wins = CASE WHEN runs.begun_at IS NULL AND runs.serial + 1 = excluded.serial THEN runs.wins ELSE '' END`,
		p.Player, p.Level.Name, p.Serial, tx.Now().UnixMicro())
}

// extendRun adds a game that has just been won. The run is empty if the game's time is unknown.
func (tx *Tx) extendRun(p Play) game.Run {
	var begun time.Time
	var wins numberList
	begunHere := tx.query(`SELECT begun_at, wins FROM runs
		WHERE player = $1 AND level = $2 AND serial = $3 AND begun_at IS NOT NULL`, p.Player, p.Level.Name, p.Serial).
		one((*instant)(&begun), &wins)
	if !begunHere {
		return game.Run{Level: p.Level}
	}
	run := runOf(p.Level, wins).With(game.RunGame{Guesses: len(p.Guesses), Time: max(tx.Now().Sub(begun), 0)})
	wins = nil
	for _, win := range run.Games {
		wins = append(wins, int64(win.Guesses), win.Time.Microseconds())
	}
	tx.exec(`UPDATE runs SET begun_at = NULL, wins = $1 WHERE player = $2 AND level = $3`,
		joinNumbers(wins), p.Player, p.Level.Name)
	return run
}

// Run is a player's unbroken wins on a level, up to their open game if they have one.
func (tx *Tx) Run(player int64, level game.Level) game.Run {
	var wins numberList
	tx.query(`SELECT r.wins FROM runs r JOIN games g ON g.player = r.player AND g.level = r.level AND g.adversary
		WHERE r.player = $1 AND r.level = $2 AND (g.serial = r.serial AND (r.begun_at IS NULL OR g.status = 'open')
		OR g.serial = r.serial + 1 AND r.begun_at IS NULL AND g.status = 'open' AND g.moves = 0)`,
		player, level.Name).one(&wins)
	return runOf(level, wins)
}

// RunGameTime is the time since the first guess of a player's open game against the adversary, if there is one.
func (tx *Tx) RunGameTime(player int64, level game.Level) (elapsed time.Duration, begun bool) {
	var begunAt time.Time
	begun = tx.query(`SELECT r.begun_at FROM runs r JOIN games g ON g.player = r.player AND g.level = r.level
		AND g.adversary AND g.serial = r.serial
		WHERE r.player = $1 AND r.level = $2 AND r.begun_at IS NOT NULL AND g.status = 'open'`,
		player, level.Name).one((*instant)(&begunAt))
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
