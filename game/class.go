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
	// Aliases keeps roster names off the class's own boards too.
	Aliases   bool
	CreatedAt time.Time
}

// TaughtBy reports whether a player is one of the class's teachers.
func (c *Class) TaughtBy(player int64) bool { return slices.Contains(c.Teachers, player) }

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
	// Number counts the roster's rows from 1.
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
}

// Homework asks for a solo game against the adversary, by a date.
type Homework struct {
	Number int
	Level  Level
	SetAt  time.Time
	Due    time.Time
	// Marks is by player. One who has not tried has none.
	Marks map[int64]Mark
}

// Mark is the try that counts for a student's homework.
type Mark struct {
	// Guesses is 0 if no try was solved.
	Guesses int
	Late    bool
	Tries   int
}

// With joins the mark of the tries by the due date and that of the late ones, in either
// order. The first counts, unless only the late ones were solved.
func (m Mark) With(other Mark) Mark {
	tries := m.Tries + other.Tries
	if sameEnding := (m.Guesses > 0) == (other.Guesses > 0); m.Tries == 0 || sameEnding && m.Late || !sameEnding && other.Guesses > 0 {
		m = other
	}
	m.Tries = tries
	return m
}

// Points is what a player's homework earns. There are none (ok is false) before their first try.
func (h Homework) Points(player int64) (points int, ok bool) {
	mark, ok := h.Marks[player]
	if mark.Guesses == 0 {
		return 0, ok
	}
	return h.Level.Points(mark.Guesses), true
}

// Term is all that a class has been graded on.
type Term struct {
	Class
	Roster
	// Contests have their seats. The oldest is first.
	Contests []*Contest
	Homework []Homework
}

// Played is a game with where and when it was played. A solo game has no Contest.
type Played struct {
	Game
	Contest string
	Round   int
	At      time.Time
}

// Growth compares the first and the latest of a player's games that show a style.
type Growth struct {
	First, Latest Style
	// Games counts the games that show a style.
	Games             int
	firstAt, latestAt time.Time
}

// With takes in one more game. They may come in any order.
func (g Growth) With(played Played) Growth {
	style := played.Style()
	if style == NoStyle {
		return g
	}
	if g.Games == 0 || played.At.Before(g.firstAt) {
		g.First, g.firstAt = style, played.At
	}
	if g.Games == 0 || played.At.After(g.latestAt) {
		g.Latest, g.latestAt = style, played.At
	}
	g.Games++
	return g
}
