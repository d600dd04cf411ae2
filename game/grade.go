package game

import "time"

// Change is a mark that a teacher has set by hand, or excused.
type Change struct {
	Points  int
	Excused bool
	// Teacher is the name of who changed it. It is empty once that player has been deleted.
	Teacher string
	At      time.Time
}

// Grade is one cell of the gradebook: a student's mark for one lesson or homework.
type Grade struct {
	// Computed is what the student's games earn, if they have Played.
	Computed int
	Played   bool
	Late     bool
	// Missed is set for overdue homework that was never tried, and for a lesson whose marked rounds they all missed.
	Missed bool
	// Change, if there is one, counts in place of all the above.
	Change *Change
}

// GradeState tells apart the kinds of mark.
type GradeState string

// The states of a grade. NoGrade is for work that is not done, and not missing either.
const (
	NoGrade      GradeState = "none"
	GradeEarned  GradeState = "earned"
	GradeLate    GradeState = "late"
	GradeMissing GradeState = "missing"
	GradeExcused GradeState = "excused"
	GradeChanged GradeState = "changed"
)

// State is the one thing to say about the grade.
func (g Grade) State() GradeState {
	switch {
	case g.Change != nil && g.Change.Excused:
		return GradeExcused
	case g.Change != nil:
		return GradeChanged
	case g.Late:
		return GradeLate
	case g.Played:
		return GradeEarned
	case g.Missed:
		return GradeMissing
	}
	return NoGrade
}

// Points is the mark that counts. It is blank (ok is false) if it is excused, or there is no game behind it.
func (g Grade) Points() (points int, ok bool) {
	if g.Change != nil {
		return g.Change.Points, !g.Change.Excused
	}
	return g.Computed, g.Played
}

func changeOf(changes map[int64]Change, player int64) *Change {
	if change, changed := changes[player]; changed {
		return &change
	}
	return nil
}

// Grade is a student's mark for the homework.
func (h Homework) Grade(student Student, now time.Time) Grade {
	points, tried := h.Points(student.Player)
	return Grade{
		Computed: points,
		Played:   tried,
		Late:     h.Marks[student.Player].Late,
		Missed:   !tried && h.PastDue(student, now),
		Change:   changeOf(h.Changes, student.Player),
	}
}

// Grade is a student's mark for the contest: the mean over MarkedRounds, where one that they missed or
// did not solve earns 0. The games of a student who was kicked do not count.
func (c *Contest) Grade(student Student) Grade {
	earned, rounds := c.earningsOf(student.Player), 0
	for range c.MarkedRounds(student) {
		rounds++
	}
	grade := Grade{Played: earned.firstRound > 0, Change: changeOf(c.Changes, student.Player)}
	if grade.Played {
		grade.Computed = roundedQuotient(earned.points, rounds)
	} else {
		grade.Missed = rounds > 0
	}
	return grade
}

// Grades is a student's row of the gradebook: the contests, and then the homework.
func (t *Term) Grades(student Student, now time.Time) []Grade {
	grades := make([]Grade, 0, len(t.Contests)+len(t.Homework))
	for _, contest := range t.Contests {
		grades = append(grades, contest.Grade(student))
	}
	for _, homework := range t.Homework {
		grades = append(grades, homework.Grade(student, now))
	}
	return grades
}
