package protocol

// Refusals about moderating, and of what the operator has ruled out.
const (
	ErrNotModerator   Reason = "not-moderator"
	ErrModeratorsHost Reason = "not-moderator/hosts"
	ErrIsModerator    Reason = "is-moderator"
	ErrIsNoModerator  Reason = "usage/no-moderator"
	ErrNobodyCalled   Reason = "no-such-player/called"
	ErrNewNameTaken   Reason = "name-taken/rename"
	ErrSweepTooLong   Reason = "bad-time/sweep"
	ErrNoSweep        Reason = "nothing-to-undo/sweep"
	ErrCardsOnly      Reason = "cards-only"
)

// The limits on what one player can cost the others.
const (
	ErrHostsTooMany Reason = "limit/hosted"
	ErrContestFull  Reason = "limit/seats"
	ByeDisplaced    Reason = "displaced"
)
