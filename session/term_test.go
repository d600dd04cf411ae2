package session_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// ledger works out a term's marks from the rules in docs/term.md, with none of the product's code.
type ledger struct {
	section
	random *rand.Rand
	today  int
	// factors has each student's extra time, and lessons and homework have a cell for each student.
	factors  []int
	lessons  []*lessonRecord
	homework []*homeworkRecord
}

type cell struct {
	// byHand is "", "excused" or a number.
	byHand string
	// onTime and late have the points of each game.
	onTime, late []float64
	// ownDue is 0 unless the date was moved for this student.
	ownDue int
}

type lessonRecord struct {
	code  string
	cells []cell
}

type homeworkRecord struct {
	// It opens and is due at noon of those days, and games are played in the morning.
	opens, due int
	cells      []cell
}

const termStudents, roundsInLesson = 4, 2

func TestAWholeTermAgainstAnIndependentComputation(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		l := &ledger{section: newSection(t, "S1\nS2\nS3\nS4\n"), random: rand.New(rand.NewPCG(seed, 21))}
		l.factors = []int{1, 1, 1, 1}
		l.assign()
		l.teach()
		steps := []func(){l.play, l.play, l.play, l.play, l.wait, l.wait, l.moveDue, l.changeMark, l.giveTime}
		for step := range 60 {
			if step%20 == 10 {
				l.assign()
				l.teach()
			}
			steps[l.random.IntN(len(steps))]()
			for _, option := range []string{"", "zeros"} {
				_, rows, _ := strings.Cut(l.teacher.Do("export %s %s", l.code, option).Str("csv"), "\r\n")
				require.Equal(t, l.rows(option == "zeros"), rows, "seed %d, step %d", seed, step)
			}
		}
	}
}

// in is a span that ends half a day after the games of a later day.
func (l *ledger) in(days int) string { return fmt.Sprint(24*days+12, "h") }

func (l *ledger) wait() {
	l.today += 2
	l.advance(2 * day)
}

func (l *ledger) assign() {
	work := &homeworkRecord{opens: -1, due: l.today + 2, cells: make([]cell, termStudents)}
	from := ""
	if len(l.homework)%2 == 1 {
		work.opens, from = l.today, "--from "+l.in(0)
	}
	l.teacher.Do("class assign classic %s %s", l.in(2), from)
	l.homework = append(l.homework, work)
}

// playOut solves a game with some wasted guesses or gives it up, and returns its points.
func (l *ledger) playOut(student *testkit.Peer, game testkit.Object) float64 {
	waste := l.random.IntN(5)
	if waste == 4 {
		student.Do("50")
		student.Do("giveup")
		return 0
	}
	student.Solve(game, waste)
	return math.Round(700 / float64(7+waste))
}

func (l *ledger) play() {
	i := l.random.IntN(termStudents)
	points := l.playOut(l.students[i], l.students[i].Do("play classic adversary"))
	for _, work := range l.homework {
		c := &work.cells[i]
		switch {
		case l.today <= work.opens:
		case work.overdue(i, l.today):
			c.late = append(c.late, points)
		default:
			c.onTime = append(c.onTime, points)
		}
	}
}

func (h *homeworkRecord) overdue(student, today int) bool {
	if own := h.cells[student].ownDue; own > 0 {
		return today > own
	}
	return today > h.due
}

func (l *ledger) moveDue() {
	number, days := 1+l.random.IntN(len(l.homework)), 1+l.random.IntN(4)
	work, only := l.homework[number-1], l.random.IntN(2*termStudents)
	if only < termStudents {
		l.teacher.Do("class due %d %s --for S%d", number, l.in(days), only+1)
		work.cells[only].ownDue = l.today + days
	} else {
		l.teacher.Do("class due %d %s", number, l.in(days))
		work.due = l.today + days
	}
	for i := range work.cells {
		c := &work.cells[i]
		if only >= termStudents && c.ownDue <= work.due {
			c.ownDue = 0
		}
		if only >= termStudents || only == i {
			c.onTime, c.late = append(c.onTime, c.late...), nil
		}
	}
}

func (l *ledger) changeMark() {
	i, h := l.random.IntN(termStudents), l.random.IntN(len(l.homework))
	column, c := fmt.Sprint("h", h+1), &l.homework[h].cells[i]
	lesson := l.lessons[l.random.IntN(len(l.lessons))]
	if l.random.IntN(2) == 0 {
		column, c = lesson.code, &lesson.cells[i]
	}
	mark := []string{"excused", "auto", "0", "73"}[l.random.IntN(4)]
	l.teacher.Do("class mark S%d %s %s", i+1, column, mark)
	c.byHand = strings.TrimPrefix(mark, "auto")
}

func (l *ledger) giveTime() {
	i := l.random.IntN(termStudents)
	l.factors[i] = 1 + l.random.IntN(3)
	l.teacher.Do("class time S%d %dx", i+1, l.factors[i])
}

// teach runs rounds of ten minutes. Each student plays in the first, second or third ten minutes, or not at all.
func (l *ledger) teach() {
	l.giveTime()
	lesson := &lessonRecord{code: l.lesson(fmt.Sprint("Lesson ", len(l.lessons))), cells: make([]cell, termStudents)}
	l.lessons = append(l.lessons, lesson)
	for range roundsInLesson {
		l.teacher.Do("start classic 10m")
		var games []testkit.Object
		var turns []int
		for _, student := range l.students {
			games, turns = append(games, student.AwaitType("game")), append(turns, l.random.IntN(4))
		}
		for turn := range 3 {
			for i, student := range l.students {
				c := &lesson.cells[i]
				switch {
				case turns[i] != turn:
				case turn < l.factors[i]:
					c.onTime = append(c.onTime, l.playOut(student, games[i]))
				default:
					student.Refused("too-late", "50")
				}
			}
			l.advance(10 * time.Minute)
		}
		l.teacher.Do("results") // which closes the round
	}
	l.teacher.Do("finish")
}

func (l *ledger) rows(zeros bool) string {
	var text strings.Builder
	for i := range termStudents {
		row := []string{fmt.Sprint("S", i+1)}
		for _, lesson := range l.lessons {
			c, total := lesson.cells[i], 0.0
			for _, points := range c.onTime {
				total += points
			}
			row = append(row, c.shown(math.Round(total/roundsInLesson), len(c.onTime) > 0 || zeros))
		}
		for _, work := range l.homework {
			c := work.cells[i]
			points, late := slices.Max(append(c.onTime, 0)), ""
			bestLate := slices.Max(append(c.late, 0))
			if len(c.late) > 0 && points == 0 {
				points = bestLate
				if c.byHand == "" && (bestLate > 0 || len(c.onTime) == 0) {
					late = "late"
				}
			}
			tried := len(c.onTime)+len(c.late) > 0
			row = append(row, c.shown(points, tried || zeros && work.overdue(i, l.today)), late)
		}
		text.WriteString(strings.Join(row, ",") + "\r\n")
	}
	return text.String()
}

func (c cell) shown(points float64, marked bool) string {
	switch {
	case c.byHand != "":
		return strings.TrimPrefix(c.byHand, "excused")
	case marked:
		return fmt.Sprint(points)
	}
	return ""
}
