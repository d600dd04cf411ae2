package view

import (
	"cmp"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) howToPlay(join *protocol.Join) string {
	command := cmp.Or(join.SSH, join.Telnet)
	switch {
	case command == "" && join.URL == "":
		return ""
	case command == "" || join.URL == "":
		return s.text("board.how_to_play", "way", command+join.URL)
	}
	return s.text("board.two_ways_to_play", "command", command, "address", join.URL)
}

// hallway fills a screen with every board. A large one gets the skill boards in large letters.
func (s Screen) hallway(all protocol.Boards) Rendered {
	p := s.poster()
	p.addBoardHeading(all.Setting, "")
	puzzles := s.boardGrid(all.Puzzles, 3, podiumSteps, min(p.width, 150))
	panelHeight := (p.room() - len(puzzles) - largeRow - 2) / 2
	if p.scale > 1 && panelHeight >= 3*largeRow+3 {
		width := p.width/2 - 4
		for level := 0; level < len(all.Skill); level += 2 {
			left := p.panel(all, level, width, panelHeight)
			right := p.panel(all, level+1, width, panelHeight)
			p.addBlock(draw.Beside(left, 6, right))
		}
		p.addBlock(puzzles)
		return p.finishWithInvitation(all.Join)
	}
	all.Rows = 0
	p.addBlock(s.allBoards(all, min(p.width, 120), p.room()-1))
	return p.finishWithInvitation(all.Join)
}

// hallwayOfOne fills a screen with one board.
func (s Screen) hallwayOfOne(b protocol.Board) Rendered {
	p := s.poster()
	p.addBoardHeading(b.Setting, b.Title)
	if p.scale < 2 {
		p.gap()
		p.addBlock(s.boardTable(b, max(p.room()-3, 1)))
		return p.finishWithInvitation(b.Join)
	}
	p.addLarge(draw.Green, s.boardName(b.BoardName), 1)
	p.gap()
	p.addBlock(p.largeBoard(b, (p.room()-largeRow-3)/largeRow, min(p.width, 170)))
	if b.You != nil {
		p.add(draw.Green, s.text("board.own_rank", "rank", b.You.Rank, "count", b.Players, "guesses", b.You.Guesses))
	}
	return p.finishWithInvitation(b.Join)
}

func (p *poster) addBoardHeading(setting protocol.Setting, title string) {
	if setting.Outsider {
		p.setSmallPrint(p.text("projector.outsider"))
	}
	if setting.Class != nil {
		title = labelled(p.className(*setting.Class), title)
	}
	if title != "" {
		p.add(draw.Bold, draw.Shorten(title, p.width))
	}
}

// finishWithInvitation ends a poster with how to play, in large letters if there is room.
func (p *poster) finishWithInvitation(join *protocol.Join) Rendered {
	command := cmp.Or(join.SSH, join.Telnet, join.URL)
	if draw.Large(command, p.width, 1) != nil && p.room() > largeRow {
		p.rows = append(p.rows, blankRows(p.room()-largeRow-1)...)
		p.addLarge(draw.Cyan, command, 1)
	}
	footer := p.howToPlay(join)
	if draw.Width(footer) > p.width { // one whole way is better than two, cut short
		footer = p.text("board.how_to_play", "way", command)
	}
	return p.finish(p.command(footer))
}

// panel is one level: its best runs in large letters, and its luckiest games on a line below.
func (p *poster) panel(all protocol.Boards, level, width, height int) []string {
	const footerRows = 3
	skill, lucky := all.Skill[level], all.Boards[level]
	goal := labelled(p.qualified(p.text("board.skill_panel"), skill.BoardName), p.runGoal(skill))
	caption := []string{"", goal, p.span(lucky.Range), ""}
	rows := draw.Beside(p.largeCell(draw.Green, p.levelName(skill.Level), width), 3, caption)
	rows = append(rows, p.largeBoard(skill, (height-largeRow-footerRows)/largeRow, width)...)
	rows = append(rows, blankRows(height-footerRows-len(rows))...)
	return append(rows, draw.Pad(p.luckiest(lucky, width), width), p.ownRanks(skill, lucky), "")
}

func (p *poster) luckiest(b protocol.Board, width int) string {
	var best []string
	podium := first(b.Rows, podiumSteps)
	for _, row := range podium {
		nameWidth := width * podiumSteps / len(podium) / 5
		best = append(best, draw.Isolate(draw.Shorten(row.Name, nameWidth))+" "+digits(row.Guesses))
	}
	label := p.paint(draw.Yellow, p.text("board.fewest_guesses"))
	return labelled(label, cmp.Or(strings.Join(best, ",  "), p.text("board.empty")))
}

func (p *poster) ownRanks(boards ...protocol.Board) string {
	var ranks []string
	for _, b := range boards {
		if own := b.You; own != nil {
			rank := p.text("board.rank_on", "rank", own.Rank, "count", own.Guesses, "board", b.BoardName)
			ranks = append(ranks, rank)
		}
	}
	if ranks == nil {
		return ""
	}
	return p.paint(draw.Green, p.text("board.own_ranks", "ranks", commaList(ranks...)))
}

// largeBoard has up to count rows in large letters.
func (p *poster) largeBoard(b protocol.Board, count, width int) (rows []string) {
	if len(b.Rows) == 0 {
		return p.largeCell(draw.Faint, p.text("board.be_first"), width)
	}
	const rankWidth, scoreWidth, remarkLine = 13, 19, 2
	remarkWidth := max(draw.Width(p.text("board.lucky")), len("0:00:00"))
	nameWidth := width - rankWidth - scoreWidth - remarkWidth
	for _, row := range first(b.Rows, count) {
		row.Own = false
		rank := p.largeCell(medalInks[row.Rank], digits(row.Rank), rankWidth)
		name := p.largeName(row.Name, nameWidth-2)
		score := p.largeCell(draw.Cyan, digits(row.Guesses), scoreWidth)
		// The score stands at the right of its column, and the name may use what that leaves.
		used := draw.Widest(score) + 1
		for i := range largeRow {
			line := draw.Pad(rank[i], rankWidth) + draw.Pad(name[i], nameWidth+scoreWidth-used)
			rows = append(rows, line+draw.Pad(score[i], used)+when(i == remarkLine, p.remark(row)))
		}
	}
	return rows
}

// largeName cuts a long name, since small letters would be lost from across a room.
func (p *poster) largeName(name string, width int) []string {
	const fewestLetters = 6
	letters := []rune(name)
	for length := len(letters); length >= fewestLetters; length-- {
		cut := strings.TrimSpace(string(letters[:length])) + when(length < len(letters), ".")
		if large := draw.Large(cut, width, 1); large != nil {
			return large
		}
		if draw.Large(string(letters[length-1]), width, 1) == nil { // the font lacks its script
			break
		}
	}
	return p.largeCell(draw.Plain, name, width)
}
