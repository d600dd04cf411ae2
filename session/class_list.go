package session

import (
	"strings"

	"highlow/internal/protocol"
	"highlow/internal/roster"
)

// classList is a list on its way in.
type classList struct {
	call   call
	choice roster.Choice
	// confirmed is set by --yes.
	confirmed bool
	reader    roster.Reader
	// refused is final. The rest of the paste is still taken, so that none of it runs as a command.
	refused error
}

func (s *session) cmdClassAdd(c call) (protocol.Reply, error) {
	text, flags, err := c.flags("name", "id")
	if err == nil && text != "" {
		err = c.badOption(text)
	}
	for _, flag := range []string{"name", "id"} {
		if column, given := flags[flag]; given && column == "" && !c.whole {
			err = c.usage(protocol.ErrWhichColumn.With("flag", flag))
		}
	}
	if err != nil {
		return nil, err
	}
	list := &classList{call: c, choice: roster.Choice{Name: flags["name"], ID: flags["id"]}}
	_, list.confirmed = flags["yes"]
	s.enter(pasting{list})
	if s.oneShot && s.output.screen.Width == 0 { // from a file
		return protocol.Nothing{}, nil
	}
	return protocol.NotePasteList.With("class", className(c.class)), nil
}

// takeListLine gets every line as it came. Only a program has each one answered.
func (s *session) takeListLine(st pasting, line string) (protocol.Reply, error) {
	if strings.TrimSpace(line) == "." {
		return s.endList(st)
	}
	first := st.refused == nil
	if first {
		st.refused = st.reader.Add(line)
	}
	switch answered := s.output.json && strings.TrimSpace(line) != ""; {
	case st.refused != nil && s.oneShot:
		s.goHome()
		return nil, st.refused
	case st.refused != nil && first && !s.output.json:
		return protocol.Then(protocol.Failure(st.refused), protocol.NoteEndList.With()), nil
	case answered:
		return protocol.Nothing{}, st.refused
	}
	return nil, nil
}

func (s *session) endList(st pasting) (protocol.Reply, error) {
	s.goHome()
	s.subscription.Wake() // for news that has waited
	if s.refreshPlayer(); s.player.ID == 0 {
		return nil, protocol.ErrUnanswered
	}
	list, err := st.reader.List(st.choice)
	if err != nil {
		return nil, err
	}
	teacher := s.teacher(st.call)
	fresh, err := teacher.Preview(list.Roster)
	if err != nil {
		return nil, err
	}
	preview := protocol.Preview{
		Class: className(st.call.class), Rows: []protocol.Student{}, Known: len(list.Students) - len(fresh),
		NameColumns: list.NameColumns, IDColumn: list.IDColumn,
	}
	for _, st := range fresh {
		preview.Rows = append(preview.Rows, protocol.Student{Name: st.Name, ID: st.ID})
	}
	for _, skipped := range list.Skipped {
		preview.Skipped = append(preview.Skipped, protocol.ListLine(skipped))
	}
	if gap := list.Gap; gap != nil {
		preview.Gap = &protocol.ListLine{Line: gap.Line, Text: gap.Column}
	}
	add := func() (protocol.Reply, error) {
		made, err := teacher.Add(list.Roster)
		return s.cards(st.call, made, err)
	}
	switch {
	case st.confirmed:
		cards, err := add()
		return protocol.Sequence{Aside: []protocol.Reply{preview}, Main: cards}, err
	case len(fresh) == 0:
		return preview, nil
	}
	return s.confirm(preview, add)
}
