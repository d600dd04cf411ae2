package arena

import (
	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// Policy is what the operator allows. Its zero value allows the most.
type Policy struct {
	// ModeratorsHost lets nobody else make contests and classes.
	ModeratorsHost bool
	// CardsOnly lets nobody take a new name.
	CardsOnly bool
}

// Policy is the one that the arena was opened with.
func (a *Arena) Policy() Policy { return a.policy }

// Right is what a command demands of the player who gives it.
type Right int

// The rights. All but Anyone need a player.
const (
	Anyone Right = iota
	SignedIn
	Moderator
	// Student is a card holder.
	Student
	// ContestMaker and ClassMaker follow the Policy.
	ContestMaker
	ClassMaker
	// HostOfContest is, for a class's contest, any of its teachers.
	HostOfContest
	TeacherOfClass
	// DeleterOfContest is its host, and DeleterOfClass its maker. A moderator is both.
	DeleterOfContest
	DeleterOfClass
)

// Target is what a command acts on. What is not at hand is nil.
type Target struct {
	Contest *game.Contest
	Class   *game.Class
}

// May is the one permission rule. The dispatcher asks it before a command runs, and
// a write asks again in its transaction.
func (a *Arena) May(player Player, right Right, on Target) error {
	return a.policy.may(player, right, on)
}

func (p Policy) may(player Player, right Right, on Target) error {
	onContest := right == HostOfContest || right == DeleterOfContest
	onClass := right == TeacherOfClass || right == DeleterOfClass
	switch {
	case right == Anyone:
	case player.ID == 0:
		return protocol.ErrNameNeeded
	case right == Moderator && !player.Moderator:
		return protocol.ErrNotModerator
	case right == Student && player.Class == "":
		return protocol.ErrNotAStudent
	case (right == ContestMaker || right == ClassMaker) && p.ModeratorsHost && !player.Moderator:
		return protocol.ErrModeratorsHost
	case right == ClassMaker && player.Class != "":
		return protocol.ErrStudentTeaches
	case (right == DeleterOfContest || right == DeleterOfClass) && player.Moderator:
	case onContest && on.Contest == nil:
		return protocol.ErrNotHosting
	case onContest && !on.Contest.HostedBy(player.ID):
		return protocol.ErrNotTheHost.With("code", on.Contest.Code)
	case onClass && on.Class == nil:
		return protocol.ErrNotTeaching
	case onClass && !on.Class.TaughtBy(player.ID):
		return protocol.ErrNotTheTeacher
	case right == DeleterOfClass && on.Class.Maker != player.ID:
		return protocol.ErrNotTheMaker
	}
	return nil
}

// check asks the rule about a player as they are stored now.
func (p Policy) check(tx *store.Tx, player int64, right Right, on Target) error {
	stored, found := tx.Player(player)
	if !found {
		return protocol.ErrPlayerDeleted
	}
	return p.may(stored, right, on)
}
