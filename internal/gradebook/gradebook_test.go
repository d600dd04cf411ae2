package gradebook_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"highlow/game"
	"highlow/internal/gradebook"
)

func records(t *testing.T, table gradebook.Table) [][]string {
	text, marked := strings.CutPrefix(table.CSV(), "\uFEFF")
	require.True(t, marked)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	return rows
}

func TestAContestsExport(t *testing.T) {
	t.Parallel()
	classic := game.Levels()[0]
	contest := &game.Contest{
		Rounds: []game.Round{{Number: 1, Level: classic, Practice: true}, {Number: 2, Level: classic}, {Number: 3, Level: classic, Open: true}},
		Seats: []*game.Seat{
			{Status: game.Seated, Name: "Bo", Alias: "Calm Owl", Answer: "=1;+2"},
			{Status: game.Seated, Name: "Al", Alias: "Keen Fox", Results: []game.Result{
				{Round: 1, Status: game.Solved, Guesses: 20}, {Round: 2, Status: game.Solved, Guesses: 10}, {Round: 3, Status: game.Open, Guesses: 2},
			}},
		},
	}
	assert.Equal(t, "\uFEFFrank,name,alias,answer,round 1 (practice) guesses,round 1 (practice) par,round 1 (practice) status,"+
		"round 2 guesses,round 2 par,round 2 status,round 3 guesses,round 3 par,round 3 status,solved,guesses,points\r\n"+
		"1,Al,Keen Fox,,20,7,solved,10,7,solved,2,7,playing,1,10,35\r\n"+
		"2,Bo,Calm Owl,'=1;'+2,,,,,,,,,,0,0,\r\n", gradebook.OfContest(contest).CSV())
}

// randomTerm also gives the rows that its gradebook must have, worked out as the
// games are drawn, with no use of package game's arithmetic.
func randomTerm(random *rand.Rand, students, contests int) (*game.Term, [][]string) {
	pars := []float64{7, 10, 20, 30}
	points := func(level, guesses int) float64 { return min(100, math.Round(100*pars[level]/float64(guesses))) }
	term := &game.Term{Roster: game.Roster{Columns: []game.Column{{Heading: "Student"}, {Heading: "Student ID", ID: true}}}}
	want := [][]string{{"Student", "Student ID"}}
	for i, player := range random.Perm(students) {
		name, id := fmt.Sprint("Wu, Kim ", i), fmt.Sprintf("%06d", i)
		term.Students = append(term.Students, game.Student{Player: int64(player + 1), Name: name, ID: id, Cells: []string{name, id}})
		want = append(want, []string{name, id})
	}
	for n := range contests {
		contest, levels, counted := &game.Contest{Title: fmt.Sprint("Week ", n)}, random.Perm(4)[:random.IntN(5)], 0.0
		for i, level := range levels {
			round := game.Round{Number: i + 1, Level: game.Levels()[level], Practice: random.IntN(5) == 0, Void: random.IntN(5) == 0}
			if contest.Rounds = append(contest.Rounds, round); !round.Practice && !round.Void {
				counted++
			}
		}
		term.Contests, want[0] = append(term.Contests, contest), append(want[0], contest.Title)
		for s, student := range term.Students {
			seat, total, cell := &game.Seat{Player: student.Player, Status: game.Seated}, 0.0, ""
			for i, round := range contest.Rounds {
				result := game.Result{Round: round.Number, Status: []game.Status{game.Solved, game.Solved, game.OutOfTime, ""}[random.IntN(4)], Guesses: 1 + random.IntN(60)}
				if result.Status == "" {
					continue
				}
				if seat.Results = append(seat.Results, result); !round.Practice && !round.Void {
					if result.Status == game.Solved {
						total += points(levels[i], result.Guesses)
					}
					cell = fmt.Sprint(math.Round(total / counted))
				}
			}
			if len(seat.Results) > 0 || random.IntN(2) == 0 {
				contest.SetSeat(student.Player, seat)
			}
			want[s+1] = append(want[s+1], cell)
		}
	}
	for level, name := range []string{"classic", "easy", "medium", "hard"} {
		homework := game.Homework{Number: 2*level + 1, Level: game.Levels()[level], Marks: map[int64]game.Mark{}}
		term.Homework = append(term.Homework, homework)
		want[0] = append(want[0], fmt.Sprintf("Homework %d: %s", 2*level+1, name), fmt.Sprintf("Homework %d late", 2*level+1))
		for s, student := range term.Students {
			guesses, cells := int(pars[level])+random.IntN(30), []string{"", ""}
			switch kind := random.IntN(4); kind {
			case 0, 1:
				homework.Marks[student.Player] = game.Mark{Guesses: guesses, Late: kind == 1, Tries: 1}
				cells = []string{fmt.Sprint(points(level, guesses)), []string{"", "late"}[kind]}
			case 2:
				homework.Marks[student.Player], cells[0] = game.Mark{Tries: 2}, "0"
			}
			want[s+1] = append(want[s+1], cells...)
		}
	}
	return term, want
}

func workbook(t *testing.T, table gradebook.Table) *excelize.File {
	data, err := table.XLSX()
	require.NoError(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, file.Close()) })
	return file
}

func TestAClassesGradebookAgreesWithAnIndependentComputation(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		term, want := randomTerm(random, random.IntN(12), random.IntN(6))
		table := gradebook.OfClass(term)
		require.Equal(t, want, records(t, table))

		rows, err := workbook(t, table).GetRows("Sheet1")
		require.NoError(t, err)
		for i, row := range rows {
			rows[i] = append(row, make([]string, len(want[0])-len(row))...)
		}
		require.Equal(t, want, rows)
	}
}

func TestNoTwoColumnsShareAHeading(t *testing.T) {
	t.Parallel()
	term := &game.Term{Contests: []*game.Contest{{Title: "Quiz"}, {Title: "quiz"}, {}, {Title: "Name"}, {Title: "=Quiz"}}}
	assert.Equal(t, [][]string{{"Name", "Quiz", "quiz #2", "Contest 3", "Name #4", "'=Quiz"}}, records(t, gradebook.OfClass(term)))
}

func TestInAWorkbookTextIsTextAndPointsAreNumbers(t *testing.T) {
	t.Parallel()
	row := []any{"004217", "2024E101", "=1+1", "<b>&amp; 李明", 88}
	file := workbook(t, gradebook.Table{Headings: make([]string, len(row)), Rows: [][]any{row}})
	for i, want := range row {
		cell := fmt.Sprintf("%c2", 'A'+i)
		value, err := file.GetCellValue("Sheet1", cell)
		require.NoError(t, err)
		assert.Equal(t, fmt.Sprint(want), value)
		formula, err := file.GetCellFormula("Sheet1", cell)
		require.NoError(t, err)
		assert.Empty(t, formula)
		kind, err := file.GetCellType("Sheet1", cell)
		require.NoError(t, err)
		assert.Equal(t, want != 88, kind == excelize.CellTypeInlineString, want)
	}
}

func BenchmarkAFullClass(b *testing.B) {
	term, _ := randomTerm(rand.New(rand.NewPCG(1, 2)), 2000, 40)
	b.Run("csv", func(b *testing.B) {
		for b.Loop() {
			gradebook.OfClass(term).CSV()
		}
	})
	b.Run("xlsx", func(b *testing.B) {
		for b.Loop() {
			_, err := gradebook.OfClass(term).XLSX()
			require.NoError(b, err)
		}
	})
}
