package describe

import (
	"slices"
	"strconv"
	"time"

	"highlow/game"
	"highlow/internal/protocol"
)

// HomeworkKey names homework's column in the gradebook.
func HomeworkKey(number int) string { return "h" + strconv.Itoa(number) }

// Columns lists a term's lessons and then its homework, with the class's due dates.
func Columns(term *game.Term, now time.Time) []protocol.Column {
	columns := []protocol.Column{}
	for _, contest := range term.Contests {
		columns = append(columns, lessonColumn(contest))
	}
	for _, work := range term.Homework {
		columns = append(columns, homeworkColumn(Assignment(work, now)))
	}
	return columns
}

func lessonColumn(contest *game.Contest) protocol.Column {
	return protocol.Column{
		Key:     contest.Code,
		Title:   contest.Title,
		MadeAt:  contest.CreatedAt,
		Running: contest.LastRound().Open,
	}
}

func homeworkColumn(assignment protocol.Assignment) protocol.Column {
	return protocol.Column{Key: HomeworkKey(assignment.Number), Homework: &assignment}
}

// Mark is one cell of the gradebook.
func Mark(grade game.Grade) protocol.Mark {
	mark := protocol.Mark{State: grade.State(), Points: pointsOrNil(grade.Points())}
	if change := grade.Change; change != nil {
		mark.Computed = pointsOrNil(grade.Computed, grade.Played)
		mark.ChangedBy, mark.ChangedAt = change.Teacher, change.At
	}
	return mark
}

func pointsOrNil(points int, ok bool) *int {
	if !ok {
		return nil
	}
	return &points
}

// ExplainedMarks goes with Columns. Each mark points to those of the student's games that are behind it.
func ExplainedMarks(
	student game.Student, term *game.Term, games []game.Played, now time.Time,
) []protocol.ExplainedMark {
	marks := []protocol.ExplainedMark{}
	for _, contest := range term.Contests {
		mark := lessonMark(student, contest)
		mark.Games = indexesWhere(games, func(played game.Played) bool { return played.Contest == contest.Code })
		mark.Counted = indexesWhere(games, func(played game.Played) bool {
			isItsRound := func(round protocol.RoundPoints) bool { return round.Round == played.Round }
			return played.Contest == contest.Code && slices.ContainsFunc(mark.Rounds, isItsRound)
		})
		marks = append(marks, mark)
	}
	for _, work := range term.Homework {
		tries := work.Marks[student.Player]
		best := indexesWhere(games, func(played game.Played) bool {
			return work.Takes(played) && played.Status == game.Solved && len(played.Guesses) == tries.Guesses
		})
		marks = append(marks, protocol.ExplainedMark{
			Column:  homeworkColumn(AssignmentFor(student, work, now)),
			Mark:    Mark(work.Grade(student, now)),
			Tries:   tries.Tries,
			Guesses: tries.Guesses,
			Late:    tries.Late,
			Games:   indexesWhere(games, work.Takes),
			Counted: best[:min(len(best), 1)], // a later one may have been late
		})
	}
	return marks
}

func lessonMark(student game.Student, contest *game.Contest) protocol.ExplainedMark {
	grade, seat := contest.Grade(student), contest.Seat(student.Player)
	mark := protocol.ExplainedMark{
		Column: lessonColumn(contest),
		Mark:   Mark(grade),
		Kicked: seat != nil && seat.Status == game.Kicked,
	}
	if !grade.Played {
		return mark
	}
	for round := range contest.MarkedRounds(student) {
		result, _ := seat.Result(round.Number)
		mark.Rounds = append(mark.Rounds, protocol.RoundPoints{
			Round:   round.Number,
			Status:  result.Status,
			Guesses: result.Guesses,
			Par:     round.Level.Par(),
			Points:  round.Points(result),
		})
	}
	return mark
}

// indexesWhere numbers a student's games and their bot's apart, as a report lists them.
func indexesWhere(games []game.Played, wanted func(game.Played) bool) (indexes []int) {
	nextByBot := map[bool]int{}
	for _, played := range games {
		if wanted(played) {
			indexes = append(indexes, nextByBot[played.Bot])
		}
		nextByBot[played.Bot]++
	}
	return indexes
}

// Pace is for teachers alone.
func Pace(played game.Played) protocol.Pace {
	playingTime, known := played.PlayingTime()
	if !known {
		return protocol.Pace{}
	}
	return protocol.Pace{PlayingTime: new(protocol.SecondsOf(playingTime)), TooFast: played.TooFast()}
}

// TimeFactor is 0 for no extra time. It is for that student and their teachers alone.
func TimeFactor(extra game.ExtraTime) float64 {
	if extra == 0 {
		return 0
	}
	return extra.Factor()
}
