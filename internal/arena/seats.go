package arena

import (
	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/refusal"
	"highlow/internal/store"
)

// ErrAnswerNeeded asks for Join to be repeated with the player's private answer.
var ErrAnswerNeeded = refusal.New("answer-needed", "The host has a question for you first.")

func noSuchContest(code string) error {
	if len(code) > 8 { // it could be a player code, which must not be shown
		return refusal.New("no-such-contest", "A contest code has six characters. Look at the host's screen.")
	}
	return refusal.New("no-such-contest", "There is no contest with the code %s. Check it on the host's screen.", code)
}

// Join seats a player, or gives them back the seat that they had. An answer
// replaces an earlier one.
func (a *Arena) Join(player store.Player, code, answer string) error {
	return a.publish(func(tx *store.Tx) error {
		c := tx.Contest(code)
		if c == nil {
			return noSuchContest(code)
		}
		if seat := tx.Seat(code, player.ID); seat != nil {
			if seat.Status == game.Kicked {
				return ErrKicked
			}
			if answer != "" {
				tx.SetAnswer(code, player.ID, answer)
			}
			tx.SetSeatStatus(code, player.ID, game.Seated)
			tx.SetJoined(player.ID, code)
			return nil
		}
		switch {
		case c.Finished:
			return refusal.New("finished", "That contest is finished. Type results %s to see how it went.", code)
		case c.Locked:
			return refusal.New("locked", "That contest is locked. Ask the host to unlock it.")
		case player.Bot && !c.Bots:
			return errNoBots
		case c.Question != "" && answer == "":
			return ErrAnswerNeeded
		case !tx.KeepPlayer(player.ID):
			return errDeleted
		}
		alias := identity.NewAlias(func(alias string) bool { return tx.AliasTaken(code, alias) })
		tx.AddSeat(code, player.ID, alias, answer)
		tx.SetJoined(player.ID, code)
		return nil
	})
}

var errNoBots = refusal.New("no-bots", "That contest is for people only.")

// Leave gives up a seat. Its games are kept, in case the player comes back.
func (a *Arena) Leave(player int64, code string) error {
	return a.publish(func(tx *store.Tx) error {
		if seat := tx.Seat(code, player); seat != nil && seat.Status == game.Seated {
			tx.SetSeatStatus(code, player, game.Left)
		}
		tx.SetJoined(player, "")
		return nil
	})
}
