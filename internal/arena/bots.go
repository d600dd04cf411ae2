package arena

import (
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// BotOf is the bot of a student whose card has been checked. It is made when it is first asked for.
func (a *Arena) BotOf(student Player) (bot Player, err error) {
	bot, err = look(a.store, func(tx *store.Tx) Player { return tx.BotOf(student.ID) })
	if err == nil && bot.ID == 0 {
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
		if bot := tx.BotOf(student.ID); bot.ID != 0 || tx.Failed() {
			return bot, nil
		}
		if !tx.AddBot(student.ID, alias+" bot") {
			alias = identity.NewCardAlias(try)
		}
	}
}
