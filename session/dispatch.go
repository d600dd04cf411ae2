package session

import (
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// receive answers one line.
func (s *session) receive(raw string, dispatch func(line string) (protocol.Reply, error)) {
	mode := s.state.mode()
	if s.output.json && !mode.raw && raw == protocol.Ping {
		s.send(protocol.Nothing{}, false)
		return
	}
	s.timing.lastInput = time.Now()
	if mode.raw {
		s.reply(s.state.take(s, raw))
		return
	}
	if !utf8.ValidString(raw) {
		s.reply(nil, protocol.ErrNotUTF8)
		return
	}
	if s.output.json {
		request, isRequest, err := protocol.ParseRequest(raw)
		switch {
		case strings.TrimSpace(raw) == "":
			return
		case isRequest && err != nil:
			s.reply(nil, err)
			return
		case isRequest:
			s.reply(s.serve(request))
			return
		}
	}
	s.reply(dispatch(typed.Clean(raw)))
}

// dispatch gives a line to its command, or else to the state.
func (s *session) dispatch(line string) (protocol.Reply, error) {
	mode := s.state.mode()
	if mode.takesCommands {
		return s.state.take(s, line)
	}
	if line == "" || '0' <= line[0] && line[0] <= '9' {
		return s.answer(line)
	}
	switch found, _ := commands.Cut(line); {
	case mode.freeText && !commands.IsCommand(line):
	case found != nil:
		return s.dispatchCommand(line)
	case line[0] == '/' && mode.prompt != protocol.PromptGuess:
		return s.choose(line[1:])
	}
	return s.answer(line)
}

// answer gives the state a line that is no command.
func (s *session) answer(line string) (protocol.Reply, error) {
	if line == "" && !s.state.mode().takesEmpty {
		return protocol.Nothing{}, nil
	}
	if !s.state.mode().freeText && s.isCardLine(line) { // the next student at a shared computer
		return s.login(login{code: line, prompted: true})
	}
	return s.state.take(s, line)
}

// dispatchCommand takes a line that no prompt may have. A choice from the menu counts as a command.
func (s *session) dispatchCommand(line string) (protocol.Reply, error) {
	found, args := commands.Cut(line)
	if found == nil {
		return s.choose(strings.TrimPrefix(line, "/"))
	}
	return s.run(&command.Call{Command: found, Args: command.Args{Typed: args}}, line)
}

// run carries out a call. If the player must sign in first, its line is run again afterwards.
func (s *session) run(call *command.Call, line string) (protocol.Reply, error) {
	if _, asked := s.state.(confirming); asked { // or a later 1, meant for the menu, would be a yes
		s.settle()
		if !s.output.json {
			s.push(protocol.NoteCancelled.With())
		}
	}
	if call.ForPrograms {
		s.switchToJSON()
	}
	call.Caller, call.Dialogue = s.caller(), s
	call.Context, call.Arena, call.Table, call.Log = s.ctx, s.Arena, commands, s.Log
	result, err := call.Execute()
	if errors.Is(err, protocol.ErrNameNeeded) {
		return nil, s.askNameFor(call.Command, line)
	}
	if result.Confirm != nil && call.Request.Ask {
		return s.ask(result.Reply, result.Confirm, false), nil
	}
	return s.carryOut(result, err)
}

// caller is what a command may know of the session.
func (s *session) caller() command.Caller {
	onTerminal := s.output.screen.Width > 0 || s.output.screen.Plain
	caller := command.Caller{
		Player:        s.player.Profile,
		Invite:        s.peer.Invite,
		Insecure:      s.peer.Insecure,
		Key:           s.peer.Key,
		Language:      s.output.language(),
		Seated:        s.subscription.Contest(arena.Seated),
		Hosting:       s.subscription.Contest(arena.Hosting),
		Loading:       s.player.needsReload,
		SelectedClass: s.player.selectedClass,
		ClassIsNewest: s.player.classIsNewest,
		TextMode:      !s.output.json,
		AtTerminal:    !s.output.json && !s.oneShot && onTerminal,
		TakesFiles:    s.output.json || s.oneShot && !onTerminal,
		ContestsMade:  &s.peer.Quota.contests,
	}
	if s.player.lastGame != nil {
		caller.LastLevel = s.player.lastGame.Level
	}
	return caller
}

// carryOut does what a command wants of the dialogue, and returns its reply.
func (s *session) carryOut(result command.Result, err error) (protocol.Reply, error) {
	if err != nil {
		return nil, err
	}
	if result.ReloadPlayer {
		s.player.needsReload = true
	}
	if result.CodeHash != "" {
		s.player.CodeHash = result.CodeHash
	}
	if result.SelectClass != "" {
		s.player.selectedClass, s.player.classIsNewest = result.SelectClass, true
	}
	if result.SelectContest != nil {
		if err := s.selectContest(result.SelectContest); err != nil {
			return nil, err
		}
	}
	switch {
	case result.Play != nil:
		return s.playHomework(result.Play)
	case result.Confirm != nil:
		question := s.ask(result.Reply, result.Confirm, true)
		s.player.offer.amend = result.Choose
		return question, nil
	case result.Choose != nil:
		s.enter(choosing{result.Choose})
	case result.List != nil:
		s.enter(&pasting{list: result.List})
		if s.oneShot && s.output.screen.Width == 0 { // it comes from a file
			return protocol.Nothing{}, nil
		}
	case result.GoHome && !s.inRound():
		s.goHome()
	}
	return result.Reply, nil
}
