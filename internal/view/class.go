package view

import (
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// previewRows is how many students a preview shows.
const previewRows = 12

func (s Screen) class(c protocol.Class) Rendered {
	c.Join = s.withQR(c.Join)
	next := "contest new --class " + c.Code
	if c.Students == 0 {
		next = "class add"
	}
	watch := s.command("watch " + c.Code)
	if c.Join.Projector != "" {
		watch = s.text("common.either", "first", watch, "second", s.command(c.Join.Projector))
	}
	title := s.bold(s.className(c.ClassName))
	text := lines(
		s.text("class.selected", "class", title, "count", c.Students, "code", s.bold(c.Code)),
		when(len(c.Teachers) > 1, s.text("class.teachers", "names", nameList(c.Teachers))),
		s.text("class.code_use", "ways", watch),
		s.text("common.next", "command", s.command(next)),
	)
	return Rendered{Text: text, Fields: c}
}

func (s Screen) classes(c protocol.Classes) Rendered {
	if len(c.Rows) == 0 {
		return Rendered{Text: s.text("class.none")}
	}
	table := [][]string{{
		s.text("heading.code"), s.text("heading.made"), s.text("heading.students"), s.text("heading.title"),
	}}
	for _, row := range c.Rows {
		table = append(table, []string{row.Code, s.date(row.Date), s.number(row.Players), row.Title})
	}
	return Rendered{Text: lines(s.indentedTable("llrl", 3, table), s.text("class.select"))}
}

func (s Screen) preview(list protocol.Preview) Rendered {
	text := s.previewColumns(list)
	for _, skipped := range first(list.Skipped, previewRows) {
		text = lines(text, s.text("class.skipped_line", "line", skipped.Line, "text", draw.Shorten(skipped.Text, 50)))
	}
	if len(list.Rows) > 0 {
		table := [][]string{{s.text("heading.name"), when(list.IDColumn != "", s.text("heading.id"))}}
		for _, row := range first(list.Rows, previewRows) {
			table = append(table, []string{row.Name, row.ID})
		}
		text = lines(text, s.indentedTable("ll", 0, table))
	}
	if more := len(list.Rows) - previewRows; more > 0 {
		text = lines(text, "  "+s.text("common.and_more", "count", more))
	}
	summary := s.text("class.new_students", "count", len(list.Rows), "class", list.Class)
	if list.Known > 0 {
		summary = s.text("class.new_and_known", "count", len(list.Rows), "class", list.Class, "known", list.Known)
	}
	return Rendered{Text: lines(text, s.bold(summary))}
}

// previewColumns says which of a list's columns are used.
func (s Screen) previewColumns(list protocol.Preview) string {
	var columns string
	for i, column := range list.NameColumns {
		if i == 0 {
			columns = column
		} else {
			columns = s.text("common.both", "first", columns, "second", column)
		}
	}
	var ids string
	switch {
	case list.Gap != nil:
		ids = s.paint(draw.Yellow, s.text("class.id_gap", "line", list.Gap.Line, "column", list.Gap.Text))
	case list.IDColumn == "":
		ids = s.text("class.no_ids")
	default:
		ids = s.text("class.id_column", "column", list.IDColumn)
	}
	return sentences(s.text("class.name_columns", "columns", columns), ids)
}

func (s Screen) cards(c protocol.Cards) Rendered {
	c.Join = s.withQR(c.Join)
	if len(c.Rows) == 0 {
		message := s.text("class.no_cards")
		return Rendered{Text: message, Message: message, Fields: c}
	}
	table := [][]string{{s.text("heading.code"), s.text("heading.name"), s.text("heading.id")}}
	for _, row := range c.Rows {
		table = append(table, []string{s.bold(row.Code), row.Name, row.ID})
	}
	advice := lines(s.text("class.keep_cards", "class", c.Class), s.howToPlay(c.Join))
	// A name is never cut, since its end may be all that tells two students apart.
	text := block(draw.Table("lll", table)) + "\n" + s.Paragraphs(advice)
	return Rendered{Text: text, Verbatim: true, Fields: c}
}

func (s Screen) roster(r protocol.Roster) Rendered {
	if len(r.Rows) == 0 {
		return Rendered{Text: s.text("class.no_students", "class", r.Class)}
	}
	table := [][]string{{
		"#", s.text("heading.name"), s.text("heading.id"), s.text("heading.alias"), s.text("heading.last_played"),
	}}
	for _, row := range r.Rows {
		id := draw.Shorten(row.ID, 14)
		table = append(table, []string{digits(row.Row), row.Name, id, row.Alias, s.lastPlayed(row)})
	}
	return Rendered{Text: lines(s.bold(s.className(r.Class)), block(s.table("rllll", 1, s.width(), table)))}
}

func (s Screen) lastPlayed(student protocol.Student) string {
	switch {
	case !student.LastPlayed.IsZero():
		return s.minute(student.LastPlayed)
	case student.SignedIn:
		return s.text("class.never_played")
	}
	return s.text("class.card_unused")
}
