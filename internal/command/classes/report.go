package classes

import (
	"time"

	"highlow/game"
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
	now := c.Arena.Now()
	for _, contest := range term.Contests {
		report.Contests = append(report.Contests, c.Viewer().ContestRow(contest))
	}
	for _, work := range term.Homework {
		report.Homework = append(report.Homework, protocol.HomeworkCount{Assignment: describe.Assignment(work, now)})
	}
	styles := describe.NewStyleCounts(2)
	for _, student := range term.Students {
		growth := growthOf[student.Player]
		styles.Add(growth.First, 0)
		styles.Add(growth.Latest, 1)
		row := protocol.Progress{
			Student:    studentRow(student),
			First:      growth.First,
			Style:      growth.Latest,
			Games:      growth.Played,
			Improved:   growth.Latest.Need() < growth.First.Need(),
			NeedsHelp:  growth.NeedsHelp(),
			NotSolving: growth.NotSolving() && !growth.Latest.Struggles(),
			ToDo:       []int{},
			Overdue:    []int{},
			Unsolved:   []int{},
			Late:       []int{},
		}
		for i, work := range term.Homework {
			countHomework(&row, &report.Homework[i], student, work, now)
		}
		report.Rows = append(report.Rows, row)
	}
	report.Styles = styles
	return command.Say(report), nil
}

// countHomework notes how one student stands with one homework, in their row and in its count.
func countHomework(
	row *protocol.Progress, count *protocol.HomeworkCount, student game.Student, work game.Homework, now time.Time,
) {
	if due, moved := work.OwnDue[student.Player]; moved {
		count.OwnDates = append(count.OwnDates, protocol.OwnDate{Row: student.Number, Due: due})
	}
	state := work.Grade(student, now).State()
	switch {
	case work.ToDo(student.Player, now):
		row.ToDo = append(row.ToDo, work.Number)
		if state == game.GradeMissing {
			row.Overdue = append(row.Overdue, work.Number)
		} else if state != game.NoGrade {
			row.Unsolved = append(row.Unsolved, work.Number)
		}
	case state == game.GradeExcused:
		count.Excused++
	case state == game.GradeLate:
		row.Late = append(row.Late, work.Number)
		count.Late++
		count.Done++
	case state != game.NoGrade:
		count.Done++
	}
}

func studentReport(c *command.Call) (command.Result, error) {
	student, err := findStudent(c, c.Text())
	if err != nil {
		return command.Result{}, err
	}
	term, games, err := c.Teacher().StudentTerm(student.Player)
	if err != nil {
		return command.Result{}, err
	}
	student = term.Students[0]
	now := c.Arena.Now()
	report := protocol.StudentReport{
		Student:  studentRow(student),
		Class:    describe.ClassName(c.Class),
		Games:    []protocol.PlayedGame{},
		Homework: describe.HomeworkRows(student, term.Homework, now),
		Marks:    describe.ExplainedMarks(student, term, games, now),
	}
	lessons := map[string]*game.Contest{}
	for _, contest := range term.Contests {
		lessons[contest.Code] = contest
	}
	for _, played := range games {
		row := protocol.PlayedGame{
			At:      played.At,
			Contest: played.Contest,
			Review:  describe.ReviewOfStudent(played, student.Name),
		}
		if lesson := lessons[played.Contest]; lesson != nil {
			round := lesson.Rounds[played.Round-1]
			row.ContestTitle, row.Practice, row.Void = lesson.Title, round.Practice, round.Void
		}
		if played.Bot {
			report.BotGames = append(report.BotGames, row)
		} else {
			report.Games = append(report.Games, row)
		}
	}
	return command.Say(report), nil
}
