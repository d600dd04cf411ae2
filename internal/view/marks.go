package view

import (
	"math"
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// labelledColumns fills in each column's Label. Lessons that share a title gain their codes.
func (s Screen) labelledColumns(columns []protocol.Column) []protocol.Column {
	titles := map[string]int{}
	for _, column := range columns {
		titles[column.Title]++
	}
	columns = slices.Clone(columns)
	for i, column := range columns {
		switch work := column.Homework; {
		case work != nil:
			columns[i].Label = s.text("mark.homework", "number", work.Number, "level", s.homeworkLevel(*work))
		case column.Title != "" && titles[column.Title] == 1:
			columns[i].Label = draw.Isolate(column.Title)
		default:
			columns[i].Label = s.contestName(protocol.ContestName{Code: column.Key, Title: column.Title})
		}
	}
	return columns
}

// explainedMarks fills in each mark's Label and Why.
func (s Screen) explainedMarks(marks []protocol.ExplainedMark) []protocol.ExplainedMark {
	var columns []protocol.Column
	for _, mark := range marks {
		columns = append(columns, mark.Column)
	}
	marks = slices.Clone(marks)
	for i, column := range s.labelledColumns(columns) {
		marks[i].Column = column
		marks[i].Why = labelled(column.Label, s.why(marks[i]))
	}
	return marks
}

func (s Screen) why(mark protocol.ExplainedMark) string {
	teacher := mark.ChangedBy
	if teacher == "" {
		teacher = s.text("mark.former_teacher")
	}
	switch mark.State {
	case game.GradeExcused:
		return s.text("why.excused", "teacher", teacher, "computed", s.computedMark(mark, mark.Computed))
	case game.GradeChanged:
		return s.text("why.changed",
			"points", *mark.Points, "teacher", teacher, "computed", s.computedMark(mark, mark.Computed))
	}
	return s.computedMark(mark, mark.Points)
}

// computedMark says what the games earn. The points are nil if there are no games.
func (s Screen) computedMark(mark protocol.ExplainedMark, points *int) string {
	work := mark.Homework
	switch {
	case mark.State == game.GradeMissing && mark.Kicked:
		return s.text("why.kicked")
	case mark.State == game.GradeMissing && work == nil:
		return s.text("why.missed_lesson")
	case mark.State == game.GradeMissing:
		return s.text("why.missed_homework")
	case points == nil:
		return s.text("why.no_games")
	case work == nil:
		return s.text("why.lesson", "points", *points, "rounds", s.roundsBehind(mark.Rounds))
	case mark.Guesses == 0:
		return s.text("why.unsolved", "count", mark.Tries)
	case mark.Late:
		return s.text("why.late", "points", *points, "guesses", mark.Guesses, "par", work.Par, "count", mark.Tries)
	}
	return s.text("why.homework", "points", *points, "guesses", mark.Guesses, "par", work.Par, "count", mark.Tries)
}

func (s Screen) roundsBehind(rounds []protocol.RoundPoints) string {
	var parts []string
	for _, round := range rounds {
		var part string
		switch {
		case round.Status == "":
			part = s.text("why.round_missed", "round", round.Round)
		case round.Status != game.Solved:
			part = s.text("why.round_unsolved", "round", round.Round)
		case round.Points < game.FullPoints:
			part = s.text("why.round_over_par",
				"round", round.Round, "guesses", round.Guesses, "par", round.Par, "points", round.Points)
		default:
			part = s.text("why.round", "round", round.Round, "points", round.Points)
		}
		parts = append(parts, part)
	}
	return s.andList(parts)
}

// andList is like "a, b and c". It needs at least one part.
func (s Screen) andList(parts []string) string {
	last := len(parts) - 1
	if last == 0 {
		return parts[0]
	}
	return s.text("common.both", "first", commaList(parts[:last]...), "second", parts[last])
}

// markLine is an explained mark, with the dates that its Why leaves out.
func (s Screen) markLine(mark protocol.ExplainedMark) string {
	line := mark.Why + "."
	if !mark.ChangedAt.IsZero() {
		line = sentences(line, s.text("why.changed_at", "time", s.shortTime(mark.ChangedAt)))
	}
	if work := mark.Homework; work != nil && work.OwnDue {
		line = sentences(line, s.text("why.own_due", "due", s.shortTime(work.Due)))
	}
	return sentences(line, when(mark.Running, s.text("why.running")))
}

func (s Screen) markSet(m protocol.MarkSet) Rendered {
	m.Mark = s.explainedMarks([]protocol.ExplainedMark{m.Mark})[0]
	message := lines(s.text("mark.saved", "name", m.Student.Name, "class", m.Class), s.markLine(m.Mark))
	return Rendered{Text: message, Message: message, Fields: m}
}

// factor is like 1.5, with no more decimal places than it needs.
func (s Screen) factor(factor float64) string {
	places := 2
	for hundredths := int(math.Round(100 * factor)); places > 0 && hundredths%10 == 0; hundredths /= 10 {
		places--
	}
	return s.Language.Decimal(factor, places)
}

func (s Screen) timeSet(t protocol.TimeSet) Rendered {
	if t.Student.TimeFactor == 0 {
		return say(s.text("time.ended", "name", t.Student.Name, "class", t.Class))
	}
	return say(s.text("time.set", "name", t.Student.Name, "class", t.Class, "factor", s.factor(t.Student.TimeFactor)))
}

// timeNote is empty for a student with no extra time.
func (s Screen) timeNote(factor float64) string {
	return when(factor > 0, s.text("time.note", "factor", s.factor(factor)))
}

func (s Screen) timeUp(t protocol.TimeUp) Rendered {
	return say(s.paint(draw.Yellow, s.text("time.up", "round", t.Round)))
}

// playingTime has a ! where it is faster than anybody types.
func (s Screen) playingTime(pace protocol.Pace) string {
	switch {
	case pace.PlayingTime == nil:
		return ""
	case pace.TooFast:
		return s.paint(draw.Yellow, draw.Clock(pace.PlayingTime.Duration())+"!")
	}
	return draw.Clock(pace.PlayingTime.Duration())
}

func (s Screen) classRenamed(r protocol.ClassRenamed) Rendered {
	return say(s.text("class.renamed", "oldTitle", r.OldTitle, "class", r.Class))
}

// pace is empty unless the playing time is known.
func (s Screen) pace(pace protocol.Pace) string {
	switch {
	case pace.PlayingTime == nil:
		return ""
	case pace.TooFast:
		return s.paint(draw.Yellow, s.text("review.too_fast", "time", *pace.PlayingTime))
	}
	return s.text("review.playing_time", "time", *pace.PlayingTime)
}
