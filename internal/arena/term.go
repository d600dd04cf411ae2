package arena

import (
	"slices"

	"highlow/game"
	"highlow/internal/store"
)

// What grows with a class and its contests is read in steps, each a long read of its own.
// So a small class takes turns with a large one, and the work stops when the asker has gone.

// studentsReadAtOnce keeps one step short.
const studentsReadAtOnce = 200

// readStudents calls work for a few of the students at a time, with their players.
func (t Teacher) readStudents(all []game.Student, work func(*store.Tx, []game.Student, []int64)) error {
	for students := range slices.Chunk(all, studentsReadAtOnce) {
		players := make([]int64, len(students))
		for i, student := range students {
			players[i] = student.Player
		}
		err := t.readLong(func(tx *store.Tx, _ *game.Class) error {
			work(tx, students, players)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Roster lists the class's students, without when they last played.
func (t Teacher) Roster() (game.Roster, error) { return readClass(t, (*store.Tx).Roster) }

// NoteLastPlayed sets LastPlayed for students of the Roster.
func (t Teacher) NoteLastPlayed(students []game.Student) error {
	return t.readStudents(students, noteLastPlayed)
}

func noteLastPlayed(tx *store.Tx, students []game.Student, players []int64) {
	played := tx.LastPlayed(players)
	for i, student := range students {
		students[i].LastPlayed = played[student.Player]
	}
}

// Term reads all that the class has been graded on.
func (t Teacher) Term() (*game.Term, error) {
	h, err := t.takeTurn()
	if err != nil {
		return nil, err
	}
	defer h.endTurn()
	codes, err := readClass(t, (*store.Tx).ContestsOfClass)
	if err != nil {
		return nil, err
	}
	var contests []*game.Contest
	for _, code := range codes {
		err := t.arena.store.ReadLong(t.ctx, func(tx *store.Tx) error {
			if c := tx.GradedContest(code); c != nil {
				contests = append(contests, c)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	// The roster comes last, so that nobody who was dropped meanwhile is listed with a part of their marks.
	return t.termWith(contests)
}

func (t Teacher) termWith(contests []*game.Contest) (term *game.Term, err error) {
	err = t.readLong(func(tx *store.Tx, class *game.Class) error {
		term = &game.Term{Class: *class, Contests: contests}
		term.Roster, term.Homework = tx.Roster(t.code), tx.MarkedHomework(t.code)
		return nil
	})
	return term, err
}

// Report is Term with no rounds or seats in its contests, but with when each student last played,
// and how their way of searching has changed.
func (t Teacher) Report() (*game.Term, map[int64]game.Growth, error) {
	h, err := t.takeTurn()
	if err != nil {
		return nil, nil, err
	}
	defer h.endTurn()
	contests, err := t.Lessons()
	if err != nil {
		return nil, nil, err
	}
	growth, err := t.growthInContests(h)
	if err != nil {
		return nil, nil, err
	}
	term, err := t.termWith(contests)
	if err != nil {
		return nil, nil, err
	}
	err = t.readStudents(term.Students, func(tx *store.Tx, students []game.Student, players []int64) {
		noteLastPlayed(tx, students, players)
		tx.SoloGamesOf(players, func(player int64, played game.Played) {
			growth[player] = growth[player].With(played)
		})
	})
	return term, growth, err
}

// Size counts the class's students. A moderator may ask too.
func (t Teacher) Size() (int, error) {
	return read(t.arena.store, func(tx *store.Tx) (int, error) {
		_, err := t.class(tx, DeleterOfClass)
		return tx.ClassSize(t.code), err
	})
}
