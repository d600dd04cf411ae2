package store

import "highlow/game"

// Lessons lists a class's contests, the oldest first, without rounds, seats or teachers.
func (tx *Tx) Lessons(class string) (lessons []*game.Contest) {
	for _, c := range tx.contests(`c.class = $1 ORDER BY c.created_at, c.code`, class) {
		lessons = append(lessons, &c)
	}
	return lessons
}

// ContestProgress is how far a contest has got.
type ContestProgress struct {
	ClosedRounds int
	HasOpenRound bool
}

// ProgressOfContests gives that of each of a class's contests, by code.
func (tx *Tx) ProgressOfContests(class string) map[string]ContestProgress {
	all := map[string]ContestProgress{}
	var code string
	var row ContestProgress
	tx.query(`SELECT c.code, (SELECT COUNT(*) FROM rounds WHERE contest = c.code AND NOT open),
		EXISTS (SELECT 1 FROM rounds WHERE contest = c.code AND open)
		FROM contests c WHERE c.class = $1`, class).
		each(func() { all[code] = row }, &code, &row.ClosedRounds, &row.HasOpenRound)
	return all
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
	tx.query(`SELECT s.player, `+seatOutcome+` FROM seats s WHERE s.contest = $1 ORDER BY s.player`, code).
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
	term.Students, term.Contests = []game.Student{student}, tx.Lessons(class.Code)
	contests := map[string]*game.Contest{}
	for _, c := range term.Contests {
		contests[c.Code] = c
	}
	var code string
	var r game.Round
	tx.query(`SELECT `+roundFields+`, r.contest
		FROM contests c JOIN rounds r ON r.contest = c.code WHERE c.class = $1 ORDER BY r.number`, class.Code).
		each(func() { contests[code].Rounds = append(contests[code].Rounds, r) }, roundColumns(&r, &code)...)

	seat := game.Seat{Player: student.Player}
	tx.query(`SELECT s.contest, `+seatOutcome+`
		FROM seats s JOIN contests c ON c.code = s.contest WHERE s.player = $1 AND c.class = $2`,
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
