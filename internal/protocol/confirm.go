package protocol

// TypeConfirm is a question that wants yes or no.
const TypeConfirm Type = "confirm"

// Questions, which say what a command is about to lose or give away.
const (
	NoteAskOwnCode       Note = "confirm/own-code"
	NoteAskDeleteContest Note = "confirm/delete-contest"
	NoteAskEndRound      Note = "confirm/end-round"
	NoteAskReseat        Note = "confirm/reseat"
	NoteAskKick          Note = "confirm/kick"
	NoteAskKickNamed     Note = "confirm/kick-named"
	NoteAskKickLast      Note = "confirm/kick-last"
	NoteAskCard          Note = "confirm/card"
	NoteAskCards         Note = "confirm/cards"
	NoteAskUnassign      Note = "confirm/unassign"
	NoteAskPlayerCode    Note = "confirm/player-code"
	NoteAskDeletePlayer  Note = "confirm/delete-player"
	NoteAskDeleteTeacher Note = "confirm/delete-teacher"
	NoteAskTeacher       Note = "confirm/teacher"
	NoteAskModerator     Note = "confirm/moderator"
	NoteAskCodeAsName    Note = "confirm/code-as-name"
	NoteAskCommandAsName Note = "confirm/command-as-name"
	NoteAskUnsweep       Note = "confirm/unsweep"
)

// ErrNotAgreed ends a command whose question got no yes, where that sets an exit status.
const ErrNotAgreed Reason = "unanswered/not-agreed"

// ErrHoldsCode refuses a text that others would read, and that has a player code in it.
const ErrHoldsCode Reason = "holds-code"

// ErrMoreToLose refuses a yes to a question that no longer tells the whole loss.
const ErrMoreToLose Reason = "stale/more-to-lose"
