package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

func init() { wording(Screen.projected) }

// entry is what a player types to get in.
func entry(c p.Contest) string { return cmp.Or(when(c.Cards, "your card code"), "join "+c.Code) }

// joinLine says in one line how to join, by the first way that is switched on.
func joinLine(c p.Contest) string {
	if command := cmp.Or(c.Join.SSH, c.Join.Telnet); command != "" {
		return command + "  then  " + entry(c)
	}
	return cmp.Or(c.Join.URL, entry(c))
}

func (s Screen) projected(projected p.Projected) Words {
	c := captioned(projected.Contest)
	if s.Redraws() {
		return s.projector(c)
	}
	text := lines(when(!c.Locked, lines(hostedBy(c.ContestName), "To join: "+joinLine(c), c.Join.URL)), s.results(c))
	if table, _ := finalTable(c); c.Finished {
		text = lines(s.finale(c), block(s.standings(table, s.width())))
	}
	return Words{Text: lines("\n== "+contestName(c.ContestName)+" ==", text), Fields: p.Projected{Contest: c}}
}

func (s Screen) projector(c p.Contest) Words {
	f := s.poster()
	title := draw.Shorten(cmp.Or(c.Title, "HighLow"), f.width)
	switch {
	case c.Finished:
		f.add(draw.Bold, title)
		f.finale(c)
		f.rows = append(make([]string, max(f.room()/2, 0)), f.rows...)
		return f.done("")
	case c.Round == nil:
		f.add(draw.Plain, sentences(f.paint(draw.Bold, title+when(c.Host != "", ".")), hostedBy(c.ContestName)))
		f.lobby(c)
		return f.done("")
	}
	f.add(draw.Bold, c.Round.Name+", par "+digits(c.Round.Par))
	f.round(c)
	const late = "Late? "
	how := joinLine(c)
	if len(late+how) > f.width {
		how = entry(c)
	}
	return f.done(when(!c.Locked, late+s.paint(draw.Cyan, how)))
}

func (f *poster) invitation(c p.Contest) {
	if command := cmp.Or(c.Join.SSH, c.Join.Telnet); command != "" {
		f.addLarge(draw.Cyan, command, f.scale-1)
		f.add(draw.Plain, cmp.Or(when(c.Cards, "and then type"), "type your name, and then"))
	}
	f.gap()
	f.addLarge(draw.Yellow, entry(c), f.scale*3/2)
	if f.scale > 0 && !c.Cards {
		f.add(draw.Yellow, entry(c))
	}
	if c.Join.URL != "" {
		f.add(draw.Plain, "In a browser: "+f.paint(draw.Cyan, c.Join.URL))
	}
}

func (f *poster) lobby(c p.Contest) {
	if f.gap(); c.Locked {
		f.add(draw.Plain, "The contest is locked.")
	} else {
		f.invitation(c)
	}
	f.gap()
	f.addLarge(draw.Green, digits(c.Players)+" joined", f.scale)
	// Names have spaces of their own, so they are laid out whole.
	var row string
	shown := 0
	for i, name := range c.Names {
		if draw.Width(row+name)+3 > f.width-4 && row != "" {
			if f.room() <= 2 {
				break
			}
			f.addBlock([]string{row})
			row = ""
		}
		row, shown = strings.TrimLeft(row+"   "+draw.Isolate(name), " "), i+1
	}
	f.addBlock([]string{row})
	if shown < c.Players {
		f.add(draw.Faint, "and "+draw.Number(c.Players-shown)+" more")
	}
}

func (f *poster) round(c p.Contest) {
	round := c.Round
	f.gap()
	if left, ink := round.SecondsLeft.Duration(), draw.Green; round.Open {
		if left < p.LowTime {
			ink = draw.Red
		}
		f.addLarge(ink, draw.Clock(left), f.scale)
	} else {
		f.addLarge(draw.Yellow, "Round over", f.scale)
	}
	if f.scale > 1 {
		f.addLarge(draw.Plain, c.Status, f.scale-1)
	}
	barWidth := min(f.width-len(c.Status)-4, 50*max(f.scale, 1))
	bar := draw.Bar("█", round.Done, round.Seats, barWidth)
	bar = "  " + f.paint(draw.Green, bar) + f.paint(draw.Faint, strings.Repeat("░", max(barWidth-draw.Width(bar), 0)))
	f.addBlock([]string{f.paint(draw.Bold, c.Status) + when(round.Open, bar)})
	f.gap()

	heading, standings := "Standings", c.Table
	if round.Table != nil {
		heading, standings = "Practice results", *round.Table
	}
	if f.scale > 1 && f.room() > largeTableRows+len(round.Histogram) && len(standings.Rows) > 0 {
		f.addBlock(f.largeStandings(standings.Rows))
		f.addBlock(f.histogram(round.Histogram, "█", f.width/2))
		return
	}
	table := append([]string{f.paint(draw.Bold, heading)}, f.standings(standings, max(f.width*2/3, min(f.width, 40)))...)
	chartWidth := min(f.width-draw.Widest(table)-6, 40*max(f.scale, 1))
	if len(round.Histogram) == 0 || chartWidth < 16 {
		f.addBlock(table)
		return
	}
	chart := []string{draw.Pad(f.paint(draw.Bold, "Guesses this round"), chartWidth), ""}
	f.addBlock(draw.Beside(table, 4, append(chart, f.histogram(round.Histogram, "█", chartWidth)...)))
}

const (
	// largeColumn is how many rows of the top ten stand above one another, in large letters.
	largeColumn    = 5
	largeTableRows = 4*largeColumn + 1
)

func (f *poster) largeStandings(standings []p.Standing) (rows []string) {
	width := min(f.width/2-4, 110)
	for column := range slices.Chunk(standings, largeColumn) {
		var ranks, names, scores []string
		for _, row := range column {
			ranks = append(ranks, f.largeCell(medalInks[row.Rank], digits(row.Rank), 12)...)
			names = append(names, f.largeCell(draw.Plain, row.Name, width-36)...)
			scores = append(scores, "", fmt.Sprintf("%d solved", row.Solved), draw.Count(row.Guesses, "guess"), "")
		}
		rows = draw.Beside(rows, min(len(rows), 1)*10, draw.Beside(draw.Beside(ranks, 4, names), 4, scores))
	}
	return append(rows, "")
}

func (f *poster) finale(c p.Contest) {
	table, _ := finalTable(c)
	f.gap()
	headline := "Well played"
	if table.Winners == 1 && f.scale < 2 { // on a larger screen, the podium has large names
		headline = table.Rows[0].Name
	}
	f.addLarge(draw.Yellow, headline, f.scale*3/2)
	f.addBlock(f.podium(c, min(f.width, 80*max(f.scale, 1)), "█", max(f.scale, 1)))
	f.gap()
	var rest []string
	for _, row := range table.Rows[min(len(table.Rows), podiumSteps):] {
		rest = append(rest, fmt.Sprintf("%2d %s", row.Rank, draw.Isolate(draw.Shorten(row.Name, 22))))
	}
	f.addBlock(columns(rest, f.width, 4))
}
