package session

import (
	"cmp"
	"slices"

	"highlow/internal/gradebook"
	"highlow/internal/protocol"
)

func (s *session) cmdExport(c call) (protocol.Reply, error) {
	code, table, err := s.gradebook(c)
	if err != nil {
		return nil, err
	}
	export := protocol.Export{Code: code}
	switch screen := s.output.screen; {
	case !slices.ContainsFunc(c.args, func(word string) bool { return keyword(word) == "xlsx" }):
		export.CSV = table.CSV()
	case !s.output.json && (!s.oneShot || screen.Width > 0 || screen.Plain):
		err = protocol.ErrNoScreenFile.With("command", cmp.Or(s.peer.Invite.SSH, "highlow play"), "code", code)
	default:
		export.XLSX, err = table.XLSX()
	}
	return export, err
}

func (s *session) gradebook(c call) (code string, table gradebook.Table, err error) {
	if c.class != nil {
		term, err := s.teacher(c).Term()
		if err != nil {
			return "", table, err
		}
		return c.class.Code, gradebook.OfClass(term), nil
	}
	register, err := s.host(c).Register()
	if err != nil {
		return "", table, err
	}
	return c.contest.Code, gradebook.OfContest(register.Contest), nil
}
