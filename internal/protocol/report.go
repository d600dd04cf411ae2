package protocol

import "highlow/game"

// Report says how each student of a contest searched.
type Report struct {
	ContestName
	// Rounds leaves out those that are void.
	Rounds []RoundKind `json:"rounds"`
	// Rows has those who need help most first, and the first Visit of them should get it now.
	Rows   []ReportRow  `json:"rows"`
	Visit  int          `json:"visit"`
	Styles []StyleCount `json:"styles"`
}

// ReportRow is one student. Style is that of their latest round, and is empty after too few guesses.
type ReportRow struct {
	Seat  int          `json:"seat"`
	Name  string       `json:"name"`
	Style game.Style   `json:"style"`
	Games []ReportGame `json:"games"`
}

// ReportGame is a student's game in one round.
type ReportGame struct {
	Round   int         `json:"round"`
	Style   game.Style  `json:"style"`
	Status  game.Status `json:"status"`
	Guesses int         `json:"guesses"`
	Par     int         `json:"par"`
}

// StyleCount is how many students search in one style.
type StyleCount struct {
	Style game.Style `json:"style"`
	// Counts goes with the report's Rounds. In a class's report it has two: at first, and lately.
	Counts []int `json:"counts"`
	// Means and Ask are rendered: what the style is, and what to ask such a student next.
	Means string `json:"means"`
	Ask   string `json:"ask"`
}

// ClassReport is the progress of each student.
type ClassReport struct {
	Class ClassName `json:"class"`
	// Rows is in the roster's order.
	Rows     []Progress      `json:"rows"`
	Styles   []StyleCount    `json:"styles"`
	Homework []HomeworkCount `json:"homework"`
	// Contests has the oldest first.
	Contests []ContestRow `json:"contests"`
}

// Progress is one student's term.
type Progress struct {
	Student
	// First and Style are those of their first and latest game that shows one.
	First     game.Style `json:"first"`
	Style     game.Style `json:"style"`
	Games     int        `json:"games"`
	Improved  bool       `json:"improved"`
	NeedsHelp bool       `json:"needs_help"`
	// Missing numbers the homework that they have not solved.
	Missing []int `json:"missing"`
}

// HomeworkCount is an assignment, and how many have solved it.
type HomeworkCount struct {
	Assignment
	Done int `json:"done"`
	Late int `json:"late"`
}

// StudentReport is one student's games, the oldest first.
type StudentReport struct {
	Student
	Games    []PlayedGame  `json:"games"`
	Homework []HomeworkRow `json:"homework"`
}

// PlayedGame is a solo game, or one of a contest's round.
type PlayedGame struct {
	Time    Minute `json:"time"`
	Contest string `json:"contest,omitempty"`
	Review
}

func (Report) Type() Type        { return "report" }
func (ClassReport) Type() Type   { return "class-report" }
func (StudentReport) Type() Type { return "student-report" }
