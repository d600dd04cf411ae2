package protocol

import "highlow/game"

// Notes about signing in, and about the connection.
const (
	NoteTagline      Note = "ok/tagline"
	NoteRecognized   Note = "ok/recognized"
	NoteGiveCode     Note = "ok/give-code"
	NoteCodeShows    Note = "ok/code-shows"
	NoteJSON         Note = "ok/json"
	NotePlainOn      Note = "ok/plain-on"
	NotePlainOff     Note = "ok/plain-off"
	NoteKeyKept      Note = "ok/key-kept"
	NoteKeyForgotten Note = "ok/key-forgotten"
	NoteKeyUnknown   Note = "ok/key-unknown"
	NoteKeyStands    Note = "ok/key-stands"
	NoteSignedOut    Note = "signed-out/asked"
	NoteDeleted      Note = "signed-out/deleted"
	NoteCodeReplaced Note = "signed-out/code-replaced"
)

// Welcome answers signing in.
type Welcome struct {
	Name string `json:"name"`
	// Code is set for a new player.
	Code string `json:"code,omitempty"`
	// Joined and Hosting are the codes of contests that the player is back in.
	Joined  string `json:"joined,omitempty"`
	Hosting string `json:"hosting,omitempty"`
	Menu
}

// NewCode answers newcode.
type NewCode struct {
	Code string `json:"code"`
}

// Renamed is news of the player's new name.
type Renamed struct {
	Name string `json:"name"`
}

// Menu lists the games.
type Menu struct {
	Choices []Choice `json:"choices"`
}

// Choice is a line of the menu. One that is no level has no range and no par.
type Choice struct {
	Name string `json:"name"`
	// Summary is worded.
	Summary string      `json:"summary"`
	Par     int         `json:"par,omitempty"`
	Command string      `json:"command"`
	Range   *game.Range `json:"range,omitempty"`
	Digits  int         `json:"digits,omitempty"`
	// Unfinished counts the guesses of the player's open game, against a random number and the adversary.
	Unfinished          int `json:"unfinished,omitempty"`
	UnfinishedAdversary int `json:"unfinished_adversary,omitempty"`
}

// Topic is what follows help to get a list of commands. The players' list has none.
type Topic string

// The topics.
const (
	TopicPlayers Topic = ""
	TopicHost    Topic = "host"
	TopicBots    Topic = "bots"
)

// Help lists a topic's commands, or explains one.
type Help struct {
	Topic   Topic       `json:"topic"`
	Groups  []HelpGroup `json:"groups,omitempty"`
	Command *HelpEntry  `json:"command,omitempty"`
	// Echoes is set for a client that edits lines by itself.
	Echoes bool `json:"-"`
}

// HelpGroup is commands that belong together.
type HelpGroup struct {
	Name string `json:"name"`
	// Title is worded.
	Title    string      `json:"title"`
	Commands []HelpEntry `json:"commands"`
}

// HelpEntry is one command.
type HelpEntry struct {
	Name    string `json:"name"`
	Options string `json:"options"`
	// About and Example are worded.
	About   string `json:"about"`
	Example string `json:"example"`
}

func (Welcome) Type() Type { return "welcome" }
func (NewCode) Type() Type { return "code" }
func (Renamed) Type() Type { return "renamed" }
func (Menu) Type() Type    { return "menu" }
func (Help) Type() Type    { return "help" }
