package session

import (
	"errors"
	"sync/atomic"

	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/roster"
)

// MaxLine is the longest line, in bytes.
const MaxLine = 1024

// MaxRawLine is the longest line after Output.Raw.
const MaxRawLine = roster.MaxLine

// Conn is a connection as the dialogue sees it, whatever carries it. One
// goroutine calls all its methods.
type Conn interface {
	// Read waits for a line. It returns one of the errors below, after which
	// reading may go on, io.EOF when the other side has stopped sending, or any
	// other error when it is over.
	Read(woken <-chan struct{}) (string, error)
	Write(Output) error
	// MayBeGone reports whether a hang-up would go unnoticed, because the input
	// has ended or is backed up.
	MayBeGone() bool
	Screen() Screen
}

// The reasons why Read may return without a line.
var (
	// ErrWoken says that woken received, or that the screen changed size.
	ErrWoken = errors.New("woken")
	// ErrKey says that input has arrived while Output.AnyKey was set. It is still
	// there for the next Read.
	ErrKey = errors.New("key pressed")
	// ErrLineTooLong stands for a line that was dropped.
	ErrLineTooLong = errors.New("line too long")
)

// Screen is what the other side can show.
type Screen struct {
	// Width and Height are 0 unless it is a terminal that can be redrawn.
	Width, Height int
	Color         bool
	// Plain is set for a screen that wants no art, bars or redrawing.
	Plain bool
	// Echoes is set where the other side shows and edits a line by itself.
	Echoes bool
}

// Output is one step of the dialogue. Lines end in "\n".
type Output struct {
	// Aside comes before Text, and is not part of a command's result.
	Aside string
	Text  string
	// Prompt stays in front of what the player types.
	Prompt string
	// Mask, if set, gives the offset from which a typed line is secret, or its length.
	Mask func(line string) int
	// Secret says that the next line is most likely a code. A client that echoes by itself is asked to conceal it.
	Secret bool
	// Private keeps the next line out of the history.
	Private bool
	// Frame makes Text the whole screen, until output that is not a frame.
	Frame bool
	// Wipe first clears the screen, and what a frame would give back when it ends.
	Wipe bool
	// Dismiss makes Ctrl-C enter the line "q", where it would end the input.
	Dismiss bool
	// AnyKey makes the next Read return ErrKey instead of reading.
	AnyKey bool
	// DropDigits discards a half-typed number.
	DropDigits bool
	// Raw asks for lines as they are pasted, of up to MaxRawLine bytes and with their tabs.
	Raw bool
}

// Peer is what the transport knows about the other side.
type Peer struct {
	// User only suggests a name.
	User string
	// Key is the fingerprint of an SSH key that has been proven, or empty.
	Key string
	// Command, if set, is run in place of the greeting, and the session ends with it.
	Command string
	Invite  Invite
	// Insecure is set for a connection that others could read.
	Insecure *protocol.Insecure
	// Language, if set, is a tag that takes the place of the Service's language. It is not kept with a player.
	Language string
	// Quota is shared by the sessions of one connection. It must be set.
	Quota *Quota
	// OnPresence, if set, is told when the session's Presence changes.
	OnPresence func(Presence)
}

// Invite says how others can reach this server.
type Invite = describe.Invite

// Presence says how much a session matters when the server is full.
type Presence int

// From the least to the most.
const (
	Nameless Presence = iota
	Watching
	Named
)

const (
	maxNewPlayers = 20
	maxWrongCodes = 5
)

// Quota counts what one connection may do only so often.
type Quota struct{ players, contests, wrongCodes atomic.Int32 }

// Spent reports whether the connection has tried too many wrong codes, and
// should be closed.
func (q *Quota) Spent() bool { return q.wrongCodes.Load() >= maxWrongCodes }
