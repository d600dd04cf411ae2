package session

import (
	"cmp"
	"errors"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// login is one try at signing in. Without a code, it is a claim to a new name.
type login struct {
	name, code string
	bot        bool
	// token makes the code of a new player.
	token string
	// asked is set for the answer to a prompt. That player may be asked about their key too.
	asked bool
}

func (s *session) login(l login) (protocol.Reply, error) {
	if l.code == "" && identity.IsPlayerCode(l.name) {
		l.name, l.code = "", l.name
	}
	if l.code != "" {
		profile, err := s.checkCode(l)
		return s.admit(l, profile, "", err)
	}
	if reply, err := s.joinIfContestCode(l); reply != nil || err != nil {
		return reply, err
	}
	claimed, newCode, err := s.claim(l)
	return s.admit(l, arena.Profile{Player: claimed}, newCode, err)
}

// joinIfContestCode catches a code that was copied off the projector a step too early,
// alone or after a mistyped join. It returns nothing for a name.
func (s *session) joinIfContestCode(l login) (protocol.Reply, error) {
	code, shaped := identity.EndingContestCode(l.name)
	if !shaped || !l.asked && l.token == "" || s.nameExists(l.name) {
		return nil, nil
	}
	_, err := s.Arena.Contest(code)
	if err == nil && s.player.ID != 0 {
		return s.join(code, "")
	} else if err == nil {
		failure := protocol.Failure(s.askNameFor("join", "join "+code))
		failure.Contest = code
		return failure, nil
	}
	if c, _ := cutCommand(typed.Words(l.name)); c != nil || identity.PlainCode(l.name) == code {
		return nil, err
	}
	return nil, s.chargeWrongCode()
}

func (s *session) claim(l login) (arena.Player, string, error) {
	name, err := checkNewName(l.name)
	if err != nil {
		// A name from before the rule that now refuses it still belongs to its player.
		if owner, missing := s.Arena.Named(l.name); missing == nil {
			return owner.Player, "", protocol.ErrNameTaken.With("name", owner.Name)
		}
		return arena.Player{}, "", err
	}
	quota := &s.peer.Quota.players
	if quota.Load() >= maxNewPlayers {
		return arena.Player{}, "", protocol.ErrTooManyPlayers.With("max", maxNewPlayers)
	}
	code := cmp.Or(s.player.unconfirmedCode, identity.NewPlayerCode())
	if l.token != "" {
		code = identity.PlayerCodeFrom(l.token)
	}
	claimed, err := s.Arena.Claim(name, code, l.bot)
	if err == nil {
		quota.Add(1)
	} else if protocol.IsFault(err) {
		s.player.unconfirmedCode = code
	}
	return claimed, code, err
}

// checkCode also takes a card's code, with any name before it or none.
func (s *session) checkCode(l login) (profile arena.Profile, err error) {
	if err = protocol.ErrWrongCode; l.name != "" {
		profile, err = s.Arena.SignIn(l.name, l.code)
	}
	if err != nil && !protocol.IsFault(err) && identity.IsPlayerCode(l.code) {
		holder, cardErr := s.Arena.SignInWithCard(l.code)
		switch {
		case !errors.Is(cardErr, protocol.ErrWrongCode):
			profile, err = holder, cardErr
		case l.name == "" && l.asked:
			err = cmp.Or(s.chargeWrongCode(), error(protocol.ErrNoSuchCard))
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
func (s *session) admit(l login, profile arena.Profile, newCode string, err error) (protocol.Reply, error) {
	pending, taken := s.pending(), errors.Is(err, protocol.ErrNameTaken)
	if s.output.json {
		pending = ""
	}
	switch {
	case err != nil && !taken:
		return nil, err
	case profile.Bot && !l.bot:
		return nil, protocol.ErrBotsName.With("name", profile.Name)
	case !profile.Bot && l.bot:
		return nil, protocol.ErrPersonsName.With("name", profile.Name)
	case taken:
		s.enter(askingCode{name: profile.Name, pending: pending, bot: l.bot})
		if s.output.screen.Echoes && !s.output.json {
			return protocol.Then(protocol.Failure(err), protocol.NoteCodeShows.With()), nil
		}
		return nil, err
	}
	s.become(profile)
	welcome := s.welcome(newCode)
	// One who is back in a lesson has no time for it, and a round could take the answer for a guess.
	if l.asked && s.peer.Key != "" && !s.oneShot && !profile.Bot && profile.Class == "" && !s.inLesson() {
		s.enter(askingRemember{pending})
		return welcome, nil
	}
	return s.proceed(welcome, pending), nil
}

func (s *session) welcome(newCode string) protocol.Welcome {
	p := s.player.Profile
	welcome := protocol.Welcome{
		Name: ownName(p), Code: newCode, Joined: s.subscription.Code(arena.Seated), Hosting: s.subscription.Code(arena.Hosting),
		Teaches: p.Teaches, Moderator: p.Moderator, MayHost: s.Arena.May(p.Player, arena.ContestMaker, arena.Target{}) == nil,
	}
	if class := s.classWithCode(p.Class); class != nil {
		welcome.Class, welcome.Alias = publicClassName(class), p.Name
	}
	if s.output.json {
		welcome.Menu = s.menu()
	}
	return welcome
}

// proceed follows the last step of signing in with whatever comes next.
func (s *session) proceed(last protocol.Reply, pending string) protocol.Reply {
	switch s.goHome(); {
	case pending != "":
		next, err := s.dispatchCommand(pending)
		if err != nil {
			next = s.refuse(err)
		}
		if _, silent := last.(protocol.Nothing); silent {
			return next
		}
		return protocol.Sequence{Aside: []protocol.Reply{last}, Main: next}
	case s.oneShot:
		return last
	}
	return protocol.Then(last, s.arrive()...)
}
