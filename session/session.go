// Package session is the dialogue: one command table and one set of wordings,
// for every transport, as text or as JSON lines.
package session

import (
	"context"
	"errors"
	"fmt"
	"highlow/internal/view"
	"io"
	"log/slog"
	"runtime/debug"
	"time"

	"golang.org/x/time/rate"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/refusal"
	"highlow/internal/store"
)

// Exit statuses of a session.
const (
	exitOK      = 0
	exitRefused = 1
	exitFault   = 70
)

var errTooLong = refusal.New("line-too-long", "That line is too long, so it was ignored.")

const goodbye = "Goodbye! Your games are saved."

// bytesPerLine is how much output counts as one more line against the rate limit,
// so that a short command with a long answer cannot be used to hog the server.
const bytesPerLine = 4096

// Service runs dialogues. Its fields must not change once it is in use.
type Service struct {
	Arena *arena.Arena
	Log   *slog.Logger
	// RateLimit is lines a second for each session; faster input waits. 0 is off.
	RateLimit int
	// IdleTimeout ends a session that has sent nothing for so long. 0 is off.
	IdleTimeout time.Duration
}

// session belongs to the goroutine that called Run.
type session struct {
	*Service
	ctx   context.Context
	conn  Conn
	peer  Peer
	visit *arena.Subscription

	// json is the encoding. pushes says whether news may be sent unasked.
	json, pushes bool
	// oneShot is a session that ends with the command it was given.
	oneShot bool
	// replies counts the lines answered.
	replies int
	prompt  prompt
	// midLine is set while a prompt is the last thing shown.
	midLine bool
	// redraw draws the frame that is on screen, if there is one.
	redraw func() string
	screen Screen

	player store.Player // ID 0 until signed in
	// playerStale is set while player is known to be out of date.
	playerStale bool
	signIn      signInState
	play        *arena.Play // the game in progress, or the last one
	// hints is nil until the player chooses.
	hints   *bool
	reverse *reverseState
	seat    seatState
	// hostedRound is the open round whose end the host has yet to hear of.
	hostedRound int
	watch       *watchState

	limiter   *rate.Limiter
	lastInput time.Time
	alarm     *time.Timer
	alarmAt   time.Time
	presence  Presence
	status    int
	over      bool
}

// Run holds one dialogue until it ends, and returns its exit status. If ctx ends
// with a cause made by Farewell, the player is told.
func (service *Service) Run(ctx context.Context, conn Conn, peer Peer) (status int) {
	s := &session{
		Service: service, ctx: ctx, conn: conn, peer: peer, visit: service.Arena.Subscribe(),
		pushes: true, prompt: promptName, lastInput: time.Now(), screen: conn.Screen(),
	}
	defer s.visit.Close()
	defer context.AfterFunc(ctx, s.visit.Wake)()
	s.alarm = time.AfterFunc(time.Hour, s.visit.Wake)
	defer s.alarm.Stop()
	if service.RateLimit > 0 {
		s.limiter = rate.NewLimiter(rate.Limit(service.RateLimit), 2*service.RateLimit)
	}
	defer func() {
		if cause := recover(); cause != nil {
			service.Log.Error("a session panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
			s.hangUp("fault", "Something broke on our side. Your games are saved: please connect again.", exitFault)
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

// Farewell makes a cause for ending a session's context. The code is a stable
// word, and the message is shown to the player.
func Farewell(code, message string) error { return refusal.New(code, "%s", message) }

func (s *session) open() {
	if s.peer.Quota.Spent() {
		s.hangUp("wrong-code", tooManyCodes, exitRefused)
		return
	}
	s.oneShot = s.peer.Command != ""
	greeting := s.greet()
	switch {
	case !s.oneShot:
		s.reply(greeting)
	case len(s.peer.Command) > MaxLine:
		s.reply(failure(errTooLong))
	default:
		s.receive(s.peer.Command, true)
	}
}

func (s *session) step() {
	if s.ctx.Err() != nil {
		s.lose(context.Cause(s.ctx))
		return
	}
	line, err := s.conn.Read(s.visit.Woken())
	switch {
	case err == nil:
		s.lastInput = time.Now()
		s.charge(1)
		s.refreshPlayer() // queued lines must not outrun a new code
		s.receive(line, false)
	case errors.Is(err, ErrWoken):
		s.attend()
	case errors.Is(err, ErrKey):
		s.endDance()
	case errors.Is(err, ErrLineTooLong):
		s.charge(1)
		s.reply(failure(errTooLong))
	case refusal.Code(err) != "":
		s.lose(err)
	default:
		s.inputEnded(errors.Is(err, io.EOF))
	}
}

// charge waits until the rate limit allows so many more lines.
func (s *session) charge(lines int) {
	if s.limiter == nil || lines == 0 {
		return
	}
	now := time.Now()
	s.pause(s.limiter.ReserveN(now, min(lines, s.limiter.Burst())).DelayFrom(now))
}

func (s *session) pause(d time.Duration) {
	if d <= 0 {
		return
	}
	select {
	case <-time.After(d):
	case <-s.ctx.Done():
	}
}

func (s *session) inputEnded(halfClosed bool) {
	// `ssh -n host watch` has no input from the start, and a bot may half-close.
	for halfClosed && s.watch != nil && (s.oneShot && s.screen.Width == 0 || s.json) && !s.over {
		s.await()
	}
	if s.over {
		return
	}
	switch {
	case s.json:
	case !s.oneShot:
		s.hangUp("quit", goodbye, exitOK)
	case s.commandWaits():
		s.hangUp("unanswered", "The command was not carried out, because a question was left unanswered.", exitRefused)
	default:
		s.write(Output{}) // ends the prompt's line, or a frame
	}
	s.over = true
}

// commandWaits reports whether a one-shot command still needs an answer to be carried out.
func (s *session) commandWaits() bool {
	return s.oneShot && (s.signIn.pending != "" || s.prompt == promptAnswer || s.prompt == promptCode)
}

// await waits for news without reading.
func (s *session) await() {
	select {
	case <-s.visit.Woken():
		s.attend()
	case <-time.After(time.Second):
		// Only a write tells a socket that is closed from one that is half-closed.
		if s.json && s.conn.MayBeGone() {
			s.write(Output{Text: "\n"})
		}
	}
}

// attend catches up with whatever woke the session.
func (s *session) attend() {
	if s.ctx.Err() != nil {
		s.lose(context.Cause(s.ctx))
		return
	}
	if !time.Now().Before(s.alarmAt) {
		s.alarmAt = time.Time{}
	}
	s.refreshPlayer()
	if s.pushes {
		s.seatNews()
		s.hostNews()
	}
	if screen := s.conn.Screen(); screen != s.screen {
		if s.screen = screen; s.redraw != nil {
			s.push(event{frame: s.redraw})
		}
	}
	s.watchNews()
	s.danceOn()
	s.checkIdle()
}

// wakeAt asks for attend to run no later than a time. attend forgets the request,
// so whoever still needs it asks again.
func (s *session) wakeAt(at time.Time) {
	if s.alarmAt.IsZero() || at.Before(s.alarmAt) {
		s.alarmAt = at
		s.alarm.Reset(time.Until(at))
	}
}

func (s *session) checkIdle() {
	if s.IdleTimeout <= 0 || s.over {
		return
	}
	watching := s.watch != nil && s.watch.view != nil
	if watching || s.inLesson() {
		s.lastInput = time.Now()
	}
	if due := s.lastInput.Add(s.IdleTimeout); time.Now().Before(due) {
		s.wakeAt(due)
	} else {
		s.hangUp("idle", "You have been idle for a while, so goodbye for now. Your games are saved.", exitOK)
	}
}

// contestLull is how long a contest that nobody finished still counts as running.
const contestLull = 3 * time.Hour

func (s *session) running(c *arena.Snapshot) bool {
	if c == nil || c.Finished {
		return false
	}
	last := c.CreatedAt
	if round := c.LastRound(); round.Number > 0 {
		last = round.Deadline
	}
	return s.Arena.Now().Sub(last) < contestLull
}

func (s *session) inLesson() bool {
	return s.running(s.visit.Contest(arena.Seated)) || s.running(s.visit.Contest(arena.Hosting))
}

func (s *session) timeLeft(round game.Round) time.Duration { return round.Deadline.Sub(s.Arena.Now()) }

// lose ends a session whose connection is going away.
func (s *session) lose(cause error) {
	if code := refusal.Code(cause); code != "" {
		s.hangUp(code, view.Explain(cause), exitRefused)
	}
	s.over = true
}

// hangUp ends the session with words that answer no line.
func (s *session) hangUp(code, message string, status int) {
	s.over, s.watch = true, nil
	if s.pushes {
		s.push(event{kind: "bye", aside: message, fields: codeField{code}})
	} else {
		s.write(Output{Text: message + "\n"}) // not an object, since none was asked for
	}
	s.status = status
}

func (s *session) reportPresence() {
	presence := Nameless
	switch {
	case s.player.ID != 0:
		presence = Named
	case s.watch != nil && s.watch.view != nil:
		presence = Watching
	}
	if presence != s.presence && s.peer.OnPresence != nil {
		s.presence = presence
		s.peer.OnPresence(presence)
	}
}
