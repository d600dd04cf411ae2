package view

import (
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) issuedCode(c protocol.IssuedCode) Rendered {
	return say(s.text("mod.issued_code", "name", c.Name, "code", s.bold(c.Code)))
}

func (s Screen) flagged(flagged bool) string {
	return when(flagged, s.paint(draw.Yellow, s.text("mod.flagged")))
}

func (s Screen) names(n protocol.Names) Rendered {
	table := [][]string{{s.text("heading.made"), s.text("heading.name"), ""}}
	for _, row := range n.Rows {
		marks := commaList(
			s.flagged(row.Flagged),
			when(row.Hidden, s.text("mod.hidden")),
			when(row.Alias != "", s.text("mod.alias", "alias", row.Alias)),
			when(row.Bot, s.text("mod.bot")),
			when(row.Moderator, s.text("mod.moderator")),
		)
		table = append(table, []string{s.minute(row.MadeAt), row.Name, marks})
	}
	more := when(n.More > 0, sentences(s.text("mod.more_names", "count", n.More), s.text("mod.find_name")))
	return Rendered{Text: lines(s.indentedTable("lll", 1, table), more)}
}

func (s Screen) overview(o protocol.Overview) Rendered {
	if len(o.Rows) == 0 {
		return say(s.text("mod.no_contests"))
	}
	table := [][]string{{
		s.text("heading.code"), s.text("heading.made"), s.text("heading.kind"),
		s.text("heading.players"), s.text("heading.host"), s.text("heading.title"),
	}}
	for _, row := range o.Rows {
		kind := s.text("mod.kind_contest")
		if row.IsClass {
			kind = s.text("mod.kind_class")
		}
		title := labelled(s.flagged(row.Flagged), row.Title)
		table = append(table, []string{
			row.Code, s.date(protocol.Date(row.MadeAt)), kind, s.number(row.Players), draw.Shorten(row.Host, 16), title,
		})
	}
	older := when(o.More > 0, s.text("mod.older", "count", o.More))
	return Rendered{Text: lines(block(s.table("lllrll", 5, s.width(), table)), older)}
}

func (s Screen) log(l protocol.Log) Rendered {
	if len(l.Rows) == 0 {
		return say(s.text("mod.empty_log"))
	}
	table := [][]string{{s.text("heading.when"), s.text("heading.who"), s.text("heading.what")}}
	for _, row := range l.Rows {
		// The action is the word of the command that was typed.
		detail := row.Detail
		if row.FormerName != "" {
			detail = s.text("mod.former_name", "name", row.FormerName)
		}
		what := withDetail(sentences(row.Action, draw.Isolate(row.Name)), detail)
		table = append(table, []string{s.minute(row.At), s.loggedBy(row), what})
	}
	return Rendered{Text: block(s.table("lll", 2, s.width(), table))}
}

func (s Screen) loggedBy(row protocol.LogRow) string {
	switch {
	case row.Operator:
		return s.text("mod.by_admin_tool")
	case row.By == "":
		return s.text("mod.by_deleted")
	}
	return draw.Shorten(row.By, 20)
}
