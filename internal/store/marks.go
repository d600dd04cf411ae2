package store

import (
	"strconv"
	"time"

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
}

// RestoreMark undoes ChangeMark.
func (tx *Tx) RestoreMark(player int64, work Work) {
	tx.exec(`DELETE FROM changed_marks WHERE player = $1 AND work = $2`, player, work.key())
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

// Lessons lists a class's contests, the oldest first, without rounds, seats or teachers.
func (tx *Tx) Lessons(class string) []game.Contest {
	return tx.contests(`k.class = $1 ORDER BY c.created_at, c.code`, class)
}

// Term reads all that a class has been graded on.
func (tx *Tx) Term(class *game.Class) *game.Term {
	term := &game.Term{Class: *class, Roster: tx.Roster(class.Code), Homework: tx.MarkedHomework(class.Code)}
	for _, code := range tx.ContestsOfClass(class.Code) {
		if c := tx.GradedContest(code); c != nil {
			term.Contests = append(term.Contests, c)
		}
	}
	return term
}

// seatOutcome selects all of a seat s that a mark depends on: its status and its results.
const seatOutcome = `CASE WHEN s.status = 'absent' THEN 'left' ELSE s.status END,
	COALESCE((SELECT ` + packResults + ` FROM entries e WHERE e.player = s.player AND e.contest = s.contest), '')`

// GradedContest reads a contest with its marks in place of its seats, or returns nil.
func (tx *Tx) GradedContest(code string) *game.Contest {
	c := tx.Contest(code)
	if c == nil {
		return nil
	}
	var seat game.Seat
	tx.query(`SELECT s.player, `+seatOutcome+` FROM seats s WHERE s.contest = $1`, code).
		each(func() { c.Seats = append(c.Seats, new(seat)) },
			&seat.Player, &seat.Status, (*packedResults)(&seat.Results))
	c.KeepOnlyPoints()
	c.Changes = tx.ChangedMarks(code)
	return c
}

// TermOf is Term with one student alone: on the roster, in the homework, and in the contests, where their
// seat has only its status and results. It makes no more queries for many contests than for few.
func (tx *Tx) TermOf(class *game.Class, student game.Student) *game.Term {
	term := &game.Term{Class: *class, Homework: tx.HomeworkOf(class.Code, student.Player)}
	term.Students, term.Contests = []game.Student{student}, tx.ListContestsOfClass(class.Code)
	contests := map[string]*game.Contest{}
	for _, c := range term.Contests {
		contests[c.Code] = c
	}
	var code string
	var r game.Round
	tx.query(`SELECT r.number, r.level, r.adversary, r.practice, r.hints, r.void, r.open, r.started_at, r.deadline,
		r.contest FROM class_contests k JOIN rounds r ON r.contest = k.contest WHERE k.class = $1 ORDER BY r.number`,
		class.Code).
		each(func() { contests[code].Rounds = append(contests[code].Rounds, r) },
			&r.Number, (*levelName)(&r.Level), &r.Adversary, &r.Practice, &r.Hints, &r.Void, &r.Open,
			(*instant)(&r.StartedAt), (*instant)(&r.Deadline), &code)

	seat := game.Seat{Player: student.Player}
	tx.query(`SELECT s.contest, `+seatOutcome+`
		FROM seats s JOIN class_contests k ON k.contest = s.contest WHERE s.player = $1 AND k.class = $2`,
		student.Player, class.Code).
		each(func() { contests[code].Seats = []*game.Seat{new(seat)} },
			&code, &seat.Status, (*packedResults)(&seat.Results))

	tx.changedMarks(`player = $1`, student.Player, func(mark changedMark) {
		if c := contests[mark.contest]; c != nil {
			c.Changes = map[int64]game.Change{student.Player: mark.Change}
		}
	})
	return term
}

// SetExtraTime stores a student's extra time. It holds at once, in a round that is running too.
func (tx *Tx) SetExtraTime(player int64, extra game.ExtraTime) {
	tx.exec(`UPDATE students SET extra_time = $2 WHERE player = $1`, player, int(extra))
	tx.announceEverywhere(player)
}

// extraTime is 0 unless the contest is of the player's class.
func (tx *Tx) extraTime(contest string, player int64) game.ExtraTime {
	return game.ExtraTime(tx.query(`SELECT s.extra_time FROM students s JOIN class_contests k ON k.class = s.class
		WHERE s.player = $1 AND k.contest = $2`, player, contest).count())
}

// RenameClass stores a class's new title.
func (tx *Tx) RenameClass(code, title string) {
	tx.exec(`UPDATE classes SET title = $2 WHERE code = $1`, code, title)
	tx.announce(Change{Topic: ClassChanged, Subject: code})
	tx.announceAll(ContestChanged, `SELECT contest AS subject, 0 AS player FROM class_contests WHERE class = $1`, code)
}

// optionalInstant scans NULL as the zero time.
type optionalInstant time.Time

func (t *optionalInstant) Scan(value any) error {
	if value == nil {
		*t = optionalInstant{}
		return nil
	}
	return (*instant)(t).Scan(value)
}

// microsOrNil is what optionalInstant scans.
func microsOrNil(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UnixMicro()
}
