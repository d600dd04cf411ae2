package session

import (
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/identity"
)

const (
	// redrawInterval is the least time between two views: a burst shows as one.
	redrawInterval = 200 * time.Millisecond
	// printInterval is the same where each view adds to the screen.
	printInterval = time.Second
	// clockSync is how often a view that is not redrawn repeats the time left.
	clockSync = 15 * time.Second
)

type watchState struct {
	// view gives what is being watched, and a key that changes when it is worth
	// showing again. It is nil for "watch me", which only switches news on.
	view    func() (e event, key string)
	key     string
	shownAt time.Time
}

func secondsToDuration(seconds float64) time.Duration {
	return time.Duration(seconds * float64(time.Second))
}

func (s *session) cmdWatch(args []string) (event, error) {
	word := option(strings.Join(args, " "))
	if word == "me" || word == "off" {
		s.stopWatching()
		if s.json {
			if s.pushes = word == "me"; s.pushes {
				s.watch = &watchState{}
				s.visit.Wake()
			}
		}
		return event{}, nil
	}
	code := contestCode(args)
	if len(args) > 1 && option(args[0]) == "contest" { // then even "easy" is taken for a code
		code = contestCode(args[1:])
	} else if q, err := parseBoardQuery("watch", args); err == nil && !identity.IsContestCode(code) {
		s.stopWatching()
		s.visit.WatchBoards(true)
		return s.startWatching(s.boardView(q)), nil
	} else if err != nil && len(code) != 6 {
		return event{}, err
	}
	if _, err := s.visit.Enter(arena.Watching, code); err != nil {
		return event{}, err
	}
	s.visit.WatchBoards(false)
	e := s.startWatching(s.contestWatchView(s.howToJoin(code)))
	e.wipe = true // a player code may be on the screen that is about to be projected
	return e, nil
}

func (s *session) startWatching(view func() (event, string)) event {
	e, key := view()
	s.watch, s.pushes = &watchState{view, key, time.Now()}, true
	s.visit.Wake()
	return e
}

func (s *session) stopWatching() {
	s.watch = nil
	s.visit.WatchBoards(false)
	s.visit.Exit(arena.Watching)
}

func (s *session) watchNews() {
	w := s.watch
	if w == nil || w.view == nil {
		return
	}
	interval := redrawInterval
	if !s.json && !s.canRedraw() {
		interval = printInterval
	}
	if due := w.shownAt.Add(interval); time.Now().Before(due) {
		s.wakeAt(due)
		return
	}
	if e, key := w.view(); key != w.key {
		w.key, w.shownAt = key, time.Now()
		s.push(e)
	}
}

func (s *session) boardView(q boardQuery) func() (event, string) {
	return func() (event, string) {
		e := s.boards(q)
		text := e.text
		e.frame = func() string { return s.fit(strings.Split(s.boards(q).text, "\n")) }
		e.text = "\n" + text
		return e, text
	}
}

func (s *session) contestWatchView(join *joinView) func() (event, string) {
	return func() (event, string) {
		c := s.visit.Contest(arena.Watching)
		if c == nil {
			return event{kind: "deleted", text: "The host has deleted the contest."}, "deleted"
		}
		view := s.viewContest(c, false)
		// Whoever is signed in here, this view is for the whole room.
		view.You, view.Join = nil, join
		timeless := view
		var tick string
		if view.Round != nil {
			view.Round.You = nil
			timeless.Round = new(*view.Round)
			timeless.Round.SecondsLeft = 0
			tick = s.clockTick(c.LastRound())
		}
		e := event{kind: "contest", fields: view, text: s.printedProjector(c, view)}
		e.frame = func() string { return s.fit(s.projector(view)) }
		return e, encode(envelope{Text: tick}, timeless)
	}
}

// clockTick changes when a round's clock should be shown again, and asks to be
// woken then.
func (s *session) clockTick(round game.Round) string {
	left := s.timeLeft(round)
	if !round.Open || left <= 0 {
		return ""
	}
	step := clockSync
	if s.canRedraw() {
		step = time.Second
	}
	s.wakeAt(time.Now().Add(left%step + time.Millisecond))
	return round.Deadline.String() + (left / step).String()
}

// fit cuts a frame to the screen, leaving a row for the prompt.
func (s *session) fit(lines []string) string {
	lines = lines[:max(min(len(lines), s.screen.Height-1), 0)]
	var frame strings.Builder
	for _, line := range lines {
		frame.WriteString(draw.Cut(line, s.screen.Width-1) + "\n")
	}
	return frame.String()
}
