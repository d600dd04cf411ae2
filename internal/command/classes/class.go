// Package classes has the commands of a class's teachers, and its students' homework.
package classes

import (
	"errors"
	"slices"

	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// Groups is all of this package's commands for teachers, the everyday ones first.
var Groups = []command.Group{
	group("everyday", []command.Command{setHomework, classReport, showGradebook}),
	classCommands,
	studentCommands,
	group("marks", []command.Command{changeMark, giveTime, moveDueDate, removeHomework}),
}

var classCommands = group("class", []command.Command{
	{
		Name: "class new",
		Params: []command.Param{
			command.Required(protocol.ErrWhichTitle, command.Title),
			command.Optional(command.Switch("aliases")),
		},
		Right: arena.ClassMaker,
		Run:   newClass,
	},
	{Name: "class list", Right: arena.SignedIn, Run: listClasses},
	{
		Name:   "class use",
		Params: []command.Param{command.Required(protocol.ErrWhichClass, command.Code)},
		Right:  arena.TeacherOfClass,
		Run:    selectClass,
	},
	{
		Name:   "class title",
		Params: []command.Param{command.Required(protocol.ErrWhichTitle, command.Title)},
		Right:  arena.TeacherOfClass,
		Run:    renameClass,
	},
	{
		Name: "class teacher",
		Params: []command.Param{
			command.Required(protocol.ErrWhichName, command.Name),
			command.Optional(command.Keyword("undo")),
		},
		Right:     arena.TeacherOfClass,
		AsksFirst: setTeacher,
	},
	{
		Name:      "class delete",
		Params:    []command.Param{command.Required(protocol.ErrWhichClass, command.Code)},
		Right:     arena.DeleterOfClass,
		AsksFirst: deleteClass,
	},
})

func group(name string, commands []command.Command) command.Group {
	return command.Group{Name: name, Topic: protocol.TopicClass, Commands: commands}
}

func newClass(c *command.Call) (command.Result, error) {
	if err := command.CheckText(c.Text(), protocol.ErrTitleTooLong); err != nil {
		return command.Result{}, err
	}
	code, err := c.Arena.NewClass(c.Player.Player, c.Text(), c.Has("aliases"))
	if err != nil {
		return command.Result{}, err
	}
	c.Class, err = c.Arena.Class(code)
	if err != nil {
		return command.Result{}, err
	}
	return startTeaching(c)
}

func selectClass(c *command.Call) (command.Result, error) {
	if !c.ReadOnly() {
		if err := c.Teacher().Select(); err != nil {
			return command.Result{}, err
		}
	}
	return startTeaching(c)
}

func startTeaching(c *command.Call) (command.Result, error) {
	roster, err := c.Teacher().Roster()
	if err != nil {
		return command.Result{}, err
	}
	teachers, err := c.Teacher().Teachers()
	if err != nil {
		return command.Result{}, err
	}
	class := protocol.Class{
		ClassName: describe.ClassName(c.Class),
		Aliases:   c.Class.Aliases,
		Students:  len(roster.Students),
		Maker:     c.Class.Maker == c.Player.ID,
		Join:      c.Invite.ToClass(c.Class.Code),
		Teachers:  []string{},
	}
	for _, teacher := range teachers {
		if teacher.ID == c.Class.Maker {
			class.Teachers = slices.Insert(class.Teachers, 0, teacher.Name)
		} else {
			class.Teachers = append(class.Teachers, teacher.Name)
		}
	}
	return command.Result{Reply: class, SelectClass: c.Class.Code}, nil
}

func listClasses(c *command.Call) (command.Result, error) {
	classes, err := c.Arena.Classes(c.Player.ID)
	return command.Say(protocol.Classes{Rows: describe.Listings(classes, true)}), err
}

func renameClass(c *command.Call) (command.Result, error) {
	if err := command.CheckText(c.Text(), protocol.ErrTitleTooLong); err != nil {
		return command.Result{}, err
	}
	renamed := protocol.ClassRenamed{
		Class:    protocol.ClassName{Code: c.Class.Code, Title: c.Text()},
		OldTitle: c.Class.Title,
	}
	return command.Say(renamed), c.Teacher().SetTitle(c.Text())
}

func setTeacher(c *command.Call) (command.Plan, error) {
	colleague, err := c.Arena.Named(c.Text())
	if errors.Is(err, protocol.ErrNoSuchPlayer) {
		err = protocol.ErrNobodyCalled.With("name", identity.Quote(c.Text()))
	}
	class, adds := describe.ClassName(c.Class), !c.Has("undo")
	plan := command.Plan{Logged: []any{"player", colleague.ID}, Do: func() (command.Result, error) {
		_, err := c.Teacher().Within(arena.Shown{Player: colleague.ID}).SetTeacher(colleague.Name, adds)
		note := protocol.NoteTeacherRemoved
		if adds {
			note = protocol.NoteTeacherAdded
		}
		return command.Say(note.With("name", colleague.Name, "class", class)), err
	}}
	switch {
	case !adds, err != nil:
	case c.Class.TaughtBy(colleague.ID):
		plan.Do = func() (command.Result, error) {
			return command.Say(protocol.NoteTeacherAdded.With("name", colleague.Name, "class", class)), nil
		}
	case colleague.Class != "":
		err = protocol.ErrIsCardHolder.With("name", colleague.Name)
	default:
		plan.Question = protocol.NoteAskTeacher.With("name", colleague.Name, "taken", colleague.CreatedAt.Local(),
			"class", class)
	}
	return plan, err
}

func deleteClass(c *command.Call) (command.Plan, error) {
	class := describe.ClassName(c.Class)
	students, err := c.Teacher().Size()
	return command.Plan{
		Question: protocol.NoteAskDeleteClass.Counting(students, "class", class),
		Logged:   []any{"students", students},
		Do: func() (command.Result, error) {
			err := c.Teacher().Within(arena.Shown{Players: students}).Delete()
			return command.Result{Reply: protocol.NoteClassDeleted.With("class", class), ReloadPlayer: true}, err
		},
	}, err
}
