package arena

import "highlow/game"

// listing is what the standings show of a seat, besides its results.
type listing struct {
	number int
	name   string
}

// listingOf is the zero value for a player who is not in the standings.
func listingOf(c *game.Contest, player int64) listing {
	seat := c.Seat(player)
	if seat == nil || !seat.InStandings() {
		return listing{}
	}
	return listing{seat.Number, c.PublicName(seat)}
}

// altersStandings reports whether some seats' changes show on the other players' screens. Those have
// standings only after a round, when no result can change.
func (u *roomUpdate) altersStandings(previous *Snapshot) bool {
	if previous == nil || u.next == nil || len(u.next.Rounds) == 0 || u.next.LastRound().Open {
		return false
	}
	for player := range u.seats {
		if listingOf(previous.Contest, player) != listingOf(u.next.Contest, player) {
			return true
		}
	}
	return false
}
