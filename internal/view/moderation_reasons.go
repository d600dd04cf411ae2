package view

import p "highlow/internal/protocol"

func init() {
	wordReasons(map[p.Reason]string{
		p.ErrNotModerator:   "Only a moderator can do that.",
		p.ErrModeratorsHost: "On this server, only moderators can make contests and classes.",
		p.ErrIsModerator:    "%s is a moderator too. Only the server's operator can do that to them.",
		p.ErrIsNoModerator:  "%s is not a moderator.",
		p.ErrNobodyCalled:   "No player is called %s.",
		p.ErrNewNameTaken:   "The name %s is taken.",
		p.ErrSweepTooLong:   "A sweep can reach back %d days at most.",
		p.ErrNoSweep:        "There is no sweep to undo.",
		p.ErrCardsOnly:      "This server takes no new names. Sign in with the code on your card, or ask your teacher for one.",

		p.ErrHostsTooMany: "One player can have %d contests at most." + tip + "Type contest delete and the code of an old one.",
		p.ErrContestFull:  "That contest is full: it has %d seats. Ask the host to make room.",
		p.ByeDisplaced:    "You have too many connections open, so this one, the oldest, is closed. Your games are saved.",
	})
}
