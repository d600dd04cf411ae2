package arena

import (
	"slices"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// Card is a student with their player code, which can be shown this once.
type Card = store.Card

// FindStudent finds the one student whom text means: by name, by ID, or by row
// number. After a # it is a row number and nothing else.
func FindStudent(list game.Roster, text string) (game.Student, error) {
	key, isName := identity.NameKey(text), identity.NameMatcher(text)
	row := strings.TrimPrefix(key, "#") // as text, since 007 is an ID and no row
	var found []game.Student
	for _, s := range list.Students {
		if strconv.Itoa(s.Number) == row || isName(s.Name) || s.ID != "" && identity.NameKey(s.ID) == key {
			found = append(found, s)
		}
	}
	switch len(found) {
	case 0:
		return game.Student{}, protocol.ErrNoSuchStudent.With("name", identity.Quote(text))
	case 1:
		return found[0], nil
	}
	return game.Student{}, AmbiguousStudent(text, found)
}

// AmbiguousStudent refuses a text that fits several students, and lists the first of them.
func AmbiguousStudent(text string, fitting []game.Student) error {
	const most = 10
	var listed []string
	for _, student := range fitting[:min(len(fitting), most)] {
		listed = append(listed, Distinguished(student))
	}
	if len(fitting) > most {
		listed = append(listed, "...")
	}
	return protocol.ErrAmbiguousStudent.With("name", identity.Quote(text), "students", strings.Join(listed, "; "))
}

// Distinguished gives a student's name with their row and any ID, to tell them from a namesake.
func Distinguished(student game.Student) string {
	name := "#" + strconv.Itoa(student.Number) + " " + student.Name
	if student.ID != "" {
		name += " (" + student.ID + ")"
	}
	return name
}

func freeAliases(tx *store.Tx, n int) (free []string) {
	drawn := map[string]bool{}
	for try := 0; len(free) < n; try++ {
		var batch []string
		for len(free)+len(batch) < n {
			if alias := identity.NewCardAlias(try); !drawn[alias] {
				drawn[alias], batch = true, append(batch, alias)
			}
		}
		taken := tx.TakenNames(batch)
		batch = slices.DeleteFunc(batch, func(alias string) bool { return slices.Contains(taken, alias) })
		free = append(free, batch...)
	}
	return free
}

// student is where a teacher's power ends: it finds only the players that the class made.
func (t Teacher) student(tx *store.Tx, player int64) (game.Student, error) {
	student, found := tx.Student(t.code, player)
	if !found {
		return student, protocol.ErrStudentGone
	}
	return student, nil
}

func (t Teacher) changeStudent(player int64, change func(*store.Tx, game.Student)) error {
	return t.change(func(tx *store.Tx, _ *game.Class) error {
		student, err := t.student(tx, player)
		if err == nil {
			change(tx, student)
		}
		return err
	})
}

// NewCard replaces a student's card. The old one stops working, and signs its sessions out.
func (t Teacher) NewCard(player int64) (Card, error) {
	card := Card{Code: identity.NewPlayerCode()}
	err := t.changeStudent(player, func(tx *store.Tx, student game.Student) {
		card.Student = student
		tx.SetCode(player, card.Code, "")
	})
	return card, err
}

// NewCards replaces the cards of all who have never signed in, up to a row.
func (t Teacher) NewCards(lastRow int) (cards []Card, err error) {
	err = t.change(func(tx *store.Tx, _ *game.Class) error {
		cards = nil
		for _, student := range tx.Roster(t.code).Students {
			if !student.SignedIn && student.Number <= lastRow {
				cards = append(cards, Card{Student: student, Code: identity.NewPlayerCode()})
			}
		}
		tx.ReplaceUnusedCards(cards)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return cards, nil
}

// Rename changes a student's roster name.
func (t Teacher) Rename(player int64, name string) error {
	return t.changeStudent(player, func(tx *store.Tx, student game.Student) {
		student.Name = name
		tx.RenameStudent(t.code, student)
	})
}

// Drop erases a student, with their player and all its games.
func (t Teacher) Drop(player int64) error {
	return t.changeStudent(player, func(tx *store.Tx, _ game.Student) { tx.ErasePlayers(player) })
}

// SetExtraTime makes a student's rounds longer, from now on.
func (t Teacher) SetExtraTime(player int64, extra game.ExtraTime) error {
	return t.changeStudent(player, func(tx *store.Tx, _ game.Student) { tx.SetExtraTime(player, extra) })
}
