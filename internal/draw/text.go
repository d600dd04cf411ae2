// Package draw lays out text for terminals: colour, wrapping, tables, bars and
// large letters. Widths are in terminal cells.
package draw

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/bidi"
)

// Ink is a colour or weight. The basic colours follow the terminal's own theme,
// so they show on light and dark backgrounds alike.
type Ink string

// The inks, as ANSI graphic renditions.
const (
	Plain   Ink = ""
	Bold    Ink = "1"
	Faint   Ink = "2"
	Red     Ink = "31"
	Green   Ink = "32"
	Yellow  Ink = "33"
	Blue    Ink = "34"
	Magenta Ink = "35"
	Cyan    Ink = "36"
)

// Pen is true where there is colour.
type Pen bool

// Paint colours one line of text.
func (p Pen) Paint(ink Ink, text string) string {
	if !p || ink == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(ink) + "m" + text + "\x1b[m"
}

// Width is how many cells a line takes.
func Width(line string) int { return ansi.StringWidth(line) }

// Pad fills a line with spaces up to a width.
func Pad(line string, width int) string { return line + spaces(width-Width(line)) }

// PadLeft puts spaces before a line, up to a width.
func PadLeft(line string, width int) string { return spaces(width-Width(line)) + line }

// Center puts a line in the middle of a width, with no spaces after it.
func Center(line string, width int) string { return spaces((width-Width(line))/2) + line }

// Cut shortens a line that is too wide.
func Cut(line string, width int) string { return ansi.Truncate(line, width, "") }

// Shorten cuts a cell that is too wide, and ends it with an ellipsis.
func Shorten(cell string, width int) string { return ansi.Truncate(cell, width, "…") }

// Isolate keeps a right-to-left name from pulling the numbers and names beside it
// into its own direction. Other text is returned as it is, so most output has no
// mark in it. It uses left-to-right marks, which are much older than Unicode's
// isolates and take no cell in a terminal that does not reorder text.
func Isolate(name string) string {
	const leftToRightMark = "\u200e"
	if !strings.ContainsFunc(name, rightToLeft) {
		return name
	}
	return leftToRightMark + name + leftToRightMark
}

func rightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Unbroken goes before a line that will be copied, and keeps Wrap from breaking it.
const Unbroken = "\x00"

// Wrap breaks the lines that are too wide, at spaces only, so that a code or an
// option stays whole. A line keeps its indent.
func Wrap(text string, width int) string {
	var wrapped strings.Builder
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			wrapped.WriteByte('\n')
		}
		line, unbroken := strings.CutPrefix(line, Unbroken)
		if unbroken || len(line) <= width || Width(line) <= width {
			wrapped.WriteString(line)
			continue
		}
		indent := spaces(len(line) - len(strings.TrimLeft(line, " ")))
		used := 0
		for word := range strings.FieldsSeq(line) {
			gap := " "
			if used == 0 {
				gap = indent
			} else if used+1+Width(word) > width {
				wrapped.WriteByte('\n')
				gap, used = indent, 0
			}
			wrapped.WriteString(gap + word)
			used += len(gap) + Width(word)
		}
	}
	return wrapped.String()
}

// Table lines up rows in columns two spaces apart. align has an l or an r for
// each column. Every cell is isolated, so the columns keep their order.
func Table(align string, rows [][]string) []string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if align[i] == 'r' {
				cells[i] = PadLeft(Isolate(cell), widths[i])
			} else {
				cells[i] = Pad(Isolate(cell), widths[i])
			}
		}
		lines[r] = strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	return lines
}

// Indent shifts lines to the right.
func Indent(by int, lines []string) []string {
	shifted := make([]string, len(lines))
	for i, line := range lines {
		if line != "" {
			shifted[i] = spaces(by) + line
		}
	}
	return shifted
}

// Widest is the width of a block of lines.
func Widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, Width(line))
	}
	return width
}

// CenterBlock centres lines as one piece.
func CenterBlock(lines []string, width int) []string { return Indent((width-Widest(lines))/2, lines) }

// Beside puts two blocks next to each other.
func Beside(left []string, gap int, right []string) []string {
	lines := make([]string, max(len(left), len(right)))
	copy(lines, left)
	width := Widest(left) + gap
	for i, line := range right {
		lines[i] = Pad(lines[i], width) + line
	}
	return lines
}

// Bar is part/whole of a width, rounded up so that something never looks like nothing.
func Bar(cell string, part, whole, width int) string {
	if whole <= 0 || width <= 0 {
		return ""
	}
	return strings.Repeat(cell, (part*width+whole-1)/whole)
}

// Clock shows a time left as 2:05 or 1:02:05, rounding up.
func Clock(left time.Duration) string {
	seconds := int((max(left, 0) + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
