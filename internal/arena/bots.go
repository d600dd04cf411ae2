package arena

import (
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// BotOf is the bot of a student whose card has been checked. It is made when it is first asked for.
func (a *Arena) BotOf(student Player) (bot Player, err error) {
	var found bool
	err = a.store.Read(func(tx *store.Tx) error {
		bot, found = tx.BotOf(student.ID)
		return nil
	})
	if err == nil && !found {
		err = a.store.Write(func(tx *store.Tx) (err error) {
			bot, err = addBot(tx, student)
			return err
		})
	}
	if err == nil && bot.CodeHash != student.CodeHash {
		err = protocol.ErrWrongCode
	}
	return bot, err
}

// addBot names the bot after the student's alias, or else after another.
func addBot(tx *store.Tx, student Player) (Player, error) {
	if err := checkSignedIn(tx, student); err != nil {
		return Player{}, err
	}
	alias := student.PublicName()
	for try := 0; ; try++ {
		if bot, found := tx.BotOf(student.ID); found || tx.Failed() {
			return bot, nil
		}
		if !tx.AddBot(student.ID, alias+" bot") {
			alias = identity.NewCardAlias(try)
		}
	}
}
