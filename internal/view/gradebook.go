package view

import (
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

const (
	// nameWidth is as much of a name as a list of students shows.
	nameWidth = 22
	// headingWidth is the longest title that heads its own column. A longer one gives way to its code.
	headingWidth = 12
	columnGap    = 2
)

// gradebook shows as many columns side by side as fit the screen, and the rest below them.
func (s Screen) gradebook(book protocol.Gradebook) Rendered {
	book.Columns = s.labelledColumns(book.Columns)
	switch {
	case len(book.Rows) == 0:
		return Rendered{Text: s.text("class.no_students", "class", book.Class), Fields: book}
	case len(book.Columns) == 0:
		return Rendered{Text: s.text("gradebook.empty", "class", book.Class), Fields: book}
	}
	var students []protocol.Student
	for _, row := range book.Rows {
		students = append(students, row.Student)
	}
	names := append([]string{"  # " + s.text("heading.name")}, s.studentCells(students, s.width()*2/5)...)
	room := max(s.Width, s.width()) - draw.Widest(names) - 1
	var tables []string
	shown, used := [][]string{names}, 0
	for i := range book.Columns {
		cells := s.gradebookColumn(book, i)
		width := draw.Widest(cells) + columnGap
		if used > 0 && used+width > room {
			tables = append(tables, s.sideBySide(shown))
			shown, used = [][]string{names}, 0
		}
		shown, used = append(shown, cells), used+width
	}
	tables = append(tables, s.sideBySide(shown))
	title := s.bold(s.text("gradebook.title", "class", book.Class))
	text := lines(s.Paragraphs(title), strings.Join(tables, "\n\n"), s.Paragraphs(s.gradebookKey(book)))
	return Rendered{Text: text, Verbatim: true, Fields: book}
}

func (s Screen) sideBySide(columns [][]string) string {
	rows := make([][]string, len(columns[0]))
	for _, cells := range columns {
		for i, cell := range cells {
			rows[i] = append(rows[i], cell)
		}
	}
	table := draw.Table("l"+strings.Repeat("r", len(columns)-1), rows)
	table[0] = s.paint(draw.Faint, table[0])
	return block(table)
}

// columnHeading is what class mark takes for the column.
func columnHeading(column protocol.Column) string {
	if column.Label == draw.Isolate(column.Title) && draw.Width(column.Title) <= headingWidth {
		return column.Label
	}
	return column.Key
}

// gradebookColumn begins with its heading.
func (s Screen) gradebookColumn(book protocol.Gradebook, index int) []string {
	cells := []string{columnHeading(book.Columns[index])}
	for _, row := range book.Rows {
		cells = append(cells, s.markCell(row.Marks[index]))
	}
	return cells
}

func (s Screen) markCell(mark protocol.Mark) string {
	switch mark.State {
	case game.GradeEarned:
		return optional(mark.Points)
	case game.GradeLate:
		return s.paint(draw.Yellow, s.text("mark.late", "points", *mark.Points))
	case game.GradeMissing:
		return s.paint(draw.Red, s.text("mark.missing"))
	case game.GradeExcused:
		return s.paint(draw.Cyan, s.text("mark.excused"))
	case game.GradeChanged:
		return s.paint(draw.Cyan, "*"+optional(mark.Points))
	}
	return s.paint(draw.Faint, "-")
}

func (s Screen) gradebookKey(book protocol.Gradebook) (key string) {
	for _, column := range book.Columns {
		label := column.Label
		if work := column.Homework; work != nil {
			label = s.text("report.homework",
				"number", work.Number, "level", s.homeworkLevel(*work), "due", s.shortTime(work.Due))
		}
		if columnHeading(column) == column.Key {
			key = lines(key, column.Key+" = "+label)
		}
		if column.Running {
			key = lines(key, labelled(label, s.text("why.running")))
		}
	}
	isChanged := func(mark protocol.Mark) bool { return mark.State == game.GradeChanged }
	hasChange := func(row protocol.GradebookRow) bool { return slices.ContainsFunc(row.Marks, isChanged) }
	changed := when(slices.ContainsFunc(book.Rows, hasChange), s.text("gradebook.changed"))
	return lines(key, s.paint(draw.Faint, sentences(changed, s.text("gradebook.how"))))
}

// studentCells gives each student's row and name. Those who would look alike also show their IDs.
func (s Screen) studentCells(students []protocol.Student, width int) []string {
	alike := map[string]int{}
	for _, student := range students {
		alike[draw.Shorten(student.Name, width)]++
	}
	cells := make([]string, len(students))
	for i, student := range students {
		name := draw.Shorten(student.Name, width)
		id := when(alike[name] > 1, draw.Isolate(draw.Shorten(student.ID, width*2/3)))
		cells[i] = numbered(student.Row, withDetail(draw.Isolate(name), id))
	}
	return cells
}
