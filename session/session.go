// Package session is the dialogue, for every transport. It reads a line, decides, and
// returns a reply of package protocol, which package view puts into words. The commands
// that are no part of the dialogue are in package command.
package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/catalog"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/typed"
	"highlow/internal/view"
)

// Exit statuses of a session.
const (
	exitOK      = 0
	exitRefused = 1
	exitFault   = 70
)

// Service runs dialogues. Its fields must not change once it is in use.
type Service struct {
	Arena *arena.Arena
	Log   *slog.Logger
	// RateLimit is lines a second for each session; faster input waits. 0 is off.
	RateLimit int
	// IdleTimeout ends a session that has sent nothing for so long. 0 is off.
	IdleTimeout time.Duration
	// Language is that of a player who has chosen none. If it is nil, that is English.
	Language *catalog.Language
}

// session belongs to the goroutine that called Run.
type session struct {
	*Service
	ctx          context.Context
	conn         Conn
	peer         Peer
	subscription *arena.Subscription

	// state is changed by enter alone, and player is replaced by become alone.
	state  state
	player player
	output output
	timing timing

	// oneShot is a session that ends with the command it was given.
	oneShot bool
	over    bool
	status  int
}

// Run holds one dialogue until it ends, and returns its exit status. If ctx ends
// with a protocol.Reason as its cause, the player is told.
func (service *Service) Run(ctx context.Context, conn Conn, peer Peer) (status int) {
	s := &session{
		Service:      service,
		ctx:          ctx,
		conn:         conn,
		peer:         peer,
		subscription: service.Arena.Subscribe(),
		state:        askingName{},
		output:       output{pushes: true, screen: conn.Screen(), languages: service.languagesFor(peer)},
		oneShot:      peer.Command != "",
	}
	defer s.subscription.Close()
	defer context.AfterFunc(ctx, s.subscription.Wake)()
	s.timing = newTiming(service.RateLimit, s.subscription.Wake)
	defer s.timing.alarm.Stop()
	defer func() {
		if cause := recover(); cause != nil {
			service.Log.Error("a session panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
			s.hangUp(protocol.ByeFault, exitFault)
			status = exitFault
		}
	}()

	s.open()
	s.checkIdle()
	for !s.over {
		s.step()
	}
	return s.status
}

// Board gives a level's public board as one JSON object, or an error object if
// there is no such level.
func (service *Service) Board(levelName string) (line string, found bool) {
	var reply protocol.Reply = protocol.Failure(command.UnknownLevel(typed.Clean(levelName)))
	level, found := game.LevelNamed(levelName)
	if levelName == game.DailyName {
		level, found = game.Daily(service.Arena.Now()), true
	}
	if found {
		anybody := describe.Viewer{Arena: service.Arena}
		query := describe.BoardQuery{Board: arena.Board{Level: level.Name}}
		reply, _ = anybody.Boards(query) // only a class's boards can be missing
	}
	screen := view.Screen{JSON: true, Language: service.Language}
	return object(screen.Render(reply), protocol.PromptMenu, "", false), found
}

func (s *session) open() {
	if s.peer.Quota.Spent() {
		s.hangUp(protocol.ErrTooManyCodes, exitRefused)
		return
	}
	greeting := s.greet()
	switch {
	case !s.oneShot:
		s.reply(greeting, nil)
	case len(s.peer.Command) > MaxLine:
		s.reply(nil, protocol.ErrLineTooLong)
	default:
		s.receive(s.peer.Command, s.dispatchCommand)
	}
}

func (s *session) step() {
	if s.mustLeave() {
		return
	}
	line, err := s.conn.Read(s.subscription.Woken())
	list, inList := s.state.(*pasting)
	switch {
	case inList && errors.Is(err, io.EOF):
		s.reply(list.end(s))
	case inList && (err == nil || errors.Is(err, ErrLineTooLong)):
		if list.refused != nil { // until then, the list's own limits bound its cost
			s.timing.charge(s.ctx, 1)
		}
		if err != nil {
			line = strings.Repeat("?", MaxRawLine+1) // for the list to refuse, by its line number
		}
		s.receive(line, s.dispatch)
	case err == nil:
		s.timing.charge(s.ctx, 1)
		s.confirmNews()
		s.refreshPlayer() // queued lines must not outrun a new code
		s.receive(line, s.dispatch)
	case errors.Is(err, ErrWoken):
		s.attend()
	case errors.Is(err, ErrKey):
		if dance, ok := s.state.(*dancing); ok {
			dance.end(s)
		}
	case errors.Is(err, ErrLineTooLong):
		s.timing.charge(s.ctx, 1)
		s.confirmNews()
		s.reply(nil, protocol.ErrLineTooLong)
	case protocol.IsFault(err):
		s.inputEnded(errors.Is(err, io.EOF))
	default:
		s.lose(err)
	}
}

func (s *session) inputEnded(halfClosed bool) {
	// `ssh -n host watch` has no input from the start, and a bot may half-close.
	_, watches := s.state.(watching)
	outlivesInput := watches && s.oneShot && s.output.screen.Width == 0 || s.output.json && s.output.pushes
	for halfClosed && outlivesInput && !s.over {
		s.await()
	}
	switch {
	case s.over, s.output.json:
	case !s.oneShot:
		s.hangUp(protocol.ByeQuit, exitOK)
	case s.state.mode().prompt == protocol.PromptConfirm && s.player.ID != 0:
		s.hangUp(protocol.ErrNotAgreed, exitRefused)
	case holdsUpCommand(s.state):
		s.hangUp(protocol.ErrUnanswered, exitRefused)
	default:
		s.write(Output{}) // ends the prompt's line, or a frame
	}
	s.over = true
}

// await waits for news without reading.
func (s *session) await() {
	select {
	case <-s.subscription.Woken():
		s.attend()
	case <-time.After(time.Second):
		// Only a write tells a socket that is closed from one that is half-closed.
		if s.output.json && s.conn.MayBeGone() {
			s.write(Output{Text: "\n"})
		}
	}
}

// attend catches up with whatever woke the session.
func (s *session) attend() {
	if s.mustLeave() {
		return
	}
	s.timing.noteAlarm()
	if !s.state.mode().raw { // personal news waits for a paste to end, and for a projector
		s.refreshPlayer()
		if s.output.pushes && !s.projecting() {
			s.tellNews(s.tell)
			s.tellHostNews()
			s.refreshSeat()
		}
	}
	if screen := s.conn.Screen(); screen != s.output.screen {
		s.output.screen = screen
		if s.output.frame != nil {
			s.push(s.output.frame)
		}
	}
	if feed := s.feed(); feed != nil && !s.over {
		feed.refresh(s)
	}
	if dance, ok := s.state.(*dancing); ok {
		dance.goOn(s)
	}
	s.checkIdle()
}

func (s *session) checkIdle() {
	if s.IdleTimeout <= 0 || s.over {
		return
	}
	if s.feed() != nil || s.inLesson() {
		s.timing.lastInput = time.Now()
	}
	if due := s.timing.lastInput.Add(s.IdleTimeout); time.Now().Before(due) {
		s.timing.wakeAt(due)
	} else {
		s.hangUp(protocol.ByeIdle, exitOK)
	}
}

// mustLeave ends a session that the server, or its player's newer connections, have no more room for.
func (s *session) mustLeave() bool {
	switch {
	case s.ctx.Err() != nil:
		s.lose(context.Cause(s.ctx))
	case s.subscription.Displaced():
		s.lose(protocol.ByeDisplaced)
	}
	return s.over
}

// lose ends a session whose connection is going away.
func (s *session) lose(cause error) {
	if !protocol.IsFault(cause) {
		s.hangUp(cause, exitRefused)
	}
	s.over = true
}

// hangUp ends the session with words that answer no line.
func (s *session) hangUp(why error, status int) {
	s.stopWatching()
	s.over, s.status = true, status
	bye := protocol.Bye(protocol.Failure(why))
	if s.output.pushes {
		s.push(bye)
	} else { // not an object, since none was asked for
		s.write(Output{Text: s.output.view().Render(bye).Aside + "\n"})
	}
}

func (s *session) cmdQuit(*command.Call) (protocol.Reply, error) {
	s.over = true
	if s.oneShot && holdsUpCommand(s.state) {
		return nil, protocol.ErrUnanswered
	}
	return protocol.Bye(protocol.Failure(protocol.ByeQuit)), nil
}
