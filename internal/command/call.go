package command

import (
	"context"
	"log/slog"
	"sync/atomic"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/catalog"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

// Caller is what a command may know of the connection that gave it.
type Caller struct {
	// Player has the ID 0 until somebody signs in.
	Player arena.Profile
	Invite describe.Invite
	// Insecure is set for a connection that others could read.
	Insecure *protocol.Insecure
	// Key is the fingerprint of a proven SSH key, or empty.
	Key string
	// Language is understood beside English.
	Language *catalog.Language

	// Seated is the contest that the player is in, and Hosting the one that they have selected. Either may be nil.
	Seated, Hosting *arena.Snapshot
	// Loading is set while a fault of the database keeps those two from being known.
	Loading bool
	// SelectedClass is a code, or empty. ClassIsNewest says that no contest has been selected since.
	SelectedClass string
	ClassIsNewest bool
	// LastLevel has no name until a game has been played.
	LastLevel game.Level

	// TextMode is set unless the connection speaks JSON.
	TextMode bool
	// AtTerminal is set for a conversation in text on a terminal, and so not for a pipe or a single command.
	AtTerminal bool
	// TakesFiles is set where the output goes to a program or a file, and not to a screen.
	TakesFiles bool
	// ContestsMade is shared by the sessions of one connection.
	ContestsMade *atomic.Int32
}

// Call is one use of a command.
type Call struct {
	*Command
	Args
	Caller
	// Context ends with the session.
	Context context.Context
	Arena   *arena.Arena
	Table   *Table
	Log     *slog.Logger

	// Request is empty for a call that was typed.
	Request protocol.Request

	// Contest or Class is what the command acts on, if its Right needs one. The right has been checked.
	Contest *arena.Snapshot
	Class   *game.Class

	// Dialogue is for the commands that package session declares itself. No other can name its type.
	Dialogue any
}

// Execute parses the call, checks its right and carries it out. Every command runs through here.
func (c *Call) Execute() (Result, error) {
	badArgs := c.parse()
	if err := c.Authorize(c.Right); err != nil {
		return Result{}, err
	}
	if badArgs != nil {
		return Result{}, badArgs
	}
	if err := c.checkRequired(); err != nil {
		return Result{}, err
	}
	if c.AsksFirst == nil {
		return c.Run(c)
	}
	plan, err := c.AsksFirst(c)
	if err != nil {
		return Result{}, err
	}
	return c.Ask(plan)
}

// Requested reports whether the call came as a request, each of whose arguments is one whole value.
func (c *Call) Requested() bool { return c.Request.Do != "" }

// ReadOnly reports whether a request only views a contest or a class, as a page does when it refreshes.
// That does not make it the player's selection on their other connections.
func (c *Call) ReadOnly() bool { return c.Requested() && len(c.Typed) == 0 }

// Viewer describes things as the caller may see them.
func (c *Call) Viewer() describe.Viewer {
	return describe.Viewer{Arena: c.Arena, Player: c.Player.Player, Invite: c.Invite, Seated: c.Seated}
}

// Host acts on the call's Contest.
func (c *Call) Host() arena.Host {
	return c.Arena.Host(c.Player.Player, c.Contest.Code, c.Request.Round).WithContext(c.Context)
}

// Teacher acts on the call's Class.
func (c *Call) Teacher() arena.Teacher {
	return c.Arena.Teach(c.Player.Player, c.Class.Code).WithContext(c.Context)
}

// Moderator gives the moderator's tools.
func (c *Call) Moderator() arena.Moderation { return c.Arena.Moderate(c.Player.Player) }
