package classes

import (
	"unicode/utf8"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/roster"
)

var whichStudent = command.Required(protocol.ErrWhichSeat, command.Name)

var studentCommands = group("students", []command.Command{
	addStudents,
	{Name: "class roster", Right: arena.TeacherOfClass, Run: listStudents},
	{Name: "class card", Params: []command.Param{whichStudent}, Right: arena.TeacherOfClass, AsksFirst: replaceCard},
	{Name: "class cards", Right: arena.TeacherOfClass, AsksFirst: replaceCards},
	{
		Name:   "class rename",
		Params: []command.Param{whichStudent, command.Required(protocol.ErrWhichSeat, command.NewName)},
		Right:  arena.TeacherOfClass,
		Run:    renameStudent,
	},
	{Name: "class drop", Params: []command.Param{whichStudent}, Right: arena.TeacherOfClass, AsksFirst: dropStudent},
})

func studentRow(student game.Student) protocol.Student {
	return protocol.Student{
		Row:          student.Number,
		Name:         student.Name,
		ID:           student.ID,
		Alias:        student.Alias,
		CardTag:      student.CardTag,
		SignedIn:     student.SignedIn,
		LastPlayedAt: student.LastPlayed,
		TimeFactor:   describe.TimeFactor(student.ExtraTime),
	}
}

func listStudents(c *command.Call) (command.Result, error) {
	class, err := c.Teacher().Roster()
	if err == nil {
		err = c.Teacher().NoteLastPlayed(class.Students)
	}
	list := protocol.Roster{Class: describe.ClassName(c.Class), Rows: []protocol.Student{}}
	for _, student := range class.Students {
		list.Rows = append(list.Rows, studentRow(student))
	}
	return command.Say(list), err
}

func describeCards(c *command.Call, made ...arena.Card) protocol.Cards {
	cards := protocol.Cards{Class: describe.ClassName(c.Class), Rows: []protocol.Student{}, Join: c.Invite.ToServer()}
	for _, card := range made {
		row := studentRow(card.Student)
		row.Code, row.CardTag = card.Code, card.Tag()
		cards.Rows = append(cards.Rows, row)
	}
	return cards
}

func replaceCard(c *command.Call) (command.Plan, error) {
	student, err := findTarget(c, c.Text())
	return command.Plan{
		Question:  protocol.NoteAskCard.With("name", student.label, "class", describe.ClassName(c.Class)),
		Caution:   true,
		IfUnasked: student.ifUnasked,
		Do: func() (command.Result, error) {
			card, err := c.Teacher().NewCard(student.Player)
			return command.Say(describeCards(c, card)), err
		},
	}, err
}

func replaceCards(c *command.Call) (command.Plan, error) {
	class, err := c.Teacher().Roster()
	unused, lastRow := 0, 0
	for _, student := range class.Students {
		if !student.SignedIn {
			unused++
			lastRow = max(lastRow, student.Number)
		}
	}
	plan := command.Plan{Do: func() (command.Result, error) {
		made, err := c.Teacher().NewCards(lastRow)
		return command.Say(describeCards(c, made...)), err
	}}
	if unused > 0 {
		plan.Question = protocol.NoteAskCards.Counting(unused, "class", describe.ClassName(c.Class))
		plan.Logged = []any{"cards", unused}
	}
	return plan, err
}

func renameStudent(c *command.Call) (command.Result, error) {
	student, name, err := cutStudent(c)
	switch {
	case err != nil:
		return command.Result{}, err
	case name == "":
		return command.Result{}, c.WithUsage(protocol.ErrWhichName.With())
	case utf8.RuneCountInString(name) > roster.MaxName:
		return command.Result{}, protocol.ErrNameTooLong.With("max", roster.MaxName)
	}
	if err := command.CheckText(name, protocol.ErrNameTooLong); err != nil {
		return command.Result{}, err
	}
	err = c.Teacher().Rename(student.Player, name)
	renamed := protocol.NoteStudentRenamed.With("name", student.Name, "newName", name,
		"class", describe.ClassName(c.Class))
	return command.Say(renamed), err
}

func dropStudent(c *command.Call) (command.Plan, error) {
	student, err := findTarget(c, c.Text())
	class := describe.ClassName(c.Class)
	return command.Plan{
		Question:  protocol.NoteAskDrop.With("name", student.label, "class", class),
		IfUnasked: student.ifUnasked,
		Logged:    []any{"row", student.Number},
		Do: func() (command.Result, error) {
			err := c.Teacher().Drop(student.Player)
			return command.Say(protocol.NoteStudentDropped.With("name", student.label, "class", class)), err
		},
	}, err
}
