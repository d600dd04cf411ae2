package classes

import (
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// Homework lists a student's homework, or starts one piece of it.
var Homework = command.Command{
	Name:          "homework",
	Params:        []command.Param{command.Optional(command.Number("N"))},
	Right:         arena.Student,
	YieldsToNames: true,
	Run:           homework,
}

var termCommands = group("term", []command.Command{
	{
		Name: "class assign",
		Params: []command.Param{
			command.Required(protocol.ErrWhichLevel, command.Level),
			command.Required(protocol.ErrWhichDue, command.Phrase("DUE")),
		},
		Right: arena.TeacherOfClass,
		Run:   assign,
	},
	{
		Name:   "class unassign",
		Params: []command.Param{command.Required(protocol.ErrWhichHomework, command.Number("N"))},
		Right:  arena.TeacherOfClass,
		Erases: unassign,
	},
	classReport,
})

func homework(c *command.Call) (command.Result, error) {
	all, err := c.Arena.Homework(c.Player.ID)
	if err != nil {
		return command.Result{}, err
	}
	if len(c.Numbers) == 0 {
		return command.Say(protocol.Homework{Rows: homeworkRows(all, c.Player.ID, c.Arena.Now())}), nil
	}
	number, err := homeworkNumber(c)
	if err != nil {
		return command.Result{}, err
	}
	i := slices.IndexFunc(all, func(work game.Homework) bool { return work.Number == number })
	if i < 0 {
		return command.Result{}, protocol.ErrNoSuchHomework.With("number", number)
	}
	return command.Result{Play: &all[i].Level}, nil
}

func homeworkNumber(c *command.Call) (int, error) {
	if len(c.Numbers) != 1 {
		return 0, c.WithUsage(protocol.ErrWhichHomework.With())
	}
	return c.Numbers[0], nil
}

func assign(c *command.Call) (command.Result, error) {
	due, err := typed.Due(c.Text(), c.Arena.Now())
	if err != nil {
		return command.Result{}, err
	}
	work, err := c.Teacher().Assign(c.Level, due)
	assigned := protocol.Assigned{Assignment: assignment(work, c.Arena.Now()), Class: describe.ClassName(c.Class)}
	return command.Say(assigned), err
}

func unassign(c *command.Call) (command.Plan, error) {
	number, err := homeworkNumber(c)
	return command.Plan{Do: func() (command.Result, error) {
		err := c.Teacher().Unassign(number)
		return command.Say(protocol.NoteUnassigned.With("number", number)), err
	}}, err
}

func assignment(work game.Homework, now time.Time) protocol.Assignment {
	return protocol.Assignment{
		Number:  work.Number,
		Level:   work.Level.Name,
		Par:     work.Level.Par(),
		Due:     work.Due,
		Overdue: now.After(work.Due),
	}
}

func homeworkRows(all []game.Homework, player int64, now time.Time) []protocol.HomeworkRow {
	rows := []protocol.HomeworkRow{}
	for _, work := range all {
		mark := work.Marks[player]
		row := protocol.HomeworkRow{
			Assignment: assignment(work, now),
			Guesses:    mark.Guesses,
			Late:       mark.Late,
			Command:    "play " + work.Level.Name + " adversary",
		}
		if points, tried := work.Points(player); tried {
			row.Points = &points
		}
		rows = append(rows, row)
	}
	return rows
}
