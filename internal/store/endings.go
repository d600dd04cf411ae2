package store

import "highlow/game"

// endSolo stores what follows from the end of a solo game, in the transaction of its last move.
func (tx *Tx) endSolo(p Play) {
	tx.exec(`INSERT INTO last_games (player, level, adversary, secret, guesses, answers, status, ended_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player) DO UPDATE SET
		level = excluded.level, adversary = excluded.adversary, secret = excluded.secret, guesses = excluded.guesses,
		answers = excluded.answers, status = excluded.status, ended_at = excluded.ended_at`,
		p.Player, p.Level.Key(), p.Adversary, p.Secret, joinNumbers(p.Guesses), joinAnswers(p.Answers),
		string(p.Status), tx.Now().UnixMicro())
	if p.Level.IsDaily() { // it has no tally, and is no part of a class's work
		return
	}
	if p.Status == game.Solved {
		tx.exec(`INSERT INTO wins (player, level, adversary, guesses, times) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (player, level, adversary, guesses) DO UPDATE SET times = wins.times + 1`,
			p.Player, p.Level.Name, p.Adversary, len(p.Guesses))
	}
	if len(p.Guesses) > 0 {
		tx.endStudentGame(p)
	}
}

// keptGames is how many of a student's latest solo games of a level and kind are kept.
const keptGames = 10

// endStudentGame keeps a card holder's game for their teacher, and for their homework. Their
// bot's game counts for homework alone. Only the bot writes those tries, so its WriteFor may.
func (tx *Tx) endStudentGame(p Play) {
	var class string
	played := game.Played{Game: p.Game}
	var student game.Student
	isStudent := tx.query(`SELECT s.class, s.player, s.added_at, g.begun_at FROM students s, games g
		WHERE s.player = (SELECT COALESCE(student, id) FROM players WHERE id = $1)
		AND g.player = $1 AND g.level = $2 AND g.adversary = $3`, p.Player, p.Level.Name, p.Adversary).
		one(&class, &student.Player, (*instant)(&student.AddedAt), (*instant)(&played.BegunAt))
	if !isStudent {
		return
	}
	played.At, played.Bot = tx.Now(), student.Player != p.Player
	if !played.Bot {
		tx.keepStudentGame(p, played)
	}
	tx.enterTries(class, student, played)
}

func (tx *Tx) keepStudentGame(p Play, played game.Played) {
	slot := 0
	if p.Serial > 1 {
		slot = 1 + p.Serial%keptGames
	}
	tx.exec(`INSERT INTO student_games
		(player, level, adversary, slot, secret, guesses, answers, status, begun_at, ended_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (player, level, adversary, slot)
		DO UPDATE SET secret = excluded.secret, guesses = excluded.guesses, answers = excluded.answers,
		status = excluded.status, begun_at = excluded.begun_at, ended_at = excluded.ended_at`,
		p.Player, p.Level.Name, p.Adversary, slot, p.Secret, joinNumbers(p.Guesses), joinAnswers(p.Answers),
		string(p.Status), microsOrNil(played.BegunAt), played.At.UnixMicro())
}
