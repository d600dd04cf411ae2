package view

import (
	"cmp"
	"slices"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

// largeRow is the height of a line in large letters.
const largeRow = 4

func howToPlay(join *p.Join) string {
	ways := joinFilled("  or  ", []string{cmp.Or(join.SSH, join.Telnet), join.URL})
	return when(ways != "", "To play: "+ways)
}

// hallway fills a screen with every board. A large one gets the skill boards in large letters.
func (s Screen) hallway(all p.Boards) Words {
	f := s.poster()
	f.boardHeading(all.Setting, "")
	if panelHeight := (f.room() - largeRow - 2) / 2; f.scale > 1 && panelHeight >= 3*largeRow+3 {
		width := f.width/2 - 4
		for first := 0; first < len(all.Skill); first += 2 {
			left, right := f.panel(all, first, width, panelHeight), f.panel(all, first+1, width, panelHeight)
			f.addBlock(draw.Beside(left, 6, right))
		}
	} else {
		own := 0
		if slices.ContainsFunc(slices.Concat(all.Boards, all.Skill), func(b p.Board) bool { return b.You != nil }) {
			own = 1
		}
		f.addBlock(s.allBoards(all, min(f.width, 120), max((f.room()-2)/len(all.Boards)-1-own, 1)))
	}
	return f.invited(all.Join)
}

func (f *poster) boardHeading(setting p.Setting, title string) {
	if setting.Class != nil {
		title = joinFilled(": ", []string{className(*setting.Class), title})
	}
	if title != "" {
		f.add(draw.Bold, draw.Shorten(title, f.width))
	}
}

// invited ends a poster with how to play, in large letters if there is room.
func (f *poster) invited(join *p.Join) Words {
	command := cmp.Or(join.SSH, join.Telnet, join.URL)
	if large := draw.Large(command, f.width, 1); large != nil && f.room() > largeRow {
		f.rows = append(f.rows, make([]string, f.room()-largeRow-1)...)
		f.addLarge(draw.Cyan, command, 1)
	}
	return f.done(f.paint(draw.Cyan, howToPlay(join)))
}

// panel is one level: its best runs in large letters, and its luckiest games on a line below.
func (f *poster) panel(all p.Boards, level, width, height int) []string {
	skill, lucky := all.Skill[level], all.Boards[level]
	caption := []string{"", "Skill" + period(skill.BoardName) + ": " + draw.Count(skill.Length, "win") + ", par " + digits(skill.Par), span(lucky.Range), ""}
	rows := draw.Beside(f.largeCell(draw.Green, skill.Level, width), 3, caption)
	rows = append(rows, f.largeBoard(skill, (height-largeRow-3)/largeRow, width)...)
	rows = append(rows, make([]string, max(height-3-len(rows), 0))...)
	var luckiest, own []string
	podium := lucky.Rows[:min(len(lucky.Rows), podiumSteps)]
	for _, row := range podium {
		nameWidth := width * podiumSteps / len(podium) / 5
		luckiest = append(luckiest, draw.Isolate(draw.Shorten(row.Name, nameWidth))+" "+digits(row.Guesses))
	}
	for _, b := range []p.Board{skill, lucky} {
		if b.You != nil {
			own = append(own, printer.Sprintf("#%d with %d on %s", b.You.Rank, b.You.Guesses, boardName(b.BoardName)))
		}
	}
	return append(rows, draw.Pad(f.paint(draw.Yellow, "Fewest guesses: ")+cmp.Or(strings.Join(luckiest, ",  "), noScores), width),
		f.paint(draw.Green, when(own != nil, "You: "+strings.Join(own, ", "))), "")
}

// largeBoard has up to n rows in large letters.
func (f *poster) largeBoard(b p.Board, n, width int) (rows []string) {
	if len(b.Rows) == 0 {
		return f.largeCell(draw.Faint, "Be the first", width)
	}
	const rankWidth, scoreWidth, remarkWidth = 13, 19, 7
	nameWidth := width - rankWidth - scoreWidth - remarkWidth
	for _, r := range b.Rows[:min(len(b.Rows), n)] {
		rank, name := f.largeCell(medalInks[r.Rank], digits(r.Rank), rankWidth), f.largeName(r.Name, nameWidth-2)
		score := f.largeCell(draw.Cyan, digits(r.Guesses), scoreWidth)
		r.Own = false
		for i := range largeRow {
			rows = append(rows, draw.Pad(rank[i], rankWidth)+draw.Pad(name[i], nameWidth+scoreWidth-draw.Widest(score)-1)+
				draw.Pad(score[i], draw.Widest(score)+1)+when(i == 2, f.remark(r)))
		}
	}
	return rows
}

// largeName cuts a long name, since small letters would be lost from across a room.
func (f *poster) largeName(name string, width int) []string {
	const legible = 6
	for letters, cut := []rune(name), ""; len(letters) >= legible; letters, cut = letters[:len(letters)-1], "." {
		if large := draw.Large(strings.TrimSpace(string(letters))+cut, width, 1); large != nil {
			return large
		}
		if draw.Large(string(letters[len(letters)-1]), width, 1) == nil { // the font lacks its script
			break
		}
	}
	return f.largeCell(draw.Plain, name, width)
}

// hallwayOfOne fills a screen with one board.
func (s Screen) hallwayOfOne(b p.Board) Words {
	f := s.poster()
	f.boardHeading(b.Setting, b.Title)
	if f.scale < 2 {
		f.gap()
		f.addBlock(s.boardTable(b, max(f.room()-3, 1)))
		return f.invited(b.Join)
	}
	f.addLarge(draw.Green, boardName(b.BoardName), 1)
	f.gap()
	f.addBlock(f.largeBoard(b, (f.room()-largeRow-3)/largeRow, min(f.width, 170)))
	if b.You != nil {
		f.add(draw.Green, printer.Sprintf("You: #%d of %d, with %d", b.You.Rank, b.Players, b.You.Guesses))
	}
	return f.invited(b.Join)
}
