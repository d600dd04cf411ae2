package view

import (
	"fmt"
	"slices"
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

func init() {
	wording(func(s Screen, b p.Board) Words {
		b = titled(b)
		return s.boards(b, b.Live, []p.Board{b})
	})
	wording(func(s Screen, all p.Boards) Words {
		all.Boards = slices.Clone(all.Boards)
		for i, b := range all.Boards {
			all.Boards[i] = titled(b)
		}
		return s.boards(all, all.Live, all.Boards)
	})
}

func boardName(b p.BoardName) string {
	return b.Level + when(b.Bots, " for bots") + when(b.Today, " today")
}

func titled(b p.Board) p.Board {
	b.Title = fmt.Sprintf("%s: %s, par %d", boardName(b.BoardName), span(b.Range), b.Par)
	return b
}

func (s Screen) boards(fields p.Reply, live bool, boards []p.Board) Words {
	var text string
	for _, b := range boards {
		text = lines(text, s.paint(draw.Bold, b.Title), indented(s.boardTable(b)))
	}
	if live && s.Redraws() {
		return s.frame(strings.Split(text, "\n"))
	}
	return Words{Text: when(live, "\n") + text, Fields: fields}
}

func (s Screen) boardTable(b p.Board) []string {
	if len(b.Rows) == 0 {
		return []string{"No scores yet. Be the first!"}
	}
	rows := b.Rows
	if b.You != nil && !slices.ContainsFunc(rows, func(row p.BoardRow) bool { return row.Own }) {
		rows = append(slices.Clip(rows), *b.You)
	}
	table := [][]string{{"#", "Name", "Guesses", "Games", "Date", ""}}
	for _, r := range rows {
		marks := sentences(s.paint(draw.Yellow, when(r.Lucky, "lucky")), s.paint(draw.Green, when(r.Own, "(you)")))
		table = append(table, []string{draw.Number(r.Rank), r.Name, digits(r.Guesses), draw.Number(r.Games), r.Date, marks})
	}
	if !s.narrow() {
		return s.table("rlrrll", 1, s.width()-2, table)
	}
	for i, row := range table {
		table[i] = []string{row[0], row[1], row[2], row[5]}
	}
	return s.table("rlrl", 1, s.width()-2, table)
}
