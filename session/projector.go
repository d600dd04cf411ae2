package session

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"highlow/internal/arena"
	"highlow/internal/draw"
)

var medalInks = map[int]draw.Ink{1: draw.Yellow, 2: draw.Cyan, 3: draw.Magenta}

// joinLine says in one line how to join, by the first way that is switched on.
func joinLine(view contestView) string {
	if command := cmp.Or(view.Join.SSH, view.Join.Telnet); command != "" {
		return command + "  then  join " + view.Code
	}
	return cmp.Or(view.Join.URL, "join "+view.Code)
}

// printedProjector is the projector for a screen that cannot be redrawn.
func (s *session) printedProjector(c *arena.Snapshot, view contestView) string {
	heading := "\n== " + contestName(c) + " =="
	if view.Finished {
		return joinLines(heading, "The contest is finished!", block(s.podium(view, s.width(), "#", 1)),
			block(s.standingsTable(view.Rows, nil)))
	}
	return joinLines(heading, "To join: "+joinLine(view), view.Join.URL, s.resultsText(view))
}

// poster is a frame in the making, of centred pieces.
type poster struct {
	*session
	width, height int
	// scale is how many times a screen of 80x24 fits.
	scale int
	lines []string
}

func (p *poster) add(ink draw.Ink, text string) {
	for line := range strings.SplitSeq(draw.Wrap(text, p.width), "\n") {
		p.lines = append(p.lines, draw.Center(p.paint(ink, line), p.width))
	}
}

// addLarge falls back on ordinary letters where large ones do not fit.
func (p *poster) addLarge(ink draw.Ink, text string, scale int) {
	large := draw.Large(text, p.width, scale)
	if large == nil {
		p.add(cmp.Or(ink, draw.Bold), text)
	}
	for _, line := range large {
		p.lines = append(p.lines, draw.Center(p.paint(ink, line), p.width))
	}
}

func (p *poster) addBlock(lines []string) {
	p.lines = append(p.lines, draw.CenterBlock(lines, p.width)...)
}

func (p *poster) gap() { p.lines = append(p.lines, "") }

func (p *poster) room() int { return p.height - len(p.lines) }

func (s *session) projector(view contestView) []string {
	p := &poster{session: s, width: s.screen.Width - 1, height: s.screen.Height - 1}
	p.scale = min((s.screen.Width+20)/80, s.screen.Height/20, 4)
	title := draw.Cut(cmp.Or(view.Title, "HighLow"), p.width)
	switch {
	case view.Finished:
		p.add(draw.Bold, title)
		p.finale(view)
		p.lines = append(make([]string, max(p.room()/2, 0)), p.lines...)
	case view.Round == nil:
		p.add(draw.Bold, title)
		p.lobby(view)
	default:
		p.add(draw.Bold, view.Round.Name+", par "+strconv.Itoa(view.Round.Par))
		p.round(view)
	}
	for p.room() > 0 {
		p.gap()
	}
	if view.Round != nil && !view.Finished && !view.Locked && p.height > 0 {
		how := joinLine(view)
		if len(how)+len("Late? ") > p.width {
			how = "join " + view.Code
		}
		p.lines[p.height-1] = draw.Center("Late? "+s.paint(draw.Cyan, how), p.width)
	}
	return p.lines
}

func (p *poster) lobby(view contestView) {
	p.gap()
	if command := cmp.Or(view.Join.SSH, view.Join.Telnet); command != "" {
		p.addLarge(draw.Cyan, command, p.scale-1)
		p.add(draw.Plain, "type your name, and then")
	}
	p.gap()
	p.addLarge(draw.Yellow, "join "+view.Code, p.scale*3/2)
	if p.scale > 0 {
		p.add(draw.Yellow, "join "+view.Code)
	}
	if view.Join.URL != "" {
		p.add(draw.Plain, "In a browser: "+p.paint(draw.Cyan, view.Join.URL))
	}
	p.gap()
	p.addLarge(draw.Green, strconv.Itoa(view.Players)+" joined", p.scale)
	if view.Locked {
		p.add(draw.Plain, "The contest is locked.")
	}
	// Names have spaces of their own, so they are laid out whole.
	var line string
	for _, name := range view.Names {
		if draw.Width(line+name)+3 > p.width-4 {
			p.addBlock([]string{line})
			line = ""
		}
		line = strings.TrimLeft(line+"   "+name, " ")
	}
	p.addBlock([]string{line})
}

func (p *poster) round(view contestView) {
	round := view.Round
	p.gap()
	progress := view.Status
	if round.Open {
		left, ink := secondsToDuration(round.SecondsLeft), draw.Green
		if left < lowTime {
			ink = draw.Red
		}
		p.addLarge(ink, draw.Clock(left), p.scale)
	} else {
		p.addLarge(draw.Yellow, "Round over", p.scale)
	}
	if p.scale > 1 {
		p.addLarge(draw.Plain, progress, p.scale-1)
	}
	barWidth := min(p.width-len(progress)-4, 50*max(p.scale, 1))
	bar := draw.Bar("█", round.Done, round.Seats, barWidth)
	if progress = p.paint(draw.Bold, progress); round.Open {
		progress += "  " + p.paint(draw.Green, bar) + p.paint(draw.Faint, strings.Repeat("░", max(barWidth-draw.Width(bar), 0)))
	}
	p.addBlock([]string{progress})
	p.gap()

	heading, rows := "Standings", view.Rows
	if round.Practice {
		heading, rows = "Practice results", round.Rows
	}
	if p.scale > 1 && p.room() > largeTableRows+len(round.Histogram) && len(rows) > 0 {
		p.addBlock(p.largeTable(rows))
		p.addBlock(p.histogramLines(round.Histogram, "█", p.width/2))
		return
	}
	table := append([]string{p.paint(draw.Bold, heading)}, p.standingsTable(rows, nil)...)
	chartWidth := min(p.width-draw.Widest(table)-6, 40*max(p.scale, 1))
	if len(round.Histogram) == 0 || chartWidth < 16 {
		p.addBlock(table)
		return
	}
	chart := []string{draw.Pad(p.paint(draw.Bold, "Guesses this round"), chartWidth), ""}
	chart = append(chart, p.histogramLines(round.Histogram, "█", chartWidth)...)
	p.addBlock(draw.Beside(table, 4, chart))
}

// largeTableRows is the height of the top ten in large letters, in two columns.
const largeTableRows = 21

func (p *poster) largeTable(rows []standingRow) (lines []string) {
	width := min(p.width/2-4, 110)
	cell := func(text string, width int) []string {
		if large := draw.Large(text, width, 1); large != nil {
			return large
		}
		return []string{"", p.paint(draw.Bold, text), "", ""}
	}
	for column := range slices.Chunk(rows, publicRows/2) {
		var ranks, names, scores []string
		for _, row := range column {
			for _, line := range cell(strconv.Itoa(row.Rank), 12) {
				ranks = append(ranks, p.paint(medalInks[row.Rank], line))
			}
			names = append(names, cell(row.Name, width-36)...)
			scores = append(scores, "", fmt.Sprintf("%d solved", row.Solved), draw.Count(row.Guesses, "guess"), "")
		}
		lines = draw.Beside(lines, min(len(lines), 1)*10, draw.Beside(draw.Beside(ranks, 4, names), 4, scores))
	}
	return append(lines, "")
}

func (p *poster) finale(view contestView) {
	p.gap()
	headline := "Well played"
	if len(view.Rows) > 0 && view.Tie == "" && p.scale < 2 { // on a larger screen, the podium has large names
		headline = view.Rows[0].Name
	}
	p.addLarge(draw.Yellow, headline, p.scale*3/2)
	p.addBlock(p.podium(view, min(p.width, 80*max(p.scale, 1)), "█", max(p.scale, 1)))
	p.gap()
	var rest []string
	for _, row := range view.Rows[min(len(view.Rows), 3):] {
		rest = append(rest, fmt.Sprintf("%2d %s", row.Rank, row.Name))
	}
	if len(rest) > 0 {
		columns := max(min(p.width/(draw.Widest(rest)+2), 4), 1)
		p.addBlock(draw.Table(strings.Repeat("l", columns), slices.Collect(slices.Chunk(rest, columns))))
	}
}

// podium stands the first three rows on steps as high as their ranks deserve.
func (s *session) podium(view contestView, width int, cell string, scale int) []string {
	if len(view.Rows) == 0 {
		return []string{"Nobody solved a scored round."}
	}
	top := view.Rows[:min(len(view.Rows), 3)]
	stepWidth := min((width-4)/3, 22*scale)
	if slices.ContainsFunc(top, func(row standingRow) bool { return draw.Width(row.Name) > stepWidth }) || stepWidth < 18 {
		return append(s.standingsTable(top, nil), view.Tie)
	}
	var steps [][]string
	height := 0
	for _, i := range []int{1, 0, 2} {
		if i < len(top) {
			steps = append(steps, s.podiumStep(top[i], stepWidth, cell, scale))
			height = max(height, len(steps[len(steps)-1]))
		}
	}
	var lines []string
	for i, step := range steps {
		lines = draw.Beside(lines, min(i, 1), append(make([]string, height-len(step)), step...))
	}
	if view.Tie != "" {
		lines = append(lines, draw.Center(view.Tie, draw.Widest(lines)))
	}
	return lines
}

func (s *session) podiumStep(row standingRow, width int, cell string, scale int) []string {
	ink := medalInks[row.Rank]
	name := []string{row.Name}
	if large := draw.Large(row.Name, width, scale-1); large != nil {
		name = large
	}
	var lines []string
	for _, line := range name {
		lines = append(lines, draw.Center(s.paint(draw.Bold, line), width))
	}
	lines = append(lines, draw.Center(fmt.Sprintf("%d solved, %s", row.Solved, draw.Count(row.Guesses, "guess")), width))
	for level := range (5 - row.Rank) * scale {
		face := strings.Repeat(cell, width)
		if side := (width - 3) / 2; level == scale {
			face = strings.Repeat(cell, side) + fmt.Sprintf(" %d ", row.Rank) + strings.Repeat(cell, width-3-side)
		}
		lines = append(lines, s.paint(ink, face))
	}
	return lines
}
