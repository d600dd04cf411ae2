package store

import "time"

// sampleNames is how many of a past sweep's names are read.
const sampleNames = 5

// sweepable looks at the ids only to find the names quickly.
const sweepable = `FROM players p WHERE p.id >= $1 AND ` + createdAt + ` >= $1 AND NOT p.hidden
	AND NOT EXISTS (SELECT 1 FROM moderators WHERE player = p.id)
	AND NOT EXISTS (SELECT 1 FROM students WHERE player = COALESCE(p.student, p.id))`

// Sweep is the names made from a time up to a player, except those of moderators and card holders.
type Sweep struct {
	Since  time.Time
	Newest int64
	Names  int
}

// PlanSweep finds the names that were made since a time, and could be hidden.
func (tx *Tx) PlanSweep(since time.Time) Sweep {
	plan := Sweep{Since: since}
	tx.query(`SELECT COUNT(*), COALESCE(MAX(p.id), 0) `+sweepable, since.UnixMicro()).one(&plan.Names, &plan.Newest)
	return plan
}

// Sweep hides the names of a plan, and counts them.
func (tx *Tx) Sweep(plan Sweep) int {
	sweep := tx.lastSweep() + 1
	tx.exec(`INSERT INTO swept (player, sweep) SELECT p.id, CAST($2 AS BIGINT) `+sweepable+` AND p.id <= $3`,
		plan.Since.UnixMicro(), sweep, plan.Newest)
	return tx.hideSwept(sweep, true)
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
		Names: tx.query(`SELECT COUNT(*) FROM swept WHERE sweep = $1`, sweep).count(),
		Sample: values[string](tx.query(`SELECT p.name FROM swept s JOIN players p ON p.id = s.player
			WHERE s.sweep = $1 ORDER BY p.id LIMIT $2`, sweep, sampleNames)),
	}
}

// UndoSweep shows the names that the newest sweep hid, and counts them.
func (tx *Tx) UndoSweep() int {
	sweep := tx.lastSweep()
	shown := tx.hideSwept(sweep, false)
	tx.exec(`DELETE FROM swept WHERE sweep = $1`, sweep)
	return shown
}

func (tx *Tx) lastSweep() int { return tx.query(`SELECT COALESCE(MAX(sweep), 0) FROM swept`).count() }

func (tx *Tx) hideSwept(sweep int, hidden bool) (names int) {
	var first int64
	tx.query(`SELECT COUNT(*), COALESCE(MIN(player), 0) FROM swept WHERE sweep = $1`, sweep).one(&names, &first)
	if names > 0 {
		tx.exec(`UPDATE players SET hidden = $1 WHERE id IN (SELECT player FROM swept WHERE sweep = $2)`, hidden, sweep)
		tx.announce(Change{Topic: NamesSwept, Player: first})
	}
	return names
}
