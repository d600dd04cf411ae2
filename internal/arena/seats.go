package arena

import (
	"strconv"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

func noSuchContest(code string) error {
	if len(code) > identity.ContestCodeLength+2 { // it could be a player code, which must not be shown
		return protocol.ErrNotAContestCode
	}
	return protocol.ErrNoSuchContest.With(code)
}

// Join seats a player, or gives them back the seat that they had. An answer
// replaces an earlier one. After ErrAnswerNeeded, repeat the call with the answer.
func (a *Arena) Join(player store.Player, code, answer string) error {
	return a.publish(func(tx *store.Tx) error {
		c := tx.Contest(code)
		if c == nil {
			return noSuchContest(code)
		}
		if seat := tx.Seat(code, player.ID); seat != nil {
			if seat.Status == game.Kicked {
				return protocol.ErrKicked
			}
			if answer != "" {
				tx.SetAnswer(code, player.ID, answer)
			}
			setSeatStatus(tx, c, seat, game.Seated)
			tx.SetJoined(player.ID, code)
			return nil
		}
		switch {
		case c.Finished:
			return protocol.ErrFinishedToJoin.With(code)
		case c.Locked:
			return protocol.ErrLocked
		case player.Bot && !c.Bots:
			return protocol.ErrNoBots
		case c.Question != "" && answer == "":
			return protocol.ErrAnswerNeeded
		case !tx.KeepPlayer(player.ID):
			return protocol.ErrPlayerDeleted
		}
		alias := identity.NewAlias(func(alias string) bool { return tx.AliasTaken(code, alias) })
		tx.AddSeat(code, player.ID, alias, answer)
		tx.SaveAwaited(code, player.ID, c.Awaited(&game.Seat{}))
		keepNameApart(tx, code, player)
		tx.SetJoined(player.ID, code)
		return nil
	})
}

// Leave gives up a seat. Its games are kept, in case the player comes back.
func (a *Arena) Leave(player int64, code string) error {
	return a.publish(func(tx *store.Tx) error {
		if seat := tx.Seat(code, player); seat != nil && seat.Status == game.Seated {
			setSeatStatus(tx, tx.Contest(code), seat, game.Left)
		}
		tx.SetJoined(player, "")
		return nil
	})
}

// setSeatStatus first notes which closed rounds waited for the seat, so that their figures stay final.
func setSeatStatus(tx *store.Tx, c *game.Contest, seat *game.Seat, status game.SeatStatus) {
	if c != nil && seat.Status != status {
		tx.SaveAwaited(c.Code, seat.Player, c.Awaited(seat))
		tx.SetSeatStatus(c.Code, seat.Player, status)
	}
}

// nameSet holds names by their comparison keys.
type nameSet map[string]bool

func (set nameSet) has(name string) bool { return set[identity.NameKey(name)] }

func namesOfOthers(names map[int64]string, player int64) nameSet {
	set := nameSet{}
	for other, name := range names {
		if other != player {
			set[identity.NameKey(name)] = true
		}
	}
	return set
}

// keepNameApart numbers a seat that has just taken its player's own name, if the host
// has given that name to another seat.
func keepNameApart(tx *store.Tx, code string, player Player) {
	if !namesOfOthers(tx.GivenSeatNames(code), player.ID).has(player.Name) {
		return
	}
	taken, name := namesOfOthers(tx.SeatNames(code), player.ID), player.Name
	for n := 2; taken.has(name); n++ {
		name = player.Name + " " + strconv.Itoa(n)
	}
	tx.RenameSeat(code, player.ID, name)
}
