package session

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/roster"
)

func student(st game.Student) protocol.Student {
	row := protocol.Student{Row: st.Number, Name: st.Name, ID: st.ID, Alias: st.Alias, SignedIn: st.SignedIn}
	if !st.LastPlayed.IsZero() {
		row.LastPlayed = protocol.Minute(st.LastPlayed)
	}
	return row
}

func (s *session) cmdClassRoster(c call) (protocol.Reply, error) {
	list, err := s.teacher(c).Roster()
	reply := protocol.Roster{Class: className(c.class), Rows: []protocol.Student{}}
	for _, st := range list.Students {
		reply.Rows = append(reply.Rows, student(st))
	}
	return reply, err
}

// findStudent takes all of a call's arguments for a name, an ID or a row.
func (s *session) findStudent(c call) (game.Student, error) {
	if len(c.args) == 0 {
		return game.Student{}, c.usage(protocol.ErrWhichSeat.With())
	}
	list, err := s.teacher(c).Roster()
	if err != nil {
		return game.Student{}, err
	}
	return arena.FindStudent(list, strings.Join(c.args, " "))
}

func (s *session) cards(c call, made []arena.Card, err error) (protocol.Reply, error) {
	if err != nil {
		return nil, err
	}
	cards := protocol.Cards{Class: className(c.class), Rows: []protocol.Student{}, Join: s.invitation("", "")}
	for _, card := range made {
		row := student(card.Student)
		row.Code = card.Code
		cards.Rows = append(cards.Rows, row)
	}
	return cards, nil
}

func (s *session) cmdClassCard(c call) (protocol.Reply, error) {
	st, err := s.findStudent(c)
	if err != nil {
		return nil, err
	}
	card, err := s.teacher(c).NewCard(st.Player)
	return s.cards(c, []arena.Card{card}, err)
}

func (s *session) cmdClassCards(c call) (protocol.Reply, error) {
	made, err := s.teacher(c).NewCards()
	return s.cards(c, made, err)
}

func (s *session) cmdClassRename(c call) (protocol.Reply, error) {
	list, err := s.teacher(c).Roster()
	if err != nil {
		return nil, err
	}
	st, name, err := cutName(c, 1, protocol.ErrNoSuchStudent, func(name string) (game.Student, error) { return arena.FindStudent(list, name) })
	switch err = cmp.Or(err, checkText(name, protocol.ErrNameTooLong)); {
	case utf8.RuneCountInString(name) > roster.MaxName:
		return nil, protocol.ErrNameTooLong.With("max", roster.MaxName)
	case err != nil:
		return nil, err
	case name == "":
		return nil, c.usage(protocol.ErrWhichName.With())
	}
	return protocol.NoteStudentRenamed.With("name", st.Name, "newName", name), s.teacher(c).Rename(st.Player, name)
}

func (s *session) cmdClassDrop(c call) (protocol.Reply, error) {
	st, err := s.findStudent(c)
	if err != nil {
		return nil, err
	}
	drop := func() (protocol.Reply, error) {
		return protocol.NoteStudentDropped.With("name", st.Name), s.teacher(c).Drop(st.Player)
	}
	// A slip in a row number hits somebody else, where one in a name hits nobody.
	if strings.TrimPrefix(c.args[0], "#") == strconv.Itoa(st.Number) && !st.LastPlayed.IsZero() {
		return s.confirm(protocol.NoteAskDrop.With("name", st.Name, "class", className(c.class)), drop)
	}
	return drop()
}
