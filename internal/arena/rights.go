package arena

import (
	"highlow/game"
	"highlow/internal/protocol"
)

// Right is what a command demands of the player who gives it.
type Right int

// The rights.
const (
	Anyone Right = iota
	// SignedIn is any player.
	SignedIn
	// HostOfContest is the host of the contest that the command acts on.
	HostOfContest
)

// May is the one permission rule. The dispatcher asks it before a command runs, and
// a write asks again in its transaction. The contest is nil if there is none at hand.
func May(player Player, right Right, c *game.Contest) error {
	switch {
	case right == Anyone:
	case player.ID == 0:
		return protocol.ErrNameNeeded
	case right == HostOfContest && c == nil:
		return protocol.ErrNotHosting
	case right == HostOfContest && c.Host != player.ID:
		return protocol.ErrNotTheHost.With(c.Code)
	}
	return nil
}
