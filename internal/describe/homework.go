package describe

import (
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// Assignment is homework with the class's due date.
func Assignment(work game.Homework, now time.Time) protocol.Assignment {
	return AssignmentFor(game.Student{}, work, now)
}

// AssignmentFor is homework with one student's due date.
func AssignmentFor(student game.Student, work game.Homework, now time.Time) protocol.Assignment {
	_, ownDue := work.OwnDue[student.Player]
	assignment := protocol.Assignment{
		Number:  work.Number,
		Level:   work.Level.Name,
		Par:     work.Level.Par(),
		Bot:     work.Bot,
		Due:     work.DueFor(student.Player),
		Overdue: work.PastDue(student, now),
		OwnDue:  ownDue,
	}
	if !work.Opened(now) {
		assignment.Opens = work.SetAt
	}
	return assignment
}

// HomeworkRows is some homework, with one student's marks.
func HomeworkRows(student game.Student, all []game.Homework, now time.Time) []protocol.HomeworkRow {
	rows := []protocol.HomeworkRow{}
	for _, work := range all {
		grade := work.Grade(student, now)
		rows = append(rows, protocol.HomeworkRow{
			Assignment: AssignmentFor(student, work, now),
			Guesses:    work.Marks[student.Player].Guesses,
			Points:     pointsOrNil(grade.Points()),
			Late:       grade.State() == game.GradeLate,
			Command:    "play " + work.Level.Name + " adversary",
			State:      grade.State(),
			ToDo:       work.ToDo(student.Player, now),
			CanImprove: work.CanImprove(student, now),
		})
	}
	return rows
}

// HomeworkToDo counts what the viewer has yet to solve. It is 0 if the database fails.
func (v Viewer) HomeworkToDo() (count int) {
	_, all, _ := v.Arena.Homework(v.Player)
	for _, work := range all {
		if work.ToDo(v.Player.Owner(), v.Arena.Now()) {
			count++
		}
	}
	return count
}

// homeworkOf says what a solo game means for the viewer's homework. If the database fails, it says nothing.
func (v Viewer) homeworkOf(play *arena.Play) (about protocol.AboutHomework) {
	if play.Contest != "" || v.Player.Class == "" {
		return about
	}
	student, all, _ := v.Arena.Homework(v.Player)
	now := v.Arena.Now()
	played := game.Played{Game: play.Game, At: now, Bot: v.Player.Bot}
	for i, row := range HomeworkRows(student, all, now) {
		if row.Level != play.Level.Name || row.Bot != played.Bot {
			continue
		}
		work := all[i]
		chosen := row.Number == v.Homework
		justEarned := play.Status == game.Solved && row.Guesses == len(play.Guesses) && !row.Overdue
		switch {
		case work.Takes(played) && (chosen || row.CanImprove || justEarned):
			about.Homework = append(about.Homework, row)
			about.ForHomework = about.ForHomework || chosen
		case !work.Takes(played) && row.ToDo && about.NotHomework == nil:
			about.NotHomework = &row
		}
	}
	return about
}
