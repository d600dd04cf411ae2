package store

import "time"

// AttendanceLife is how long a node's word that a player is connected holds.
const AttendanceLife = 15 * time.Second

// SaveAttendance notes which of a contest's players are connected to a node.
func (tx *Tx) SaveAttendance(code, node string, players []int64) {
	if tx.query(`SELECT 1 FROM contests WHERE code = $1`, code).exists() {
		tx.exec(`INSERT INTO attendance (contest, node, players, seen_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (contest, node) DO UPDATE SET players = excluded.players, seen_at = excluded.seen_at`,
			code, node, joinNumbers(players), tx.Now().UnixMicro())
	}
}

// AttendanceElsewhere lists a contest's players who are connected to other nodes.
func (tx *Tx) AttendanceElsewhere(code, node string) (players []int64) {
	var list numberList
	tx.query(`SELECT players FROM attendance WHERE contest = $1 AND node <> $2 AND seen_at > $3`,
		code, node, tx.Now().Add(-AttendanceLife).UnixMicro()).
		each(func() { players = append(players, list...) }, &list)
	return players
}
