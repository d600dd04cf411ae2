package session

import (
	"cmp"
	"errors"
	"time"

	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// player is all that belongs to whoever is signed in, and goes when they do.
type player struct {
	// Profile has the ID 0 until somebody signs in.
	arena.Profile
	// needsReload is set while Profile, or a contest that it names, has yet to be read.
	needsReload bool
	// hints is nil until the player chooses.
	hints    *bool
	lastGame *arena.Play
	told     told
	// class is the one that this connection took up. classLast says that no contest has been taken up since.
	class     string
	classLast bool
	// hostedRound is the open round whose end the host has yet to hear of.
	hostedRound int
	// unconfirmedCode is kept from a claim that hit a fault, and so may have got through.
	unconfirmedCode string
}

// ownName is what a player is called to their face. For a card holder, Name is only an alias.
func ownName(p arena.Profile) string { return cmp.Or(p.RosterName, p.Name) }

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
	if s.invitingContest() != nil {
		if seatErr = s.Arena.Join(p.Player, p.Invited, ""); seatErr == nil {
			p.Joined, p.Invited = p.Invited, ""
			seatErr = s.followSeat(p.Joined)
			p.told.takenIn = true
		}
	}
	if p.Joined != "" && p.Joined != s.subscription.Code(arena.Seated) {
		seatErr = s.followSeat(p.Joined)
	}
	if p.Hosted != "" && s.subscription.Code(arena.Hosting) == "" {
		_, hostErr = s.followHosted(p.Hosted)
	}
	if p.needsReload = protocol.IsFault(seatErr) || protocol.IsFault(hostErr); p.needsReload {
		s.timing.retrySoon()
	}
}

// arrive says where a player who has just signed in stands, and takes them there.
func (s *session) arrive() (parts []protocol.Reply) {
	parts = s.hostingSummary()
	if s.player.Joined != "" && !s.player.needsReload {
		parts = append(parts, s.returnToSeat()...)
	}
	if question := s.askClassQuestion(); question != nil {
		return append(parts, question)
	}
	if invitation := s.waitingSeat(); invitation != nil {
		parts = append(parts, invitation)
	}
	if s.state == (atMenu{}) && !s.output.json {
		parts = append([]protocol.Reply{s.menu()}, parts...)
	}
	return parts
}

// invitingContest is the contest of the player's class that should take them in, if any.
// One whose lesson is long past does not, though nobody has finished it.
func (s *session) invitingContest() *arena.Snapshot {
	if s.player.Invited == "" || s.oneShot {
		return nil
	}
	c, err := s.Arena.Contest(s.player.Invited)
	if err != nil || !s.expectsPlayers(c) {
		return nil
	}
	return c
}

// askClassQuestion puts the question that the class's contest has before it seats the player,
// if there is one. Only a running round interrupts a game, since a guess could be taken for the answer.
func (s *session) askClassQuestion() protocol.Reply {
	_, asked := s.state.(answering)
	_, playing := s.activity().(guessing)
	c := s.invitingContest()
	if c == nil || asked || c.Question == "" || playing && !c.LastRound().Open {
		return nil
	}
	s.output.dropDigits = true
	question, _ := s.askPrivately(c.Code)
	return question
}

// waitingSeat tells of a running contest that keeps a seat for a player who is in none.
func (s *session) waitingSeat() protocol.Reply {
	if s.player.SeatKeptIn == "" {
		return nil
	}
	c, err := s.Arena.Contest(s.player.SeatKeptIn)
	if err != nil || !s.running(c) {
		return nil
	}
	return protocol.NoteSeatWaits.With("contest", s.nameOf(c), "code", c.Code).About(c.Code)
}

// refreshPlayer follows what another connection, a host or the operator did to the player.
func (s *session) refreshPlayer() {
	p := &s.player
	if p.needsReload = s.subscription.PlayerChanged() || p.needsReload; !p.needsReload || p.ID == 0 {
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
		if ownName(profile) != ownName(before) {
			s.tell(protocol.Renamed{Name: ownName(profile)})
		}
		if s.output.pushes {
			if question := s.askClassQuestion(); question != nil {
				s.tell(question)
			}
		}
		if profile.SeatKeptIn != before.SeatKeptIn && before.Joined == "" {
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
			return protocol.Then(signedOut, protocol.NoteKeyStands.With("name", ownName(profile))), nil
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

// expectsPlayers is also true of a contest that was made long before its first round.
func (s *session) expectsPlayers(c *arena.Snapshot) bool {
	return !c.Finished && (len(c.Rounds) == 0 || s.recent(c))
}

func (s *session) inLesson() bool {
	return s.running(s.subscription.Contest(arena.Seated)) || s.running(s.subscription.Contest(arena.Hosting))
}
