package protocol

import "time"

// Notes for a moderator. Those of the type confirm come with PromptConfirm.
const (
	NoteHidden        Note = "ok/hidden"
	NoteShown         Note = "ok/shown"
	NotePlayerRenamed Note = "ok/player-renamed"
	NoteStillHidden   Note = "ok/still-hidden"
	NotePlayerDeleted Note = "ok/player-deleted"
	NoteAskReset      Note = "confirm/reset"
	NoteReset         Note = "ok/reset"
	NoteAskSweep      Note = "confirm/sweep"
	NoteSwept         Note = "ok/swept"
	NoteNoneToSweep   Note = "ok/none-to-sweep"
	NoteUnswept       Note = "ok/unswept"
)

// IssuedCode is another player's new code.
type IssuedCode struct {
	Name string `json:"name"`
	Code string `json:"code"`
}

// Names lists the newest names, the flagged ones first.
type Names struct {
	Rows []NameRow `json:"rows"`
	// More counts those that are left out.
	More int `json:"more,omitempty"`
}

// NameRow is one player.
type NameRow struct {
	Name      string `json:"name"`
	Flagged   bool   `json:"flagged"`
	Hidden    bool   `json:"hidden"`
	Bot       bool   `json:"bot"`
	Moderator bool   `json:"moderator"`
	// Alias stands in on public views for a name that is flagged or hidden.
	Alias  string    `json:"alias,omitempty"`
	MadeAt time.Time `json:"made_at"`
}

// Overview lists the newest contests and classes of the whole server.
type Overview struct {
	Rows []Listing `json:"rows"`
	// More counts those that are left out.
	More int `json:"more,omitempty"`
}

// Listing is a contest or a class, in a list.
type Listing struct {
	Code     string    `json:"code"`
	Title    string    `json:"title"`
	Host     string    `json:"host"`
	IsClass  bool      `json:"is_class"`
	Players  int       `json:"players"`
	Flagged  bool      `json:"flagged"`
	Finished bool      `json:"finished"`
	MadeAt   time.Time `json:"made_at"`
}

// Log is what moderators did, the newest first.
type Log struct {
	Rows []LogRow `json:"rows"`
}

// LogRow is one action. A name is empty once its player is deleted.
type LogRow struct {
	By string `json:"by"`
	// Operator is set for the admin tool.
	Operator bool   `json:"operator"`
	Action   string `json:"action"`
	Name     string `json:"name,omitempty"`
	Detail   string `json:"detail,omitempty"`
	// FormerName is the name before a rename.
	FormerName string    `json:"former_name,omitempty"`
	At         time.Time `json:"at"`
}

func (IssuedCode) Type() Type { return "issued-code" }
func (Names) Type() Type      { return "names" }
func (Overview) Type() Type   { return "overview" }
func (Log) Type() Type        { return "log" }
