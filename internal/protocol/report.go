package protocol

import (
	"time"

	"highlow/game"
)

// Report says how each student of a contest searched.
type Report struct {
	ContestName
	// Rounds leaves out those that are void.
	Rounds []RoundKind `json:"rounds"`
	// Rows has those who need help most first, and the first Visit of them should get it now.
	Rows   []ReportRow  `json:"rows"`
	Visit  int          `json:"visit"`
	Styles []StyleCount `json:"styles"`
	// Puzzles sums up those of Rounds that are puzzles, which show no styles.
	Puzzles []PuzzleRound `json:"puzzles,omitempty"`
}

// ReportRow is one student. Style is that of their latest round, and is empty after too few guesses.
type ReportRow struct {
	Seat  int          `json:"seat"`
	Name  string       `json:"name"`
	Style game.Style   `json:"style"`
	Games []ReportGame `json:"games"`
	// Advice is rendered, where their latest round was a puzzle: what went wrong, and what to ask.
	Advice string `json:"advice,omitempty"`
}

// ReportGame is a student's game in one round.
type ReportGame struct {
	Round   int         `json:"round"`
	Style   game.Style  `json:"style"`
	Status  game.Status `json:"status"`
	Guesses int         `json:"guesses"`
	Par     int         `json:"par"`
	Pace
	// Puzzle is set for one, with its guesses over par so far, and the first guess that cost something.
	Puzzle     string        `json:"puzzle,omitempty"`
	Waste      int           `json:"waste,omitempty"`
	FirstWaste *NumberedStep `json:"first_waste,omitempty"`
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
	First game.Style `json:"first"`
	Style game.Style `json:"style"`
	// Games counts the games with a guess that are kept, solved or not.
	Games     int  `json:"games"`
	Improved  bool `json:"improved"`
	NeedsHelp bool `json:"needs_help"`
	// NotSolving is set for one who needs help because their latest games ended unsolved, whatever their style.
	NotSolving bool `json:"not_solving,omitempty"`
	// ToDo numbers the open homework that they have not solved, and that no teacher has marked or excused.
	ToDo []int `json:"missing"`
	// Overdue is the part of ToDo whose mark is missing: it is past their due date, and they have not tried it.
	Overdue []int `json:"overdue"`
	// Unsolved is the part of ToDo that they have tried, and so have 0 for.
	Unsolved []int `json:"unsolved"`
	// Late numbers the homework that they solved late.
	Late []int `json:"late"`
}

// HomeworkCount is an assignment, and how many have solved it.
type HomeworkCount struct {
	Assignment
	Done int `json:"done"`
	// Late is a part of Done, as are those whose mark a teacher has set.
	Late    int `json:"late"`
	Excused int `json:"excused"`
	// OwnDates has the due dates that were moved for one student alone.
	OwnDates []OwnDate `json:"own_dates,omitempty"`
}

// OwnDate is the due date of the student in one row of the roster.
type OwnDate struct {
	Row int       `json:"row"`
	Due time.Time `json:"due"`
}

// StudentReport is one student's games, the oldest first.
type StudentReport struct {
	Student
	Games    []PlayedGame  `json:"games"`
	Homework []HomeworkRow `json:"homework"`
	Class    ClassName     `json:"class"`
	// Marks goes with the gradebook's columns, and says how each mark came about.
	Marks []ExplainedMark `json:"marks"`
	// BotGames has their bot's best tries at homework, which are no part of their own Games.
	BotGames []PlayedGame `json:"bot_games,omitempty"`
}

// PlayedGame is a solo game, or one of a contest's round.
type PlayedGame struct {
	Contest string `json:"contest,omitempty"`
	Review
	At time.Time `json:"at"`
	// ContestTitle may be empty.
	ContestTitle string `json:"contest_title,omitempty"`
	// Practice and Void are set for a round that does not count.
	Practice bool `json:"practice,omitempty"`
	Void     bool `json:"void,omitempty"`
}

// Pace is how long a game took. Only teachers see it, and it changes no mark.
type Pace struct {
	// PlayingTime runs from the first guess to the end. It is left out where it was not recorded.
	PlayingTime *Seconds `json:"playing_time,omitempty"`
	// TooFast is set where that is faster than anybody types.
	TooFast bool `json:"too_fast,omitempty"`
}

func (Report) Type() Type        { return "report" }
func (ClassReport) Type() Type   { return "class-report" }
func (StudentReport) Type() Type { return "student-report" }
