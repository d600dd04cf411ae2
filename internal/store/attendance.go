package store

import (
	"slices"
	"time"
)

// AttendanceLife is how long a node's word that a player is connected holds.
const AttendanceLife = 15 * time.Second

// Attendance is the players who are connected to a contest: in a seat, or still at its private question.
type Attendance struct{ Seated, Asking []int64 }

// With joins two attendances, in order and with each player once.
func (a Attendance) With(b Attendance) Attendance {
	union := func(x, y []int64) []int64 { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(x, y)))) }
	return Attendance{union(a.Seated, b.Seated), union(a.Asking, b.Asking)}
}

// SaveAttendance notes who is connected to a node.
func (tx *Tx) SaveAttendance(code, node string, a Attendance) {
	if tx.query(`SELECT 1 FROM contests WHERE code = $1`, code).exists() {
		tx.exec(`INSERT INTO attendance (contest, node, seated, asking, seen_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (contest, node)
			DO UPDATE SET seated = excluded.seated, asking = excluded.asking, seen_at = excluded.seen_at`,
			code, node, joinNumbers(a.Seated), joinNumbers(a.Asking), tx.Now().UnixMicro())
	}
}

// AttendanceElsewhere is who is connected to other nodes, by their word that is younger than life.
func (tx *Tx) AttendanceElsewhere(code, node string, life time.Duration) (all Attendance) {
	var a Attendance
	tx.query(`SELECT seated, asking FROM attendance WHERE contest = $1 AND node <> $2 AND seen_at > $3`,
		code, node, tx.Now().Add(-life).UnixMicro()).
		each(func() { all = all.With(a) }, (*numberList)(&a.Seated), (*numberList)(&a.Asking))
	return all
}
