package store

import (
	"time"

	"highlow/game"
)

// Board names one leaderboard.
type Board struct {
	Level string
	Bots  bool
	Today bool
}

// Today is the local midnight from which daily records count.
func (tx *Tx) Today() time.Time { return startOfDay(tx.Now()) }

func startOfDay(t time.Time) time.Time {
	year, month, day := t.Date()
	start := time.Date(year, month, day, 0, 0, 0, 0, t.Location())
	if start.Day() != day { // summer time skipped midnight
		_, start = start.ZoneBounds()
	}
	return start
}

// SaveRecords enters a solved solo game, and reports whether it is the player's
// best of all time and of today.
func (tx *Tx) SaveRecords(p Play) (best, bestToday bool) {
	save := func(daily bool, since int64) bool {
		return tx.exec(`INSERT INTO records (player, level, daily, guesses, games, achieved_at)
			VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, level, daily)
			DO UPDATE SET guesses = excluded.guesses, games = excluded.games, achieved_at = excluded.achieved_at
			WHERE excluded.guesses < records.guesses OR records.achieved_at < $7`,
			p.Player, p.Level.Name, daily, len(p.Guesses), p.Serial, tx.Now().UnixMicro(), since)
	}
	// What does not beat today's best cannot beat the best of all time.
	if !save(true, tx.Today().UnixMicro()) {
		return false, false
	}
	tx.announce(Change{Topic: RecordsChanged, Player: p.Player})
	return save(false, 0), true
}

// Records visits every record that belongs on a board.
func (tx *Tx) Records(visit func(Board, game.Record)) { tx.records(visit, ``) }

// ChangedRecords is Records for the players who changed after a revision.
func (tx *Tx) ChangedRecords(revision int64, visit func(Board, game.Record)) {
	tx.records(visit, `AND r.player IN (SELECT player FROM changes WHERE revision > $2 AND topic IN ($3, $4))`,
		revision, string(RecordsChanged), string(PlayerChanged))
}

func (tx *Tx) records(visit func(Board, game.Record), ending string, args ...any) {
	records := tx.query(`SELECT r.level, p.bot, r.daily, p.id, p.name, r.guesses, r.games, r.achieved_at
		FROM records r JOIN players p ON p.id = r.player WHERE NOT p.hidden AND (NOT r.daily OR r.achieved_at >= $1) `+ending,
		append([]any{tx.Today().UnixMicro()}, args...)...)
	var board Board
	var r game.Record
	records.each(func() { visit(board, r) },
		&board.Level, &board.Bots, &board.Today, &r.Player, &r.Name, &r.Guesses, &r.Games, (*instant)(&r.At))
}

// ResetLevel empties a level's boards.
func (tx *Tx) ResetLevel(level game.Level) {
	tx.exec(`DELETE FROM records WHERE level = $1`, level.Name)
	tx.announce(Change{Topic: LevelReset, Subject: level.Name})
}
