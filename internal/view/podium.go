package view

import (
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

const (
	podiumSteps  = 3
	minStepWidth = 18
	maxStepWidth = 22
)

var medalInks = map[int]draw.Ink{1: draw.Yellow, 2: draw.Cyan, 3: draw.Magenta}

// podium stands the first three rows on steps as high as their ranks deserve. It is a table where they do not fit.
func (s Screen) podium(c protocol.Contest, width int, cell string, scale int) []string {
	table, practice := c.FinalTable()
	if len(table.Rows) == 0 {
		return []string{s.text("podium.empty")}
	}
	var remarks []string
	if remark := sentences(c.Tie, when(practice, s.text("podium.practice"))); remark != "" {
		remarks = []string{remark}
	}
	top := first(table.Rows, podiumSteps)
	room := (width - 4) / podiumSteps
	stepWidth := min(room, maxStepWidth*scale)
	for _, row := range top {
		stepWidth = max(stepWidth, draw.Width(s.podiumScore(row)))
	}
	longName := slices.ContainsFunc(top, func(row protocol.Standing) bool { return draw.Width(row.Name) > stepWidth })
	if s.Plain || room < max(stepWidth, minStepWidth) || longName {
		return append(s.standings(protocol.Table{Rows: top}, width), remarks...)
	}
	var steps [][]string
	height := 0
	for _, place := range []int{1, 0, 2} { // the winner stands in the middle
		if place < len(top) {
			step := s.podiumStep(top[place], stepWidth, cell, scale)
			steps = append(steps, step)
			height = max(height, len(step))
		}
	}
	var rows []string
	for i, step := range steps {
		gap := min(i, 1)
		rows = draw.Beside(rows, gap, append(blankRows(height-len(step)), step...))
	}
	return append(rows, draw.CenterBlock(remarks, draw.Widest(rows))...)
}

func (s Screen) solvedCount(n int) string { return s.text("podium.solved", "count", n) }

func (s Screen) podiumScore(row protocol.Standing) string {
	return commaList(s.solvedCount(row.Solved), s.guessCount(row.Guesses))
}

func (s Screen) podiumStep(row protocol.Standing, width int, cell string, scale int) (rows []string) {
	name := draw.Large(row.Name, width, scale-1)
	if name == nil {
		name = []string{draw.Isolate(row.Name)}
	}
	for _, line := range name {
		rows = append(rows, draw.Center(s.bold(line), width))
	}
	rows = append(rows, draw.Center(s.podiumScore(row), width))
	for level := range (5 - row.Rank) * scale {
		face := strings.Repeat(cell, width)
		if level == scale {
			side := (width - 3) / 2
			face = strings.Repeat(cell, side) + " " + digits(row.Rank) + " " + strings.Repeat(cell, width-3-side)
		}
		rows = append(rows, s.paint(medalInks[row.Rank], face))
	}
	return rows
}
