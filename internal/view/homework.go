package view

import (
	"cmp"
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) assigned(a protocol.Assigned) Rendered {
	message := s.text("homework.assigned", "number", a.Number, "class", a.Class, "level", a.Level, "due", a.Due)
	message = sentences(message, when(a.Bot, s.text("homework.assigned_to_bots")))
	if !a.Opens.IsZero() {
		message = sentences(message, s.text("homework.opens_later", "opens", a.Opens))
	}
	warnings := s.overlapWarning(a)
	for _, other := range a.Others {
		message = lines(message, s.text("homework.assigned_too", "number", other.Number, "class", other.Class))
		warnings = lines(warnings, s.overlapWarning(other))
	}
	if warnings == "" {
		return say(message)
	}
	text := lines(message, s.paint(draw.Yellow, warnings), s.text("homework.overlap_advice"))
	return Rendered{Text: text, Message: lines(message, warnings)}
}

func (s Screen) overlapWarning(a protocol.Assigned) string {
	if len(a.Overlaps) == 0 {
		return ""
	}
	var numbers []string
	for _, other := range a.Overlaps {
		if other.Due.Equal(a.Due) && other.Opens.Equal(a.Opens) {
			return s.text("homework.identical", "class", a.Class, "number", other.Number)
		}
		numbers = append(numbers, digits(other.Number))
	}
	return s.text("homework.overlaps", "class", a.Class, "numbers", s.andList(numbers), "level", a.Level)
}

func (s Screen) dueMoved(m protocol.DueMoved) Rendered {
	if m.Student != nil {
		return say(sentences(
			s.text("homework.moved_for_one",
				"number", m.Number, "class", m.Class, "name", m.Student.Name, "due", m.Due),
			s.text("homework.moved_from", "due", m.Was),
			when(!m.ClassDue.IsZero(), s.text("homework.moved_before_class", "due", m.ClassDue)),
		))
	}
	return say(sentences(
		s.text("homework.moved", "number", m.Number, "class", m.Class, "due", m.Due),
		s.text("homework.moved_from", "due", m.Was),
		when(m.KeepLater > 0, s.text("homework.keep_later", "count", m.KeepLater)),
	))
}

// homework is a student's own page: their marks, and then their homework, so that it stays on screen.
func (s Screen) homework(h protocol.Homework) Rendered {
	h.Marks = s.explainedMarks(h.Marks)
	var marks string
	for _, mark := range h.Marks {
		inTable := mark.Homework != nil && mark.ChangedAt.IsZero()
		if !inTable && mark.State != game.NoGrade {
			marks = lines(marks, s.markLine(mark))
		}
	}
	text := lines(
		s.bold(s.className(h.Class)),
		when(h.TimeFactor > 0, s.text("time.yours", "factor", s.factor(h.TimeFactor))),
		marks,
	)
	if len(h.Rows) == 0 {
		none := s.text("homework.none")
		return Rendered{Text: lines(text, none), Message: none, Fields: h}
	}
	text = lines(text, s.homeworkTable(h.Rows), s.homeworkAdvice(h.Rows), s.starters(h.Starters))
	return Rendered{Text: text, Fields: h}
}

func (s Screen) starters(starters []protocol.Starter) string {
	if len(starters) == 0 {
		return ""
	}
	text := s.text("homework.starters")
	for _, starter := range starters {
		text = lines(text, "  "+cmp.Or(starter.URL, starter.File), "    "+s.bold(starter.Command))
	}
	return text
}

// homeworkAdvice points to the first homework that is to do, or else to one whose mark can rise.
func (s Screen) homeworkAdvice(rows []protocol.HomeworkRow) string {
	forBot := func(row protocol.HomeworkRow) bool { return row.CanImprove && row.Bot }
	botAdvice := when(slices.ContainsFunc(rows, forBot), s.text("homework.how_bot"))
	next := slices.IndexFunc(rows, func(row protocol.HomeworkRow) bool { return row.ToDo && !row.Bot })
	if next < 0 {
		next = slices.IndexFunc(rows, func(row protocol.HomeworkRow) bool { return row.CanImprove && !row.Bot })
	}
	switch {
	case next < 0:
		return cmp.Or(botAdvice, s.text("homework.nothing_to_do"))
	case rows[next].Overdue:
		return lines(s.text("homework.how_late", "number", rows[next].Number), botAdvice)
	}
	return lines(s.text("homework.how", "number", rows[next].Number), botAdvice)
}

// homeworkLevel also says if it is for bots.
func (s Screen) homeworkLevel(work protocol.Assignment) string {
	if work.Bot {
		return s.text("homework.level_for_bots", "level", work.Level)
	}
	return s.levelName(work.Level)
}

func (s Screen) homeworkTable(rows []protocol.HomeworkRow) string {
	table := [][]string{{
		"#", s.text("heading.level"), s.text("heading.due"), s.text("heading.best"), s.text("heading.points"), "",
	}}
	var opening string
	for _, row := range rows {
		best := when(row.Guesses > 0, s.text("homework.best", "guesses", row.Guesses, "par", row.Par))
		table = append(table, []string{
			digits(row.Number), s.homeworkLevel(row.Assignment), s.shortTime(row.Due),
			best, optional(row.Points), s.homeworkState(row),
		})
		if !row.Opens.IsZero() {
			opening = lines(opening, s.text("homework.opens", "number", row.Number, "opens", row.Opens))
		}
	}
	return lines(s.indentedTable("rllrrl", 1, table), opening)
}

func (s Screen) homeworkState(row protocol.HomeworkRow) string {
	switch {
	case row.State == game.GradeExcused:
		return s.text("mark.excused")
	case row.State == game.GradeChanged:
		return s.text("mark.changed")
	case row.State == game.GradeMissing:
		return s.paint(draw.Yellow, s.text("homework.overdue"))
	case row.State != game.NoGrade && row.Guesses == 0:
		return s.paint(draw.Yellow, s.text("homework.not_solved"))
	case row.State == game.GradeLate:
		return s.paint(draw.Green, s.text("homework.late"))
	case row.State == game.GradeEarned:
		return s.paint(draw.Green, s.text("homework.done"))
	case !row.Opens.IsZero():
		return s.text("homework.not_open")
	}
	return s.paint(draw.Yellow, s.text("homework.to_do"))
}

// homeworkAhead says what a game that begins will mean for homework.
func (s Screen) homeworkAhead(about protocol.AboutHomework) (text string) {
	for _, row := range about.Homework {
		var line string
		switch {
		case !row.CanImprove:
			line = s.text("homework.settled", "number", row.Number)
		case row.Overdue:
			line = s.text("homework.counts_late", "number", row.Number, "due", s.shortTime(row.Due))
		default:
			line = s.text("homework.counts", "number", row.Number, "par", row.Par)
		}
		text = lines(text, s.paint(draw.Yellow, line))
	}
	return lines(text, s.notHomework(about))
}

// homeworkAfter says where the homework stands after a game.
func (s Screen) homeworkAfter(about protocol.AboutHomework) (text string) {
	for _, row := range about.Homework {
		var line string
		switch {
		case row.ToDo:
			line = s.paint(draw.Yellow, s.text("homework.not_done", "number", row.Number))
		case row.State == game.GradeLate:
			line = s.paint(draw.Green, s.text("homework.done_late", "number", row.Number, "count", *row.Points))
		case row.State == game.GradeEarned:
			line = s.paint(draw.Green, s.text("homework.done_with", "number", row.Number, "count", *row.Points))
		default:
			line = s.text("homework.settled", "number", row.Number)
		}
		text = lines(text, sentences(line, when(row.CanImprove && !row.ToDo, s.text("homework.try_again"))))
	}
	return lines(text, s.notHomework(about))
}

func (s Screen) notHomework(about protocol.AboutHomework) string {
	if about.NotHomework == nil {
		return ""
	}
	return s.paint(draw.Yellow, s.text("homework.does_not_count", "number", about.NotHomework.Number))
}
