package store

// A contest or a class can be too large to erase in one short write. So it is first marked
// as deleted, which no read of it gets past, and then erased in steps. The marking also
// takes it from its hosts and teachers, and so out of their lists.

// These keep one step of Erase short.
const (
	gamesErasedAtOnce    = 2000
	studentsErasedAtOnce = 50
)

// ErasePlayers is DeletePlayer, and has their traces removed from the database's files later.
func (tx *Tx) ErasePlayers(players ...int64) {
	tx.DeletePlayer(players...)
	tx.NoteErasure()
}

// DeleteContest marks a contest as deleted. Its players still name it as joined, which
// is how one who was away learns that it is gone.
func (tx *Tx) DeleteContest(code string) { tx.deleteContests(`code = $1`, code) }

func (tx *Tx) deleteContests(condition, arg string) {
	tx.announceAll(ContestChanged, `SELECT code AS subject, 0 AS player FROM contests WHERE `+condition, arg)
	tx.exec(`UPDATE rounds SET open = FALSE
		WHERE open AND contest IN (SELECT code FROM contests WHERE `+condition+`)`, arg)
	tx.exec(`UPDATE contests SET deleted = TRUE, finished = TRUE, host = NULL, class = NULL WHERE `+condition, arg)
}

// DeleteClass marks a class as deleted, with its contests and card holders. It returns
// the codes to erase, in order.
func (tx *Tx) DeleteClass(code string) (erase []string) {
	erase = append(tx.ContestsOfClass(code), code)
	// Players first: a session that sees its contest gone must already know why.
	tx.announceAll(PlayerChanged, `SELECT '' AS subject, player FROM (`+studentsAndBots+`) AS members
		UNION ALL SELECT '', player FROM teachers WHERE class = $1`, code)
	tx.deleteContests(`class = $1`, code)
	tx.exec(`UPDATE players SET hidden = TRUE WHERE id IN (`+studentsAndBots+`)`, code)
	tx.exec(`DELETE FROM teachers WHERE class = $1`, code)
	tx.exec(`UPDATE classes SET deleted = TRUE, maker = NULL WHERE code = $1`, code)
	tx.announce(Change{Topic: ClassChanged, Subject: code})
	return erase
}

// Deleted lists the codes that wait to be erased, in order.
func (tx *Tx) Deleted() []string {
	contests := values[string](tx.query(`SELECT code FROM contests WHERE deleted`))
	classes := values[string](tx.query(`SELECT code FROM classes WHERE deleted`))
	return append(contests, classes...)
}

// Erase removes some rows of a deleted contest or class. Repeat it, in a new transaction
// each time, until it is done.
func (tx *Tx) Erase(code string) (done bool) {
	switch {
	case tx.query(`SELECT 1 FROM contests WHERE code = $1 AND deleted`, code).exists():
		return tx.eraseContest(code)
	case tx.query(`SELECT 1 FROM classes WHERE code = $1 AND deleted`, code).exists():
		return tx.eraseClass(code)
	}
	return true // somebody else has finished it
}

func (tx *Tx) eraseContest(code string) (done bool) {
	const otherRowsOfSeat = 4
	rounds := tx.query(`SELECT COUNT(*) FROM rounds WHERE contest = $1`, code).count()
	limit := gamesErasedAtOnce / (rounds + otherRowsOfSeat)
	players := values[int64](tx.query(`SELECT player FROM seats WHERE contest = $1 ORDER BY player LIMIT $2`,
		code, limit))
	if len(players) > 0 {
		tx.NoteErasure()
	}
	if len(players) == limit {
		tx.exec(`DELETE FROM seats WHERE contest = $1 AND player BETWEEN $2 AND $3`, code, players[0], players[limit-1])
		return false
	}
	tx.exec(`DELETE FROM contests WHERE code = $1`, code)
	tx.announce(Change{Topic: ContestChanged, Subject: code})
	return true
}

func (tx *Tx) eraseClass(code string) (done bool) {
	students := values[int64](tx.query(`SELECT player FROM students WHERE class = $1 LIMIT $2`,
		code, studentsErasedAtOnce))
	if len(students) > 0 {
		tx.ErasePlayers(students...)
		return false
	}
	tx.exec(`DELETE FROM classes WHERE code = $1`, code)
	tx.announce(Change{Topic: ClassChanged, Subject: code})
	return true
}
