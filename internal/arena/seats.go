package arena

import (
	"strconv"

	"highlow/game"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// maxSeats is how many players a contest holds. A kicked seat makes room for another, up to maxSeatsGiven.
const (
	maxSeats      = 10_000
	maxSeatsGiven = 3 * maxSeats
)

func noSuchContest(code string) error {
	// It could be a player code, which must not be shown.
	if len(code) > identity.ContestCodeLength+2 && !identity.IsClassCode(code) {
		return noSuchCode(protocol.ErrNotAContestCode.With(), code)
	}
	return noSuchCode(protocol.ErrNoSuchContest.With("code", code), code)
}

func noSuchCode(refusal *protocol.Refusal, code string) error {
	refusal.Slip = !identity.IsContestCode(code) && !identity.IsClassCode(code)
	return refusal
}

// Join seats a player, or gives them back the seat that they had. An answer
// replaces an earlier one. After ErrAnswerNeeded, repeat the call with the answer.
func (a *Arena) Join(player store.Player, code, answer string) error {
	return a.publishArrival(player.ID, func(tx *store.Tx) error {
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
			moveTo(tx, player, code)
			return nil
		}
		player, found := tx.Player(player.ID)
		limit, full := seatLimit(tx, code)
		switch {
		case !found:
			return protocol.ErrPlayerDeleted
		case c.Class != "" && player.Class != c.Class:
			return protocol.ErrNotInThisClass
		case c.Finished:
			return protocol.ErrFinishedToJoin.With("code", code)
		case c.Locked:
			return protocol.ErrLocked
		case player.Bot && !c.Bots:
			return protocol.ErrNoBots
		case full:
			return protocol.ErrContestFull.With("max", maxSeats)
		case c.Question != "" && answer == "":
			return protocol.ErrAnswerNeeded
		}
		// Another arrival may take the alias, or the last seat, a moment sooner.
		for !tx.AddSeat(code, player.ID, seatAlias(tx, c, player), answer, limit) {
			limit, full = seatLimit(tx, code)
			if full || tx.Failed() {
				return protocol.ErrContestFull.With("max", maxSeats)
			}
		}
		tx.KeepPlayer(player.ID)
		tx.SaveAwaited(c, &game.Seat{Player: player.ID})
		keepNameApart(tx, c, player)
		moveTo(tx, player, code)
		return nil
	})
}

// moveTo puts a player in a contest. A race that they were running goes on without them.
func moveTo(tx *store.Tx, player Player, code string) {
	if player.Joined != "" && player.Joined != code {
		race, seat := tx.Contest(player.Joined), tx.Seat(player.Joined, player.ID)
		if race != nil && race.IsRace() && race.LastRound().Open && seat != nil && seat.Racing() {
			tx.SetSeatStatus(race, game.Left, seat)
		}
	}
	tx.SetJoined(player.ID, code)
}

// seatLimit is how many seats a contest may give out before its kicked ones are counted again.
func seatLimit(tx *store.Tx, code string) (limit int, full bool) {
	given := tx.SeatsGiven(code)
	if given < maxSeats {
		return maxSeats, false
	}
	limit = min(maxSeats+tx.SeatsKicked(code), maxSeatsGiven)
	return limit, given >= limit
}

// seatAlias is, for a student, the one that they have on the class's boards.
func seatAlias(tx *store.Tx, c *game.Contest, player Player) string {
	taken := func(alias string) bool { return tx.AliasTaken(c.Code, alias) }
	if c.Class != "" && !taken(player.PublicName()) {
		return player.PublicName()
	}
	return identity.NewAlias(taken)
}

// nameIn is the name that a player would have in a contest.
func nameIn(c *game.Contest, player Player) string {
	switch {
	case c.Class == "" || c.Class != player.Class:
		return player.Name
	case player.Bot:
		return player.RosterName + store.BotSuffix
	}
	return player.RosterName
}

// IsRosterName reports whether a name is the one that a player has from the roster of the contest's class.
func IsRosterName(c *game.Contest, player Player, name string) bool {
	return c.Class != "" && c.Class == player.Class && name == nameIn(c, player)
}

// Leave gives up a seat. Its games are kept, in case the player comes back.
func (a *Arena) Leave(player int64, code string) error {
	return a.publishArrival(player, func(tx *store.Tx) error {
		// A student who was marked absent is then no longer invited.
		if seat := tx.Seat(code, player); seat != nil && seat.Status != game.Kicked {
			tx.SetSeatStatus(tx.Contest(code), game.Left, seat)
		}
		tx.SetJoined(player, "")
		return nil
	})
}

func setSeatStatus(tx *store.Tx, c *game.Contest, seat *game.Seat, status game.SeatStatus) {
	if c != nil && seat.Status != status {
		tx.SetSeatStatus(c, status, seat)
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
// has given that name to another seat. A roster's names stay as they are.
func keepNameApart(tx *store.Tx, c *game.Contest, player Player) {
	if c.Class != "" || !namesOfOthers(tx.GivenSeatNames(c.Code), player.ID).has(player.Name) {
		return
	}
	stem := player.Name
	if player.Flagged { // a seat's own name is shown in public
		stem = player.PublicName()
	}
	taken, name := namesOfOthers(tx.SeatNames(c.Code), player.ID), stem
	for n := 2; taken.has(name); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	tx.RenameSeat(c.Code, player.ID, name)
}
