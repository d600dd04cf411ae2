package gradebook_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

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
		Rounds: []game.Round{
			{Number: 1, Level: classic, Practice: true},
			{Number: 2, Level: classic},
			{Number: 3, Level: classic, Open: true},
		},
		Seats: []*game.Seat{
			{Player: 1, Status: game.Seated, Name: "Bo", Alias: "Calm Owl", Answer: "=1;+2"},
			{Player: 2, Status: game.Seated, Name: "Al", Alias: "Keen Fox", Results: []game.Result{
				{Round: 1, Status: game.Solved, Guesses: 20},
				{Round: 2, Status: game.Solved, Guesses: 10},
				{Round: 3, Status: game.Open, Guesses: 2},
			}},
		},
	}
	assert.Equal(t, "\uFEFFrank,name,alias,answer,"+
		"round 1 (practice) guesses,round 1 (practice) par,round 1 (practice) status,"+
		"round 2 guesses,round 2 par,round 2 status,"+
		"round 3 guesses,round 3 par,round 3 status,solved,guesses,points\r\n"+
		"1,Al,Keen Fox,,20,7,solved,10,7,solved,2,7,playing,1,10,70\r\n"+
		"2,Bo,Calm Owl,'=1;'+2,,,,,,,,,,0,0,\r\n", gradebook.OfContest(contest, nil, false).CSV())
}

// randomTerm also gives the rows that its gradebook must have, worked out as the
// games are drawn, with no use of package game's arithmetic.
func randomTerm(random *rand.Rand, students, contests int) (*game.Term, [][]string) {
	pars := []float64{7, 10, 20, 30}
	points := func(level, guesses int) float64 { return min(100, math.Round(100*pars[level]/float64(guesses))) }
	endings := []game.Status{game.Solved, game.Solved, game.OutOfTime, ""}
	columns := []game.Column{{Heading: "Student"}, {Heading: "Student ID", ID: true}}
	term := &game.Term{Roster: game.Roster{Columns: columns}}
	want := [][]string{{"Student", "Student ID"}}
	for i, player := range random.Perm(students) {
		name, id := fmt.Sprint("Wu, Kim ", i), fmt.Sprintf("%06d", i)
		student := game.Student{Player: int64(player + 1), Name: name, ID: id, Cells: []string{name, id}}
		term.Students = append(term.Students, student)
		want = append(want, []string{name, id})
	}
	for n := range contests {
		contest := &game.Contest{Title: fmt.Sprint("Week ", n)}
		levels := random.Perm(4)[:random.IntN(5)]
		counted := 0.0
		for i, level := range levels {
			round := game.Round{Number: i + 1, Level: game.Levels()[level]}
			round.Practice = random.IntN(5) == 0
			round.Void = random.IntN(5) == 0
			contest.Rounds = append(contest.Rounds, round)
			if !round.Practice && !round.Void {
				counted++
			}
		}
		term.Contests, want[0] = append(term.Contests, contest), append(want[0], contest.Title)
		for s, student := range term.Students {
			seat, total, cell := &game.Seat{Player: student.Player, Status: game.Seated}, 0.0, ""
			for i, round := range contest.Rounds {
				ending := endings[random.IntN(4)]
				result := game.Result{Round: round.Number, Status: ending, Guesses: 1 + random.IntN(60)}
				if result.Status == "" {
					continue
				}
				seat.Results = append(seat.Results, result)
				if !round.Practice && !round.Void {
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
		heading := fmt.Sprint("Homework ", 2*level+1)
		want[0] = append(want[0], heading+": "+name, heading+" late")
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
		table := gradebook.OfClass(term, time.Time{}, false)
		require.Equal(t, want, records(t, table))

		rows, err := workbook(t, table).GetRows("Sheet1")
		require.NoError(t, err)
		for i, row := range rows {
			rows[i] = append(row, make([]string, len(want[0])-len(row))...)
		}
		require.Equal(t, want, rows)
	}
}

func headingsOf(t *testing.T, titles ...string) []string {
	term := &game.Term{}
	for _, title := range titles {
		term.Contests = append(term.Contests, &game.Contest{Title: title})
	}
	return records(t, gradebook.OfClass(term, time.Time{}, false))[0]
}

func TestNoTwoColumnsShareAHeading(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"Name", "Quiz", "quiz #2", "Contest 3", "Name #4", "'=Quiz"},
		headingsOf(t, "Quiz", "quiz", "", "Name", "=Quiz"))
}

func TestCanvasReadsEveryTitleAsATitle(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"Name", "The Final-Score", "Current-Grade #1", "Quiz #2", "Quiz #2 #4", "Quiz (2) B"},
		headingsOf(t, "The Final Score", "Current Grade (1)", "Quiz #2", "Quiz (2)", "Quiz (2) B"))
}

func TestCanvasGetsItsSplitNamesWithNoByteOrderMark(t *testing.T) {
	t.Parallel()
	table := gradebook.Table{Headings: []string{"LastName", "FirstName", "ID", "Section"}}
	assert.Equal(t, "LastName,FirstName,ID,Section\r\n", table.CSV())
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

func TestAWorkbooksColumnsAreInOrderAndKeepIDsAsText(t *testing.T) {
	t.Parallel()
	file := workbook(t, gradebook.Table{Headings: []string{"ID", "Quiz"}, Rows: [][]any{{"004217", 88}}})
	part, _ := file.Pkg.Load("xl/worksheets/sheet1.xml")
	assert.Regexp(t, `<cols><col min="1"[^>]*><col min="2"[^>]*></cols>`, fmt.Sprintf("%s", part))
	for cell, format := range map[string]int{"A2": 49, "B2": 0} {
		number, err := file.GetCellStyle("Sheet1", cell)
		require.NoError(t, err)
		style, err := file.GetStyle(number)
		require.NoError(t, err)
		assert.Equal(t, format, style.NumFmt, cell)
	}
}

func BenchmarkAFullClass(b *testing.B) {
	term, _ := randomTerm(rand.New(rand.NewPCG(1, 2)), 2000, 40)
	b.Run("csv", func(b *testing.B) {
		for b.Loop() {
			gradebook.OfClass(term, time.Time{}, false).CSV()
		}
	})
	b.Run("xlsx", func(b *testing.B) {
		for b.Loop() {
			_, err := gradebook.OfClass(term, time.Time{}, false).XLSX()
			require.NoError(b, err)
		}
	})
}
