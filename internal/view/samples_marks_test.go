package view

import (
	"highlow/game"
	"highlow/internal/protocol"
)

func samplesOfMarks(
	class protocol.ClassName, student protocol.Student, due protocol.Assignment, played protocol.PlayedGame,
) map[string]protocol.Reply {
	student.TimeFactor, played.TooFast, played.PlayingTime = 1.5, true, new(protocol.Seconds(0.2))
	lesson := protocol.Column{Key: "2345678923", Title: "Урок 1", Running: true}
	homework := protocol.Column{Key: "h1", Homework: &due}
	changed := protocol.Mark{State: game.GradeChanged, Points: new(85), Computed: new(29), ChangedAt: due.Due}
	late := protocol.Mark{State: game.GradeLate, Points: new(91)}
	marks := []protocol.ExplainedMark{
		{Column: lesson, Mark: changed, Rounds: []protocol.RoundPoints{
			{Round: 1},
			{Round: 2, Status: game.GaveUp},
			{Round: 3, Status: game.Solved, Guesses: 8, Par: 7, Points: 88},
		}},
		{Column: lesson, Mark: protocol.Mark{State: game.GradeExcused, ChangedBy: "Оля", ChangedAt: due.Due}},
		{Column: homework, Mark: late, Tries: 2, Guesses: 11, Late: true},
		{Column: homework, Mark: protocol.Mark{State: game.GradeMissing}},
	}
	row := protocol.HomeworkRow{Assignment: due, Guesses: 11, Points: new(91), State: game.GradeLate, CanImprove: true}
	rows := []protocol.HomeworkRow{row}
	about := protocol.AboutHomework{Homework: rows, NotHomework: &row}
	cells := protocol.GradebookRow{Student: student}
	for _, mark := range marks {
		cells.Marks = append(cells.Marks, mark.Mark)
	}
	return map[string]protocol.Reply{
		"gradebook": protocol.Gradebook{
			Class: class, Columns: []protocol.Column{lesson, lesson, homework, homework},
			Rows: []protocol.GradebookRow{cells, cells},
		},
		"explained marks": protocol.StudentReport{
			Class: class, Student: student, Marks: marks, Games: []protocol.PlayedGame{played},
		},
		"own marks": protocol.Homework{Class: class, Rows: rows, Marks: marks, TimeFactor: 2},
		"overlapping homework": protocol.Assigned{
			Assignment: due, Class: class, Overlaps: []protocol.Assignment{due},
			Others: []protocol.Assigned{{Assignment: due, Class: class, Overlaps: []protocol.Assignment{{Number: 2}}}},
		},
		"homework game": protocol.Game{Level: "easy", AboutHomework: about},
		"homework done": protocol.GaveUp{Ending: protocol.Ending{Secret: new(int64(7)), AboutHomework: about}},
		"mark set":      protocol.MarkSet{Class: class, Student: student, Mark: marks[0]},
		"time set":      protocol.TimeSet{Class: class, Student: student},
		"due moved":     protocol.DueMoved{Assignment: due, Class: class, KeepLater: 2},
		"class renamed": protocol.ClassRenamed{Class: class, OldTitle: "Клас 2"},
		"time up":       protocol.TimeUp{Round: 2},
	}
}
