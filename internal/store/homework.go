package store

import (
	"maps"
	"slices"
	"time"

	"highlow/game"
)

// NextHomeworkNumber is one that the class has never used.
func (tx *Tx) NextHomeworkNumber(class string) int {
	return tx.query(`SELECT last_homework FROM classes WHERE code = $1`, class).count() + 1
}

// AddHomework stores homework under its number, which is the NextHomeworkNumber.
func (tx *Tx) AddHomework(class string, h game.Homework) {
	tx.exec(`INSERT INTO homework (class, number, level, set_at, due, bot) VALUES ($1, $2, $3, $4, $5, $6)`,
		class, h.Number, h.Level.Name, h.SetAt.UnixMicro(), h.Due.UnixMicro(), h.Bot)
	tx.exec(`UPDATE classes SET last_homework = $2 WHERE code = $1`, class, h.Number)
	tx.announceHomework(class)
}

// DeleteHomework erases homework with its tries, and reports whether there was any of that number.
func (tx *Tx) DeleteHomework(class string, number int) bool {
	tx.announceHomework(class)
	return tx.exec(`DELETE FROM homework WHERE class = $1 AND number = $2`, class, number)
}

func (tx *Tx) announceHomework(class string) {
	tx.announce(Change{Topic: HomeworkChanged, Subject: class})
}

func (tx *Tx) announceHomeworkOf(student int64) {
	tx.announce(Change{Topic: HomeworkChanged, Player: student})
}

// SetDue stores homework that has been Moved.
func (tx *Tx) SetDue(class string, h game.Homework) {
	tx.exec(`UPDATE homework SET due = $3 WHERE class = $1 AND number = $2`, class, h.Number, h.Due.UnixMicro())
	tx.exec(`DELETE FROM own_due_dates WHERE player NOT IN `+listed+` AND class = $2 AND homework = $3`,
		idList(slices.Collect(maps.Keys(h.OwnDue))), class, h.Number)
	tx.makeTriesOnTime(class, tx.tries(`class = $1 AND homework = $2`, class, h.Number))
	tx.announceHomework(class)
}

// SetOwnDue moves a due date for one student.
func (tx *Tx) SetOwnDue(class string, number int, player int64, due time.Time) {
	tx.exec(`INSERT INTO own_due_dates (player, class, homework, due) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player, homework) DO UPDATE SET due = excluded.due`, player, class, number, due.UnixMicro())
	tx.makeTriesOnTime(class, tx.tries(`player = $1 AND homework = $2`, player, number))
	tx.announceHomeworkOf(player)
}

// OwnDueDates gives the due dates that students have for themselves, by player.
func (tx *Tx) OwnDueDates(class string, number int) map[int64]time.Time {
	dates := map[int64]time.Time{}
	tx.addOwnDates(map[int]game.Homework{number: {OwnDue: dates}}, `class = $1 AND homework = $2`, class, number)
	return dates
}

// Homework lists a class's homework by number, with nothing of any student in it.
func (tx *Tx) Homework(class string) (all []game.Homework) {
	var h game.Homework
	tx.query(`SELECT number, level, set_at, due, bot FROM homework WHERE class = $1 ORDER BY number`, class).
		each(func() {
			h.Marks, h.OwnDue, h.Changes = map[int64]game.Mark{}, map[int64]time.Time{}, map[int64]game.Change{}
			all = append(all, h)
		}, &h.Number, (*levelName)(&h.Level), (*instant)(&h.SetAt), (*instant)(&h.Due), &h.Bot)
	return all
}

// MarkedHomework is Homework with the marks and the own dates of the whole class.
func (tx *Tx) MarkedHomework(class string) []game.Homework {
	return tx.marked(class, `class = $1`, class)
}

// HomeworkOf is Homework with the marks and the own dates of one student.
func (tx *Tx) HomeworkOf(class string, player int64) []game.Homework {
	return tx.marked(class, `player = $1`, player)
}

func (tx *Tx) marked(class, whose string, arg any) []game.Homework {
	all := tx.Homework(class)
	if len(all) == 0 {
		return nil
	}
	byNumber := homeworkByNumber(all)
	tx.addOwnDates(byNumber, whose, arg)
	for key, tries := range tx.tries(whose, arg) {
		marks := byNumber[key.homework].Marks
		marks[key.player] = marks[key.player].With(tries)
	}
	tx.changedMarks(`homework IS NOT NULL AND `+whose, arg, func(mark changedMark) {
		byNumber[mark.homework].Changes[mark.player] = mark.Change
	})
	return all
}

func homeworkByNumber(all []game.Homework) map[int]game.Homework {
	byNumber := make(map[int]game.Homework, len(all))
	for _, h := range all {
		byNumber[h.Number] = h
	}
	return byNumber
}

func (tx *Tx) addOwnDates(byNumber map[int]game.Homework, whose string, args ...any) {
	var player int64
	var number int
	var due time.Time
	tx.query(`SELECT player, homework, due FROM own_due_dates WHERE `+whose, args...).
		each(func() { byNumber[number].OwnDue[player] = due }, &player, &number, (*instant)(&due))
}

// CountMarks counts the students who have tried homework, or have been given a mark for it.
func (tx *Tx) CountMarks(class string, number int) (marks int, found bool) {
	found = tx.query(`SELECT (SELECT COUNT(*) FROM students s WHERE s.class = $1
		AND (EXISTS (SELECT 1 FROM tries WHERE player = s.player AND homework = $2)
		OR EXISTS (SELECT 1 FROM changed_marks WHERE player = s.player AND homework = $2)))
		FROM homework WHERE class = $1 AND number = $2`, class, number).one(&marks)
	return marks, found
}
