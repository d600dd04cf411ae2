package session

import (
	"cmp"
	"errors"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
	"highlow/internal/view"
)

// CheckName returns a name as it will be shown, or says why it cannot be one.
func CheckName(text string) (string, error) {
	name, err := commands.CheckName(text)
	if err != nil {
		return "", errors.New(view.Explain(err))
	}
	return name, nil
}

func (s *session) greet() protocol.Reply {
	greeting := protocol.NoteTagline.With()
	var profile arena.Profile
	if s.peer.Key != "" {
		profile, _ = s.Arena.Recognize(s.peer.Key)
	}
	known := profile.ID != 0 && s.become(profile.Player) == nil
	if !known && !s.takesCards() {
		return protocol.Then(greeting, protocol.NoteNotEncrypted.With("ways", s.peer.Insecure.Ways()))
	} else if !known && s.Arena.Policy().CardsOnly {
		return protocol.Then(greeting, protocol.NoteCardsOnly.With())
	} else if !known {
		return greeting
	}
	s.goHome()
	if s.oneShot {
		return greeting
	}
	recognized := []protocol.Reply{protocol.NoteRecognized.With("name", ownName(s.player.Profile))}
	return protocol.Then(greeting, append(recognized, s.arrive()...)...)
}

func (s *session) suggestedName() string {
	name, err := commands.CheckName(s.peer.User)
	if err != nil || name == "guest" || s.Arena.Policy().CardsOnly {
		return ""
	}
	return name
}

// askNameFor puts a command's line off until the player has signed in.
func (s *session) askNameFor(wanted *command.Command, line string) error {
	if wanted.ReadsList && s.oneShot { // the list's first line would be taken for the name
		return protocol.ErrListNeedsKey
	}
	_, args := commands.Cut(line)
	if s.output.json { // where each line has its one answer, nothing may run later
		line = ""
	}
	s.enter(askingName{pending: line})
	if wanted.Name == "join" && identity.IsClassCode(strings.Join(args, "")) {
		return cmp.Or(s.peer.Insecure.Refuse(protocol.ErrCardNotSecure), error(protocol.ErrCardNeeded))
	}
	return protocol.ErrNameNeeded.With("command", wanted.Name)
}

// askingName is where nobody has signed in. pending is a command that waits for that, if there is one.
type askingName struct{ pending string }

func (askingName) mode() mode {
	return mode{prompt: protocol.PromptName, takesEmpty: true, freeText: true}
}

func (askingName) take(s *session, line string) (protocol.Reply, error) {
	line = cmp.Or(line, s.suggestedName())
	if line == "" {
		return protocol.Nothing{}, nil
	}
	return s.login(promptedLogin(line, false))
}

// askingCode follows a name that is taken.
type askingCode struct {
	name, pending string
	bot           bool
}

func (askingCode) mode() mode {
	return mode{prompt: protocol.PromptCode, takesEmpty: true, freeText: true, private: true}
}

func (a askingCode) take(s *session, line string) (protocol.Reply, error) {
	yes, isYesOrNo := typed.YesNo(line, s.output.language())
	declines := isYesOrNo || line == ""
	switch {
	case yes:
		return protocol.NoteGiveCode.With(), nil
	case declines && s.player.ID != 0:
		s.goHome()
		return protocol.Nothing{}, nil
	case declines:
		s.enter(askingName{a.pending})
		return protocol.Nothing{}, nil
	case secretFrom(line, protocol.PromptCode) == 0, identity.NearPlayerCode(line):
		return s.login(login{name: a.name, code: line, bot: a.bot, prompted: true})
	}
	return s.login(promptedLogin(line, a.bot))
}

// askingRemember offers to let the player's SSH key sign them in.
type askingRemember struct{ pending string }

func (askingRemember) mode() mode { return mode{prompt: protocol.PromptRemember, takesEmpty: true} }

func (a askingRemember) take(s *session, line string) (protocol.Reply, error) {
	yes, err := s.yesOrNo(cmp.Or(line, "no"))
	if err != nil {
		return nil, err
	}
	if !yes {
		return s.proceed(protocol.Nothing{}, a.pending), nil
	}
	remembered, err := s.dispatchCommand("remember")
	if err != nil {
		return nil, err
	}
	return s.proceed(remembered, a.pending), nil
}

func promptedLogin(line string, bot bool) login {
	name, code := identity.SplitLogin(typed.Words(line))
	return login{name: name, code: code, bot: bot, prompted: true}
}

func (s *session) cmdLogin(c *command.Call) (protocol.Reply, error) {
	return s.login(commandLogin(c, false))
}

func (s *session) cmdBot(c *command.Call) (protocol.Reply, error) {
	return s.login(commandLogin(c, true))
}

func commandLogin(c *command.Call, bot bool) login {
	attempt := login{name: c.Words[0], bot: bot, token: c.Request.Token, ask: c.Request.Ask}
	if !c.Requested() {
		attempt.name, attempt.code = identity.SplitLogin(c.Words)
	} else if len(c.Words) > 1 {
		attempt.code = cmp.Or(c.Words[1], "-") // an empty code is a wrong one, and no claim
	}
	return attempt
}
