package view

import (
	"cmp"
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) classReport(r protocol.ClassReport) Rendered {
	r.Styles = s.described(r.Styles)
	var students []protocol.Student
	for _, row := range r.Rows {
		students = append(students, row.Student)
	}
	cells := s.studentCells(students, min(nameWidth, s.width()/3))
	var halving, improved, needHelp, notPlayed []string
	for i, row := range r.Rows {
		if row.Style == game.Halving {
			halving = append(halving, cells[i])
		}
		if row.Improved {
			improved = append(improved, withDetail(cells[i], s.styleCell(row.First)))
		}
		if row.NotSolving {
			needHelp = append(needHelp, withDetail(cells[i], s.text("report.not_solving")))
		} else if row.NeedsHelp {
			needHelp = append(needHelp, withDetail(cells[i], s.styleCell(row.Style)))
		}
		if row.LastPlayedAt.IsZero() {
			notPlayed = append(notPlayed, cells[i])
		}
	}
	size := commaList(
		s.text("report.students", "count", len(r.Rows)),
		s.text("report.contests", "count", len(r.Contests)),
	)
	text := lines(
		s.bold(labelled(s.className(r.Class), size)),
		s.styleChart(r.Styles, s.text("heading.first"), s.text("heading.lately")),
		s.studentList(s.text("report.halving"), halving),
		s.studentList(s.text("report.improved"), improved),
		s.studentList(s.text("report.needs_help"), needHelp),
		s.studentList(s.text("report.not_played"), notPlayed),
	)
	for _, work := range r.Homework {
		text = lines(text, s.homeworkProgress(work, r.Rows, cells))
	}
	return Rendered{Text: lines(text, s.paint(draw.Faint, s.text("report.for_one_student"))), Fields: r}
}

// studentList is empty if nobody is on it.
func (s Screen) studentList(heading string, cells []string) string {
	if len(cells) == 0 {
		return ""
	}
	return lines(s.bold(heading), block(columns(cells, s.width(), 4)))
}

// homeworkProgress takes a cell for each student.
func (s Screen) homeworkProgress(work protocol.HomeworkCount, students []protocol.Progress, cells []string) string {
	assignment := s.text("report.homework",
		"number", work.Number, "level", s.homeworkLevel(work.Assignment), "due", s.shortTime(work.Due))
	if !work.Opens.IsZero() {
		return sentences(assignment, s.text("homework.opens_later", "opens", work.Opens))
	}
	expected := len(students) - work.Excused
	done := s.text("report.homework_done", "count", work.Done, "students", expected)
	if work.Late > 0 {
		done = s.text("report.homework_late", "count", work.Done, "students", expected, "late", work.Late)
	}
	var late, missing, unsolved []string
	toDo := 0
	for i, row := range students {
		switch {
		case slices.Contains(row.Late, work.Number):
			late = append(late, cells[i])
		case slices.Contains(row.Overdue, work.Number):
			missing = append(missing, cells[i])
		case slices.Contains(row.Unsolved, work.Number) && work.Overdue:
			unsolved = append(unsolved, cells[i])
		case slices.Contains(row.ToDo, work.Number):
			toDo++
		}
	}
	return lines(
		sentences(
			assignment, done,
			when(work.Excused > 0, s.text("report.excused", "count", work.Excused)),
			when(toDo > 0, s.text("report.still_to_do", "count", toDo)),
		),
		s.studentList("  "+s.text("report.late"), late),
		s.studentList("  "+s.text("report.missing"), missing),
		s.studentList("  "+s.text("report.unsolved"), unsolved),
	)
}

func (s Screen) studentReport(r protocol.StudentReport) Rendered {
	r.Games, r.BotGames = s.judgedGames(r.Games), s.judgedGames(r.BotGames)
	r.Marks = s.explainedMarks(r.Marks)
	name := withDetail(draw.Isolate(r.Name), commaList("#"+digits(r.Row), draw.Isolate(r.ID)))
	text := lines(
		s.bold(labelled(s.className(r.Class), name)),
		s.timeNote(r.TimeFactor),
		s.playedGames(r.Games, r.Marks),
		when(len(r.Marks) > 0, s.bold(s.text("report.marks"))),
	)
	for _, mark := range r.Marks {
		text = lines(text, s.markLine(mark))
	}
	return Rendered{Text: text, Fields: r}
}

func (s Screen) judgedGames(games []protocol.PlayedGame) []protocol.PlayedGame {
	games = slices.Clone(games)
	for i, played := range games {
		games[i].Review = s.judged(played.Review)
	}
	return games
}

// playedGames names the lessons as the marks do.
func (s Screen) playedGames(games []protocol.PlayedGame, marks []protocol.ExplainedMark) string {
	if len(games) == 0 {
		return s.text("stats.no_games")
	}
	lessons, countedFor := map[string]string{}, map[int]string{}
	for _, mark := range marks {
		lessons[mark.Key] = mark.Label
		if mark.Homework != nil && !mark.Homework.Bot && len(mark.Counted) > 0 {
			countedFor[mark.Counted[0]] = commaList(countedFor[mark.Counted[0]], mark.Key)
		}
	}
	table := [][]string{{
		s.text("heading.when"), s.text("heading.game"), s.text("heading.guesses"),
		s.text("heading.par"), s.text("heading.time"), s.text("heading.style"),
	}}
	var latestStyle game.Style
	var tooFast bool
	for i, played := range games {
		name := withDetail(s.playedGameName(played, lessons[played.Contest]), countedFor[i])
		guesses := digits(played.Guesses) + when(played.Status != game.Solved, "?")
		table = append(table, []string{
			s.dayAndTime(played.At), name, guesses,
			digits(played.Par), s.playingTime(played.Pace), s.styleCell(played.Style),
		})
		latestStyle = cmp.Or(played.Style, latestStyle)
		tooFast = tooFast || played.TooFast
	}
	key := sentences(
		s.text("report.games_key", "zone", games[len(games)-1].At.Format("MST")),
		when(len(countedFor) > 0, s.text("report.counted_key")),
		when(tooFast, s.text("report.too_fast")),
	)
	return lines(block(s.table("llrrrl", 1, s.width(), table)), s.paint(draw.Faint, key), s.styleAdvice(latestStyle))
}

func (s Screen) playedGameName(played protocol.PlayedGame, lesson string) string {
	if played.Contest == "" {
		return s.gameName(played.Level, played.Adversary)
	}
	round := protocol.RoundKind{Number: played.Round, Practice: played.Practice, Void: played.Void}
	return labelled(draw.Shorten(lesson, headingWidth), s.roundLabel(round))
}
