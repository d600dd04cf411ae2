package store

// ContestLeft is ContestCalling, if that goes on and the student has given up their seat in it.
func (tx *Tx) ContestLeft(student Player) (code string) {
	tx.query(`SELECT c.code FROM contests c JOIN seats s ON s.contest = c.code AND s.player = $2
		WHERE c.code = (`+contestCalling+`) AND NOT c.finished AND s.status = 'left'`,
		student.Class, student.ID).one(&code)
	return code
}

// ForgetJoined stops a player's profile from naming a contest in which they are not seated.
func (tx *Tx) ForgetJoined(player int64, code string) {
	forgotten := tx.exec(`UPDATE players SET joined = '' WHERE id = $1 AND joined = $2
		AND NOT EXISTS (SELECT 1 FROM seats WHERE contest = $2 AND player = $1 AND status = 'seated')`, player, code)
	if forgotten {
		tx.AnnouncePlayer(player)
	}
}
