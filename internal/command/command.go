// Package command turns a call into a reply. A command is declared once, as data, and its
// parsing, usage, completion, permission and confirmation all follow from that.
//
// The commands themselves are in the packages below this one, a package for each audience.
// None of them can see package session: what they want of the dialogue is in their Result.
package command

import (
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// Command declares a command. It has either Run or AsksFirst.
type Command struct {
	// Name has one word or two. Its help is in the catalogue, under this name.
	Name    string
	Aliases []string
	Params  []Param
	Right   arena.Right

	Run func(*Call) (Result, error)
	// AsksFirst is for a command that erases, gives power or is hard to undo. It changes nothing
	// itself, so that the player can be asked. Such a command takes --yes.
	AsksFirst func(*Call) (Plan, error)

	// AcceptsClass lets a class stand in for the contest that Right asks for.
	AcceptsClass bool
	// ReadsList is set if the command's Result asks for a list.
	ReadsList bool
	// TakesPlayerCode has what follows a name masked while it is typed.
	TakesPlayerCode bool
	// ForPrograms switches the connection to JSON first, so that even a refusal is an object.
	ForPrograms bool
}

// Group is commands that help lists together.
type Group struct {
	Name     string
	Topic    protocol.Topic
	Commands []Command
}

// Result is a reply, and what the command wants of the dialogue.
type Result struct {
	Reply protocol.Reply

	// Confirm makes Reply a question, and is called if the answer is yes. Call.Ask sets it.
	Confirm func() (Result, error)
	// Choose makes Reply a question for a caller in TextMode, and gets the line that answers it.
	// If it refuses with protocol.ErrWhichChoice or ErrWhichRow, it gets the next line too. Beside Confirm, it gets
	// each line that is neither yes nor no.
	Choose func(line string) (Result, error)
	// List gets the lines that the player pastes next. Reply says what to paste.
	List List
	// Play starts or resumes a game for this homework, in place of Reply.
	Play *game.Homework

	// SelectClass is the code of the class that later commands act on.
	SelectClass string
	// SelectContest is the contest that later commands act on, as Reply shows it. Only what
	// happens after that is news.
	SelectContest *arena.Snapshot
	// GoHome leaves a solo game, or a question, for the menu.
	GoHome bool
	// ReloadPlayer says that the player's profile has changed.
	ReloadPlayer bool
	// CodeHash is set if the player has replaced their code. This connection stays signed in.
	CodeHash string
}

// Say is the Result of a command that wants nothing of the dialogue.
func Say(reply protocol.Reply) Result { return Result{Reply: reply} }

// List takes a pasted text, line by line.
type List interface {
	// Add is not called again once it has refused a line.
	Add(line string) error
	End() (Result, error)
}

// Usage shows what may follow the command's name, such as "LEVEL [TIME]".
func (c *Command) Usage() string {
	var shown []string
	for _, param := range c.Params {
		if !param.unlisted {
			shown = append(shown, param.usage())
		}
	}
	return strings.Join(shown, " ")
}

// Word is the first word of the command's name.
func (c *Command) Word() string {
	word, _, _ := strings.Cut(c.Name, " ")
	return word
}
