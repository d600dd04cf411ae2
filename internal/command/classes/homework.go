package classes

import (
	"errors"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// Homework lists a student's homework and marks, or starts one piece of homework.
var Homework = command.Command{
	Name:   "homework",
	Params: []command.Param{command.Optional(command.Number("N"))},
	Right:  arena.Student,
	Run: func(c *command.Call) (command.Result, error) {
		if len(c.Numbers) > 0 {
			return playHomework(c)
		}
		return listHomework(c)
	},
}

var (
	whichHomework = command.Required(protocol.ErrWhichHomework, command.Number("N"))

	setHomework = command.Command{
		Name: "class assign",
		Params: []command.Param{
			command.Required(protocol.ErrWhichLevel, command.Level),
			command.Required(protocol.ErrWhichDue, command.Phrase("DUE")),
			command.Optional(command.Flag("from", "WHEN")),
			command.Optional(command.Switch("all")),
			command.Optional(command.Switch("bot")),
		},
		Right: arena.TeacherOfClass,
		Run:   assign,
	}
	moveDueDate = command.Command{
		Name: "class due",
		Params: []command.Param{
			whichHomework,
			command.Required(protocol.ErrWhichDue, command.Text("DUE")),
			command.Optional(command.Flag("for", "NAME")),
		},
		Right: arena.TeacherOfClass,
		Run:   moveDue,
	}
	removeHomework = command.Command{
		Name:      "class unassign",
		Params:    []command.Param{whichHomework},
		Right:     arena.TeacherOfClass,
		AsksFirst: unassign,
	}
)

func listHomework(c *command.Call) (command.Result, error) {
	term, err := c.Arena.OwnTerm(c.Context, c.Player.Player)
	if err != nil {
		return command.Result{}, err
	}
	student, now := term.Students[0], c.Arena.Now()
	rows := describe.HomeworkRows(student, term.Homework, now)
	return command.Say(protocol.Homework{
		Class:      describe.ClassName(&term.Class),
		Rows:       rows,
		Starters:   c.Invite.Starters(rows),
		Marks:      describe.ExplainedMarks(student, term, nil, now),
		TimeFactor: describe.TimeFactor(student.ExtraTime),
	}), nil
}

func playHomework(c *command.Call) (command.Result, error) {
	number, err := homeworkNumber(c)
	if err != nil {
		return command.Result{}, err
	}
	_, all, err := c.Arena.Homework(c.Player.Player)
	if err != nil {
		return command.Result{}, err
	}
	work, err := arena.FindHomework(all, number)
	switch {
	case err != nil && c.Player.Bot:
		return command.Result{}, protocol.ErrNotBotsHomework.With("number", number)
	case err != nil:
		return command.Result{}, err
	case work.Bot && !c.Player.Bot:
		return command.Result{}, protocol.ErrBotsHomework.With("number", number)
	case !work.Opened(c.Arena.Now()):
		return command.Result{}, protocol.ErrHomeworkNotOpen.With("number", number, "opens", work.SetAt)
	}
	return command.Result{Play: &work}, nil
}

func homeworkNumber(c *command.Call) (int, error) {
	if len(c.Numbers) != 1 {
		return 0, c.WithUsage(protocol.ErrWhichHomework.With())
	}
	return c.Numbers[0], nil
}

func assign(c *command.Call) (command.Result, error) {
	now := c.Arena.Now()
	due, err := typed.Due(c.Text(), now, c.Language)
	if err != nil {
		return command.Result{}, err
	}
	opens, err := opening(c, now)
	if err != nil {
		return command.Result{}, err
	}
	work := game.Homework{Level: c.Level, Bot: c.Has("bot"), SetAt: opens, Due: due}
	all, err := c.Teacher().Assign(work, c.Has("all"))
	if err != nil {
		return command.Result{}, err
	}
	assigned := describeAssigned(all[0], c.Arena.Now())
	for _, other := range all[1:] {
		assigned.Others = append(assigned.Others, describeAssigned(other, c.Arena.Now()))
	}
	return command.Say(assigned), nil
}

// opening reads --from. It is zero for homework that opens now, as it does for any earlier time of today.
func opening(c *command.Call, now time.Time) (time.Time, error) {
	if !c.Has("from") {
		return time.Time{}, nil
	}
	opens, err := typed.Opening(c.Flag("from"), now, c.Language)
	switch {
	case errors.Is(err, protocol.ErrWhichDue):
		return time.Time{}, protocol.ErrWhichOpening
	case err != nil, opens.After(now):
		return opens, err
	case opens.Format(time.DateOnly) != now.Format(time.DateOnly):
		return time.Time{}, protocol.ErrOpensInPast
	}
	return time.Time{}, nil
}

func describeAssigned(set arena.Assigned, now time.Time) protocol.Assigned {
	assigned := protocol.Assigned{
		Assignment: describe.Assignment(set.Homework, now),
		Class:      describe.ClassName(set.Class),
	}
	for _, other := range set.Overlaps {
		assigned.Overlaps = append(assigned.Overlaps, describe.Assignment(other, now))
	}
	return assigned
}

func moveDue(c *command.Call) (command.Result, error) {
	now := c.Arena.Now()
	due, err := typed.Due(c.Text(), now, c.Language)
	if err != nil {
		return command.Result{}, err
	}
	moved := protocol.DueMoved{Class: describe.ClassName(c.Class)}
	var student game.Student
	if c.Has("for") {
		if c.Flag("for") == "" {
			return command.Result{}, c.WithUsage(protocol.ErrWhichSeat.With())
		}
		student, err = findStudent(c, c.Flag("for"))
		if err != nil {
			return command.Result{}, err
		}
		moved.Student = new(studentRow(student))
	}
	work, was, err := c.Teacher().MoveDue(c.Numbers[0], due, student.Player)
	if err != nil {
		return command.Result{}, err
	}
	moved.Assignment, moved.Was = describe.AssignmentFor(student, work, now), was
	if moved.Student == nil {
		moved.KeepLater = len(work.OwnDue)
	} else if due.Before(work.Due) {
		moved.ClassDue = work.Due
	}
	return command.Say(moved), nil
}

func unassign(c *command.Call) (command.Plan, error) {
	number, err := homeworkNumber(c)
	if err != nil {
		return command.Plan{}, err
	}
	marks, err := c.Teacher().CountMarks(number)
	class := describe.ClassName(c.Class)
	return command.Plan{
		Question: protocol.NoteAskUnassign.Counting(marks, "number", number, "class", class),
		Logged:   []any{"homework", number, "marks", marks},
		Do: func() (command.Result, error) {
			err := c.Teacher().Within(arena.Shown{Players: marks}).Unassign(number)
			return command.Say(protocol.NoteUnassigned.With("number", number, "class", class)), err
		},
	}, err
}
