package game

import (
	"errors"
	"time"
)

// LastDueYear is the last year in which homework may be due.
const LastDueYear = 2099

// Homework asks for a solo game against the adversary, by a date.
type Homework struct {
	Number int
	Level  Level
	// Bot is set where the students' bots must play it, and they themselves cannot.
	Bot bool
	// SetAt is when games begin to count. It is in the future for homework that opens later.
	SetAt time.Time
	Due   time.Time
	// Marks is by player. One who has not tried has none.
	Marks map[int64]Mark
	// OwnDue has the students whose due date was moved for them alone, by player.
	OwnDue map[int64]time.Time
	// Changes has the marks that a teacher has set or excused, by player.
	Changes map[int64]Change
}

// Opened reports whether games count for the homework by then.
func (h Homework) Opened(now time.Time) bool { return !now.Before(h.SetAt) }

// DueFor is a player's own due date, or else the class's.
func (h Homework) DueFor(player int64) time.Time {
	if own, moved := h.OwnDue[player]; moved {
		return own
	}
	return h.Due
}

// What can be wrong with a due date.
var (
	ErrDueInPast     = errors.New("the due date has passed")
	ErrDueBeforeOpen = errors.New("the due date is before the homework opens")
)

// CheckDue refuses a date that the homework cannot be given now.
func (h Homework) CheckDue(due, now time.Time) error {
	switch {
	case !due.After(now):
		return ErrDueInPast
	case !due.After(h.SetAt):
		return ErrDueBeforeOpen
	}
	return nil
}

// Moved is the homework with a new due date for the class. A student's own date stays only if it is later.
func (h Homework) Moved(due time.Time) Homework {
	later := map[int64]time.Time{}
	for player, own := range h.OwnDue {
		if own.After(due) {
			later[player] = own
		}
	}
	h.Due, h.OwnDue = due, later
	return h
}

// PastDue reports whether a student's due date has passed. A date from before they were added does not bind them.
func (h Homework) PastDue(student Student, now time.Time) bool {
	due := h.DueFor(student.Player)
	return now.After(due) && !student.AddedAt.After(due)
}

// Takes reports whether a game is of the kind that the homework asks for, at a time when it is open.
func (h Homework) Takes(played Played) bool {
	solo := played.Contest == "" && played.Adversary
	return solo && played.Level == h.Level && played.Bot == h.Bot && h.Opened(played.At)
}

// Try is what a student's game adds to the homework. It is a try if the homework takes it, and it
// has ended with at least one guess. So one game is a try at every open homework of its level.
func (h Homework) Try(student Student, played Played) (try Mark, ok bool) {
	if !h.Takes(played) || played.Status == Open || len(played.Guesses) == 0 {
		return Mark{}, false
	}
	try = Mark{Tries: 1, Late: h.PastDue(student, played.At)}
	if played.Status == Solved {
		try.Guesses = len(played.Guesses)
	}
	return try, true
}

// Overlaps reports whether one game can be on time for both.
func (h Homework) Overlaps(other Homework) bool {
	return h.Level == other.Level && h.Bot == other.Bot && h.SetAt.Before(other.Due) && other.SetAt.Before(h.Due)
}

// ToDo reports whether the homework is open, and the player has neither solved it nor been given a mark.
func (h Homework) ToDo(player int64, now time.Time) bool {
	_, changed := h.Changes[player]
	return h.Opened(now) && !changed && !h.Marks[player].Solved()
}

// CanImprove reports whether a game that ends now could raise the student's mark.
func (h Homework) CanImprove(student Student, now time.Time) bool {
	mark := h.Marks[student.Player]
	points, _ := h.Points(student.Player)
	_, changed := h.Changes[student.Player]
	settled := mark.Solved() && !mark.Late && h.PastDue(student, now)
	return h.Opened(now) && !changed && !settled && points < FullPoints
}

// Points is what a player's tries earn. There are none (ok is false) before their first try.
func (h Homework) Points(player int64) (points int, ok bool) {
	mark, ok := h.Marks[player]
	if !mark.Solved() {
		return 0, ok
	}
	return h.Level.Points(mark.Guesses), true
}

// Mark sums up a student's tries at one homework.
type Mark struct {
	// Guesses is that of the try that counts. It is 0 if no try was solved.
	Guesses int
	Late    bool
	Tries   int
}

// Solved reports whether any try was.
func (m Mark) Solved() bool { return m.Guesses > 0 }

// Beats reports whether the mark is solved, and in fewer guesses than the other.
func (m Mark) Beats(other Mark) bool {
	return m.Solved() && (!other.Solved() || m.Guesses < other.Guesses)
}

// With joins the marks of two sets of tries, in either order. The best by the due date counts.
// If none of those was solved, the best late one counts.
func (m Mark) With(other Mark) Mark {
	tries := m.Tries + other.Tries
	if m.Tries == 0 || other.Tries > 0 && other.CountsBefore(m) {
		m = other
	}
	m.Tries = tries
	return m
}

// CountsBefore reports whether With would choose the mark's try over the other's.
func (m Mark) CountsBefore(other Mark) bool {
	if m.Late != other.Late && m.Solved() == other.Solved() {
		return other.Late
	}
	return m.Beats(other)
}
