package view

import (
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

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
		table = append(table, []string{row.Code, s.date(protocol.Date(row.MadeAt)), s.number(row.Players), row.Title})
	}
	return Rendered{Text: lines(s.indentedTable("llrl", 3, table), s.text("class.select"))}
}

func (s Screen) cards(c protocol.Cards) Rendered {
	c.Join = s.withQR(c.Join)
	if len(c.Rows) == 0 {
		message := s.text("class.no_cards")
		if c.Updated {
			message = s.text("list.updated")
		}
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
	text := lines(s.bold(s.className(r.Class)), block(s.table("rllll", 1, s.width(), table)))
	for _, row := range r.Rows {
		if row.TimeFactor > 0 {
			text = lines(text, s.text("time.of_student", "name", row.Name, "factor", s.factor(row.TimeFactor)))
		}
	}
	return Rendered{Text: text}
}

func (s Screen) lastPlayed(student protocol.Student) string {
	switch {
	case !student.LastPlayedAt.IsZero():
		return s.minute(student.LastPlayedAt)
	case student.SignedIn:
		return s.text("class.never_played")
	}
	return s.text("class.card_unused")
}
