package session

import (
	"cmp"
	"errors"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// authorize finds what a call acts on, and asks the one permission rule.
func (s *session) authorize(c *call, right arena.Right) (err error) {
	if s.player.ID != 0 {
		switch right {
		case arena.HostOfContest, arena.DeleterOfContest:
			if c.class = s.classInPlaceOfContest(*c); c.class != nil {
				right = arena.TeacherOfClass
			} else {
				c.contest, err = s.contestMeant(*c)
			}
		case arena.TeacherOfClass, arena.DeleterOfClass:
			c.class, err = s.classMeant(*c)
		}
	}
	if err != nil {
		return err
	}
	target := arena.Target{Class: c.class}
	if c.contest != nil {
		target.Contest = c.contest.Contest
	}
	if err = s.Arena.May(s.player.Player, right, target); errors.Is(err, protocol.ErrNameNeeded) {
		return s.askNameFor(c.name, c.line)
	}
	return err
}

// codeMeant is the code among a call's arguments, or else the one that its request gave.
func (c call) codeMeant(requested string) string {
	if c.takes("CODE") {
		return cmp.Or(c.code(), requested)
	}
	return requested
}

// contestMeant is the contest that a call names, or else the one taken up, or else nil.
func (s *session) contestMeant(c call) (*arena.Snapshot, error) {
	code := c.codeMeant(c.request.Contest)
	hosted := s.subscription.Contest(arena.Hosting)
	switch {
	case code == "" && c.traits().needsCode:
		return nil, c.usage(protocol.ErrWhichOfYours.With())
	case code == "" && hosted == nil && s.player.needsReload:
		return nil, protocol.ErrUnavailable
	case code == "" && hosted == nil:
		return nil, nil
	}
	// Read afresh, for the seats that another node has just added.
	contest, err := s.Arena.Contest(cmp.Or(code, s.subscription.Code(arena.Hosting)))
	if code == "" && errors.Is(err, protocol.ErrNoSuchContest) {
		return nil, nil
	}
	return contest, err
}

// classMeant is the class that a call names, or else the one taken up, or else nil.
func (s *session) classMeant(c call) (*game.Class, error) {
	switch code := c.codeMeant(c.request.Class); {
	case code != "":
		return s.Arena.Class(code)
	case c.traits().needsCode:
		return nil, c.usage(protocol.ErrWhichClass.With())
	}
	return s.currentClass(), nil
}

// classInPlaceOfContest is for the commands that work on either. It is nil if a contest is meant.
func (s *session) classInPlaceOfContest(c call) *game.Class {
	if !c.traits().orClass {
		return nil
	}
	code := c.codeMeant(cmp.Or(c.request.Contest, c.request.Class))
	if code == "" && (s.player.classLast || s.subscription.Contest(arena.Hosting) == nil) {
		return s.currentClass()
	}
	return s.classWithCode(code)
}

// classWithCode is nil if there is none.
func (service *Service) classWithCode(code string) *game.Class {
	if !identity.IsClassCode(code) {
		return nil
	}
	class, _ := service.Arena.Class(code)
	return class
}

func (s *session) hosts(c *arena.Snapshot) bool {
	return s.Arena.May(s.player.Player, arena.HostOfContest, arena.Target{Contest: c.Contest}) == nil
}
