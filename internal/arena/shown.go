package arena

import (
	"highlow/internal/protocol"
	"highlow/internal/store"
)

// Shown is what a question showed, and so all that its yes covers. The write compares it with what it finds.
type Shown struct {
	// Player is whom a name stood for.
	Player int64
	// Players counts a contest's seats, a class's students, or those who have a mark for homework.
	Players         int
	Rounds, Classes int
}

// covers refuses a write that would act on more than was shown, or on somebody else. A nil Shown covers anything.
func (s *Shown) covers(now Shown) error {
	switch {
	case s == nil:
		return nil
	case now.Player != s.Player:
		return protocol.ErrStale
	case now.Players > s.Players, now.Rounds > s.Rounds, now.Classes > s.Classes:
		return protocol.ErrMoreToLose
	}
	return nil
}

// Within makes Delete refuse to erase more than was shown.
func (h Host) Within(shown Shown) Host {
	h.shown = &shown
	return h
}

// Within makes Delete, Unassign and SetTeacher refuse to go beyond what was shown.
func (t Teacher) Within(shown Shown) Teacher {
	t.shown = &shown
	return t
}

// Within makes a change to a player refuse to go beyond what was shown.
func (m Moderation) Within(shown Shown) Moderation {
	m.shown = &shown
	return m
}

// ClassesOf lists the classes that a player teaches.
func (m Moderation) ClassesOf(player Player) ([]Listing, error) {
	return moderatorRead(m, func(tx *store.Tx) ([]Listing, error) { return tx.ClassesOf(player.ID), nil })
}
