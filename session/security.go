package session

import (
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// checkSecure refuses a player whose code opens too much to cross this connection: a teacher's opens rosters
// and marks, a moderator's every account, and a card its student's name and class.
func (s *session) checkSecure(profile arena.Profile) error {
	switch {
	case profile.Moderator || profile.Teaches != "":
		return s.peer.Insecure.Refuse(protocol.ErrTeacherNotSecure)
	case profile.Class != "":
		return s.peer.Insecure.Refuse(protocol.ErrCardNotSecure)
	}
	return nil
}

// checkSecureName is checkSecure for whoever has a name.
func (s *session) checkSecureName(name string) error {
	if s.peer.Insecure == nil {
		return nil
	}
	owner, _ := s.Arena.Named(name) // after a fault, become still checks
	return s.checkSecure(owner)
}

// takesCards reports whether a card may sign in on this connection.
func (s *session) takesCards() bool { return s.peer.Insecure == nil || s.peer.Insecure.Cards }
