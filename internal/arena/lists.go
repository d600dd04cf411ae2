package arena

import (
	"slices"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/roster"
	"highlow/internal/store"
)

// maxStudentsOfMaker bounds the players that one name can make, since no sweep reaches those.
const maxStudentsOfMaker = 10_000

// Apply does all that a preview showed and is still to do, or nothing. It gives each new student a card.
func (t Teacher) Apply(shown roster.Plan) (cards []Card, err error) {
	err = t.change(func(tx *store.Tx, class *game.Class) error {
		cards = nil
		before := tx.Roster(t.code)
		plan, err := shown.Again(before)
		switch {
		case err != nil, !plan.Changes():
			return err
		case tx.CountStudents(class.Maker)+len(plan.Fresh()) > maxStudentsOfMaker:
			return protocol.ErrTooManyCards.With("max", maxStudentsOfMaker)
		}
		t.update(tx, before.Students, plan.After)
		cards = t.enrol(tx, plan.Fresh())
		return nil
	})
	if err != nil {
		return nil, err
	}
	return cards, nil
}

// update stores what changes for those who are in the class already.
func (t Teacher) update(tx *store.Tx, before []game.Student, after game.Roster) {
	var changed []game.Student
	for i, student := range after.Students[:len(before)] {
		if student.Name != before[i].Name {
			tx.RenameStudent(t.code, student)
		}
		if student.ID != before[i].ID || !slices.Equal(student.Cells, before[i].Cells) {
			changed = append(changed, student)
		}
	}
	tx.SetListed(t.code, after.Columns, changed)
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
