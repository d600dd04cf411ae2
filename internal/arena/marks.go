package arena

import (
	"slices"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// Work is a column of the gradebook.
type Work = store.Work

// OwnTerm reads a student's own marks. Its roster holds them alone. Their bot has only its homework.
func (a *Arena) OwnTerm(player Player) (*game.Term, error) {
	return read(a.store, func(tx *store.Tx) (*game.Term, error) {
		class := tx.Class(player.Class)
		student, found := tx.Student(player.Class, player.Owner())
		if class == nil || !found {
			return nil, protocol.ErrNotAStudent
		}
		term := tx.TermOf(class, student)
		if player.Bot {
			term.Contests, term.Homework = nil, homeworkShownTo(player, term.Homework)
		}
		return term, nil
	})
}

// StudentTerm reads one student's marks, and their games, the oldest first: those of the class's
// contests, and the solo games that are kept. Its roster holds them alone.
func (t Teacher) StudentTerm(player int64) (term *game.Term, games []game.Played, err error) {
	err = t.arena.store.Read(t.checked(func(tx *store.Tx, class *game.Class) error {
		student, err := t.student(tx, player)
		if err != nil {
			return err
		}
		student.LastPlayed = tx.LastPlayed([]int64{player})[player]
		term, games = tx.TermOf(class, student), tx.GamesOfStudent(player)
		return nil
	}))
	return term, games, err
}

// Lessons lists the class's contests, the oldest first, without rounds or seats.
func (t Teacher) Lessons() (lessons []game.Contest, err error) {
	err = t.arena.store.Read(t.checked(func(tx *store.Tx, _ *game.Class) error {
		lessons = tx.Lessons(t.code)
		return nil
	}))
	return lessons, err
}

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

// SetExtraTime makes a student's rounds longer, from now on.
func (t Teacher) SetExtraTime(player int64, extra game.ExtraTime) error {
	return t.arena.publish(t.withStudent(player, func(tx *store.Tx, _ game.Student) {
		tx.SetExtraTime(player, extra)
	}))
}

// ClassesTitled finds a teacher's classes by title, in the order of their making.
func (a *Arena) ClassesTitled(teacher int64, title string) (found []*game.Class) {
	a.mu.Lock()
	for _, class := range a.classes {
		if class.TaughtBy(teacher) {
			found = append(found, class)
		}
	}
	a.mu.Unlock()
	key := identity.NameKey(title)
	found = slices.DeleteFunc(found, func(class *game.Class) bool { return identity.NameKey(class.Title) != key })
	slices.SortFunc(found, func(a, b *game.Class) int { return a.CreatedAt.Compare(b.CreatedAt) })
	return found
}

// SetTitle renames the class.
func (t Teacher) SetTitle(title string) error {
	return t.change(func(tx *store.Tx, _ *game.Class) error {
		tx.RenameClass(t.code, title)
		return nil
	})
}

// ChangedMarks gives the marks of the contest that a teacher has set or excused, by player.
func (h Host) ChangedMarks() (map[int64]game.Change, error) {
	return read(h.arena.store, func(tx *store.Tx) (map[int64]game.Change, error) {
		if _, err := h.contest(tx, HostOfContest); err != nil {
			return nil, err
		}
		return tx.ChangedMarks(h.code), nil
	})
}
