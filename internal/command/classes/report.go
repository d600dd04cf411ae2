package classes

import (
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

var classReport = command.Command{
	Name:   "class report",
	Params: []command.Param{command.Optional(command.Name)},
	Right:  arena.TeacherOfClass,
	Run: func(c *command.Call) (command.Result, error) {
		if len(c.Words) > 0 {
			return studentReport(c)
		}
		return Report(c)
	},
}

// Report shows the progress of each student in the call's Class.
func Report(c *command.Call) (command.Result, error) {
	term, growthOf, err := c.Teacher().Report()
	if err != nil {
		return command.Result{}, err
	}
	report := protocol.ClassReport{
		Class:    describe.ClassName(c.Class),
		Rows:     []protocol.Progress{},
		Homework: []protocol.HomeworkCount{},
		Contests: []protocol.ContestRow{},
	}
	for _, contest := range term.Contests {
		report.Contests = append(report.Contests, describe.ContestRow(contest))
	}
	for _, work := range term.Homework {
		report.Homework = append(report.Homework, protocol.HomeworkCount{Assignment: assignment(work, c.Arena.Now())})
	}
	styles := describe.NewStyleCounts(2)
	for _, student := range term.Students {
		growth := growthOf[student.Player]
		styles.Add(growth.First, 0)
		styles.Add(growth.Latest, 1)
		row := protocol.Progress{
			Student:   studentRow(student),
			First:     growth.First,
			Style:     growth.Latest,
			Games:     growth.Games,
			Improved:  growth.Latest.Need() < growth.First.Need(),
			NeedsHelp: growth.Latest.Struggles(),
			Missing:   []int{},
		}
		for i, work := range term.Homework {
			mark := work.Marks[student.Player]
			if mark.Guesses == 0 {
				row.Missing = append(row.Missing, work.Number)
				continue
			}
			report.Homework[i].Done++
			if mark.Late {
				report.Homework[i].Late++
			}
		}
		report.Rows = append(report.Rows, row)
	}
	report.Styles = styles
	return command.Say(report), nil
}

func studentReport(c *command.Call) (command.Result, error) {
	student, err := findStudent(c)
	if err != nil {
		return command.Result{}, err
	}
	games, err := c.Teacher().Games(student.Player)
	if err != nil {
		return command.Result{}, err
	}
	homework, err := c.Arena.Homework(student.Player)
	if err != nil {
		return command.Result{}, err
	}
	report := protocol.StudentReport{
		Student:  studentRow(student),
		Games:    []protocol.PlayedGame{},
		Homework: homeworkRows(homework, student.Player, c.Arena.Now()),
	}
	for _, played := range games {
		report.Games = append(report.Games, protocol.PlayedGame{
			Time:    protocol.Minute(played.At),
			Contest: played.Contest,
			Review:  describe.ReviewOfStudent(played.Game, student.Name, played.Round),
		})
	}
	return command.Say(report), nil
}
