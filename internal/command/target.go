package command

import (
	"cmp"
	"errors"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// Authorize finds the Contest or Class that a right needs, and asks the one permission rule.
// Execute calls it. A command calls it again only where one of its options needs a further right.
func (c *Call) Authorize(right arena.Right) (err error) {
	if c.Player.ID == 0 { // who should not be asked to sign in where that cannot help
		return cmp.Or(c.checkSecure(right), c.Arena.May(c.Player.Player, right, arena.Target{}))
	}
	switch right {
	case arena.HostOfContest, arena.DeleterOfContest:
		c.Class, err = c.classInPlaceOfContest()
		if c.Class != nil {
			right = arena.TeacherOfClass
		} else if err == nil {
			c.Contest, err = c.contestMeant()
		}
	case arena.TeacherOfClass, arena.DeleterOfClass:
		c.Class, err = c.classMeant()
	}
	if err != nil {
		return err
	}
	target := arena.Target{Class: c.Class}
	if c.Contest != nil {
		target.Contest = c.Contest.Contest
	}
	return cmp.Or(c.Arena.May(c.Player.Player, right, target), c.checkSecure(right))
}

// checkSecure keeps a teacher's and a moderator's work off an insecure connection. Neither can sign in on one,
// but a player can make a class, or be appointed a moment before their session hears of it.
func (c *Call) checkSecure(right arena.Right) error {
	switch {
	case right == arena.ClassMaker:
		return c.Insecure.Refuse(protocol.ErrClassNotSecure)
	case right == arena.Moderator, right == arena.TeacherOfClass, right == arena.DeleterOfClass,
		c.Contest != nil && c.Contest.Class != "":
		return c.Insecure.Refuse(protocol.ErrTeacherNotSecure)
	}
	return nil
}

// codeMeant is the code among the arguments, or else the one that the request gave.
// It refuses a call that has neither and must have one.
func (c *Call) codeMeant(requested string) (string, error) {
	for _, param := range c.Params {
		if !param.takes(codeKind) {
			continue
		}
		code := cmp.Or(c.Code(), requested)
		if code == "" && param.missing != "" {
			return "", c.refuseMissing(param)
		}
		return code, nil
	}
	return requested, nil
}

// contestMeant is the contest that the call names, or else the selected one, or else nil.
func (c *Call) contestMeant() (*arena.Snapshot, error) {
	code, err := c.codeMeant(c.Request.Contest)
	switch {
	case err != nil:
		return nil, err
	case code != "":
		return c.Arena.Contest(code)
	case c.Hosting == nil && c.Loading:
		return nil, protocol.ErrUnavailable
	case c.Hosting == nil:
		return nil, nil
	}
	// Read afresh, for the seats that another node has just added.
	contest, err := c.Arena.Contest(c.Hosting.Code)
	if errors.Is(err, protocol.ErrNoSuchContest) {
		return nil, nil
	}
	return contest, err
}

// classMeant is the class that the call names, or else the selected one, or else nil.
func (c *Call) classMeant() (*game.Class, error) {
	if params(c.Params).take(codeKind) {
		if class, err := c.ClassTitled(c.Text()); class != nil || err != nil {
			return class, err
		}
	}
	code, err := c.codeMeant(c.Request.Class)
	switch {
	case err != nil:
		return nil, err
	case code != "":
		return c.Arena.Class(code)
	}
	return c.CurrentClass(), nil
}

// classInPlaceOfContest is nil if a contest is meant.
func (c *Call) classInPlaceOfContest() (*game.Class, error) {
	if !c.AcceptsClass {
		return nil, nil
	}
	if class, err := c.ClassTitled(c.Text()); class != nil || err != nil {
		return class, err
	}
	code := cmp.Or(c.Code(), c.Request.Contest, c.Request.Class)
	if code == "" && (c.ClassIsNewest || c.Hosting == nil) {
		return c.CurrentClass(), nil
	}
	return ClassWithCode(c.Arena, code), nil
}

// ClassTitled finds one of the player's own classes by its title, and is otherwise nil. The code of a class,
// or of a contest that they host, is no title.
func (c *Call) ClassTitled(title string) (*game.Class, error) {
	if title == "" || ClassWithCode(c.Arena, identity.PlainCode(title)) != nil {
		return nil, nil
	}
	found := c.Arena.ClassesTitled(c.Player.ID, title)
	switch {
	case len(found) == 0 || c.hostsContest(identity.PlainCode(title)):
		return nil, nil
	case len(found) == 1:
		return found[0], nil
	}
	return nil, protocol.ErrAmbiguousClass.With("title", identity.Quote(title),
		"code", found[0].Code, "otherCode", found[1].Code)
}

func (c *Call) hostsContest(code string) bool {
	if !identity.IsContestCode(code) && !identity.IsClassCode(code) { // a lesson has a code like its class
		return false
	}
	contest, err := c.Arena.Contest(code)
	return err == nil && contest.HostedBy(c.Player.ID)
}

// CurrentClass is the class that the player selected, on this connection or else anywhere. It may be nil.
func (c *Call) CurrentClass() *game.Class {
	return cmp.Or(ClassWithCode(c.Arena, c.SelectedClass), ClassWithCode(c.Arena, c.Player.Teaches))
}

// ClassWithCode is nil if there is none.
func ClassWithCode(a *arena.Arena, code string) *game.Class {
	if !identity.IsClassCode(code) {
		return nil
	}
	class, _ := a.Class(code)
	return class
}
