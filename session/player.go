package session

import (
	"errors"
	"time"

	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// player is all that belongs to whoever is signed in, and goes when they do.
type player struct {
	// Profile has the ID 0 until somebody signs in.
	arena.Profile
	// stale is set while Profile, or a contest that it names, has yet to be read.
	stale bool
	// hints is nil until the player chooses.
	hints    *bool
	lastGame *arena.Play
	told     told
	// hostedRound is the open round whose end the host has yet to hear of.
	hostedRound int
	// unconfirmedCode is kept from a claim that hit a fault, and so may have got through.
	unconfirmedCode string
}

// become makes the session a player's, or nobody's, in the contests that they were in.
func (s *session) become(profile arena.Profile) {
	next := player{Profile: profile}
	if s.player.ID == 0 { // chosen a moment ago, by the same person
		next.hints = s.player.hints
	}
	s.player = next
	s.subscription.Identify(profile.ID)
	s.followContests()
}

// followContests listens to the contests that the profile names. After a fault it is
// tried again, soon and before the next line.
func (s *session) followContests() {
	p := &s.player
	var seatErr, hostErr error
	if p.Joined != "" && p.Joined != s.subscription.Code(arena.Seated) {
		seatErr = s.followSeat(p.Joined)
	}
	if p.Hosted != "" && s.subscription.Code(arena.Hosting) == "" {
		_, hostErr = s.followHosted(p.Hosted)
	}
	if p.stale = protocol.IsFault(seatErr) || protocol.IsFault(hostErr); p.stale {
		s.timing.retrySoon()
	}
}

// arrive says where a player who has just signed in stands, and takes them there.
func (s *session) arrive() (parts []protocol.Reply) {
	parts = s.hostingSummary()
	if s.player.Joined != "" && !s.player.stale {
		parts = append(parts, s.returnToSeat()...)
	}
	if invitation := s.waitingSeat(); invitation != nil {
		parts = append(parts, invitation)
	}
	if s.state == (atMenu{}) && !s.output.json {
		parts = append([]protocol.Reply{s.menu()}, parts...)
	}
	return parts
}

// waitingSeat tells of a running contest that keeps a seat for a player who is in none.
func (s *session) waitingSeat() protocol.Reply {
	if s.player.Awaited == "" {
		return nil
	}
	c, err := s.Arena.Contest(s.player.Awaited)
	if err != nil || !s.running(c) {
		return nil
	}
	return protocol.NoteSeatWaits.With(nameOf(c), c.Code).About(c.Code)
}

// refreshPlayer follows what another connection, a host or the operator did to the player.
func (s *session) refreshPlayer() {
	p := &s.player
	if p.stale = s.subscription.PlayerChanged() || p.stale; !p.stale || p.ID == 0 {
		return
	}
	before := p.Profile
	profile, err := s.Arena.Profile(p.ID)
	switch {
	case errors.Is(err, protocol.ErrNoSuchPlayer):
		s.tell(s.signOut(protocol.NoteDeleted))
	case err != nil:
		s.timing.retrySoon()
	case profile.CodeHash != before.CodeHash:
		s.tell(s.signOut(protocol.NoteCodeReplaced))
	default:
		p.Profile = profile
		s.followContests()
		if profile.Name != before.Name {
			s.tell(protocol.Renamed{Name: profile.Name})
		}
		if profile.Awaited != before.Awaited && before.Joined == "" {
			if invitation := s.waitingSeat(); invitation != nil {
				s.tell(invitation)
			}
		}
	}
}

func (s *session) signOut(why protocol.Note) protocol.Reply {
	s.become(arena.Profile{})
	s.goHome()
	s.output.dropDigits = true
	return why.With()
}

func (s *session) cmdLogout(call) (protocol.Reply, error) {
	signedOut := s.signOut(protocol.NoteSignedOut)
	if s.peer.Key != "" {
		if profile, err := s.Arena.Recognize(s.peer.Key); err == nil {
			return protocol.Then(signedOut, protocol.NoteKeyStands.With(profile.Name)), nil
		}
	}
	return signedOut, nil
}

// lessonLull is how long after its last round a contest still counts as a lesson under way.
const lessonLull = 3 * time.Hour

func (s *session) recent(c *arena.Snapshot) bool {
	last := c.CreatedAt
	if round := c.LastRound(); round.Number > 0 {
		last = round.Deadline
	}
	return s.Arena.Now().Sub(last) < lessonLull
}

func (s *session) running(c *arena.Snapshot) bool { return c != nil && !c.Finished && s.recent(c) }

func (s *session) inLesson() bool {
	return s.running(s.subscription.Contest(arena.Seated)) || s.running(s.subscription.Contest(arena.Hosting))
}
