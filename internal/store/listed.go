package store

import "highlow/game"

// SetListed stores a roster's columns, and the IDs and cells of some of its students.
func (tx *Tx) SetListed(class string, columns []game.Column, students []game.Student) {
	tx.exec(`UPDATE classes SET headings = $1 WHERE code = $2`, toJSON(columns), class)
	tx.exec(`UPDATE students SET school_id = listed.school_id, cells = listed.cells
		FROM (SELECT CAST(value ->> 0 AS BIGINT) AS player, value ->> 1 AS school_id, value ->> 2 AS cells
			FROM json_each($1)) AS listed
		WHERE students.player = listed.player`,
		rowList(students, func(s game.Student) []any { return []any{s.Player, s.ID, toJSON(s.Cells)} }))
}
