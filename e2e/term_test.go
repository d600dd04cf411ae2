package e2e_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestAWholeTermWithAKillInIt(t *testing.T) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { teachATerm(t, serve(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { teachATerm(t, serve(t, "--database", testkit.PostgresURL(t))) })
}

func teachATerm(t *testing.T, p *process) {
	const size, absent = 8, 7
	teacher := p.Player("Teacher")
	class := teacher.Do("class new Period 3").Str("code")
	list := "First name;Last name;Student ID\n"
	for i := range size {
		list += fmt.Sprintf("Sam;Pupil%d;00%d\n", i/2, i) // two of each name
	}
	cards := teacher.AddList(list).Table("rows", "code")
	students := make([]*testkit.Peer, absent)
	arrive := func() {
		for i := range students {
			students[i] = p.JSON()
			require.Contains(t, []string{"lobby", "guess"}, students[i].Do("%s", cards[i]).Prompt, "the card is enough")
		}
	}

	// The first lesson. Three count along in the practice. Then student i wastes i guesses.
	teacher.Do("contest new Lesson 1 --class %s", class)
	arrive()
	teacher.Do("start classic practice")
	for i, student := range students {
		student.Do("wait")
		if i < 3 {
			for guess := range 12 {
				student.Do("%d", guess+1)
			}
		}
		student.Solve(student.Do("wait"), 0)
	}
	report := teacher.Do("report")
	assert.Equal(t, 3, report.Int("visit"))
	styles := report.Table("rows", "seat", "style")
	assert.Equal(t, []string{"1 stepping", "2 stepping", "3 stepping", "4 halving"}, styles[:4])
	assert.Equal(t, "stepping", teacher.Do("review 1 2").Str("style"), "the round closed without the absent one")
	teacher.Do("start easy")
	for _, student := range students {
		student.Do("wait")
		student.Do("499")
	}
	logged := p.output.Transcript()
	p.kill()
	p.start()
	teacher = p.Return(teacher)
	arrive()
	for i, student := range students {
		require.Equal(t, 10+i, student.Solve(student.Do("wait"), i).Int("guesses"))
	}
	teacher.Do("finish")

	// Homework, which the odd ones do. One of them loses their card first.
	teacher.Do("class assign classic friday")
	lost := cards[1]
	cards[1] = teacher.Do("class card 001").Str("rows.0.code")
	p.JSON().Refused("wrong-code", "login %s", lost)
	students[1].Refused("name-needed", "homework")
	students[1].Do("%s", cards[1])
	for i := 1; i < absent; i += 2 {
		students[i].Solve(students[i].Do("homework 1"), i)
	}

	// A substitute takes the second lesson. Everybody makes par, and the last gives up the second round.
	substitute := p.Player("Substitute")
	teacher.Do("class teacher Substitute --yes")
	substitute.Do("class use %s", class)
	substitute.Do("contest new Lesson 2 --class %s", class)
	arrive()
	for round := range 2 {
		substitute.Do("start classic")
		for i, student := range students {
			game := student.Do("wait")
			if round == 1 && i == absent-1 {
				student.Do("giveup")
			} else {
				student.Solve(game, 0)
			}
		}
	}
	substitute.Refused("not-teacher", "class delete %s", class)
	teacher.Do("class teacher Substitute undo")
	substitute.Refused("not-teacher", "export %s", class)

	students[0].Solve(students[0].Do("play ranked hard"), 0)
	assert.Equal(t, []string{"Sam Pupil0"}, teacher.Do("top %s", class).Table("skill.3.rows", "name"))
	assert.NotContains(t, p.JSON().Do("watch %s", class).Line, "Pupil")
	assert.NotContains(t, p.JSON().Do("top").Line+logged+p.output.Transcript(), "Pupil")

	points := func(par, guesses int) string { return fmt.Sprint(math.Round(100 * float64(par) / float64(guesses))) }
	want := "\ufeffFirst name,Last name,Student ID,Lesson 1,Lesson 2,Homework 1: classic,Homework 1 late\r\n"
	for i := range size {
		first, second, homework := points(10, 10+i), "100", ""
		switch {
		case i == absent:
			first, second = "", ""
		case i == absent-1:
			second = "50"
		case i%2 == 1:
			homework = points(7, 7+i)
		}
		want += fmt.Sprintf("Sam,Pupil%d,00%d,%s,%s,%s,\r\n", i/2, i, first, second, homework)
	}
	assert.Equal(t, want, teacher.Do("export %s", class).Str("csv"))
	assert.Equal(t, want, p.admin("", "export", class))

	teacher.Do("class delete %s", class)
	teacher.Do("yes")
	p.JSON().Refused("wrong-code", "login %s", cards[0])
	assert.Empty(t, teacher.Do("contests").List("rows"))
}
