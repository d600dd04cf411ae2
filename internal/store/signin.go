package store

// ContestLeft is ContestCalling, if that goes on and the student has given up their seat in it.
func (tx *Tx) ContestLeft(student Player) (code string) {
	tx.query(`SELECT c.code FROM contests c JOIN seats s ON s.contest = c.code AND s.player = $2
		WHERE c.code = (`+contestCalling+`) AND NOT c.finished AND s.status = 'left'`,
		student.Class, student.ID).one(&code)
	return code
}
