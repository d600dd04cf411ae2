package game

import (
	"slices"
	"time"
)

// Class is a teacher's section, without its students.
type Class struct {
	Code  string
	Title string
	// TitleFlagged is set for a title that must stay off public views.
	TitleFlagged bool
	// Maker is a player, or 0 once that player has been deleted.
	Maker int64
	// Teachers includes the maker.
	Teachers []int64
	// Invited has those Teachers who have never selected the class. Anybody can add them, unasked.
	Invited []int64
	// Aliases keeps roster names off the class's own boards too.
	Aliases   bool
	CreatedAt time.Time
}

// TaughtBy reports whether a player is one of the class's teachers.
func (c *Class) TaughtBy(player int64) bool { return slices.Contains(c.Teachers, player) }

// TakenOnBy reports whether a player is one of its teachers, and has made or selected the class.
func (c *Class) TakenOnBy(player int64) bool {
	return c.TaughtBy(player) && !slices.Contains(c.Invited, player)
}

// PublicTitle is the title, or empty if that is flagged.
func (c *Class) PublicTitle() string {
	if c.TitleFlagged {
		return ""
	}
	return c.Title
}

// Roster is a list of students, with the name and ID columns of the file that it came from.
type Roster struct {
	Columns  []Column
	Students []Student
}

// Column is a roster's column. It holds an ID, or else a name or part of one.
type Column struct {
	Heading string `json:"heading"`
	ID      bool   `json:"id"`
}

// Student is a row of a roster. A list that is yet to be added has only Name, ID and Cells.
type Student struct {
	Player int64
	// Number counts the roster's rows from 1. That of a student who was dropped is not used again.
	Number int
	Name   string
	ID     string
	// Cells has the list's own text for each column.
	Cells []string
	// Alias is the student's name outside the class.
	Alias    string
	SignedIn bool
	// LastPlayed is zero if they never have.
	LastPlayed time.Time
	// CardTag changes when their card is replaced.
	CardTag string
	// AddedAt is when they were given their card.
	AddedAt   time.Time
	ExtraTime ExtraTime
}

// Term is all that a class has been graded on.
type Term struct {
	Class
	Roster
	// Contests can give a Grade, but need not have their seats. The oldest is first.
	Contests []*Contest
	Homework []Homework
}
