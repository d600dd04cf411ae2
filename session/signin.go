package session

import (
	"cmp"
	"errors"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
	"highlow/internal/view"
)

// CheckName returns a name as it will be shown, or says why it cannot be one.
func CheckName(text string) (string, error) {
	name, err := checkNewName(text)
	if err != nil {
		return "", errors.New(view.Explain(err))
	}
	return name, nil
}

func checkNewName(text string) (string, error) {
	name, err := identity.Name(text)
	switch {
	case err != nil:
		return "", err
	case findCommand(name) != nil:
		return "", protocol.ErrNameIsCommand.With(name)
	case identity.NearPlayerCode(name):
		return "", protocol.ErrNameIsCode
	}
	return name, nil
}

func (s *session) greet() protocol.Reply {
	greeting := protocol.NoteTagline.With()
	if s.peer.Key == "" {
		return greeting
	}
	profile, err := s.Arena.Recognize(s.peer.Key)
	if err != nil {
		return greeting
	}
	s.become(profile)
	if s.goHome(); s.oneShot {
		return greeting
	}
	return protocol.Then(greeting, append([]protocol.Reply{protocol.NoteRecognized.With(profile.Name)}, s.arrive()...)...)
}

func (s *session) suggestedName() string {
	name, err := checkNewName(s.peer.User)
	if err != nil || name == "guest" {
		return ""
	}
	return name
}

// askNameFor puts a command's line off until the player has signed in.
func (s *session) askNameFor(command, line string) error {
	if s.output.json { // where each line has its one answer, nothing may run later
		line = ""
	}
	s.enter(askingName{pending: line})
	return protocol.ErrNameNeeded.With(command)
}

// login is one try at signing in. Without a code, it is a claim to a new name.
type login struct {
	name, code string
	bot        bool
	// token makes the code of a new player.
	token string
	// asked is set for the answer to a prompt. That player may be asked about their key too.
	asked bool
}

func (s *session) takeName(_ askingName, line string) (protocol.Reply, error) {
	return s.loginWith(cmp.Or(line, s.suggestedName()), false)
}

func (s *session) takeCode(st askingCode, line string) (protocol.Reply, error) {
	switch yes, answered := typed.YesNo(line); {
	case yes:
		return protocol.NoteGiveCode.With(), nil
	case (answered || line == "") && s.player.ID != 0:
		s.goHome()
		return protocol.Nothing{}, nil
	case answered, line == "":
		s.enter(askingName{st.pending})
		return protocol.Nothing{}, nil
	case s.maskFrom(line) == 0, identity.NearPlayerCode(line):
		return s.login(login{name: st.name, code: line, bot: st.bot, asked: true})
	}
	return s.loginWith(line, st.bot)
}

func (s *session) loginWith(line string, bot bool) (protocol.Reply, error) {
	if line == "" {
		return protocol.Nothing{}, nil
	}
	name, code := identity.SplitLogin(typed.Words(line))
	return s.login(login{name: name, code: code, bot: bot, asked: true})
}

func (s *session) cmdLogin(c call) (protocol.Reply, error) { return s.loginCommand(c, false) }

func (s *session) cmdBot(c call) (protocol.Reply, error) {
	s.switchToJSON()
	return s.loginCommand(c, true)
}

func (s *session) loginCommand(c call, bot bool) (protocol.Reply, error) {
	if len(c.args) == 0 {
		return nil, c.usage(protocol.ErrWhichName.With())
	}
	l := login{bot: bot, token: c.request.Token}
	switch {
	case !c.whole:
		l.name, l.code = identity.SplitLogin(c.args)
	case len(c.args) > 1:
		l.name, l.code = c.args[0], cmp.Or(c.args[1], "-") // an empty code is a wrong one, and no claim
	default:
		l.name, l.code = identity.SplitLogin(strings.Fields(c.args[0]))
	}
	return s.login(l)
}

func (s *session) login(l login) (protocol.Reply, error) {
	if l.code != "" {
		profile, err := s.checkCode(l)
		return s.admit(l, profile, "", err)
	}
	if reply, err := s.contestForName(l); reply != nil || err != nil {
		return reply, err
	}
	claimed, newCode, err := s.claim(l)
	return s.admit(l, arena.Profile{Player: claimed}, newCode, err)
}

// contestForName catches a code that was copied off the projector a step too early,
// alone or after a mistyped join. It returns nothing for a name.
func (s *session) contestForName(l login) (protocol.Reply, error) {
	code, shaped := identity.EndingContestCode(l.name)
	if !shaped || !l.asked && l.token == "" || s.nameExists(l.name) {
		return nil, nil
	}
	_, err := s.Arena.Contest(code)
	if err == nil {
		failure := protocol.Failure(s.askNameFor("join", "join "+code))
		failure.Contest = code
		return failure, nil
	}
	if c, _ := cutCommand(typed.Words(l.name)); c != nil || identity.PlainCode(l.name) == code {
		return nil, err
	}
	return nil, s.slowDown()
}

func (s *session) claim(l login) (arena.Player, string, error) {
	name, err := checkNewName(l.name)
	if err != nil {
		// A name from before the rule that now refuses it still belongs to its player.
		if owner, missing := s.Arena.Named(l.name); missing == nil {
			return owner.Player, "", protocol.ErrNameTaken.With(owner.Name)
		}
		return arena.Player{}, "", err
	}
	quota := &s.peer.Quota.players
	if quota.Load() >= maxNewPlayers {
		return arena.Player{}, "", protocol.ErrTooManyPlayers.With(maxNewPlayers)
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

func (s *session) checkCode(l login) (arena.Profile, error) {
	profile, err := s.Arena.SignIn(l.name, l.code)
	if s.peer.Quota.Spent() { // by another session of the connection, while this one looked
		return profile, protocol.ErrWrongCode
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
		return nil, protocol.ErrBotsName.With(profile.Name)
	case !profile.Bot && l.bot:
		return nil, protocol.ErrPersonsName.With(profile.Name)
	case taken:
		s.enter(askingCode{name: profile.Name, pending: pending, bot: l.bot})
		if s.output.screen.Echoes && !s.output.json {
			return protocol.Then(protocol.Failure(err), protocol.NoteCodeShows.With()), nil
		}
		return nil, err
	}
	s.become(profile)
	welcome := protocol.Welcome{
		Name: profile.Name, Code: newCode, Joined: s.subscription.Code(arena.Seated), Hosting: s.subscription.Code(arena.Hosting),
	}
	if s.output.json {
		welcome.Menu = s.menu()
	}
	// One who is back in a lesson has no time for it, and a round could take the answer for a guess.
	if l.asked && s.peer.Key != "" && !s.oneShot && !profile.Bot && !s.inLesson() {
		s.enter(askingRemember{pending})
		return welcome, nil
	}
	return s.proceed(welcome, pending), nil
}

// proceed follows the last step of signing in with whatever comes next.
func (s *session) proceed(last protocol.Reply, pending string) protocol.Reply {
	switch s.goHome(); {
	case pending != "":
		next, err := s.dispatchCommand(pending)
		if err != nil {
			next = s.failure(err)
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
