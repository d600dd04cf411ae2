package game

import (
	"slices"
	"time"
)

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

// KeepOnlyPoints drops the seats, and keeps of them what Grade needs. That is a small part, which
// matters for a whole term's contests.
func (c *Contest) KeepOnlyPoints() {
	c.keptPoints = make(map[int64]int, len(c.Seats))
	for _, seat := range c.Seats {
		if points, played := c.Points(seat); played {
			c.keptPoints[seat.Player] = points
		}
	}
	c.Seats = nil
}

// BeganBefore reports whether the round began before a student was added.
func (r Round) BeganBefore(student Student) bool { return student.AddedAt.After(r.StartedAt) }

// Grade is a student's mark for the contest. It is not missing if all its marked rounds began before they
// were added. But once they play one, the earlier ones count as 0, as for anybody who comes late.
func (c *Contest) Grade(student Student) Grade {
	points, played := c.keptPoints[student.Player]
	if !played {
		points, played = c.Points(c.Seat(student.Player))
	}
	expected := slices.ContainsFunc(c.Rounds, func(round Round) bool {
		return round.Marked() && !round.BeganBefore(student)
	})
	return Grade{
		Computed: points,
		Played:   played,
		Missed:   !played && expected,
		Change:   changeOf(c.Changes, student.Player),
	}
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
