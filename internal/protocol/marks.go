package protocol

import (
	"time"

	"highlow/game"
)

// Notes about homework and extra time.
const (
	NoteHomeworkWaits  Note = "notice/homework-waits"
	NoteRoundFirst     Note = "notice/round-first"
	NoteRoundFinishing Note = "ok/round-finishing"
)

// ErrTheoryWaits refuses theory during a round that allows no hints.
const ErrTheoryWaits Reason = "no-hints/theory"

// Refusals about marks, extra time and dates.
const (
	ErrWhichMark       Reason = "usage/which-mark"
	ErrBadPoints       Reason = "usage/bad-points"
	ErrWhichFactor     Reason = "usage/which-factor"
	ErrNoSuchColumn    Reason = "no-such-column"
	ErrAmbiguousColumn Reason = "ambiguous/column"
	ErrAmbiguousClass  Reason = "ambiguous/class"
	ErrWholeNameNeeded Reason = "no-such-student/whole-name"
	ErrHomeworkNotOpen Reason = "no-such-homework/not-open"
	ErrWhichOpening    Reason = "bad-time/opening"
	ErrOpensInPast     Reason = "bad-time/opens-in-past"
	ErrDueBeforeOpen   Reason = "bad-time/before-open"
	ErrNoSuchDay       Reason = "bad-time/no-such-day"
	ErrWrongWeekday    Reason = "bad-time/weekday"
	ErrSkippedTime     Reason = "bad-time/skipped"
	ErrTooFarAhead     Reason = "bad-time/too-far"
)

// Column is a lesson or a homework, as the gradebook has it.
type Column struct {
	// Key names it in class mark: the contest's code, or h1 for homework 1.
	Key string `json:"key"`
	// Title is a lesson's own, and may be empty. Homework has none.
	Title string `json:"title,omitempty"`
	// Label is rendered. It tells the column from all others: "Lesson 1", "Homework 2 (easy)".
	Label string `json:"label"`
	// MadeAt is set for a lesson.
	MadeAt time.Time `json:"made_at,omitzero"`
	// Running is set while one of a lesson's rounds is open. That round is not in its marks yet.
	Running bool `json:"running,omitempty"`
	// Homework is set for homework. Beside one student's mark, its due date is that student's.
	Homework *Assignment `json:"homework,omitempty"`
}

// Mark is one student's mark in one column.
type Mark struct {
	// State is none, earned, late, missing, excused or changed.
	State game.GradeState `json:"state"`
	// Points is the mark that counts, from 0 to 100. It is left out where the mark is blank.
	Points *int `json:"points,omitempty"`
	// Computed is what the games earn, beside a mark that is changed or excused. It is left out if there are none.
	Computed *int `json:"computed,omitempty"`
	// ChangedBy and ChangedAt say who changed or excused it, and when. A teacher who was deleted has no name.
	ChangedBy string    `json:"changed_by,omitempty"`
	ChangedAt time.Time `json:"changed_at,omitzero"`
}

// Gradebook has every student against every lesson and homework.
type Gradebook struct {
	Class ClassName `json:"class"`
	// Columns has the lessons, the oldest first, and then the homework.
	Columns []Column `json:"columns"`
	// Rows is in the roster's order.
	Rows []GradebookRow `json:"rows"`
}

// GradebookRow is one student's marks.
type GradebookRow struct {
	Student
	// Marks goes with the gradebook's Columns.
	Marks []Mark `json:"marks"`
}

// ExplainedMark is a mark, and how it came about.
type ExplainedMark struct {
	Column
	Mark
	// Why is rendered: "Lesson 1: 50 = round 3 not solved (0) and round 4 (100)".
	Why string `json:"why"`
	// Rounds has a lesson's closed rounds that count for this student. The computed mark is their mean.
	Rounds []RoundPoints `json:"rounds,omitempty"`
	// Kicked is set for a student who was kicked from the lesson, and so has no computed mark.
	Kicked bool `json:"kicked,omitempty"`
	// Tries counts the tries at homework. Guesses is that of the one that counts, or 0 if none was solved.
	Tries   int `json:"tries,omitempty"`
	Guesses int `json:"guesses,omitempty"`
	// Late is set if the try that counts was late, also where the mark is changed.
	Late bool `json:"late,omitempty"`
	// Games has the games behind the mark, as indexes into a StudentReport's Games, or
	// into its BotGames for a bot's homework.
	Games []int `json:"games,omitempty"`
	// Counted is the part of Games that the computed mark comes from.
	Counted []int `json:"counted,omitempty"`
}

// RoundPoints is what a student earned in one round.
type RoundPoints struct {
	Round int `json:"round"`
	// Status is that of their game. It is empty for a round that they missed.
	Status  game.Status `json:"status"`
	Guesses int         `json:"guesses"`
	Par     int         `json:"par"`
	Points  int         `json:"points"`
}

// AboutHomework is what a student's solo game means for their homework.
type AboutHomework struct {
	// Homework is what the game counts for. At its end, the rows have the marks as they are then.
	Homework []HomeworkRow `json:"homework,omitempty"`
	// ForHomework is set if it was begun with the homework command. Then nothing is said of its run.
	ForHomework bool `json:"for_homework,omitempty"`
	// NotHomework is homework to do on this level, which the game does not count for: its number is random.
	NotHomework *HomeworkRow `json:"not_homework,omitempty"`
}

// MarkSet answers class mark.
type MarkSet struct {
	Class   ClassName     `json:"class"`
	Student Student       `json:"student"`
	Mark    ExplainedMark `json:"mark"`
}

// TimeSet answers class time. The student's TimeFactor is the new one.
type TimeSet struct {
	Class   ClassName `json:"class"`
	Student Student   `json:"student"`
}

// DueMoved answers class due. Its due date is the new one.
type DueMoved struct {
	Assignment
	Class ClassName `json:"class"`
	// Student is set if the date was moved for them alone.
	Student *Student `json:"student,omitempty"`
	// Was is the date that they had before.
	Was time.Time `json:"was"`
	// ClassDue is the class's date, if the student's own is before it.
	ClassDue time.Time `json:"class_due,omitzero"`
	// KeepLater counts the students who keep a later date of their own, after a move for the class.
	KeepLater int `json:"keep_later,omitempty"`
}

// ClassRenamed answers class title.
type ClassRenamed struct {
	Class    ClassName `json:"class"`
	OldTitle string    `json:"old_title"`
}

// TimeUp tells a player that their time in a round is over, while the round is finishing.
type TimeUp struct {
	Contest string `json:"contest"`
	Round   int    `json:"round"`
}

func (Gradebook) Type() Type    { return "gradebook" }
func (MarkSet) Type() Type      { return "mark-set" }
func (TimeSet) Type() Type      { return "time-set" }
func (DueMoved) Type() Type     { return "due-moved" }
func (ClassRenamed) Type() Type { return "class-renamed" }
func (TimeUp) Type() Type       { return "time-up" }
