package view

import (
	"slices"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// overviewHeight leaves room, in 24 rows, for the typed line, a class's title and the prompt.
const overviewHeight = 21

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
	all.Puzzles = s.allTitled(all.Puzzles)
	all.Join = s.withQR(all.Join)
	if all.Join != nil && s.Redraws() {
		return s.hallway(all)
	}
	text := block(s.allBoards(all, s.width(), overviewHeight))
	return Rendered{Text: s.inSetting(all.Setting, text), Fields: all}
}

// inSetting puts the class above printed boards, and how to play below them.
func (s Screen) inSetting(setting protocol.Setting, text string) string {
	if setting.Class != nil {
		text = lines(s.paint(draw.Yellow, s.className(*setting.Class)), text,
			when(setting.Outsider, s.text("contest.outsider")))
	}
	if setting.Join != nil {
		text = lines("\n"+text, s.howToPlay(setting.Join))
	}
	return text
}

// shownRows is the first so many, and the asker's own if it lies below those.
func shownRows(b protocol.Board, count int) []protocol.BoardRow {
	rows := first(b.Rows, count)
	if b.You != nil && !slices.ContainsFunc(rows, func(row protocol.BoardRow) bool { return row.Own }) {
		return append(rows, *b.You)
	}
	return rows
}

// remark is a playing time, or whether a single game was lucky.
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
	timed := b.Skill || b.IsPuzzle()
	table := [][]string{{
		"#", s.text("heading.name"), s.text("heading.guesses"), s.text("heading.games"), s.text("heading.date"),
		when(timed, s.text("heading.time")),
	}}
	for _, row := range shownRows(b, count) {
		table = append(table, []string{
			s.number(row.Rank), row.Name, digits(row.Guesses), s.number(row.Games), s.date(row.Date), s.remark(row),
		})
	}
	align := "rlrrll"
	if s.narrow() || timed { // without the games and the date
		align = "rlrl"
		for i, row := range table {
			table[i] = slices.Delete(row, 3, 5)
		}
	}
	return s.table(align, 1, s.width()-indent, table)
}

// briefBoard is a title, and at most count rows with no heading. The asker's own is among them, after the leader's.
func (s Screen) briefBoard(b protocol.Board, count, width int) []string {
	title := b.Title
	if b.Skill {
		title = labelled(s.boardName(b.BoardName), s.runGoal(b))
	}
	shown := shownRows(b, count)
	if len(shown) > count {
		shown = first(shownRows(b, max(count-1, 1)), count)
	}
	table := [][]string{{"", "", "", ""}}
	for _, row := range shown {
		rank := s.paint(medalInks[row.Rank], s.number(row.Rank))
		table = append(table, []string{rank, row.Name, digits(row.Guesses), s.remark(row)})
	}
	rows := s.table("rlrl", 1, width-indent, table)[1:]
	if len(shown) == 0 {
		rows = []string{s.text("board.be_first")}
	}
	return append([]string{s.bold(draw.Shorten(title, width))}, draw.Indent(indent, rows)...)
}

// allBoards shows the boards that have a score, with as many rows each as the height allows.
func (s Screen) allBoards(all protocol.Boards, width, height int) []string {
	var boards []protocol.Board
	for i := range all.Boards {
		boards = append(boards, all.Boards[i], all.Skill[i])
	}
	boards = slices.DeleteFunc(append(boards, all.Puzzles...), func(b protocol.Board) bool {
		return len(b.Rows) == 0 && (all.Join == nil || !b.IsDaily()) // a hallway always invites to the daily
	})
	if len(boards) == 0 {
		return []string{s.text("board.empty")}
	}
	across := 2
	if s.narrow() || s.Plain {
		across = 1
	}
	count := max(height/((len(boards)+across-1)/across)-1, 1)
	if all.Rows > 0 {
		count = all.Rows + 1 // and the asker's own
	}
	return s.boardGrid(boards, across, count, width)
}

// boardGrid sets brief boards side by side.
func (s Screen) boardGrid(boards []protocol.Board, across, count, width int) (rows []string) {
	const gap = 2
	each := (width+gap)/across - gap
	for band := range slices.Chunk(boards, across) {
		var beside []string
		for i, b := range band {
			board := s.briefBoard(b, count, each)
			board[0] = draw.Pad(board[0], each)
			beside = draw.Beside(beside, min(i, 1)*gap, board)
		}
		for _, row := range beside {
			rows = append(rows, strings.TrimRight(row, " "))
		}
	}
	return rows
}

func (s Screen) runGoal(skill protocol.Board) string {
	return s.text("board.run_goal", "count", skill.Length, "par", skill.Par)
}
