package view

import (
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) assigned(a protocol.Assigned) Rendered {
	return say(s.text("homework.assigned", "number", a.Number, "class", a.Class, "level", a.Level, "due", a.Due))
}

func (s Screen) homework(h protocol.Homework) Rendered {
	if len(h.Rows) == 0 {
		return say(s.text("homework.none"))
	}
	return Rendered{Text: lines(s.homeworkTable(h.Rows), s.text("homework.how"))}
}

func (s Screen) homeworkTable(rows []protocol.HomeworkRow) string {
	table := [][]string{{
		"#", s.text("heading.level"), s.text("heading.due"), s.text("heading.best"), s.text("heading.points"), "",
	}}
	for _, row := range rows {
		best := when(row.Guesses > 0, s.text("homework.best", "guesses", row.Guesses, "par", row.Par))
		table = append(table, []string{
			digits(row.Number), row.Level, s.shortTime(row.Due), best, optional(row.Points), s.homeworkState(row),
		})
	}
	return s.indentedTable("rllrrl", 1, table)
}

func (s Screen) homeworkState(row protocol.HomeworkRow) string {
	solved := row.Guesses > 0
	switch {
	case solved && row.Late:
		return s.paint(draw.Green, s.text("homework.late"))
	case solved:
		return s.paint(draw.Green, s.text("homework.done"))
	case row.Overdue:
		return s.paint(draw.Yellow, s.text("homework.overdue"))
	}
	return s.paint(draw.Yellow, s.text("homework.to_do"))
}
