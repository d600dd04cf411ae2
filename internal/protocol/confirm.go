package protocol

// What a command is about to lose. They come with PromptConfirm, or with an offer.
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
	NoteAskUnsweep       Note = "confirm/unsweep"
)

// ErrMoreToLose refuses a yes to a question that no longer tells the whole loss.
const ErrMoreToLose Reason = "stale/more-to-lose"
