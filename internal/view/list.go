package view

import (
	"cmp"
	"strconv"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

const (
	// previewRows is how many new students, skipped lines or columns a preview shows.
	previewRows = 12
	// mostNamed is how many students one remark names.
	mostNamed = 30
)

func (s Screen) preview(list protocol.Preview) Rendered {
	text := s.previewColumns(list)
	for _, skipped := range first(list.Skipped, previewRows) {
		text = lines(text, s.text("class.skipped_line", "line", skipped.Line, "text", draw.Shorten(skipped.Text, 50)))
	}
	text = lines(text, s.newStudents(list))
	for _, entry := range list.Entries {
		text = lines(text, s.entryChanges(entry))
	}
	var missing []string
	for _, student := range list.Missing {
		missing = append(missing, student.Name)
	}
	summary := s.text("class.new_students", "count", len(list.Rows), "class", list.Class)
	if list.Known > 0 {
		summary = s.text("class.new_and_known", "count", len(list.Rows), "class", list.Class, "known", list.Known)
	}
	return Rendered{Text: lines(
		text,
		when(len(missing) > 0, s.text("list.missing", "names", s.someNames(missing))),
		when(list.NewColumns, s.text("list.new_columns")),
		s.paint(draw.Yellow, s.withoutID(list.WithoutID)),
		s.bold(summary),
	)}
}

// previewColumns says which of a list's columns are used, and which are not.
func (s Screen) previewColumns(list protocol.Preview) string {
	var names string
	for i, column := range list.NameColumns {
		if i == 0 {
			names = s.columnName(column)
		} else {
			names = s.text("common.both", "first", names, "second", s.columnName(column))
		}
	}
	var unused []string
	for _, column := range list.Columns {
		if column.NamePart == 0 && !column.ID {
			label := cmp.Or(draw.Shorten(column.Heading, 24), digits(column.Number))
			unused = append(unused, s.columnName(label))
		}
	}
	ids := s.text("class.id_column", "column", s.columnName(list.IDColumn))
	if list.IDColumn == "" {
		ids = s.text("class.no_ids")
	}
	return sentences(
		s.text("class.name_columns", "columns", names),
		ids,
		when(len(unused) > 0, s.text("list.unused", "columns", s.some(unused, previewRows))),
		when(len(unused) > 0 && list.IDColumn == "", s.text("list.choose_ids")),
	)
}

// columnName takes a heading, or the number of a column that has none.
func (s Screen) columnName(label string) string {
	if number, err := strconv.Atoi(label); err == nil {
		return s.text("list.column_number", "number", number)
	}
	return label
}

func (s Screen) newStudents(list protocol.Preview) string {
	table := [][]string{{"#", s.text("list.new_heading"), when(list.IDColumn != "", s.text("heading.id"))}}
	for _, entry := range list.Entries {
		if entry.Outcome == protocol.ListedNew && len(table) <= previewRows {
			table = append(table, []string{digits(entry.Place), entry.Name, entry.ID})
		}
	}
	if len(table) == 1 {
		return ""
	}
	more := len(list.Rows) - previewRows
	return lines(s.indentedTable("rll", 1, table), when(more > 0, "  "+s.text("common.and_more", "count", more)))
}

// entryChanges is empty for one who is simply new, or stays as they are.
func (s Screen) entryChanges(entry protocol.ListEntry) string {
	name := withDetail(draw.Isolate(entry.Name), entry.ID)
	if entry.Unanswered {
		member := entry.Maybe[0]
		values := []any{
			"name", name, "other", withDetail(draw.Isolate(member.Name), member.ID),
			"place", digits(entry.Place), "row", digits(member.Row),
		}
		if entry.Outcome == protocol.ListedNew {
			return s.paint(draw.Yellow, s.text("list.doubt_new", values...))
		}
		return s.paint(draw.Yellow, s.text("list.doubt_left_out", values...))
	}
	gains := s.text("list.gains_id", "name", entry.Name, "id", entry.ID)
	if entry.OldID != "" {
		gains = s.text("list.changes_id", "name", entry.Name, "id", entry.ID, "old", entry.OldID)
	}
	return lines(
		when(entry.Outcome == protocol.ListedLeftOut, s.text("list.left_out", "name", name)),
		when(entry.OldName != "", s.text("list.new_name", "name", name, "old", entry.OldName)),
		when(entry.GainsID, gains),
	)
}

func (s Screen) withoutID(names []string) string {
	return when(len(names) > 0, s.text("list.without_id", "names", s.someNames(names)))
}

func (s Screen) someNames(names []string) string { return s.some(names, mostNamed) }

// some lists users' texts with semicolons, since "Li, Sam" has a comma of its own.
func (s Screen) some(texts []string, most int) string {
	var shown []string
	for _, text := range first(texts, most) {
		shown = append(shown, draw.Isolate(text))
	}
	if more := len(texts) - most; more > 0 {
		shown = append(shown, s.text("common.and_more", "count", more))
	}
	return strings.Join(shown, "; ")
}

// listColumns numbers a list's columns, to choose from.
func (s Screen) listColumns(columns []protocol.ListColumn) string {
	if len(columns) == 0 {
		return ""
	}
	table := [][]string{{"#", s.text("list.column_heading")}}
	for _, column := range first(columns, mostNamed) {
		cells := labelled(draw.Isolate(column.Heading), s.some(column.Examples, len(column.Examples)))
		table = append(table, []string{digits(column.Number), cells})
	}
	more := len(columns) - mostNamed
	return lines(s.indentedTable("rl", 1, table), when(more > 0, "  "+s.text("common.and_more", "count", more)))
}

func (s Screen) whichNames(question protocol.WhichNames) Rendered {
	return Rendered{Text: lines(s.listColumns(question.Columns), s.text("list.which_names"))}
}

func (s Screen) whoIs(question protocol.WhoIs) Rendered {
	var options []string
	for _, member := range question.Maybe {
		name := withDetail(draw.Isolate(member.Name), member.ID)
		options = append(options, s.text("list.same_as", "name", name, "row", digits(member.Row)))
	}
	options = append(options, s.text("list.somebody_new"), s.text("list.leave_out"))
	for i, option := range options {
		options[i] = numbered(i+1, option)
	}
	name := withDetail(draw.Isolate(question.Name), question.ID)
	return Rendered{Text: lines(s.text("list.who_is", "name", name), block(options))}
}

// exportWarnings is what would go wrong on importing a class's gradebook.
func (s Screen) exportWarnings(export protocol.Export) string {
	return sentences(s.withoutID(export.WithoutID), when(export.NotForCanvas, s.text("list.not_for_canvas")))
}
