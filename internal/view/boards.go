package view

import (
	"fmt"
	"slices"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

const noScores = "No scores yet. Be the first!"

func init() {
	wording(Screen.board)
	wording(Screen.boards)
}

func period(b p.BoardName) string {
	return when(b.Bots, " for bots") + when(b.Today, " today") + when(b.Week, " this week")
}

func boardName(b p.BoardName) string { return b.Level + when(b.Skill, " skill") + period(b) }

func titled(boards ...p.Board) []p.Board {
	boards = slices.Clone(boards)
	for i, b := range boards {
		what := span(b.Range)
		if b.Skill {
			what = draw.Count(b.Length, "win") + when(b.Length > 1, " in a row") + " against the adversary"
		}
		boards[i].Title = fmt.Sprintf("%s: %s, par %d", boardName(b.BoardName), what, b.Par)
	}
	return boards
}

// printedBoards is for a screen that is added to.
func (s Screen) printedBoards(fields p.Reply, setting p.Setting, text string) Words {
	if setting.Class != nil {
		text = lines(s.paint(draw.Yellow, className(*setting.Class)), text)
	}
	if setting.Join != nil {
		text = lines("\n"+text, howToPlay(setting.Join))
	}
	return Words{Text: text, Fields: fields}
}

func (s Screen) board(b p.Board) Words {
	if b = titled(b)[0]; b.Join != nil && s.Redraws() {
		return s.hallwayOfOne(b)
	}
	return s.printedBoards(b, b.Setting, lines(s.paint(draw.Bold, b.Title), indented(s.boardTable(b, len(b.Rows)))))
}

func (s Screen) boards(all p.Boards) Words {
	if all.Boards, all.Skill = titled(all.Boards...), titled(all.Skill...); all.Join != nil && s.Redraws() {
		return s.hallway(all)
	}
	return s.printedBoards(all, all.Setting, block(s.allBoards(all, s.width(), maxRows(all))))
}

func maxRows(all p.Boards) (most int) {
	for _, b := range slices.Concat(all.Boards, all.Skill) {
		most = max(most, len(b.Rows))
	}
	return most
}

// shownRows is the first so many, and the asker's own if it lies below those.
func shownRows(b p.Board, n int) []p.BoardRow {
	rows := slices.Clip(b.Rows[:min(len(b.Rows), n)])
	if b.You != nil && !slices.ContainsFunc(rows, func(row p.BoardRow) bool { return row.Own }) {
		return append(rows, *b.You)
	}
	return rows
}

// remark is a run's time, or whether a single game was lucky.
func (s Screen) remark(r p.BoardRow) string {
	remark := s.paint(draw.Yellow, when(r.Lucky, "lucky"))
	if r.Seconds != nil {
		remark = draw.Clock(r.Seconds.Duration())
	}
	return sentences(remark, s.paint(draw.Green, when(r.Own, "(you)")))
}

func (s Screen) boardTable(b p.Board, n int) []string {
	if len(b.Rows) == 0 {
		return []string{noScores}
	}
	table, align := [][]string{{"#", "Name", "Guesses", "Games", "Date", when(b.Skill, "Time")}}, "rlrrll"
	for _, r := range shownRows(b, n) {
		table = append(table, []string{draw.Number(r.Rank), r.Name, digits(r.Guesses), draw.Number(r.Games), r.Date.String(), s.remark(r)})
	}
	if s.narrow() || b.Skill {
		for i, row := range table {
			table[i], align = slices.Delete(row, 3, 5), "rlrl"
		}
	}
	return s.table(align, 1, s.width()-2, table)
}

// briefTable has no heading.
func (s Screen) briefTable(b p.Board, n, width int) []string {
	if len(b.Rows) == 0 {
		return []string{noScores}
	}
	table := [][]string{{"", "", "", ""}}
	for _, r := range shownRows(b, n) {
		table = append(table, []string{s.paint(medalInks[r.Rank], draw.Number(r.Rank)), r.Name, digits(r.Guesses), s.remark(r)})
	}
	return s.table("rlrl", 1, width, table)[1:]
}

// allBoards puts each level's two boards side by side, where there is room for that.
func (s Screen) allBoards(all p.Boards, width, n int) (rows []string) {
	if s.narrow() || s.Plain {
		for i := range all.Boards {
			for _, b := range []p.Board{all.Skill[i], all.Boards[i]} {
				rows = append(append(rows, s.paint(draw.Bold, b.Title)), draw.Indent(2, s.briefTable(b, n, width-2))...)
			}
		}
		return rows
	}
	half := width / 2
	rows = []string{s.paint(draw.Faint, draw.Pad("FEWEST GUESSES: one game, luck helps", half)+"SKILL: wins in a row, no luck")}
	for i, lucky := range all.Boards {
		skill := all.Skill[i]
		left := append([]string{draw.Pad(s.paint(draw.Bold, lucky.Title), half)}, draw.Indent(2, s.briefTable(lucky, n, half-4))...)
		right := append([]string{s.paint(draw.Bold, "ranked: "+draw.Count(skill.Length, "win")+", par "+digits(skill.Par))},
			draw.Indent(2, s.briefTable(skill, n, half-3))...)
		rows = append(rows, draw.Beside(left, 0, right)...)
	}
	return rows
}
