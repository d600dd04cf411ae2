package arena

import (
	"errors"
	"slices"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/roster"
	"highlow/internal/store"
)

// maxStudentsOfMaker bounds the players that one name can make, since no sweep reaches those.
const maxStudentsOfMaker = 10_000

// Reconcile works out what a list would do to the class.
func (t Teacher) Reconcile(list game.Roster, answers roster.Answers) (roster.Plan, error) {
	var class game.Roster
	err := t.arena.store.Read(t.checked(func(tx *store.Tx, _ *game.Class) error {
		class = tx.Roster(t.code)
		return nil
	}))
	if err != nil {
		return roster.Plan{}, err
	}
	plan := roster.Reconcile(class, list, answers)
	return plan, checkRoom(plan)
}

func checkRoom(plan roster.Plan) error {
	students, added := len(plan.Kept), len(plan.Fresh)
	if students+added > roster.MaxStudents {
		return protocol.ErrClassFull.With("max", roster.MaxStudents, "students", students, "added", added)
	}
	return nil
}

// Apply does all that a preview showed and is still to do, or nothing. It gives each new student a card.
func (t Teacher) Apply(shown roster.Plan) ([]Card, error) {
	// Matching is slow, so it is done outside the write, and again if the class changes in between.
	const attempts = 3
	for range attempts {
		class, err := t.Roster()
		if err != nil {
			return nil, err
		}
		plan, ok := shown.Again(class)
		if !ok {
			break
		}
		cards, err := t.carryOut(plan)
		if !errors.Is(err, protocol.ErrClassChanged) {
			return cards, err
		}
	}
	return nil, protocol.ErrClassChanged
}

func (t Teacher) carryOut(plan roster.Plan) (cards []Card, err error) {
	err = t.change(func(tx *store.Tx, class *game.Class) error {
		cards = nil
		before := tx.Roster(t.code)
		if !plan.IsFor(before) {
			return protocol.ErrClassChanged
		}
		if !plan.Changes() {
			return nil
		}
		if err := checkRoom(plan); err != nil {
			return err
		}
		if tx.CountStudents(class.Maker)+len(plan.Fresh) > maxStudentsOfMaker {
			return protocol.ErrTooManyCards.With("max", maxStudentsOfMaker)
		}
		t.update(tx, before.Students, plan)
		cards = t.enrol(tx, plan.Fresh)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return cards, nil
}

// update stores what changes for those who are in the class already.
func (t Teacher) update(tx *store.Tx, before []game.Student, plan roster.Plan) {
	var changed []game.Student
	for i, student := range plan.Kept {
		if student.Name != before[i].Name {
			tx.RenameStudent(t.code, student)
		}
		if student.ID != before[i].ID || !slices.Equal(student.Cells, before[i].Cells) {
			changed = append(changed, student)
		}
	}
	tx.SetListed(t.code, plan.Columns, changed)
}

func (t Teacher) enrol(tx *store.Tx, fresh []game.Student) []Card {
	if len(fresh) == 0 {
		return nil
	}
	firstPlayer, firstRow, aliases := tx.NewPlayerID(), tx.NextRow(t.code), freeAliases(tx, len(fresh))
	cards := make([]Card, len(fresh))
	for i, student := range fresh {
		student.Player = firstPlayer + int64(i)
		student.Number = firstRow + i
		student.Alias = aliases[i]
		cards[i] = Card{Student: student, Code: identity.NewPlayerCode()}
	}
	tx.AddStudents(t.code, cards)
	return cards
}
