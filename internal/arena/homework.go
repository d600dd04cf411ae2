package arena

import (
	"errors"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

const maxHomework = 200

// Assigned is homework that has just been set in one class.
type Assigned struct {
	Class *game.Class
	game.Homework
	// Overlaps has the class's other homework that the same game can be on time for.
	Overlaps []game.Homework
}

// Assign sets homework, which opens at SetAt, or now if that is past. With everywhere, it is set in
// each class of the teacher's, or in none. This class comes first.
func (t Teacher) Assign(homework game.Homework, everywhere bool) (all []Assigned, err error) {
	err = t.change(func(tx *store.Tx, current *game.Class) error {
		classes := []*game.Class{current}
		if everywhere {
			classes = append(classes, t.otherClasses(tx)...)
		}
		all = nil
		for _, class := range classes {
			assigned, err := assign(tx, class, homework)
			if err != nil {
				return err
			}
			all = append(all, assigned)
		}
		return nil
	})
	return all, err
}

func (t Teacher) otherClasses(tx *store.Tx) (classes []*game.Class) {
	for _, listed := range tx.ClassesOf(t.player) {
		if class := tx.Class(listed.Code); class != nil && class.Code != t.code {
			classes = append(classes, class)
		}
	}
	return classes
}

func assign(tx *store.Tx, class *game.Class, homework game.Homework) (Assigned, error) {
	if homework.Opened(tx.Now()) {
		homework.SetAt = tx.Now()
	}
	if err := checkDue(homework, homework.Due, tx.Now()); err != nil {
		return Assigned{}, err
	}
	earlier := tx.Homework(class.Code)
	if len(earlier) >= maxHomework {
		return Assigned{}, protocol.ErrTooMuchHomework.With("max", maxHomework, "class", class.Title)
	}
	homework.Number = tx.NextHomeworkNumber(class.Code)
	tx.AddHomework(class.Code, homework)
	overlaps := slices.DeleteFunc(earlier, func(other game.Homework) bool { return !homework.Overlaps(other) })
	return Assigned{class, homework, overlaps}, nil
}

func checkDue(homework game.Homework, due, now time.Time) error {
	err := homework.CheckDue(due, now)
	switch {
	case errors.Is(err, game.ErrDueInPast):
		return protocol.ErrDueInPast
	case errors.Is(err, game.ErrDueBeforeOpen):
		return protocol.ErrDueBeforeOpen.With("due", due, "opens", homework.SetAt)
	}
	return err
}

// CountMarks counts the students who have a mark for homework.
func (t Teacher) CountMarks(number int) (marks int, err error) {
	err = t.arena.store.Read(t.checked(func(tx *store.Tx, _ *game.Class) error {
		var found bool
		marks, found = tx.CountMarks(t.code, number)
		if !found {
			return protocol.ErrNoSuchHomework.With("number", number)
		}
		return nil
	}))
	return marks, err
}

// Unassign erases homework, with its marks.
func (t Teacher) Unassign(number int) error {
	return t.change(func(tx *store.Tx, _ *game.Class) error {
		marks, _ := tx.CountMarks(t.code, number)
		if err := t.shown.covers(Shown{Players: marks}); err != nil {
			return err
		}
		if !tx.DeleteHomework(t.code, number) {
			return protocol.ErrNoSuchHomework.With("number", number)
		}
		return nil
	})
}

// MoveDue gives homework a new due date: for one player, or for the class if that is 0. Their tries so far
// become on time. It returns the homework with its new dates and no marks, and the date that they had.
func (t Teacher) MoveDue(number int, due time.Time, player int64) (moved game.Homework, was time.Time, err error) {
	err = t.change(func(tx *store.Tx, _ *game.Class) error {
		homework, err := FindHomework(tx.Homework(t.code), number)
		if err != nil {
			return err
		}
		if err := checkDue(homework, due, tx.Now()); err != nil {
			return err
		}
		homework.OwnDue = tx.OwnDueDates(t.code, number)
		was = homework.DueFor(player)
		if player == 0 {
			moved = homework.Moved(due)
			tx.SetDue(t.code, moved)
			return nil
		}
		if _, err := t.student(tx, player); err != nil {
			return err
		}
		tx.SetOwnDue(t.code, number, player, due)
		homework.OwnDue[player] = due
		moved = homework
		return nil
	})
	return moved, was, err
}

// FindHomework picks homework by its number.
func FindHomework(all []game.Homework, number int) (game.Homework, error) {
	i := slices.IndexFunc(all, func(h game.Homework) bool { return h.Number == number })
	if i < 0 {
		return game.Homework{}, protocol.ErrNoSuchHomework.With("number", number)
	}
	return all[i], nil
}

// Homework lists a student's homework, with their own marks alone. Their bot has the part
// that is set for bots, and others have none.
func (a *Arena) Homework(player Player) (student game.Student, all []game.Homework, err error) {
	if player.Class == "" {
		return student, nil, nil
	}
	err = a.store.Read(func(tx *store.Tx) error {
		student, _ = tx.Student(player.Class, player.Owner())
		all = homeworkShownTo(player, tx.HomeworkOf(player.Class, player.Owner()))
		return nil
	})
	return student, all, err
}

func homeworkShownTo(player Player, all []game.Homework) []game.Homework {
	return slices.DeleteFunc(all, func(work game.Homework) bool { return player.Bot && !work.Bot })
}
