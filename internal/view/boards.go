package view

import (
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

func (s Screen) boardName(b protocol.BoardName) string {
	if b.Skill {
		return s.qualified(s.text("board.skill", "level", b.Level), b)
	}
	return s.qualified(s.levelName(b.Level), b)
}

// qualified adds to a board's name who it is for, and its period.
func (s Screen) qualified(name string, b protocol.BoardName) string {
	if b.Bots {
		name = s.text("board.for_bots", "board", name)
	}
	if b.Today {
		name = s.text("board.today", "board", name)
	}
	if b.Week {
		name = s.text("board.week", "board", name)
	}
	return name
}

// titled fills in a board's rendered fields.
func (s Screen) titled(b protocol.Board) protocol.Board {
	b.Join = s.withQR(b.Join)
	if b.Skill {
		b.Title = s.text("board.skill_title", "board", b.BoardName, "count", b.Length, "par", b.Par)
	} else {
		b.Title = s.text("board.title", "board", b.BoardName, "min", b.Min, "max", b.Max, "par", b.Par)
	}
	return b
}

func (s Screen) allTitled(boards []protocol.Board) []protocol.Board {
	boards = slices.Clone(boards)
	for i, b := range boards {
		boards[i] = s.titled(b)
	}
	return boards
}

func (s Screen) board(b protocol.Board) Rendered {
	b = s.titled(b)
	if b.Join != nil && s.Redraws() {
		return s.hallwayOfOne(b)
	}
	text := lines(s.bold(b.Title), indented(s.boardTable(b, len(b.Rows))))
	return Rendered{Text: s.inSetting(b.Setting, text), Fields: b}
}

func (s Screen) boards(all protocol.Boards) Rendered {
	all.Boards = s.allTitled(all.Boards)
	all.Skill = s.allTitled(all.Skill)
	all.Join = s.withQR(all.Join)
	if all.Join != nil && s.Redraws() {
		return s.hallway(all)
	}
	text := block(s.allBoards(all, s.width(), maxRows(all)))
	return Rendered{Text: s.inSetting(all.Setting, text), Fields: all}
}

// inSetting puts the class above printed boards, and how to play below them.
func (s Screen) inSetting(setting protocol.Setting, text string) string {
	if setting.Class != nil {
		text = lines(s.paint(draw.Yellow, s.className(*setting.Class)), text)
	}
	if setting.Join != nil {
		text = lines("\n"+text, s.howToPlay(setting.Join))
	}
	return text
}

func maxRows(all protocol.Boards) (most int) {
	for _, b := range slices.Concat(all.Boards, all.Skill) {
		most = max(most, len(b.Rows))
	}
	return most
}

// shownRows is the first so many, and the asker's own if it lies below those.
func shownRows(b protocol.Board, count int) []protocol.BoardRow {
	rows := first(b.Rows, count)
	if b.You != nil && !slices.ContainsFunc(rows, func(row protocol.BoardRow) bool { return row.Own }) {
		return append(rows, *b.You)
	}
	return rows
}

// remark is a run's time, or whether a single game was lucky.
func (s Screen) remark(row protocol.BoardRow) string {
	var remark string
	switch {
	case row.Seconds != nil:
		remark = draw.Clock(row.Seconds.Duration())
	case row.Lucky:
		remark = s.paint(draw.Yellow, s.text("board.lucky"))
	}
	return sentences(remark, s.ownMark(row.Own))
}

func (s Screen) ownMark(own bool) string { return when(own, s.paint(draw.Green, s.text("common.you"))) }

func (s Screen) boardTable(b protocol.Board, count int) []string {
	if len(b.Rows) == 0 {
		return []string{s.text("board.empty")}
	}
	table := [][]string{{
		"#", s.text("heading.name"), s.text("heading.guesses"), s.text("heading.games"), s.text("heading.date"),
		when(b.Skill, s.text("heading.time")),
	}}
	for _, row := range shownRows(b, count) {
		table = append(table, []string{
			s.number(row.Rank), row.Name, digits(row.Guesses), s.number(row.Games), s.date(row.Date), s.remark(row),
		})
	}
	align := "rlrrll"
	if s.narrow() || b.Skill { // without the games and the date
		align = "rlrl"
		for i, row := range table {
			table[i] = slices.Delete(row, 3, 5)
		}
	}
	return s.table(align, 1, s.width()-indent, table)
}

// briefBoard is a title, and rows with no heading.
func (s Screen) briefBoard(title string, b protocol.Board, count, width int) []string {
	rows := strings.Split(draw.Wrap(s.text("board.empty"), width-indent), "\n")
	if len(b.Rows) > 0 {
		table := [][]string{{"", "", "", ""}}
		for _, row := range shownRows(b, count) {
			rank := s.paint(medalInks[row.Rank], s.number(row.Rank))
			table = append(table, []string{rank, row.Name, digits(row.Guesses), s.remark(row)})
		}
		rows = s.table("rlrl", 1, width-indent, table)[1:]
	}
	return append([]string{s.bold(title)}, draw.Indent(indent, rows)...)
}

// allBoards puts each level's two boards side by side, where there is room for that.
func (s Screen) allBoards(all protocol.Boards, width, count int) (rows []string) {
	if s.narrow() || s.Plain {
		for i, lucky := range all.Boards {
			skill := all.Skill[i]
			rows = append(rows, s.briefBoard(skill.Title, skill, count, width)...)
			rows = append(rows, s.briefBoard(lucky.Title, lucky, count, width)...)
		}
		return rows
	}
	leftHeading := s.text("board.luck_heading")
	leftWidth := max(width/2, draw.Width(leftHeading)+2)
	for _, lucky := range all.Boards {
		leftWidth = max(leftWidth, draw.Width(lucky.Title)+2)
	}
	leftWidth = min(leftWidth, width*2/3)
	rightWidth := width - leftWidth
	beside := func(left, right []string) []string {
		for i := range left {
			left[i] = draw.Pad(draw.Shorten(left[i], leftWidth-2), leftWidth)
		}
		for i := range right {
			right[i] = draw.Shorten(right[i], rightWidth)
		}
		return draw.Beside(left, 0, right)
	}
	heading := beside([]string{leftHeading}, []string{s.text("board.skill_heading")})
	rows = []string{s.paint(draw.Faint, heading[0])}
	for i, lucky := range all.Boards {
		skill := all.Skill[i]
		left := s.briefBoard(lucky.Title, lucky, count, leftWidth-2)
		right := s.briefBoard(labelled(s.text("board.ranked"), s.runGoal(skill)), skill, count, rightWidth-1)
		for _, row := range beside(left, right) {
			rows = append(rows, strings.TrimRight(row, " "))
		}
	}
	return rows
}

func (s Screen) runGoal(skill protocol.Board) string {
	return s.text("board.run_goal", "count", skill.Length, "par", skill.Par)
}
