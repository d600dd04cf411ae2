package session

import (
	"strings"

	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

const (
	moderationRows = 50
)

func (s *session) moderation() arena.Moderation { return s.Arena.Moderate(s.player.Player) }

// onPlayer makes a command of a tool that takes a name.
func onPlayer(tool func(arena.Moderation, string) (arena.Player, error), done protocol.Note) func(*session, call) (protocol.Reply, error) {
	return func(s *session, c call) (protocol.Reply, error) {
		if len(c.args) == 0 {
			return nil, c.usage(protocol.ErrWhichName.With())
		}
		changed, err := tool(s.moderation(), strings.Join(c.args, " "))
		return done.With("name", changed.Name), err
	}
}

func (s *session) cmdModRename(c call) (protocol.Reply, error) {
	old, name, err := cutName(c, 1, protocol.ErrNobodyCalled, s.moderation().Find)
	if err == nil {
		name, err = checkNewName(name)
	}
	if err == nil {
		_, err = s.moderation().Rename(old.Name, name)
	}
	return protocol.NotePlayerRenamed.With("name", old.Name, "newName", name), err
}

func (s *session) cmdModNewCode(c call) (protocol.Reply, error) {
	if len(c.args) == 0 {
		return nil, c.usage(protocol.ErrWhichName.With())
	}
	owner, code, err := s.moderation().NewCode(strings.Join(c.args, " "))
	return protocol.IssuedCode{Name: owner.Name, Code: code}, err
}

func (s *session) cmdModReset(c call) (protocol.Reply, error) {
	level, ok := levelNamed(strings.Join(c.args, " "))
	if !ok {
		return nil, c.whichLevel()
	}
	return s.confirm(protocol.NoteAskReset.With("level", level.Name), func() (protocol.Reply, error) {
		return protocol.NoteReset.With("level", level.Name), s.moderation().Reset(level)
	})
}

func (s *session) cmdModSweep(c call) (protocol.Reply, error) {
	text := strings.Join(c.args, " ")
	if keyword(text) == "undo" {
		shown, err := s.moderation().UndoSweep()
		return protocol.NoteUnswept.Counting(shown), err
	}
	span, ok := typed.Span(text)
	if !ok || span <= 0 {
		return nil, c.usage(protocol.ErrHowFarBack.With())
	}
	since := s.Arena.Now().Add(-span)
	count, err := s.moderation().CountSweep(since)
	if err != nil || count == 0 {
		return protocol.NoteNoneToSweep.With(), err
	}
	return s.confirm(protocol.NoteAskSweep.Counting(count, "since", since), func() (protocol.Reply, error) {
		hidden, err := s.moderation().Sweep(since)
		return protocol.NoteSwept.Counting(hidden), err
	})
}

func (s *session) cmdModNames(call) (protocol.Reply, error) {
	players, err := s.moderation().Names(moderationRows)
	names := protocol.Names{Rows: []protocol.NameRow{}}
	for _, p := range players {
		names.Rows = append(names.Rows, protocol.NameRow{
			Name: p.Name, Made: protocol.Minute(p.CreatedAt()), Flagged: p.Flagged, Hidden: p.Hidden, Bot: p.Bot, Moderator: p.Moderator,
		})
	}
	return names, err
}

func (s *session) cmdModContests(call) (protocol.Reply, error) {
	all, err := s.moderation().Overview()
	return protocol.Overview{Rows: append(listings(all.Classes, true), listings(all.Contests, false)...), More: all.MoreClasses + all.MoreContests}, err
}

func listings(list []arena.Listing, areClasses bool) []protocol.Listing {
	rows := []protocol.Listing{}
	for _, l := range list {
		rows = append(rows, protocol.Listing{
			Code: l.Code, Title: l.Title, Host: l.Host, IsClass: areClasses, Date: protocol.Date(l.CreatedAt),
			Players: l.Players, Flagged: l.Flagged, Finished: l.Finished,
		})
	}
	return rows
}

func (s *session) cmdModLog(call) (protocol.Reply, error) {
	entries, err := s.moderation().Log(moderationRows)
	log := protocol.Log{Rows: []protocol.LogRow{}}
	for _, e := range entries {
		log.Rows = append(log.Rows, protocol.LogRow{
			Time: protocol.Minute(e.At), By: e.By, Operator: e.Operator, Action: e.Action, Name: e.Player, Detail: e.Detail,
		})
	}
	return log, err
}
