package arena

import (
	"context"
	"slices"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// Work is a column of the gradebook.
type Work = store.Work

// OwnTerm reads a student's own marks. Its roster holds them alone. Their bot has only its homework.
func (a *Arena) OwnTerm(ctx context.Context, player Player) (term *game.Term, err error) {
	err = a.store.ReadLong(ctx, func(tx *store.Tx) error {
		class := tx.Class(player.Class)
		student, found := tx.Student(player.Class, player.Owner())
		if class == nil || !found {
			return protocol.ErrNotAStudent
		}
		term = tx.TermOf(class, student)
		if player.Bot {
			term.Contests, term.Homework = nil, homeworkShownTo(player, term.Homework)
		}
		return nil
	})
	return term, err
}

// StudentTerm reads one student's marks, and their games, the oldest first: those of the class's
// contests, and the solo games that are kept. Its roster holds them alone.
func (t Teacher) StudentTerm(player int64) (term *game.Term, games []game.Played, err error) {
	err = t.readLong(func(tx *store.Tx, class *game.Class) error {
		student, err := t.student(tx, player)
		if err != nil {
			return err
		}
		student.LastPlayed = tx.LastPlayed([]int64{player})[player]
		term, games = tx.TermOf(class, student), tx.GamesOfStudent(player)
		return nil
	})
	return term, games, err
}

// Lessons lists the class's contests, the oldest first, without rounds or seats.
func (t Teacher) Lessons() ([]*game.Contest, error) { return readClass(t, (*store.Tx).Lessons) }

// ChangeMark sets or excuses one mark. With no change, the computed mark counts again.
func (t Teacher) ChangeMark(player int64, work Work, change *game.Change) error {
	return t.change(func(tx *store.Tx, _ *game.Class) error {
		if _, err := t.student(tx, player); err != nil {
			return err
		}
		if err := t.checkWork(tx, work); err != nil {
			return err
		}
		if change == nil {
			tx.RestoreMark(player, work)
		} else {
			tx.ChangeMark(t.code, player, work, *change, t.player)
		}
		return nil
	})
}

func (t Teacher) checkWork(tx *store.Tx, work Work) error {
	if work.Contest == "" {
		_, err := FindHomework(tx.Homework(t.code), work.Homework)
		return err
	}
	if !slices.Contains(tx.ContestsOfClass(t.code), work.Contest) {
		return noSuchContest(work.Contest)
	}
	return nil
}

// Marking is what a contest's marks depend on, besides its seats. It is empty for a contest of no class.
type Marking struct {
	// Changes has the marks that a teacher has set or excused, by player.
	Changes  map[int64]game.Change
	Students []game.Student
}

func readMarking(tx *store.Tx, c *game.Contest) Marking {
	return Marking{tx.ChangedMarks(c.Code), tx.Roster(c.Class).Students}
}

// Marking reads the contest's changed marks, and its class's students.
func (h Host) Marking() (Marking, error) { return readContest(h, readMarking) }
