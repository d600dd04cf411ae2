package session

import (
	"cmp"
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

func (s *session) teacher(c call) arena.Teacher { return s.Arena.Teach(s.player.Player, c.class.Code) }

// currentClass is the class that the player took up, on this connection or else anywhere. It may be nil.
func (s *session) currentClass() *game.Class {
	return cmp.Or(s.classWithCode(s.player.class), s.classWithCode(s.player.Teaches))
}

func className(class *game.Class) protocol.ClassName {
	return protocol.ClassName{Code: class.Code, Title: class.Title}
}

// publicClassName leaves out a title that is flagged.
func publicClassName(class *game.Class) *protocol.ClassName {
	return &protocol.ClassName{Code: class.Code, Title: class.PublicTitle()}
}

func (s *session) cmdClassNew(c call) (protocol.Reply, error) {
	title, flags, err := c.flags()
	switch {
	case err != nil:
		return nil, err
	case title == "":
		return nil, c.usage(protocol.ErrWhichTitle.With())
	}
	if err := checkText(title, protocol.ErrTitleTooLong); err != nil {
		return nil, err
	}
	_, aliases := flags["aliases"]
	code, err := s.Arena.NewClass(s.player.Player, title, aliases)
	if err == nil {
		c.class, err = s.Arena.Class(code)
	}
	if err != nil {
		return nil, err
	}
	return s.startTeaching(c)
}

func (s *session) cmdClassUse(c call) (protocol.Reply, error) {
	if !c.onlyLooks() {
		if err := s.teacher(c).Select(); err != nil {
			return nil, err
		}
	}
	return s.startTeaching(c)
}

func (s *session) startTeaching(c call) (protocol.Reply, error) {
	s.player.class, s.player.classLast = c.class.Code, true
	list, err := s.teacher(c).Roster()
	if err != nil {
		return nil, err
	}
	class := protocol.Class{
		ClassName: className(c.class), Aliases: c.class.Aliases, Students: len(list.Students), Maker: c.class.Maker == s.player.ID,
		Join: s.invitation("", c.class.Code), Teachers: []string{},
	}
	teachers, err := s.teacher(c).Teachers()
	for _, teacher := range teachers {
		if teacher.ID == c.class.Maker {
			class.Teachers = slices.Insert(class.Teachers, 0, teacher.Name)
		} else {
			class.Teachers = append(class.Teachers, teacher.Name)
		}
	}
	return class, err
}

func (s *session) cmdClassList(call) (protocol.Reply, error) {
	classes, err := s.Arena.Classes(s.player.ID)
	return protocol.Classes{Rows: listings(classes, true)}, err
}

func (s *session) cmdClassTeacher(c call) (protocol.Reply, error) {
	words, teaches, note := c.args, true, protocol.NoteTeacherAdded
	if last := len(words) - 1; last > 0 && keyword(words[last]) == "undo" {
		words, teaches, note = words[:last], false, protocol.NoteTeacherRemoved
	}
	if len(words) == 0 {
		return nil, c.usage(protocol.ErrWhichName.With())
	}
	colleague, err := s.teacher(c).SetTeacher(strings.Join(words, " "), teaches)
	return note.With("name", colleague.Name), err
}

func (s *session) cmdClassDelete(c call) (protocol.Reply, error) {
	return s.confirm(protocol.NoteAskDeleteClass.With("class", className(c.class)), func() (protocol.Reply, error) {
		s.player.needsReload = true // for the class that they teach now
		return protocol.NoteClassDeleted.With(), s.teacher(c).Delete()
	})
}
