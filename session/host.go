package session

import (
	"cmp"
	"strings"
	"unicode"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

func (s *session) host(c call) arena.Host {
	return s.Arena.Host(s.player.Player, c.contest.Code, c.request.Round)
}

// followHosted listens to a contest of which the player is known to be the host.
func (s *session) followHosted(code string) (*arena.Snapshot, error) {
	c, err := s.subscription.Enter(arena.Hosting, code)
	if err == nil {
		s.noteHostedRound(c)
	}
	return c, err
}

// followChange takes up a call's contest after a change, whose result is then no news to the host.
func (s *session) followChange(c call, err error) (*arena.Snapshot, error) {
	if err != nil {
		return nil, err
	}
	s.player.classLast = false
	hosted := s.subscription.Contest(arena.Hosting)
	if hosted == nil || hosted.Code != c.contest.Code {
		return s.followHosted(c.contest.Code)
	}
	s.noteHostedRound(hosted)
	return hosted, nil
}

// done answers a change, and adds the likely next command.
func (s *session) done(c call, err error, notice protocol.Notice) (protocol.Reply, error) {
	contest, err := s.followChange(c, err)
	if err != nil {
		return nil, err
	}
	return protocol.Done{Notice: notice, NextStep: s.nextStep(contest)}, nil
}

// hostingSummary reminds a host who signs in of their lesson.
func (s *session) hostingSummary() []protocol.Reply {
	c := s.subscription.Contest(arena.Hosting)
	if !s.running(c) {
		return nil
	}
	notice := protocol.NoteStillHosting.With("contest", s.nameOf(c))
	if round := c.LastRound(); round.Open {
		notice = protocol.NoteRoundRuns.With("contest", s.nameOf(c), "round", round.Number, "time", s.timeLeft(round))
	}
	return []protocol.Reply{protocol.Done{Notice: notice, NextStep: s.nextStep(c)}}
}

func (s *session) cmdContestNew(c call) (protocol.Reply, error) {
	title, flags, err := c.flags("ask", "class")
	if err != nil {
		return nil, err
	}
	settings := game.Contest{Host: s.player.ID, Title: title}
	_, settings.Aliases = flags["aliases"]
	_, settings.Bots = flags["bots"]
	if value, forClass := flags["class"]; forClass {
		var rest string
		if settings.Class, rest, err = s.cutClass(value); err != nil {
			return nil, err
		}
		settings.Title = strings.TrimSpace(title + " " + rest)
	}
	var asks bool
	if settings.Question, asks = flags["ask"]; asks && settings.Question == "" && !c.whole {
		return nil, c.usage(protocol.ErrWhichQuestion.With())
	}
	if err := cmp.Or(checkText(settings.Title, protocol.ErrTitleTooLong), checkText(settings.Question, protocol.ErrQuestionTooLong)); err != nil {
		return nil, err
	}
	quota := &s.peer.Quota.contests
	if quota.Load() >= maxNewContests {
		return nil, protocol.ErrTooManyContests.With("max", maxNewContests)
	}
	code, err := s.Arena.NewContest(settings)
	if err != nil {
		return nil, err
	}
	quota.Add(1)
	return s.startHosting(code)
}

// cutClass reads what follows --class: a code, or else none for the class taken up, and
// then more of the title. A word of letters and digits is taken for a code, mistyped or not.
func (s *session) cutClass(value string) (code, rest string, err error) {
	word, rest, _ := strings.Cut(value, " ")
	if identity.IsClassCode(word) || len(word) >= identity.ContestCodeLength && strings.ContainsFunc(word, unicode.IsDigit) {
		return identity.PlainCode(word), rest, nil
	}
	if class := s.currentClass(); class != nil {
		return class.Code, value, nil
	}
	return "", "", protocol.ErrNotTeaching
}

func (s *session) cmdHost(c call) (protocol.Reply, error) {
	if !c.onlyLooks() {
		// A lesson that is long past is taken up to be read, and calls nobody.
		if err := s.host(c).Select(s.expectsPlayers(c.contest)); err != nil {
			return nil, err
		}
	}
	return s.startHosting(c.contest.Code)
}

func (s *session) startHosting(code string) (protocol.Reply, error) {
	c, err := s.followHosted(code)
	if err != nil {
		return nil, err
	}
	if s.player.classLast = false; !s.inRound() {
		s.goHome()
	}
	hosted := protocol.Hosted{Contest: s.describe(c, false)}
	hosted.Join = s.howToJoin(code)
	return hosted, nil
}

func (s *session) cmdContestDelete(c call) (protocol.Reply, error) {
	return protocol.NoteErased.With("code", c.contest.Code), s.host(c).Delete()
}

func (s *session) cmdContests(call) (protocol.Reply, error) {
	contests, err := s.Arena.Contests(s.player.ID)
	list := protocol.Contests{Rows: []protocol.ContestRow{}}
	for _, c := range contests {
		list.Rows = append(list.Rows, contestRow(&c))
	}
	return list, err
}

func contestRow(c *game.Contest) protocol.ContestRow {
	return protocol.ContestRow{
		ContestName: protocol.ContestName{Code: c.Code, Title: c.Title, Class: c.Class}, Date: protocol.Date(c.CreatedAt), Finished: c.Finished,
	}
}

func (s *session) cmdLock(c call) (protocol.Reply, error) {
	return s.done(c, s.host(c).Lock(true), protocol.NoteLocked.With())
}

func (s *session) cmdUnlock(c call) (protocol.Reply, error) {
	return s.done(c, s.host(c).Lock(false), protocol.NoteUnlocked.With())
}
