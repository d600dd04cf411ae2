package arena

import (
	"cmp"
	"context"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// What only the operator can do needs no Arena.

// Appoint makes a new player who is a moderator, and returns their code. The caller has checked the name.
func Appoint(db *store.Store, name string) (player Player, code string, err error) {
	code = identity.NewPlayerCode()
	err = db.WriteBulk(func(tx *store.Tx) error {
		var made bool
		player, made = addPlayer(tx, name, code, false)
		if !made {
			return cmp.Or(mayModerate(player), error(protocol.ErrNewNameTaken.With("name", player.Name)))
		}
		tx.SetModerator(player.ID, true)
		tx.Log(0, "moderator", player.ID, "")
		return nil
	})
	return player, code, err
}

// Promote makes a player a moderator, if their name is still theirs.
func Promote(db *store.Store, player Player) error {
	tools := Operate(db).Within(Shown{Player: player.ID})
	_, err := tools.changePlayer("moderator", player.Name, func(tx *store.Tx, p Player) error {
		if err := mayModerate(p); err != nil {
			return err
		}
		tx.SetModerator(p.ID, true)
		return nil
	})
	return err
}

// mayModerate refuses a card holder, whose teacher could make a new card and sign in with it.
func mayModerate(player Player) error {
	if player.Class != "" {
		return protocol.ErrIsCardHolder.With("name", player.Name)
	}
	return nil
}

// Dismiss undoes Appoint or Promote, and returns the player as they were.
func Dismiss(db *store.Store, name string) (Player, error) {
	return Operate(db).changePlayer("moderator remove", name, func(tx *store.Tx, p Player) error {
		if !p.Moderator {
			return protocol.ErrIsNoModerator.With("name", p.Name)
		}
		tx.SetModerator(p.ID, false)
		return nil
	})
}

// Exported is a contest with its Marking, or else a class's Term.
type Exported struct {
	Contest *game.Contest
	Marking
	Term *game.Term
}

// Export reads the contest or else the class that has a code. Both are nil if there is none.
func Export(db *store.Store, code string) (found Exported, err error) {
	err = db.WriteBulk(func(tx *store.Tx) error {
		tx.CloseIfDue(code)
		return nil
	})
	if err != nil {
		return found, err
	}
	err = db.ReadLong(context.Background(), func(tx *store.Tx) error {
		if class := tx.Class(code); class != nil {
			found.Term = tx.Term(class)
		}
		found.Contest = tx.WholeContest(code)
		if found.Contest != nil {
			found.Marking = readMarking(tx, found.Contest)
		}
		return nil
	})
	return found, err
}
