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
	case findCommand(identity.NameKey(name)) != nil:
		return "", protocol.ErrNameIsCommand.With("name", name)
	case identity.NearPlayerCode(name):
		return "", protocol.ErrNameIsCode
	}
	return name, nil
}

func (s *session) greet() protocol.Reply {
	greeting := protocol.NoteTagline.With()
	var profile arena.Profile
	if s.peer.Key != "" {
		profile, _ = s.Arena.Recognize(s.peer.Key)
	}
	if profile.ID == 0 && s.Arena.Policy().CardsOnly {
		return protocol.Then(greeting, protocol.NoteCardsOnly.With())
	} else if profile.ID == 0 {
		return greeting
	}
	s.become(profile)
	if s.goHome(); s.oneShot {
		return greeting
	}
	return protocol.Then(greeting, append([]protocol.Reply{protocol.NoteRecognized.With("name", ownName(profile))}, s.arrive()...)...)
}

func (s *session) suggestedName() string {
	name, err := checkNewName(s.peer.User)
	if err != nil || name == "guest" || s.Arena.Policy().CardsOnly {
		return ""
	}
	return name
}

// askNameFor puts a command's line off until the player has signed in.
func (s *session) askNameFor(command, line string) error {
	if command == "class add" && s.oneShot { // the list's first line would be taken for the name
		return protocol.ErrListNeedsKey
	}
	if s.output.json { // where each line has its one answer, nothing may run later
		line = ""
	}
	s.enter(askingName{pending: line})
	return protocol.ErrNameNeeded.With("command", command)
}

func (s *session) takeName(_ askingName, line string) (protocol.Reply, error) {
	if line == "" {
		line = s.suggestedName()
	}
	return s.loginWith(line, false)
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
