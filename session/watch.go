package session

import (
	"reflect"
	"strings"
	"time"

	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

const (
	// redrawInterval is the least time between two views: a burst shows as one.
	redrawInterval = 200 * time.Millisecond
	// printInterval is the same where each view adds to the screen.
	printInterval = time.Second
	// clockSync is how often a view that is not redrawn repeats the time left.
	clockSync = 15 * time.Second
)

// feed is a live view: of boards if those are set, and otherwise of a contest.
type feed struct {
	boards *boardQuery
	join   *protocol.Join
	// shown is what the last view was drawn from.
	shown   any
	shownAt time.Time
}

// feed is what the session watches, or nil.
func (s *session) feed() *feed {
	if st, ok := s.state.(watching); ok {
		return st.feed
	}
	return s.output.feed
}

// projecting reports whether the screen is for a room, and so must show nothing personal.
func (s *session) projecting() bool {
	_, watches := s.state.(watching)
	c := s.subscription.Contest(arena.Watching)
	return watches && (s.oneShot || c != nil && s.hosts(c))
}

func (s *session) cmdWatch(c call) (protocol.Reply, error) {
	if mode := keyword(strings.Join(c.args, " ")); mode == "me" || mode == "off" {
		if s.output.json {
			s.unsubscribeFeed()
			s.output.feed, s.output.pushes = nil, mode == "me"
			s.subscription.Wake()
		}
		return protocol.Nothing{}, nil
	}
	code := c.code()
	q, err := parseBoardQuery(c)
	switch {
	case len(c.args) > 1 && keyword(c.args[0]) == "contest": // then even "easy" is taken for a code
		code = identity.PlainCode(strings.Join(c.args[1:], ""))
	case identity.IsContestCode(code), identity.IsClassCode(code):
	case err != nil && len(code) == identity.ContestCodeLength && nearMiss(code, levelNames()) == "": // a mistyped code
	case err != nil:
		return nil, err
	default:
		return s.watchBoards(q)
	}
	if s.classWithCode(code) != nil {
		return s.watchBoards(boardQuery{Board: arena.Board{Class: code}, rows: boardRows})
	}
	if _, err := s.subscription.Enter(arena.Watching, code); err != nil {
		return nil, err
	}
	s.subscription.WatchBoards(false)
	s.output.wipe = true // a player code may be on the screen that is about to be projected
	return s.startWatching(&feed{join: s.howToJoin(code)}), nil
}

func (s *session) watchBoards(q boardQuery) (protocol.Reply, error) {
	if _, err := s.boards(q, 0, nil); err != nil {
		return nil, err
	}
	if q.rows == 0 && s.screen().Redraws() { // the view keeps as many as fit
		q.rows = max(boardRows, min(s.output.screen.Height, maxBoardRows))
	}
	s.subscription.Exit(arena.Watching)
	s.subscription.WatchBoards(true)
	s.output.wipe = q.Class != "" // its cards may be on the screen
	return s.startWatching(&feed{boards: &q, join: s.invitation("", "")}), nil
}

func (s *session) startWatching(f *feed) (view protocol.Reply) {
	if s.output.json {
		s.output.feed, s.output.pushes = f, true
	} else {
		s.enter(watching{f, s.activity()})
	}
	view, f.shown = s.look(f)
	f.shownAt = time.Now()
	s.subscription.Wake() // to set the alarm for the clock
	return view
}

// stopWatching gives a person back the prompt that they were at.
func (s *session) stopWatching() {
	if st, ok := s.state.(watching); ok {
		s.enter(st.beneath)
		s.subscription.Wake() // for news that has waited
	}
}

func (s *session) unsubscribeFeed() {
	s.subscription.WatchBoards(false)
	s.subscription.Exit(arena.Watching)
}

func (s *session) takeWhileWatching(st watching, line string) (protocol.Reply, error) {
	stop := strings.EqualFold(line, "q")
	if s.oneShot && !stop && findCommand(line) != commandNamed["quit"] { // a stray key must not close a projector
		view, _ := s.look(st.feed)
		return view, nil
	}
	if s.stopWatching(); stop || line == "" {
		return protocol.Nothing{}, nil
	}
	return s.dispatch(line)
}

// refreshFeed shows the view again if it has changed, but not too often.
func (s *session) refreshFeed() {
	f := s.feed()
	if f == nil || s.over {
		return
	}
	interval := redrawInterval
	if !s.output.json && !s.screen().Redraws() {
		interval = printInterval
	}
	if due := f.shownAt.Add(interval); time.Now().Before(due) {
		s.timing.wakeAt(due)
		return
	}
	if view, essence := s.look(f); !reflect.DeepEqual(essence, f.shown) {
		f.shown, f.shownAt = essence, time.Now()
		s.push(view)
	}
	if c := s.subscription.Contest(arena.Watching); c != nil && s.secondsLeft(c.LastRound()) > 0 {
		s.timing.wakeAt(time.Now().Add(s.timeLeft(c.LastRound())%s.clockStep() + time.Millisecond))
	}
}

// clockStep is how often a round's clock is shown.
func (s *session) clockStep() time.Duration {
	if s.screen().Redraws() {
		return time.Second
	}
	return clockSync
}

// look gives a feed's view, and a value that changes when it is worth showing again.
func (s *session) look(f *feed) (view protocol.Reply, essence any) {
	if f.boards != nil {
		var err error
		if view, err = s.boards(*f.boards, s.player.ID, f.join); err != nil {
			view = protocol.NoteWatchedClass.With()
		}
		return view, view
	}
	c := s.subscription.Contest(arena.Watching)
	if c == nil {
		view = protocol.NoteWatchedDeleted.With()
		return view, view
	}
	timeless := describeFor(0, c, false) // whoever is signed in here, this view is for the whole room
	if timeless.Join = f.join; s.hosts(c) {
		timeless.NextStep, timeless.Class = s.nextStep(c), c.Class
	}
	projected, round := protocol.Projected{Contest: timeless}, c.LastRound()
	if timeless.Round != nil {
		projected.Round = new(*timeless.Round)
		projected.Round.SecondsLeft = s.secondsLeft(round)
	}
	return projected, []any{timeless, round.Deadline.UnixMicro(), s.secondsLeft(round).Duration() / s.clockStep()}
}
