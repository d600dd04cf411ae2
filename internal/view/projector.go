package view

import (
	"cmp"
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

const (
	// largeColumn is how many rows of the top ten stand above one another, in large letters.
	largeColumn    = 5
	largeTableRows = largeRow*largeColumn + 1
)

// entry is what a player types to get in.
func (s Screen) entry(c protocol.Contest) string {
	if c.Cards {
		return s.text("projector.card_code")
	}
	return "join " + c.Code
}

// joinLine says in one line how to join, by the first way that is switched on.
func (s Screen) joinLine(c protocol.Contest) string {
	if command := cmp.Or(c.Join.SSH, c.Join.Telnet); command != "" {
		return s.text("projector.connect_then", "command", command, "entry", s.entry(c))
	}
	return cmp.Or(c.Join.URL, s.entry(c))
}

func (s Screen) projected(projected protocol.Projected) Rendered {
	c := s.captioned(projected.Contest)
	if s.Redraws() {
		return s.projector(c)
	}
	var text string
	switch {
	case c.Finished:
		table, _ := c.FinalTable()
		text = lines(s.finale(c), block(s.standings(table, s.width())), when(c.Outsider, s.text("contest.outsider")))
	case c.Locked:
		text = s.progress(c)
	default:
		toJoin := s.text("projector.to_join", "way", s.joinLine(c))
		text = lines(s.hostedBy(c.ContestName), toJoin, c.Join.URL, s.progress(c))
	}
	heading := "\n== " + s.contestName(c.ContestName) + " =="
	return Rendered{Text: lines(heading, text), Fields: protocol.Projected{Contest: c}}
}

func (s Screen) projector(c protocol.Contest) Rendered {
	p := s.poster()
	if c.Outsider {
		p.setSmallPrint(s.text("projector.outsider"))
	}
	title := draw.Shorten(p.ofClass(cmp.Or(c.Title, "HighLow"), c.ClassTitle), p.width)
	switch {
	case c.Finished:
		p.add(draw.Bold, title)
		p.addFinale(c)
		p.rows = append(blankRows(p.room()/2), p.rows...)
		return p.finish("")
	case c.Round == nil:
		p.add(draw.Plain, sentences(p.bold(title+when(c.Host != "", ".")), s.hostedBy(c.ContestName)))
		p.addLobby(c)
		return p.finish("")
	}
	p.add(draw.Bold, commaList(c.Round.Name, s.text("common.par", "par", c.Round.Par)))
	p.addClock(c)
	p.addStandings(c)
	if c.Locked {
		return p.finish("")
	}
	footer := s.text("projector.late", "way", s.command(s.joinLine(c)))
	if draw.Width(footer) > p.width {
		footer = s.text("projector.late", "way", s.command(s.entry(c)))
	}
	return p.finish(footer)
}

func (p *poster) addInvitation(c protocol.Contest) {
	if command := cmp.Or(c.Join.SSH, c.Join.Telnet); command != "" {
		p.addLarge(draw.Cyan, command, p.scale-1)
		if c.Cards {
			p.add(draw.Plain, p.text("projector.then_type"))
		} else {
			p.add(draw.Plain, p.text("projector.name_then"))
		}
	}
	p.gap()
	p.addLarge(draw.Yellow, p.entry(c), p.scale*3/2)
	if p.scale > 0 && !c.Cards {
		p.add(draw.Yellow, p.entry(c))
	}
	if c.Join.URL != "" {
		p.add(draw.Plain, p.text("projector.in_browser", "address", p.command(c.Join.URL)))
	}
}

func (p *poster) addLobby(c protocol.Contest) {
	p.gap()
	if c.Locked {
		p.add(draw.Plain, p.text("projector.locked"))
	} else {
		p.addInvitation(c)
	}
	p.gap()
	p.addLarge(draw.Green, p.text("projector.joined", "count", c.Players), p.scale)
	// Names have spaces of their own, so they are laid out whole.
	const gap = "   "
	var row string
	shown := 0
	for _, name := range c.Names {
		if row != "" && draw.Width(row+gap+name) > p.width-4 {
			if p.room() <= 2 {
				break
			}
			p.addBlock([]string{row})
			row = ""
		}
		row = joinFilled(gap, row, draw.Isolate(name))
		shown++
	}
	p.addBlock([]string{row})
	if shown < c.Players {
		p.add(draw.Faint, p.text("common.and_more", "count", c.Players-shown))
	}
}

// addClock shows the time left, and how many are done.
func (p *poster) addClock(c protocol.Contest) {
	round := c.Round
	left := round.SecondsLeft.Duration()
	p.gap()
	switch {
	case !round.Open:
		p.addLarge(draw.Yellow, p.text("projector.round_over"), p.scale)
	case round.Finishing:
		p.addLarge(draw.Yellow, p.text("time.finishing_large"), p.scale)
	case left < protocol.LowTime:
		p.addLarge(draw.Red, draw.Clock(left), p.scale)
	default:
		p.addLarge(draw.Green, draw.Clock(left), p.scale)
	}
	if p.scale > 1 {
		p.addLarge(draw.Plain, c.Status, p.scale-1)
	}
	status := p.bold(c.Status)
	if round.Open {
		barWidth := min(p.width-draw.Width(c.Status)-4, 50*max(p.scale, 1))
		done := draw.Bar("█", round.Done, round.Seats, barWidth)
		toDo := strings.Repeat("░", max(barWidth-draw.Width(done), 0))
		status += "  " + p.paint(draw.Green, done) + p.paint(draw.Faint, toDo)
	}
	p.addBlock([]string{status})
	p.gap()
}

func (p *poster) addStandings(c protocol.Contest) {
	const minChartWidth = 16
	round := c.Round
	heading, standings := p.text("contest.standings"), c.Table
	if round.Table != nil {
		heading, standings = p.text("contest.practice_results"), *round.Table
	}
	if !round.Sealed && p.scale > 1 && p.room() > largeTableRows+len(round.Histogram) && len(standings.Rows) > 0 {
		p.addBlock(p.largeStandings(standings.Rows))
		p.addBlock(p.histogram(round.Histogram, "█", p.width/2))
		return
	}
	tableWidth := max(p.width*2/3, min(p.width, 40))
	var table []string
	if round.Sealed {
		table = p.sealedPane(c, max(p.width*3/5, min(p.width, 40)), p.room()-2)
	} else {
		table = append([]string{p.bold(heading)}, p.standings(standings, tableWidth)...)
	}
	chartWidth := min(p.width-draw.Widest(table)-6, 40*max(p.scale, 1))
	if len(round.Histogram) == 0 || chartWidth < minChartWidth {
		p.addBlock(table)
		return
	}
	chartHeading := draw.Shorten(p.text("projector.histogram"), chartWidth+2)
	chart := []string{draw.Pad(p.bold(chartHeading), chartWidth), ""}
	chart = append(chart, p.histogram(round.Histogram, "█", chartWidth)...)
	p.addBlock(draw.Beside(table, 4, chart))
}

func (p *poster) largeStandings(standings []protocol.Standing) (rows []string) {
	const rankWidth, cellGap, columnGap = 12, 4, 10
	width := min(p.width/2-4, 110)
	gap := 0
	for column := range slices.Chunk(standings, largeColumn) {
		var ranks, names, scores []string
		for _, row := range column {
			scores = append(scores, "", p.solvedCount(row.Solved), p.guessCount(row.Guesses), "")
		}
		nameWidth := width - rankWidth - 2*cellGap - max(draw.Widest(scores), 16)
		for _, row := range column {
			ranks = append(ranks, p.largeCell(medalInks[row.Rank], digits(row.Rank), rankWidth)...)
			names = append(names, p.largeCell(draw.Plain, row.Name, nameWidth)...)
		}
		cells := draw.Beside(draw.Beside(ranks, cellGap, names), cellGap, scores)
		rows = draw.Beside(rows, gap, cells)
		gap = columnGap
	}
	return append(rows, "")
}

func (p *poster) addFinale(c protocol.Contest) {
	table, _ := c.FinalTable()
	p.gap()
	headline := p.text("projector.well_played")
	// On a larger screen the podium has large names. A small one here would only repeat the podium's.
	if table.Winners == 1 && p.scale < 2 && draw.Large(table.Rows[0].Name, p.width, p.scale*3/2) != nil {
		headline = table.Rows[0].Name
	}
	p.addLarge(draw.Yellow, headline, p.scale*3/2)
	scale := max(p.scale, 1)
	p.addBlock(p.podium(c, min(p.width, 80*scale), "█", scale))
	p.gap()
	var rest []string
	for _, row := range table.Rows[min(len(table.Rows), podiumSteps):] {
		rest = append(rest, draw.PadLeft(digits(row.Rank), 2)+" "+draw.Isolate(draw.Shorten(row.Name, 22)))
	}
	p.addBlock(columns(rest, p.width, 4))
}
