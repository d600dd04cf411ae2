package classes

import (
	"strconv"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/protocol"
)

// studentsOf finds a class's students by name, ID or row. A first name or a surname will do.
func studentsOf(class game.Roster) command.People[game.Student] {
	return command.People[game.Student]{
		Whole:     func(text string) (game.Student, error) { return arena.FindStudent(class, text) },
		Unknown:   protocol.ErrNoSuchStudent,
		Known:     class.Students,
		NameOf:    func(student game.Student) string { return student.Name },
		Ambiguous: arena.AmbiguousStudent,
	}
}

func findStudent(c *command.Call, text string) (student game.Student, wholeName bool, err error) {
	class, err := c.Teacher().Roster()
	if err != nil {
		return student, false, err
	}
	return studentsOf(class).Find(text)
}

// studentToErase takes a part of a name only if the caller will be asked.
func studentToErase(c *command.Call) (game.Student, error) {
	student, wholeName, err := findStudent(c, c.Text())
	if err == nil && !wholeName && !c.Asks() {
		return student, protocol.ErrWholeNameNeeded.With("name", student.Name, "row", strconv.Itoa(student.Number))
	}
	return student, err
}
