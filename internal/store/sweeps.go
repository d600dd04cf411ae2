package store

import (
	"time"

	"highlow/game"
)

// sampleNames is how many of a past sweep's names are read.
const sampleNames = 5

// sweepable looks at the ids, which are never below created_at, only to find the names quickly.
const sweepable = `id >= $1 AND created_at >= $1 AND NOT hidden AND NOT moderator
	AND NOT EXISTS (SELECT 1 FROM students WHERE player = COALESCE(student, id))`

// Sweep is the names made from a time up to a player, except those of moderators and card holders.
type Sweep struct {
	Since  time.Time
	Newest int64
	Names  int
}

// PlanSweep finds the names that were made since a time, and could be hidden.
func (tx *Tx) PlanSweep(since time.Time) Sweep {
	plan := Sweep{Since: since}
	tx.query(`SELECT COUNT(*), COALESCE(MAX(id), 0) FROM players WHERE `+sweepable, since.UnixMicro()).
		one(&plan.Names, &plan.Newest)
	return plan
}

// Sweep hides the names of a plan, and counts them.
func (tx *Tx) Sweep(plan Sweep) int {
	sweep := tx.lastSweep() + 1
	tx.exec(`UPDATE players SET hidden = TRUE, sweep = $2 WHERE `+sweepable+` AND id <= $3`,
		plan.Since.UnixMicro(), sweep, plan.Newest)
	return tx.announceSweep(sweep)
}

// PastSweep is a sweep that can be undone.
type PastSweep struct {
	// Names counts those that it still hides. Sample has the first few.
	Names  int
	Sample []string
}

// LastSweep is the sweep that UndoSweep would undo.
func (tx *Tx) LastSweep() PastSweep {
	sweep := tx.lastSweep()
	return PastSweep{
		Names: tx.query(`SELECT COUNT(*) FROM players WHERE sweep = $1`, sweep).count(),
		Sample: values[string](tx.query(`SELECT name FROM players WHERE sweep = $1 ORDER BY id LIMIT $2`,
			sweep, sampleNames)),
	}
}

// UndoSweep shows the names that the newest sweep hid, and counts them.
func (tx *Tx) UndoSweep() int {
	sweep := tx.lastSweep()
	shown := tx.announceSweep(sweep)
	tx.exec(`UPDATE players SET hidden = FALSE, sweep = NULL, untold = untold | $2 WHERE sweep = $1`,
		sweep, int(game.UntoldNameShown))
	return shown
}

func (tx *Tx) lastSweep() int {
	return tx.query(`SELECT COALESCE(MAX(sweep), 0) FROM players WHERE sweep IS NOT NULL`).count()
}

func (tx *Tx) announceSweep(sweep int) (names int) {
	var first int64
	tx.query(`SELECT COUNT(*), COALESCE(MIN(id), 0) FROM players WHERE sweep = $1`, sweep).one(&names, &first)
	if names > 0 {
		tx.announce(Change{Topic: NamesSwept, Player: first})
	}
	return names
}
