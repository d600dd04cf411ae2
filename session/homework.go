package session

import (
	"slices"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

func (s *session) assignment(work game.Homework) protocol.Assignment {
	return protocol.Assignment{
		Number: work.Number, Level: work.Level.Name, Par: work.Level.Par(), Due: work.Due, Overdue: s.Arena.Now().After(work.Due),
	}
}

func (s *session) homeworkRows(all []game.Homework, player int64) []protocol.HomeworkRow {
	rows := []protocol.HomeworkRow{}
	for _, work := range all {
		mark := work.Marks[player]
		row := protocol.HomeworkRow{
			Assignment: s.assignment(work), Guesses: mark.Guesses, Late: mark.Late, Command: "play " + work.Level.Name + " adversary",
		}
		if points, tried := work.Points(player); tried {
			row.Points = &points
		}
		rows = append(rows, row)
	}
	return rows
}

func homeworkNumber(c call) (int, error) {
	number, err := strconv.Atoi(strings.TrimPrefix(strings.Join(c.args, " "), "#"))
	if err != nil {
		return 0, c.usage(protocol.ErrWhichHomework.With())
	}
	return number, nil
}

func (s *session) cmdHomework(c call) (protocol.Reply, error) {
	all, err := s.Arena.Homework(s.player.ID)
	if err != nil || len(c.args) == 0 {
		return protocol.Homework{Rows: s.homeworkRows(all, s.player.ID)}, err
	}
	number, err := homeworkNumber(c)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(all, func(work game.Homework) bool { return work.Number == number })
	if i < 0 {
		return nil, protocol.ErrNoSuchHomework.With("number", number)
	}
	return s.playSolo(all[i].Level, true)
}

// homeworkToDo counts what the player has yet to solve.
func (s *session) homeworkToDo() (count int) {
	if s.player.Class == "" {
		return 0
	}
	all, _ := s.Arena.Homework(s.player.ID) // the menu works without the count
	for _, work := range all {
		if work.Marks[s.player.ID].Guesses == 0 {
			count++
		}
	}
	return count
}

func (s *session) cmdClassAssign(c call) (protocol.Reply, error) {
	at := slices.IndexFunc(c.args, isLevel)
	if at < 0 {
		return nil, c.whichLevel()
	}
	level, _ := levelNamed(c.args[at])
	due, err := typed.Due(strings.Join(slices.Concat(c.args[:at], c.args[at+1:]), " "), s.Arena.Now())
	if err != nil {
		return nil, err
	}
	work, err := s.teacher(c).Assign(level, due)
	return protocol.Assigned{Assignment: s.assignment(work), Class: className(c.class)}, err
}

func (s *session) cmdClassUnassign(c call) (protocol.Reply, error) {
	number, err := homeworkNumber(c)
	if err != nil {
		return nil, err
	}
	return protocol.NoteUnassigned.With("number", number), s.teacher(c).Unassign(number)
}
