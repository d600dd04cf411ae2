package session

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// login is one try at signing in. Without a code, it is a claim to a new name.
type login struct {
	name, code string
	bot        bool
	// token makes the code of a new player.
	token string
	// prompted is set for the answer to a prompt. That player may be asked about their key too.
	prompted bool
	// ask is the request's, and agreed is set once the player has said that the name is no slip.
	ask, agreed bool
}

// byHand reports whether a person typed this sign-in. A page that reconnects sends a stored name and code.
func (attempt login) byHand() bool { return attempt.prompted || attempt.name == "" }

func (s *session) login(attempt login) (protocol.Reply, error) {
	if attempt.code == "" && identity.IsPlayerCode(attempt.name) {
		attempt.name, attempt.code = "", attempt.name
	}
	if attempt.name == "" && attempt.code != "" && !identity.IsPlayerCode(attempt.code) {
		return nil, identity.WhyNoPlayerCode(attempt.code)
	}
	if attempt.code != "" {
		profile, err := s.checkCode(attempt)
		if err == nil {
			err = s.checkSecure(profile)
		} else if errors.Is(err, protocol.ErrWrongCode) && s.checkSecureName(attempt.name) != nil {
			// Refused as insecure and not as wrong, so that the code is not sent readably again.
			err = cmp.Or(s.chargeWrongCode(), s.checkSecureName(attempt.name))
		}
		if err == nil && attempt.bot && !profile.Bot && profile.Class != "" {
			profile.Player, err = s.Arena.BotOf(profile.Player)
		}
		return s.admit(attempt, profile, "", err)
	}
	if reply, err := s.catchSlip(attempt); reply != nil || err != nil {
		return reply, err
	}
	claimed, newCode, err := s.claim(attempt)
	if errors.Is(err, protocol.ErrNameTaken) { // its code is about to be asked for
		err = cmp.Or(s.checkSecureName(claimed.Name), err)
	}
	return s.admit(attempt, arena.Profile{Player: claimed}, newCode, err)
}

func (s *session) claim(attempt login) (claimed arena.Player, code string, err error) {
	name, err := commands.CheckName(attempt.name)
	if err != nil {
		// A name from before the rule that now refuses it still belongs to its player.
		if owner, missing := s.Arena.Named(attempt.name); missing == nil {
			return owner.Player, "", protocol.ErrNameTaken.With("name", owner.Name)
		}
		return arena.Player{}, "", err
	}
	made := &s.peer.Quota.players
	if made.Load() >= maxNewPlayers {
		return arena.Player{}, "", protocol.ErrTooManyPlayers.With("max", maxNewPlayers)
	}
	code = cmp.Or(s.player.unconfirmedCode, identity.NewPlayerCode())
	if attempt.token != "" {
		code = identity.PlayerCodeFrom(attempt.token)
	}
	claimed, err = s.Arena.Claim(name, code, attempt.bot)
	if err == nil {
		made.Add(1)
	} else if protocol.IsFault(err) {
		s.player.unconfirmedCode = code
	}
	return claimed, code, err
}

// checkCode takes the code of a card, or of a player who was renamed, with any name before it or none.
func (s *session) checkCode(attempt login) (profile arena.Profile, err error) {
	err = protocol.ErrWrongCode
	name := attempt.name
	if name == "" && s.player.Class == "" {
		name = s.player.Name
	}
	if name != "" {
		profile, err = s.Arena.SignIn(name, attempt.code)
	}
	if err != nil && !protocol.IsFault(err) && identity.IsPlayerCode(attempt.code) {
		holder, holderErr := s.Arena.SignInWithCard(attempt.code)
		if errors.Is(holderErr, protocol.ErrWrongCode) {
			holder, holderErr = s.Arena.SignInRenamed(name, attempt.code)
		}
		switch {
		case !errors.Is(holderErr, protocol.ErrWrongCode):
			profile, err = holder, holderErr
		case attempt.name == "" && attempt.prompted:
			err = cmp.Or(s.chargeWrongCode(), error(protocol.ErrNoSuchCard))
		case attempt.name == "":
			err = protocol.ErrCodeAlone
		case errors.Is(err, protocol.ErrNoSuchPlayer):
			err = cmp.Or(s.chargeWrongCode(), err)
		}
	}
	if err == nil && s.peer.Quota.Spent() { // by another session of the connection, while this one looked
		err = protocol.ErrWrongCode
	}
	return profile, err
}

// admit acts on the outcome of a login. With ErrNameTaken, profile is the name's owner.
func (s *session) admit(attempt login, profile arena.Profile, newCode string, err error) (protocol.Reply, error) {
	pending := pendingCommand(s.state)
	if s.output.json {
		pending = ""
	}
	taken := errors.Is(err, protocol.ErrNameTaken)
	switch {
	case err != nil && !taken:
		return nil, err
	case profile.Bot && !attempt.bot:
		return nil, protocol.ErrBotsName.With("name", profile.Name)
	case !profile.Bot && attempt.bot:
		return nil, protocol.ErrPersonsName.With("name", profile.Name)
	case taken:
		s.enter(askingCode{name: profile.Name, pending: pending, bot: attempt.bot})
		return nil, err
	}
	if err := s.become(profile.Player); err != nil {
		s.goHome()
		return nil, err
	}
	if attempt.byHand() {
		s.rejoinClass()
	}
	var welcome protocol.Reply = s.welcome(newCode)
	knowsName := attempt.name == "" || identity.NameKey(attempt.name) == identity.NameKey(profile.Name)
	if !knowsName && profile.Class == "" {
		s.player.told.name = profile.Name
		welcome = protocol.Then(welcome, protocol.Renamed{Name: profile.Name})
	}
	if attempt.code != "" && s.offeredOtherKey() {
		welcome = protocol.Then(welcome, protocol.NoteOtherKey.With())
	}
	// One who is back in a lesson has no time for the question, and a round could take the answer for a guess.
	couldRemember := attempt.prompted && s.peer.Key != "" && !s.oneShot && !profile.Bot && profile.Class == ""
	if couldRemember && !s.inLesson() {
		s.enter(askingRemember{pending})
		return welcome, nil
	}
	return s.proceed(welcome, pending), nil
}

// offeredOtherKey reports whether the player has keys remembered, and their ssh came with another. SSH shows one
// key at a time, and refusing it in the hope of a better one would shut out clients that have no more.
func (s *session) offeredOtherKey() bool {
	if s.peer.Key == "" || s.output.json {
		return false
	}
	keys, _ := s.Arena.KeysOf(s.player.ID) // after a fault, only the advice is lost
	return len(keys) > 0 && !slices.Contains(keys, s.peer.Key)
}

// rejoinClass calls a student who types their card back into the lesson. On a shared
// computer, they may have left it only to make way for somebody else.
func (s *session) rejoinClass() {
	p := &s.player
	if p.Class == "" || p.Bot || p.Joined != "" || p.Invited != "" {
		return
	}
	p.Invited, _ = s.Arena.ContestLeft(p.Player) // after a fault, they can still join by its code
	s.followContests()
}

// isCardLine reports whether somebody who is signed in has typed what can only be meant as a player code.
func (s *session) isCardLine(line string) bool {
	hasLetter := strings.ContainsFunc(line, unicode.IsLetter)
	return s.player.ID != 0 && !s.output.json && hasLetter && identity.NearPlayerCode(line)
}

func (s *session) welcome(newCode string) protocol.Welcome {
	profile := s.player.Profile
	welcome := protocol.Welcome{
		Name:      ownName(profile),
		Code:      newCode,
		Joined:    s.subscription.Code(arena.Seated),
		Hosting:   s.subscription.Code(arena.Hosting),
		Teaches:   profile.Teaches,
		Bot:       profile.Bot,
		Moderator: profile.Moderator,
		Language:  profile.Language,
		MayHost:   s.Arena.May(profile.Player, arena.ContestMaker, arena.Target{}) == nil,
	}
	if class := command.ClassWithCode(s.Arena, profile.Class); class != nil {
		welcome.Class, welcome.Alias = describe.PublicClassName(class), profile.Name
	}
	if s.output.json {
		welcome.Menu = s.viewer().Menu()
	}
	return welcome
}

// proceed follows the last step of signing in with whatever comes next.
func (s *session) proceed(last protocol.Reply, pending string) protocol.Reply {
	s.goHome()
	if pending == "" && s.oneShot {
		return last
	} else if pending == "" {
		return protocol.Then(last, s.arrive()...)
	}
	next, err := s.dispatchCommand(pending)
	if err != nil {
		next = s.refuse(err)
	}
	if _, silent := last.(protocol.Nothing); silent {
		return next
	}
	return protocol.Sequence{Aside: []protocol.Reply{last}, Main: next}
}
