package store

// A student's bot is a player of its own, so that no game of it is the student's. It has no
// code or roster name: both are read from the student, and deleting the student deletes it.

// BotOf finds a student's bot. Before that first signs in, it returns the zero Player.
func (tx *Tx) BotOf(student int64) Player {
	bot, _ := tx.player(`p.student = $1`, student)
	return bot
}

// AddBot gives a student a bot, unless the name is taken.
func (tx *Tx) AddBot(student int64, name string) (added bool) {
	id, added := tx.AddPlayer(name, "", true)
	return added && tx.exec(`UPDATE players SET student = $1, code_hash = '', code_key = NULL, expires_at = NULL
		WHERE id = $2`, student, id)
}

// withBots adds their bots to some players.
func (tx *Tx) withBots(players ...int64) []int64 {
	bots := values[int64](tx.query(`SELECT id FROM players WHERE student IN `+listed, idList(players)))
	return append(bots, players...)
}

// studentsAndBots selects the players of the class $1.
const studentsAndBots = `SELECT player FROM students WHERE class = $1
	UNION ALL SELECT b.id FROM students s JOIN players b ON b.student = s.player WHERE s.class = $1`
