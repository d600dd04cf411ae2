package view

import (
	"fmt"
	"slices"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

const podiumSteps = 3

var medalInks = map[int]draw.Ink{1: draw.Yellow, 2: draw.Cyan, 3: draw.Magenta}

// finalTable is the standings, or those of the last round if there was only practice.
func finalTable(c p.Contest) (table p.Table, practice bool) {
	if c.Scorers == 0 && c.Round != nil && c.Round.Table != nil {
		return *c.Round.Table, true
	}
	return c.Table, false
}

// podium stands the first three rows on steps as high as their ranks deserve.
func (s Screen) podium(c p.Contest, width int, cell string, scale int) []string {
	table, practice := finalTable(c)
	if len(table.Rows) == 0 {
		return []string{"Nobody solved a scored round."}
	}
	var remarks []string
	if remark := sentences(c.Tie, when(practice, "No round was scored, so this is the last practice.")); remark != "" {
		remarks = []string{remark}
	}
	top := table.Rows[:min(len(table.Rows), podiumSteps)]
	stepWidth := min((width-4)/podiumSteps, 22*scale)
	if s.Plain || stepWidth < 18 || slices.ContainsFunc(top, func(row p.Standing) bool { return draw.Width(row.Name) > stepWidth }) {
		return append(s.standings(p.Table{Rows: top}, width), remarks...)
	}
	var steps [][]string
	height := 0
	for _, i := range []int{1, 0, 2} {
		if i < len(top) {
			steps = append(steps, s.podiumStep(top[i], stepWidth, cell, scale))
			height = max(height, len(steps[len(steps)-1]))
		}
	}
	var rows []string
	for i, step := range steps {
		rows = draw.Beside(rows, min(i, 1), append(make([]string, height-len(step)), step...))
	}
	return append(rows, draw.CenterBlock(remarks, draw.Widest(rows))...)
}

func (s Screen) podiumStep(row p.Standing, width int, cell string, scale int) (rows []string) {
	name := []string{draw.Isolate(row.Name)}
	if large := draw.Large(row.Name, width, scale-1); large != nil {
		name = large
	}
	for _, line := range name {
		rows = append(rows, draw.Center(s.paint(draw.Bold, line), width))
	}
	rows = append(rows, draw.Center(fmt.Sprintf("%d solved, %s", row.Solved, draw.Count(row.Guesses, "guess")), width))
	for level := range (5 - row.Rank) * scale {
		face := strings.Repeat(cell, width)
		if side := (width - 3) / 2; level == scale {
			face = strings.Repeat(cell, side) + fmt.Sprintf(" %d ", row.Rank) + strings.Repeat(cell, width-3-side)
		}
		rows = append(rows, s.paint(medalInks[row.Rank], face))
	}
	return rows
}
