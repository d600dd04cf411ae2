package classes

import (
	"slices"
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

func findStudent(c *command.Call, text string) (game.Student, error) {
	class, err := c.Teacher().Roster()
	if err != nil {
		return game.Student{}, err
	}
	student, _, err := studentsOf(class).Find(text)
	return student, err
}

// studentToErase takes a part of a name only if the caller will be asked. It also gives a name that
// means nobody else, for the question.
func studentToErase(c *command.Call) (student game.Student, name string, err error) {
	class, err := c.Teacher().Roster()
	if err != nil {
		return student, "", err
	}
	student, wholeName, err := studentsOf(class).Find(c.Text())
	if err == nil && !wholeName && !c.Asks() {
		err = protocol.ErrWholeNameNeeded.With("name", student.Name, "row", strconv.Itoa(student.Number))
	}
	isNamesake := func(other game.Student) bool { return other.Name == student.Name && other.Number != student.Number }
	if slices.ContainsFunc(class.Students, isNamesake) {
		return student, arena.Distinguished(student), err
	}
	return student, student.Name, err
}
