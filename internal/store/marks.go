package store

import (
	"strconv"

	"highlow/game"
)

// Work is a column of the gradebook: a contest by its code, or else homework by its number.
type Work struct {
	Contest  string
	Homework int
}

func (w Work) key() string {
	if w.Contest != "" {
		return w.Contest
	}
	return strconv.Itoa(w.Homework)
}

// ChangeMark sets or excuses a student's mark, in a teacher's name and as of now.
func (tx *Tx) ChangeMark(class string, player int64, work Work, change game.Change, teacher int64) {
	var homework, contest, points any
	if work.Contest != "" {
		contest = work.Contest
	} else {
		homework = work.Homework
	}
	if !change.Excused {
		points = change.Points
	}
	tx.exec(`INSERT INTO changed_marks (player, work, class, homework, contest, points, teacher, changed_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, work)
		DO UPDATE SET points = excluded.points, teacher = excluded.teacher, changed_at = excluded.changed_at`,
		player, work.key(), class, homework, contest, points, teacher, tx.Now().UnixMicro())
	tx.announceHomeworkOf(player)
}

// RestoreMark undoes ChangeMark.
func (tx *Tx) RestoreMark(player int64, work Work) {
	tx.exec(`DELETE FROM changed_marks WHERE player = $1 AND work = $2`, player, work.key())
	tx.announceHomeworkOf(player)
}

type changedMark struct {
	game.Change
	player   int64
	homework int
	contest  string
}

func (tx *Tx) changedMarks(condition string, arg any, visit func(changedMark)) {
	var row changedMark
	tx.query(`SELECT player, COALESCE(homework, 0), COALESCE(points, 0), points IS NULL, changed_at,
		COALESCE((SELECT name FROM players WHERE id = teacher), ''), COALESCE(contest, '')
		FROM changed_marks WHERE `+condition, arg).
		each(func() { visit(row) },
			&row.player, &row.homework, &row.Points, &row.Excused, (*instant)(&row.At), &row.Teacher, &row.contest)
}

// ChangedMarks gives the marks of a contest that were set or excused, by player.
func (tx *Tx) ChangedMarks(contest string) map[int64]game.Change {
	changes := map[int64]game.Change{}
	tx.changedMarks(`contest = $1`, contest, func(mark changedMark) { changes[mark.player] = mark.Change })
	return changes
}
