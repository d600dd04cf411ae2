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

// cutStudent reads a call's Words as a student's name, and what follows it.
func cutStudent(c *command.Call) (student game.Student, rest string, err error) {
	class, err := c.Teacher().Roster()
	if err != nil {
		return game.Student{}, "", err
	}
	return studentsOf(class).Cut(c, 1)
}

func findStudent(c *command.Call, text string) (game.Student, error) {
	found, err := findTarget(c, text)
	return found.Student, err
}

// target is a student whom a question is about.
type target struct {
	game.Student
	// label is a name that means nobody else in the class.
	label string
	// ifUnasked refuses a part of a name, in which a slip can hit somebody else.
	ifUnasked error
}

func findTarget(c *command.Call, text string) (target, error) {
	class, err := c.Teacher().Roster()
	if err != nil {
		return target{}, err
	}
	student, wholeName, err := studentsOf(class).Find(text)
	found := target{Student: student, label: student.Name}
	if !wholeName {
		found.ifUnasked = protocol.ErrWholeNameNeeded.With("name", student.Name, "row", strconv.Itoa(student.Number))
	}
	isNamesake := func(other game.Student) bool { return other.Name == student.Name && other.Number != student.Number }
	if slices.ContainsFunc(class.Students, isNamesake) {
		found.label = arena.Distinguished(student)
	}
	return found, err
}
