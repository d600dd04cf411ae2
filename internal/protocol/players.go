package protocol

import "highlow/game"

// Notes about signing in, and about the connection.
const (
	NoteTagline      Note = "ok/tagline"
	NoteRecognized   Note = "ok/recognized"
	NoteGiveCode     Note = "ok/give-code"
	NoteOtherKey     Note = "ok/other-key"
	NoteCardsOnly    Note = "ok/cards-only"
	NoteCancelled    Note = "ok/cancelled"
	NotePlainOn      Note = "ok/plain-on"
	NotePlainOff     Note = "ok/plain-off"
	NoteKeyKept      Note = "ok/key-kept"
	NoteKeyForgotten Note = "ok/key-forgotten"
	NoteKeyUnknown   Note = "ok/key-unknown"
	NoteKeyStands    Note = "ok/key-stands"
	NoteLanguages    Note = "ok/languages"
	NoteLanguage     Note = "ok/language"
	NoteSignedOut    Note = "signed-out/asked"
	NoteDeleted      Note = "signed-out/deleted"
	NoteCodeReplaced Note = "signed-out/code-replaced"
)

// Ready answers json.
type Ready struct {
	// CardsOnly is set where nobody can take a new name.
	CardsOnly bool `json:"cards_only,omitempty"`
	// Insecure is set on a connection that others could read.
	Insecure *Insecure `json:"insecure,omitempty"`
}

// Welcome answers signing in.
type Welcome struct {
	Name string `json:"name"`
	// Code is set for a new player.
	Code string `json:"code,omitempty"`
	// Joined and Hosting are the codes of contests that the player is back in.
	Joined  string `json:"joined,omitempty"`
	Hosting string `json:"hosting,omitempty"`
	// Class is that of a card holder, who is Alias outside it.
	Class *ClassName `json:"class,omitempty"`
	Alias string     `json:"alias,omitempty"`
	Bot   bool       `json:"-"`
	// Teaches is the code of the class that a teacher last selected.
	Teaches   string `json:"teaches,omitempty"`
	Moderator bool   `json:"moderator,omitempty"`
	// Language is the tag of the one that the player has chosen, if any.
	Language string `json:"language,omitempty"`
	// MayHost is whether the player may make contests.
	MayHost bool `json:"may_host"`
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
	// Homework counts what a student has yet to solve.
	Homework int `json:"homework,omitempty"`
	// Waiting has those who wait for a race that the player could join.
	Waiting []Waiting `json:"waiting,omitempty"`
}

// Choice is a line of the menu. One that is no level has no range and no par.
type Choice struct {
	Name string `json:"name"`
	// Summary is rendered.
	Summary string      `json:"summary"`
	Par     int         `json:"par,omitempty"`
	Command string      `json:"command"`
	Range   *game.Range `json:"range,omitempty"`
	game.Rule
	Digits int          `json:"digits,omitempty"`
	Daily  *DailyChoice `json:"daily,omitempty"`
	// Unfinished counts the guesses of the player's open game, and of their open ranked game.
	Unfinished          int `json:"unfinished,omitempty"`
	UnfinishedAdversary int `json:"unfinished_adversary,omitempty"`
}

// Topic is what follows help to get a list of commands. The players' list has none.
type Topic string

// The topics.
const (
	TopicPlayers Topic = ""
	TopicHost    Topic = "host"
	TopicClass   Topic = "class"
	TopicMod     Topic = "mod"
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
	// Title is rendered.
	Title    string      `json:"title"`
	Commands []HelpEntry `json:"commands"`
}

// HelpEntry is one command.
type HelpEntry struct {
	Name    string `json:"name"`
	Options string `json:"options"`
	// About and Example are rendered.
	About   string `json:"about"`
	Example string `json:"example"`
}

func (Ready) Type() Type   { return TypeOK }
func (Welcome) Type() Type { return "welcome" }
func (NewCode) Type() Type { return "code" }
func (Renamed) Type() Type { return "renamed" }
func (Menu) Type() Type    { return "menu" }
func (Help) Type() Type    { return "help" }
