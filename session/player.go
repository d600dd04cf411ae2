package session

import (
	"cmp"
	"errors"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/command/learning"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

// player is all that belongs to whoever is signed in, and goes when they do.
type player struct {
	// Profile has the ID 0 until somebody signs in.
	arena.Profile
	// needsReload is set while Profile, or a contest that it names, has yet to be read.
	needsReload bool

	// homework is the number that the player chose last, until they choose another game.
	homework int
	// hints is nil until the player chooses.
	hints    *bool
	lastGame *arena.Play
	told     situation
	// raceEvents are those of their race that they have been told of.
	raceEvents []raceEvent
	// lessonWaiting is the class's lesson that they left for a race.
	lessonWaiting string
	// receipt is the stored news that they have been sent since their last line.
	receipt arena.Receipt
	// seatFeed is nil until watch seat.
	seatFeed *seatFeed
	// entered is set once this session has taken them into their contest, however old that is.
	entered bool
	// dinosaur is the one that has just found the player's number. Its last answer can still be undone.
	dinosaur *learning.Dinosaur

	// selectedClass is this connection's. classIsNewest says that no contest has been selected since.
	selectedClass string
	classIsNewest bool
	// hostsOpenRound is set while a host has yet to hear of a round's end.
	hostsOpenRound bool
	offer          offer
	// unconfirmedCode is kept from a claim that hit a fault, and so may have got through.
	unconfirmedCode string
}

// ownName is what a player is called to their face. For a card holder, Name is only an alias.
func ownName(p arena.Profile) string { return cmp.Or(p.RosterName, p.Name) }

// viewer describes things as the player may see them.
func (s *session) viewer() describe.Viewer {
	return describe.Viewer{
		Arena:    s.Arena,
		Player:   s.player.Player,
		Invite:   s.peer.Invite,
		Seated:   s.subscription.Contest(arena.Seated),
		Hints:    s.player.hints,
		Homework: s.player.homework,
	}
}

// become makes the session a player's, in the contests that they are in. If it fails, the session is nobody's.
func (s *session) become(checked arena.Player) error {
	profile, err := s.subscription.SignIn(checked)
	if refusal := s.checkSecure(profile); refusal != nil { // made a teacher since their code was checked
		s.subscription.Identify(0)
		profile, err = arena.Profile{}, refusal
	}
	next := player{Profile: profile}
	if s.player.ID == 0 { // chosen a moment ago, by the same person
		next.hints = s.player.hints
	}
	previous := s.player.ID
	s.player = next
	s.player.told.personal = knownPersonal(profile)
	s.adoptLanguage(previous)
	s.followContests()
	if s.player.told.Code == "" { // so that tellNews says why they are no longer in their last contest
		s.player.told.Code = profile.Joined
	}
	return err
}

// followContests listens to the contests that the profile names. After a fault it is
// tried again, soon and before the next line.
func (s *session) followContests() {
	p := &s.player
	var seatErr, hostErr error
	if s.callingContest(p.LockedOut) == nil {
		p.LockedOut = ""
	}
	if s.callingContest(p.Invited) != nil {
		seatErr = s.Arena.Join(p.Player, p.Invited, "")
		if seatErr == nil {
			p.Joined, p.Invited, p.SeatKeptIn = p.Invited, "", ""
			_, seatErr = s.subscription.Enter(arena.Seated, p.Joined) // followSeat would mark it as told
			p.entered = true
		}
	}
	if p.Joined != "" && p.Joined != s.subscription.Code(arena.Seated) {
		seatErr = s.followSeat(p.Joined)
	}
	if p.Hosted != "" && s.subscription.Code(arena.Hosting) == "" {
		var hosted *arena.Snapshot
		hosted, hostErr = s.subscription.Enter(arena.Hosting, p.Hosted)
		p.hostsOpenRound = hostErr == nil && hosted.LastRound().Open
	}
	p.needsReload = protocol.IsFault(seatErr) || protocol.IsFault(hostErr)
	if p.needsReload {
		s.timing.retrySoon()
	}
}

// arrive says where a player who has just signed in stands, and takes them there.
func (s *session) arrive() (parts []protocol.Reply) {
	if hosted := s.subscription.Contest(arena.Hosting); hosted != nil && hosted.Running(s.Arena.Now()) {
		parts = append(parts, s.viewer().Hosting(hosted))
	}
	if _, seat := s.ownSeat(); seat != nil && s.player.told.Code == s.player.Joined {
		s.player.told.seating = seating{} // so that they hear where their contest stands
	}
	s.tellNews(func(news protocol.Reply) { parts = append(parts, news) })
	if question := s.askClassQuestion(); question != nil {
		return append(parts, question)
	}
	if s.state == (atMenu{}) && !s.output.json {
		parts = append([]protocol.Reply{s.viewer().Menu()}, parts...)
	}
	// A lesson's lobby or podium takes the place of the menu, which would have mentioned homework.
	if s.player.Joined != "" && !s.inRound() && s.viewer().HomeworkToDo() > 0 {
		parts = append(parts, protocol.NoteHomeworkWaits.With())
	}
	return parts
}

// callingContest is the contest of the player's class with this code, if it should call them in.
// One whose lesson is long past does not, though nobody has finished it.
func (s *session) callingContest(code string) *arena.Snapshot {
	if code == "" || s.oneShot {
		return nil
	}
	contest, err := s.Arena.Contest(code)
	if err != nil || !contest.ExpectsPlayers(s.Arena.Now()) {
		return nil
	}
	return contest
}

// askClassQuestion puts the question that the class's contest has before it seats the player,
// if there is one. Only a running round interrupts a game, since a guess could be taken for the answer.
func (s *session) askClassQuestion() protocol.Reply {
	_, asked := s.state.(answering)
	_, playing := s.activity().(guessing)
	contest := s.callingContest(s.player.Invited)
	if contest == nil || asked || contest.Question == "" || playing && !contest.LastRound().Open {
		return nil
	}
	s.output.dropDigits = true
	question, _ := s.askPrivately(contest.Code)
	return question
}

// refreshPlayer follows what another connection, a host or the operator did to the player.
func (s *session) refreshPlayer() {
	p := &s.player
	if s.subscription.PlayerChanged() {
		p.needsReload = true
	}
	if !p.needsReload || p.ID == 0 {
		return
	}
	profile, err := s.Arena.Profile(p.ID)
	switch {
	case errors.Is(err, protocol.ErrNoSuchPlayer):
		s.revoke(protocol.NoteDeleted.With())
	case err != nil:
		s.timing.retrySoon()
	case profile.CodeHash != p.CodeHash:
		s.revoke(protocol.NoteCodeReplaced.With())
	case s.checkSecure(profile) != nil:
		s.revoke(protocol.NoteNotSecure.With("ways", s.peer.Insecure.Ways()))
	default:
		p.Profile = profile
		s.followContests()
		if !s.output.pushes {
			return
		}
		if question := s.askClassQuestion(); question != nil {
			s.tell(question)
		}
	}
}

// revoke signs out a player who may stay no longer. A projector goes on, with what anybody may see.
func (s *session) revoke(why protocol.Notice) {
	if s.oneShot && s.projecting() {
		s.subscription.Identify(0)
		s.player = player{}
		return
	}
	s.signOut()
	s.tell(why)
}

func (s *session) signOut() {
	s.subscription.Identify(0)
	s.player = player{}
	s.output.dropLanguage()
	s.goHome()
	s.output.dropDigits = true
}

func (s *session) cmdLogout(*command.Call) (protocol.Reply, error) {
	s.signOut()
	signedOut := protocol.NoteSignedOut.With()
	if s.peer.Key != "" {
		if profile, err := s.Arena.Recognize(s.peer.Key); err == nil {
			return protocol.Then(signedOut, protocol.NoteKeyStands.With("name", ownName(profile))), nil
		}
	}
	return signedOut, nil
}

// inLesson reports whether the player is in, or hosts, a contest that is under way.
func (s *session) inLesson() bool {
	for _, role := range []arena.Role{arena.Seated, arena.Hosting} {
		if contest := s.subscription.Contest(role); contest != nil && contest.Running(s.Arena.Now()) {
			return true
		}
	}
	return false
}
