package store

import "highlow/game"

// keptGames is how many of a student's latest solo games of a level and kind are kept.
const keptGames = 10

// endStudentGame keeps a card holder's game for their teacher, and enters it as a try at homework.
func (tx *Tx) endStudentGame(p Play) {
	slot, now := 0, tx.Now().UnixMicro()
	if p.Serial > 1 {
		slot = 1 + p.Serial%keptGames
	}
	isStudent := tx.exec(`INSERT INTO student_games (level, adversary, slot, secret, guesses, status, ended_at, player)
		SELECT CAST($1 AS TEXT), CAST($2 AS BOOLEAN), CAST($3 AS BIGINT), CAST($4 AS BIGINT), CAST($5 AS TEXT),
		CAST($6 AS TEXT), CAST($7 AS BIGINT), player FROM students WHERE player = $8
		ON CONFLICT (player, level, adversary, slot) DO UPDATE SET
		secret = excluded.secret, guesses = excluded.guesses, status = excluded.status, ended_at = excluded.ended_at`,
		p.Level.Name, p.Adversary, slot, p.Secret, joinNumbers(p.Guesses), string(p.Status), now, p.Player)
	if !isStudent || !p.Adversary {
		return
	}
	guesses := 0
	if p.Status == game.Solved {
		guesses = len(p.Guesses)
	}
	tx.exec(`INSERT INTO tries (player, class, homework, late, times, best)
		SELECT s.player, h.class, h.number, h.due < $1, 1, CAST($2 AS BIGINT)
		FROM students s JOIN homework h ON h.class = s.class WHERE s.player = $3 AND h.level = $4
		ON CONFLICT (player, homework, late) DO UPDATE SET times = tries.times + 1,
		best = CASE WHEN tries.best = 0 OR excluded.best BETWEEN 1 AND tries.best
		THEN excluded.best ELSE tries.best END`,
		now, guesses, p.Player, p.Level.Name)
}

// AddHomework stores homework under its number.
func (tx *Tx) AddHomework(class string, h game.Homework) {
	tx.exec(`INSERT INTO homework (class, number, level, set_at, due) VALUES ($1, $2, $3, $4, $5)`,
		class, h.Number, h.Level.Name, h.SetAt.UnixMicro(), h.Due.UnixMicro())
}

// DeleteHomework erases homework with its tries, and reports whether there was any of that number.
func (tx *Tx) DeleteHomework(class string, number int) bool {
	return tx.exec(`DELETE FROM homework WHERE class = $1 AND number = $2`, class, number)
}

// Homework lists a class's homework by number, with no marks in it.
func (tx *Tx) Homework(class string) (all []game.Homework) {
	var h game.Homework
	tx.query(`SELECT number, level, set_at, due FROM homework WHERE class = $1 ORDER BY number`, class).
		each(func() {
			h.Marks = map[int64]game.Mark{}
			all = append(all, h)
		}, &h.Number, (*levelName)(&h.Level), (*instant)(&h.SetAt), (*instant)(&h.Due))
	return all
}

// MarkedHomework is Homework with the marks of the whole class.
func (tx *Tx) MarkedHomework(class string) []game.Homework {
	return tx.marked(class, `class = $1`, class)
}

// HomeworkOf is Homework with the marks of one student.
func (tx *Tx) HomeworkOf(student Player) []game.Homework {
	return tx.marked(student.Class, `player = $1`, student.ID)
}

func (tx *Tx) marked(class, whose string, arg any) []game.Homework {
	all, marks := tx.Homework(class), map[int]map[int64]game.Mark{}
	for _, h := range all {
		marks[h.Number] = h.Marks
	}
	var player int64
	var number int
	var tries game.Mark
	tx.query(`SELECT player, homework, late, times, best FROM tries WHERE `+whose, arg).
		each(func() {
			marks[number][player] = marks[number][player].With(tries)
		}, &player, &number, &tries.Late, &tries.Tries, &tries.Guesses)
	return all
}
