package session

import (
	"reflect"
	"strings"
	"time"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/command/boards"
	"highlow/internal/describe"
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
	boards *describe.BoardQuery
	// changeKey is that of the last view, which was sent at shownAt.
	changeKey any
	shownAt   time.Time
}

// watching is a person who looks at a feed. The state beneath comes back afterwards.
type watching struct {
	feed    *feed
	beneath state
}

func (watching) mode() mode { return mode{prompt: protocol.PromptWatch, takesCommands: true} }

func (w watching) take(s *session, line string) (protocol.Reply, error) {
	stop := strings.EqualFold(line, "q")
	if s.oneShot && !stop && commands.Find(line) != commands.Find("quit") { // a stray key must not close a projector
		view, _ := w.feed.look(s)
		return view, nil
	}
	s.stopWatching()
	if stop || line == "" {
		return protocol.Nothing{}, nil
	}
	return s.dispatch(line)
}

// feed is what the session watches, or nil.
func (s *session) feed() *feed {
	if current, ok := s.state.(watching); ok {
		return current.feed
	}
	return s.output.feed
}

// projecting reports whether the screen is for a room, and so must show nothing personal.
func (s *session) projecting() bool {
	_, watches := s.state.(watching)
	contest := s.subscription.Contest(arena.Watching)
	return watches && (s.oneShot || contest != nil && s.viewer().Hosts(contest))
}

func (s *session) cmdWatch(c *command.Call) (protocol.Reply, error) {
	if c.Has("seat") && s.output.json {
		return s.watchSeat(), nil
	}
	if c.Has("me") || c.Has("seat") || c.Has("off") {
		if s.output.json {
			unsubscribeFeed(s.subscription)
			s.output.feed, s.output.pushes, s.output.ownNews = nil, c.Has("me"), c.Has("me")
			s.subscription.Wake()
		}
		return protocol.Nothing{}, nil
	}
	query, err := boards.Query(c)
	code := watchedCode(c, err != nil)
	if class, _ := c.ClassTitled(strings.Join(c.Typed, " ")); class != nil {
		code = class.Code
	}
	switch {
	case code == "" && err != nil:
		return nil, err
	case code == "":
		return s.watchBoards(query)
	case command.ClassWithCode(s.Arena, code) != nil:
		return s.watchBoards(describe.BoardQuery{Board: arena.Board{Class: code}, Rows: describe.BoardRows})
	}
	if _, err := s.subscription.Enter(arena.Watching, code); err != nil {
		return nil, err
	}
	s.subscription.WatchBoards(false)
	s.output.wipe = true // a player code may be on the screen that is about to be projected
	return (&feed{}).start(s), nil
}

// watchedCode is empty unless all of a call's arguments are a code, which may look like options.
func watchedCode(c *command.Call, badOptions bool) string {
	if c.Has("contest") {
		return identity.PlainCode(strings.Join(c.Typed[1:], ""))
	}
	code := identity.PlainCode(strings.Join(c.Typed, ""))
	mistyped := badOptions && len(code) == identity.ContestCodeLength &&
		command.NearMiss(code, command.LevelNames()) == ""
	if mistyped || identity.IsContestCode(code) || identity.IsClassCode(code) {
		return code
	}
	return ""
}

func (s *session) watchBoards(query describe.BoardQuery) (protocol.Reply, error) {
	if _, err := s.viewer().Boards(query); err != nil {
		return nil, err
	}
	if query.Rows == 0 && s.output.view().Redraws() { // the view keeps as many as fit
		query.Rows = max(describe.BoardRows, min(s.output.screen.Height, boards.MaxRows))
	}
	query.Join = s.viewer().Invite.ToServer()
	query.WatchedSince = s.Arena.Now()
	s.subscription.Exit(arena.Watching)
	s.subscription.WatchBoards(true)
	s.output.wipe = query.Class != "" // its cards may be on the screen
	return (&feed{boards: &query}).start(s), nil
}

// stopWatching gives a person back the prompt that they were at.
func (s *session) stopWatching() {
	if current, ok := s.state.(watching); ok {
		s.enter(current.beneath)
		s.subscription.Wake() // for news that has waited
	}
}

func unsubscribeFeed(subscription *arena.Subscription) {
	subscription.WatchBoards(false)
	subscription.Exit(arena.Watching)
}

// start makes the feed the session's, and returns its first view.
func (f *feed) start(s *session) protocol.Reply {
	if s.output.json {
		s.output.feed, s.output.pushes = f, true
	} else {
		s.enter(watching{f, s.activity()})
	}
	view, changeKey := f.look(s)
	f.changeKey, f.shownAt = changeKey, time.Now()
	s.subscription.Wake() // to set the alarm for the clock
	return view
}

// refresh shows the view again if it has changed, but not too often.
func (f *feed) refresh(s *session) {
	interval := redrawInterval
	if !s.output.json && !s.output.view().Redraws() {
		interval = printInterval
	}
	if due := f.shownAt.Add(interval); time.Now().Before(due) {
		s.timing.wakeAt(due)
		return
	}
	if view, changeKey := f.look(s); !reflect.DeepEqual(changeKey, f.changeKey) {
		f.changeKey, f.shownAt = changeKey, time.Now()
		s.push(view)
	}
	if contest := s.subscription.Contest(arena.Watching); contest != nil {
		if left := s.viewer().SecondsLeft(contest.LastRound()).Duration(); left > 0 {
			untilNextStep := left%s.output.clockStep() + time.Millisecond
			s.timing.wakeAt(time.Now().Add(untilNextStep))
		}
	}
}

// look gives the feed's view, and a value that changes when it is worth showing again.
func (f *feed) look(s *session) (view protocol.Reply, changeKey any) {
	viewer := s.viewer()
	if f.boards != nil {
		view, err := viewer.Boards(*f.boards)
		if err != nil {
			view = protocol.NoteWatchedClass.With()
		}
		return view, view
	}
	contest := s.subscription.Contest(arena.Watching)
	if contest == nil {
		view = protocol.NoteWatchedDeleted.With()
		return view, view
	}
	withoutClock := viewer.ForRoom(contest)
	projected := protocol.Projected{Contest: withoutClock}
	round := contest.LastRound()
	left := viewer.SecondsLeft(round)
	if withoutClock.Round != nil {
		projected.Round = new(*withoutClock.Round)
		projected.Round.SecondsLeft = left
	}
	return projected, []any{withoutClock, round.Deadline.UnixMicro(), left.Duration() / s.output.clockStep()}
}
