package protocol

import (
	"time"

	"highlow/game"
)

// Notes for a teacher. Those of the type confirm come with PromptConfirm.
const (
	NotePasteList      Note = "ok/paste-list"
	NoteEndList        Note = "ok/end-list"
	NoteAskDrop        Note = "confirm/drop"
	NoteStudentRenamed Note = "ok/student-renamed"
	NoteStudentDropped Note = "ok/student-dropped"
	NoteTeacherAdded   Note = "ok/teacher-added"
	NoteTeacherRemoved Note = "ok/teacher-removed"
	NoteUnassigned     Note = "ok/unassigned"
	NoteAskDeleteClass Note = "confirm/delete-class"
	NoteClassDeleted   Note = "ok/class-deleted"
	NoteWatchedClass   Note = "deleted/class"
)

// Refusals of a teacher's options.
const (
	ErrWhichTitle    Reason = "usage/which-title"
	ErrWhichClass    Reason = "usage/which-class"
	ErrWhichHomework Reason = "usage/which-homework"
	ErrWhichColumn   Reason = "usage/which-column"
	ErrWhichDue      Reason = "bad-time/due"
	ErrAmbiguousDate Reason = "bad-time/ambiguous"
	ErrNeedsNoReseat Reason = "usage/needs-no-reseat"
	ErrNoScreenFile  Reason = "usage/no-screen-file"
	ErrListNeedsKey  Reason = "name-needed/list"
)

// ClassName says which class.
type ClassName struct {
	Code  string `json:"code"`
	Title string `json:"title"`
}

// Class answers making a class, or selecting one.
type Class struct {
	ClassName
	Aliases  bool `json:"aliases"`
	Students int  `json:"students"`
	// Teachers begins with its maker.
	Teachers []string `json:"teachers"`
	// Maker is whether the asker made it.
	Maker bool `json:"maker"`
	// Join leads students to the game, and its Projector to the class's boards.
	Join *Join `json:"join"`
}

// Classes lists a teacher's classes.
type Classes struct {
	Rows []Listing `json:"rows"`
}

// Student is a row of a roster, of a preview or of cards.
type Student struct {
	// Row is 0 in a preview.
	Row  int    `json:"row,omitempty"`
	Name string `json:"name"`
	ID   string `json:"id"`
	// Code is on a card alone.
	Code  string `json:"code,omitempty"`
	Alias string `json:"alias,omitempty"`
	// CardTag is on a card and in a roster. A card works for as long as the two are the same.
	CardTag string `json:"card_tag,omitempty"`
	// SignedIn and LastPlayedAt are in a roster alone.
	SignedIn     bool      `json:"signed_in,omitempty"`
	LastPlayedAt time.Time `json:"last_played_at,omitzero"`
	// TimeFactor is set for a student with extra time: 1.5 makes each round one and a half times as long.
	TimeFactor float64 `json:"time_factor,omitempty"`
}

// Cards are shown once.
type Cards struct {
	Class ClassName `json:"class"`
	Rows  []Student `json:"rows"`
	Join  *Join     `json:"join"`
	// Updated is set where a list changed the class, and added nobody.
	Updated bool `json:"updated,omitempty"`
}

// Roster lists a class's students.
type Roster struct {
	Class ClassName `json:"class"`
	Rows  []Student `json:"rows"`
}

// Assignment is one piece of homework.
type Assignment struct {
	Number int    `json:"number"`
	Level  string `json:"level"`
	Par    int    `json:"par"`
	// Bot is set for homework that only the students' bots can do.
	Bot bool `json:"bot,omitempty"`
	// Due is in the server's time zone.
	Due     time.Time `json:"due"`
	Overdue bool      `json:"overdue"`
	// Opens is set until the homework opens. Games do not count before then.
	Opens time.Time `json:"opens,omitzero"`
	// OwnDue is set where Due is one student's own date.
	OwnDue bool `json:"own_due,omitempty"`
}

// Assigned answers setting homework.
type Assigned struct {
	Assignment
	Class ClassName `json:"class"`
	// Overlaps has the class's other homework of that level which is open at the same time. One game does both.
	Overlaps []Assignment `json:"overlaps,omitempty"`
	// Others has the teacher's other classes, where it was set in all of them.
	Others []Assigned `json:"others,omitempty"`
}

// Homework is a student's list, with all their marks.
type Homework struct {
	Class ClassName     `json:"class"`
	Rows  []HomeworkRow `json:"rows"`
	// Marks has their lessons and then their homework, with how each mark came about.
	Marks []ExplainedMark `json:"marks"`
	// TimeFactor is set if they have extra time in rounds.
	TimeFactor float64 `json:"time_factor,omitempty"`
	// Starters is set while there is homework for their bot to do.
	Starters []Starter `json:"starters,omitempty"`
}

// Starter is a bot for a student to improve.
type Starter struct {
	File string `json:"file"`
	// URL is empty if the web is off.
	URL string `json:"url,omitempty"`
	// Command runs it against this server. It then asks for the card.
	Command string `json:"command"`
}

// HomeworkRow is an assignment, and one student's best try. Its Due and Overdue are that student's.
type HomeworkRow struct {
	Assignment
	// Guesses is 0 until it is solved.
	Guesses int `json:"guesses"`
	// Points is the mark that counts. It is left out until they have tried, and when they are excused.
	Points  *int   `json:"points,omitempty"`
	Late    bool   `json:"late"`
	Command string `json:"command"`
	// State is none, earned, late, missing, excused or changed.
	State game.GradeState `json:"state"`
	// ToDo is set while it is open, and neither solved nor marked by a teacher.
	ToDo bool `json:"to_do"`
	// CanImprove is set while another game could raise the mark.
	CanImprove bool `json:"can_improve"`
}

func (Class) Type() Type    { return "class" }
func (Classes) Type() Type  { return "classes" }
func (Cards) Type() Type    { return "cards" }
func (Roster) Type() Type   { return "roster" }
func (Assigned) Type() Type { return "assigned" }
func (Homework) Type() Type { return "homework" }
