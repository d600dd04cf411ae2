package roster_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/game"
	"highlow/internal/roster"
)

// classOf adds lists to a new class.
func classOf(t *testing.T, lists ...string) (class game.Roster) {
	for _, list := range lists {
		columns, fresh := roster.Merge(class, mustRead(t, list).Roster)
		class = game.Roster{Columns: columns, Students: append(class.Students, fresh...)}
	}
	return class
}

func TestAddingAgainAddsOnlyTheNew(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ kind, class, list, want string }{
		{"the same list", canvas, canvas, ""},
		{"by ID", "Name,ID\nSam,1", "Name,ID\nSamuel,1\nSam,2", "Sam=2"},
		{"by name", "Sam\nAl", "AL\nBo\nsam", "Bo"},
		{"IDs come later", "Sam", "Name,ID\nSam,1\nSam,2", "Sam=2"},
		{"IDs are left out", "Name,ID\nSam,1", "Sam\nBo", "Bo"},
		{"a newcomer has no ID number yet", "Name,ID number,ID\nSam,1,71", "Name,ID number,ID\nSam,1,71\nBo,,72", "Bo=72"},
		{"an ID of another kind is the same number", "Name,ID number,ID\nSam,1,71", "Name,ID number,ID\nSam,1,71\nBo,,1", "Bo=1"},
		{"a namesake is pasted", "Name,ID\nSam,1", "Sam\t2", "Sam=2"},
	} {
		_, fresh := roster.Merge(classOf(t, c.class), mustRead(t, c.list).Roster)
		assert.Equal(t, c.want, brief(fresh), c.kind)
	}
}

func TestARenamedStudentIsNotAddedAgain(t *testing.T) {
	t.Parallel()
	for _, heading := range []string{"", "Name\n"} {
		class := classOf(t, heading+"Sam")
		class.Students[0].Name = "Sammy"
		_, fresh := roster.Merge(class, mustRead(t, heading+"Sam\nBo").Roster)
		assert.Equal(t, "Bo", brief(fresh))
	}
}

func TestTheListsOwnColumnsComeBack(t *testing.T) {
	t.Parallel()
	table := func(class game.Roster) string {
		headings, rows := roster.Table(class)
		text := strings.Join(headings, ";")
		for _, row := range rows {
			text += "|" + strings.Join(row, ";")
		}
		return text
	}
	assert.Equal(t, "Name", table(classOf(t)))
	assert.Equal(t, "Name;ID|Noor;|Al;T4", table(classOf(t, "Noor", "Al\tT4")))
	assert.Equal(t, "Student;ID;SIS User ID;SIS Login ID;Section|Okafor, Chloé;;000318;;|Wu, Kim;;12E3;;|Wu, Kim;;000320;;|Al;;T4;;",
		table(classOf(t, canvas, "Al\tT4")))
	assert.Equal(t, "SURNAME;FORENAME;STUDENT ID;Email address|Wu;Kim;;|Köhler;Léa;0008;|Reed;Max;0009;|"+
		"de la Cruz;Juan Pablo;;jp@example.org|D’Arcy;Çağla;;cd@example.org", table(classOf(t, "Wu, Kim", excel, moodle)))

	renamed := classOf(t, moodle)
	renamed.Students[0].Name, renamed.Students[1].Name = "Juan de la Cruz", "Çağla Su Kaya"
	assert.Equal(t, "First name;Last name;Email address|Juan;de la Cruz;jp@example.org|Çağla Su;Kaya;cd@example.org", table(renamed))
}
