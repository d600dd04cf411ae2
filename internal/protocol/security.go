package protocol

import (
	"cmp"
	"slices"
	"strings"
)

// Refusals of a connection that others could read.
const (
	ErrTeacherNotSecure Reason = "not-secure/teacher"
	ErrCardNotSecure    Reason = "not-secure/card"
	ErrClassNotSecure   Reason = "not-secure/class"
)

const (
	// NoteNotEncrypted greets a connection on which no card may sign in, before one is typed.
	NoteNotEncrypted Note = "ok/not-encrypted"
	// NoteNotSecure signs out a player who has become a teacher or a moderator on an insecure connection.
	NoteNotSecure Note = "signed-out/not-secure"
)

// Insecure describes a connection that is not encrypted and does not come from this machine. A secure one has none.
type Insecure struct {
	// Cards is set on a school's network, where a card may sign in all the same.
	Cards bool `json:"cards"`
	// URL and SSH are the secure ways in. One that is switched off is empty.
	URL string `json:"url,omitempty"`
	SSH string `json:"ssh,omitempty"`
	// Warning is set if a browser will warn about the certificate at URL, which is the server's own.
	Warning bool `json:"warning,omitempty"`
}

// Ways lists the secure ways in, one to a line.
func (i *Insecure) Ways() string {
	ways := slices.DeleteFunc([]string{i.URL, i.SSH}, func(way string) bool { return way == "" })
	return cmp.Or(strings.Join(ways, "\n"), "highlow play")
}

// Refuse declines something on this connection, and says where to go. On a secure one it is nil.
func (i *Insecure) Refuse(reason Reason) error {
	if i == nil || reason == ErrCardNotSecure && i.Cards {
		return nil
	}
	return reason.With("ways", i.Ways())
}
