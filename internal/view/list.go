package view

import (
	"cmp"
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

const (
	// previewRows is how many skipped lines or unused columns a preview shows.
	previewRows = 12
	// mostNamed is how many students or columns one remark or table names.
	mostNamed = 40
)

func (s Screen) preview(list protocol.Preview) Rendered {
	text := []string{s.previewColumns(list.Columns)}
	for _, skipped := range first(list.Skipped, previewRows) {
		text = append(text, s.text("class.skipped_line", "line", skipped.Line, "text", draw.Shorten(skipped.Text, 50)))
	}
	var fresh, inDoubt [][]string
	known := 0
	for _, entry := range list.Entries {
		switch row := []string{digits(entry.Place), entry.Name, entry.ID}; {
		case entry.Unanswered:
			inDoubt = append(inDoubt, row)
		case entry.Outcome == protocol.ListedNew:
			fresh = append(fresh, row)
		case entry.Outcome == protocol.ListedKnown:
			known++
			text = append(text, s.entryChanges(entry))
		default:
			text = append(text, s.text("list.left_out", "name", withDetail(draw.Isolate(entry.Name), entry.ID)))
		}
	}
	summary := s.text("class.new_students", "count", len(fresh), "class", list.Class)
	if known > 0 {
		summary = s.text("class.new_and_known", "count", len(fresh), "class", list.Class, "known", known)
	}
	return Rendered{Text: lines(
		lines(text...),
		s.numberedTable([]string{"#", s.text("list.new_heading"), ""}, fresh, mostNamed),
		s.numberedTable([]string{"#", s.text("list.left_out_heading"), ""}, inDoubt, len(inDoubt)),
		s.missingStudents(list.Missing),
		when(len(inDoubt) > 0, s.paint(draw.Yellow, s.text("list.in_doubt"))),
		when(list.TakesPairs, s.text("list.takes_pairs")),
		when(list.NewColumns, s.text("list.new_columns")),
		s.paint(draw.Yellow, s.withoutID(list.WithoutID)),
		s.bold(summary),
	)}
}

// previewColumns says which of a list's columns are used, and which are not.
func (s Screen) previewColumns(columns []protocol.ListColumn) string {
	var names, id string
	var unused []string
	byPart := func(a, b protocol.ListColumn) int { return a.NamePart - b.NamePart }
	for _, column := range slices.SortedStableFunc(slices.Values(columns), byPart) {
		label := cmp.Or(draw.Shorten(column.Heading, 24), s.text("list.column_number", "number", column.Number))
		if column.ID {
			id = s.text("class.id_column", "column", label)
		}
		switch {
		case column.NamePart > 0 && names != "":
			names = s.text("common.both", "first", names, "second", label)
		case column.NamePart > 0:
			names = label
		case !column.ID:
			unused = append(unused, label)
		}
	}
	return sentences(
		s.text("class.name_columns", "columns", names),
		cmp.Or(id, s.text("class.no_ids")),
		when(len(unused) > 0, s.text("list.unused", "columns", s.some(unused, previewRows))),
		when(len(unused) > 0 && id == "", s.text("list.choose_ids")),
	)
}

// numberedTable shows the first rows of a table whose first column is a number, and is empty if it has none.
func (s Screen) numberedTable(headings []string, rows [][]string, most int) string {
	if len(rows) == 0 {
		return ""
	}
	table := s.indentedTable("rll"[:len(headings)], 1, append([][]string{headings}, first(rows, most)...))
	return lines(table, s.andMore(len(rows)-most))
}

func (s Screen) missingStudents(missing []protocol.Student) string {
	var cells []string
	for _, student := range first(missing, mostNamed) {
		cells = append(cells, numbered(student.Row, withDetail(draw.Isolate(student.Name), student.ID)))
	}
	if len(cells) == 0 {
		return ""
	}
	return lines(s.text("list.missing_rows"), block(columns(cells, s.width(), 3)), s.andMore(len(missing)-mostNamed))
}

func (s Screen) andMore(count int) string {
	return when(count > 0, "  "+s.text("common.and_more", "count", count))
}

// entryChanges is empty for one who stays as they are.
func (s Screen) entryChanges(entry protocol.ListEntry) string {
	name := withDetail(draw.Isolate(entry.Name), entry.ID)
	gains := s.text("list.gains_id", "name", entry.Name, "id", entry.ID)
	if entry.OldID != "" {
		gains = s.text("list.changes_id", "name", entry.Name, "id", entry.ID, "old", entry.OldID)
	}
	return lines(
		when(entry.OldName != "", s.text("list.new_name", "name", name, "old", entry.OldName)),
		when(entry.GainsID && (entry.OldName == "" || entry.OldID != ""), gains),
	)
}

func (s Screen) withoutID(names []string) string {
	return when(len(names) > 0, s.text("list.without_id", "names", s.some(names, mostNamed)))
}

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
	var rows [][]string
	for _, column := range columns {
		cells := labelled(draw.Isolate(column.Heading), s.some(column.Examples, len(column.Examples)))
		rows = append(rows, []string{digits(column.Number), cells})
	}
	return s.numberedTable([]string{"#", s.text("list.column_heading")}, rows, mostNamed)
}

func (s Screen) whichNames(question protocol.WhichNames) Rendered {
	return Rendered{Text: lines(s.listColumns(question.Columns), s.text("list.which_names"))}
}

func (s Screen) whoIs(question protocol.WhoIs) Rendered {
	missing := slices.Clone(question.Missing)
	likely := slices.IndexFunc(missing, func(student protocol.Student) bool { return student.Row == question.Maybe })
	if likely > 0 {
		missing[0], missing[likely] = missing[likely], missing[0]
	}
	return Rendered{Text: lines(
		s.missingStudents(missing),
		s.bold(s.text("list.who_is", "name", withDetail(draw.Isolate(question.Name), question.ID))),
		s.text("error.usage/which-row"),
	)}
}

// exportWarnings is what would go wrong on importing a class's gradebook.
func (s Screen) exportWarnings(export protocol.Export) string {
	return sentences(s.withoutID(export.WithoutID), when(export.NotForCanvas, s.text("list.not_for_canvas")))
}
