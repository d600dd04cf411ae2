package view

import (
	"slices"
	"strings"

	"highlow/internal/draw"
)

const (
	// proseWidth is the widest that text gets, however wide the terminal is.
	proseWidth = 80
	// narrowWidth is where tables begin to lose columns.
	narrowWidth = 64
	// minCellWidth is as far as a table cuts a cell.
	minCellWidth = 8
	indent       = 2
)

func (s Screen) width() int {
	if s.Width == 0 {
		return proseWidth
	}
	return min(s.Width, proseWidth)
}

func (s Screen) narrow() bool { return s.width() < narrowWidth }

func (s Screen) paint(ink draw.Ink, text string) string { return draw.Pen(s.Color).Paint(ink, text) }

func (s Screen) bold(text string) string { return s.paint(draw.Bold, text) }

// command marks what the reader can type.
func (s Screen) command(text string) string { return s.paint(draw.Cyan, text) }

// frame cuts rows to the screen, leaving one for the prompt.
func (s Screen) frame(rows []string) Rendered {
	height := max(min(len(rows), s.Height-1), 0)
	var frame strings.Builder
	for _, row := range rows[:height] {
		frame.WriteString(draw.Cut(row, s.Width-1) + "\n")
	}
	return Rendered{Text: frame.String(), Frame: true, Verbatim: true}
}

// table lays out rows under a faint heading. If they are wider than width, the cells of the column with
// users' text are cut to fit. Where that is not enough, so are the headings that are wider than their cells.
func (s Screen) table(align string, textColumn, width int, rows [][]string) []string {
	table := draw.Table(align, rows)
	if excess := draw.Widest(table) - width; excess > 0 {
		limit := max(columnWidth(rows, textColumn)-excess, minCellWidth)
		for _, row := range rows {
			row[textColumn] = draw.Shorten(row[textColumn], limit)
		}
		table = draw.Table(align, rows)
	}
	for column, heading := range rows[0] {
		excess := draw.Widest(table) - width
		if excess <= 0 {
			break
		}
		limit := max(draw.Width(heading)-excess, columnWidth(rows[1:], column), minCellWidth)
		rows[0][column] = draw.Shorten(heading, limit)
		table = draw.Table(align, rows)
	}
	table[0] = s.paint(draw.Faint, table[0])
	return table
}

// indentedTable is a table that stands under a heading or among sentences.
func (s Screen) indentedTable(align string, textColumn int, rows [][]string) string {
	return indented(s.table(align, textColumn, s.width()-indent, rows))
}

func columnWidth(rows [][]string, column int) (width int) {
	for _, row := range rows {
		width = max(width, draw.Width(row[column]))
	}
	return width
}

// columns packs cells into as many columns as fit a width, up to most.
func columns(cells []string, width, most int) []string {
	fit := width / (draw.Widest(cells) + 2)
	count := max(min(fit, most), 1)
	return draw.Table(strings.Repeat("l", count), slices.Collect(slices.Chunk(cells, count)))
}

// numbered puts a seat's or a row's number before a name, so that names line up.
func numbered(number int, name string) string { return draw.PadLeft(digits(number), 3) + " " + name }

func block(rows []string) string { return strings.Join(rows, "\n") }

func indented(rows []string) string { return block(draw.Indent(indent, rows)) }

func blankRows(count int) []string { return make([]string, max(count, 0)) }

// first is the start of a list, with at most count items.
func first[T any](list []T, count int) []T { return slices.Clip(list[:min(len(list), count)]) }
