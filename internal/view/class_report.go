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
	var halving, improved, needHelp, notPlayed []string
	for _, row := range r.Rows {
		if row.Style == game.Halving {
			halving = append(halving, studentCell(row))
		}
		if row.Improved {
			improved = append(improved, withDetail(studentCell(row), s.styleCell(row.First)))
		}
		if row.NeedsHelp {
			needHelp = append(needHelp, withDetail(studentCell(row), s.styleCell(row.Style)))
		}
		if row.LastPlayed.IsZero() {
			notPlayed = append(notPlayed, studentCell(row))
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
		text = lines(text, s.homeworkProgress(work, r.Rows))
	}
	return Rendered{Text: lines(text, s.paint(draw.Faint, s.text("report.for_one_student"))), Fields: r}
}

func studentCell(row protocol.Progress) string {
	return numbered(row.Row, draw.Isolate(draw.Shorten(row.Name, 22)))
}

// studentList is empty if nobody is on it.
func (s Screen) studentList(heading string, cells []string) string {
	if len(cells) == 0 {
		return ""
	}
	return lines(s.bold(heading), block(columns(cells, s.width(), 4)))
}

func (s Screen) homeworkProgress(work protocol.HomeworkCount, students []protocol.Progress) string {
	assignment := s.text("report.homework", "number", work.Number, "level", work.Level, "due", s.shortTime(work.Due))
	done := s.text("report.homework_done", "count", work.Done, "students", len(students))
	if work.Late > 0 {
		done = s.text("report.homework_late", "count", work.Done, "students", len(students), "late", work.Late)
	}
	var missing []string
	for _, row := range students {
		if slices.Contains(row.Missing, work.Number) {
			missing = append(missing, studentCell(row))
		}
	}
	heading := s.text("report.still_to_do")
	if work.Overdue {
		heading = s.text("report.missing")
	}
	return lines(sentences(assignment, done), s.studentList("  "+heading, missing))
}

func (s Screen) studentReport(r protocol.StudentReport) Rendered {
	r.Games = slices.Clone(r.Games)
	for i, played := range r.Games {
		r.Games[i].Review = s.judged(played.Review)
	}
	text := lines(s.bold(withDetail(draw.Isolate(r.Name), r.ID)), s.playedGames(r.Games))
	if len(r.Homework) > 0 {
		text = lines(text, s.text("report.homework_heading"), s.homeworkTable(r.Homework))
	}
	return Rendered{Text: text, Fields: r}
}

func (s Screen) playedGames(games []protocol.PlayedGame) string {
	if len(games) == 0 {
		return s.text("stats.no_games")
	}
	table := [][]string{{
		s.text("heading.when"), s.text("heading.game"), s.text("heading.guesses"),
		s.text("heading.par"), s.text("heading.style"),
	}}
	var latestStyle game.Style
	for _, played := range games {
		name := s.gameName(played.Level, played.Adversary)
		if played.Contest != "" {
			name = labelled(s.roundNumber(played.Round), name)
		}
		guesses := digits(played.Guesses)
		if played.Status != game.Solved {
			guesses = s.text("report.unsolved", "count", played.Guesses)
		}
		table = append(table, []string{
			s.minute(played.Time), name, guesses, digits(played.Par), s.styleCell(played.Style),
		})
		latestStyle = cmp.Or(played.Style, latestStyle)
	}
	return lines(block(s.table("llrrl", 1, s.width(), table)), s.styleAdvice(latestStyle))
}
