package session

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/store"
	"highlow/internal/typed"
)

const (
	overviewRows = 3
	boardRows    = 10
	maxBoardRows = 100
)

// boardQuery asks for one board, or for those of every level if Level is empty.
type boardQuery struct {
	store.Board
	rows int
}

type boardRow struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Guesses int    `json:"guesses"`
	Games   int    `json:"games"`
	Date    string `json:"date"`
	Lucky   bool   `json:"lucky"`
}

type boardFields struct {
	Level   string     `json:"level"`
	Title   string     `json:"title"`
	Par     int        `json:"par"`
	Today   bool       `json:"today"`
	Bots    bool       `json:"bots"`
	Players int        `json:"players"`
	Rows    []boardRow `json:"rows"`
	You     *boardRow  `json:"you,omitempty"`
}

type boardsFields struct {
	Boards []boardFields `json:"boards"`
}

func parseBoardQuery(command string, args []string) (boardQuery, error) {
	var q boardQuery
	for _, word := range args {
		level, isLevel := game.LevelNamed(typed.Fold(word))
		switch n, err := typed.Number(word); {
		case isLevel:
			q.Level = level.Name
		case option(word) == "today":
			q.Today = true
		case option(word) == "bots":
			q.Bots = true
		case err != nil:
			return q, badOption(command, word)
		case n < 1:
			return q, usage(command, fmt.Sprintf("I can show from 1 to %d rows.", maxBoardRows))
		default:
			q.rows = int(min(n, maxBoardRows))
		}
	}
	if q.rows == 0 {
		if q.rows = boardRows; q.Level == "" {
			q.rows = overviewRows
		}
	}
	return q, nil
}

func (s *session) cmdTop(args []string) (event, error) {
	q, err := parseBoardQuery("top", args)
	if err != nil {
		return event{}, err
	}
	return s.boards(q), nil
}

// Board gives a level's public board as one JSON object, or an error object if
// there is no such level.
func (service *Service) Board(level string) (object string, found bool) {
	e := failure(refusal.New("usage", "The levels are %s.", strings.Join(levelNames(), ", ")))
	anonymous := session{Service: service, json: true, prompt: promptMenu}
	l, found := game.LevelNamed(level)
	if found {
		e = anonymous.boards(boardQuery{store.Board{Level: l.Name}, boardRows})
	}
	return anonymous.asJSON(e, false).Text, found
}

func (s *session) boards(q boardQuery) event {
	var all []boardFields
	var texts []string
	for _, level := range game.Levels() {
		if q.Level == "" || q.Level == level.Name {
			fields := s.board(level, q)
			all, texts = append(all, fields), append(texts, s.boardText(fields))
		}
	}
	if q.Level != "" {
		return event{kind: "board", text: texts[0], fields: all[0]}
	}
	return event{kind: "boards", text: block(texts), fields: boardsFields{all}}
}

func boardName(board store.Board) string {
	name := board.Level
	if board.Bots {
		name += " for bots"
	}
	if board.Today {
		name += " today"
	}
	return name
}

func (s *session) board(level game.Level, q boardQuery) boardFields {
	q.Level = level.Name
	page := s.Arena.Board(q.Board, q.rows, s.player.ID)
	row := func(r game.Ranked) boardRow {
		return boardRow{r.Rank, r.Name, r.Guesses, r.Games, r.At.Format(time.DateOnly), r.Guesses < level.Par()}
	}
	fields := boardFields{
		Level: level.Name, Par: level.Par(), Today: q.Today, Bots: q.Bots, Players: page.Players, Rows: []boardRow{},
		Title: fmt.Sprintf("%s: %s, par %d", boardName(q.Board), span(level.Range), level.Par()),
	}
	for _, r := range page.Top {
		fields.Rows = append(fields.Rows, row(r))
	}
	if page.Own.Rank > 0 {
		fields.You = new(row(page.Own))
	}
	return fields
}

func (s *session) boardText(board boardFields) string {
	title := s.paint(draw.Bold, board.Title)
	if len(board.Rows) == 0 {
		return title + "\n  No scores yet. Be the first!"
	}
	rows := board.Rows
	if board.You != nil && board.You.Rank > len(rows) {
		rows = append(slices.Clip(rows), *board.You)
	}
	table := [][]string{{"#", "Name", "Guesses", "Games", "Date", ""}}
	for _, r := range rows {
		var marks []string
		if r.Lucky {
			marks = append(marks, s.paint(draw.Yellow, "lucky"))
		}
		if board.You != nil && board.You.Rank == r.Rank {
			marks = append(marks, s.paint(draw.Green, "(you)"))
		}
		table = append(table, []string{
			draw.Number(r.Rank), r.Name, strconv.Itoa(r.Guesses), draw.Number(r.Games), r.Date, strings.Join(marks, " "),
		})
	}
	lines := draw.Table("rlrrll", table)
	if draw.Widest(lines)+2 > s.width() {
		for i, row := range table {
			table[i] = []string{row[0], row[1], row[2], row[5]}
		}
		lines = draw.Table("rlrl", table)
	}
	lines[0] = s.paint(draw.Faint, lines[0])
	return title + "\n" + block(draw.Indent(2, lines))
}

type statsRow struct {
	Level     string  `json:"level"`
	Adversary bool    `json:"adversary"`
	Games     int     `json:"games"`
	Won       int     `json:"won"`
	Best      int     `json:"best,omitempty"`
	Mean      float64 `json:"mean,omitempty"`
	Summary   string  `json:"summary"`
	Histogram []bin   `json:"histogram"`
}

type statsFields struct {
	Rows []statsRow `json:"rows"`
}

func (s *session) cmdStats([]string) (event, error) {
	tallies, err := s.Arena.Tallies(s.player.ID)
	if err != nil {
		return event{}, err
	}
	slices.SortStableFunc(tallies, func(a, b store.Tally) int { return a.Level.Par() - b.Level.Par() })
	fields, lines := statsFields{[]statsRow{}}, []string{}
	for _, tally := range tallies {
		row := statsRow{Level: tally.Level.Name, Adversary: tally.Adversary, Games: tally.Started,
			Histogram: histogram(tally.Wins, tally.Level.Par(), 6)}
		total := 0
		for guesses, times := range tally.Wins {
			row.Won, total = row.Won+times, total+guesses*times
		}
		title := row.Level
		if row.Adversary {
			title += " against the adversary"
		}
		summary := fmt.Sprintf("%s: %s, %s won", s.paint(draw.Bold, title), draw.Count(row.Games, "game"), draw.Number(row.Won))
		if row.Won > 0 {
			row.Best, row.Mean = slices.Min(slices.Collect(maps.Keys(tally.Wins))), float64(total)/float64(row.Won)
			summary += fmt.Sprintf(", best %d, mean %.1f", row.Best, row.Mean)
		}
		row.Summary = summary
		lines = append(append(lines, summary), draw.Indent(2, s.histogramLines(row.Histogram, "#", min(s.width()-4, 40)))...)
		fields.Rows = append(fields.Rows, row)
	}
	if len(lines) == 0 {
		lines = []string{"No games yet. Type play to start one."}
	}
	return event{kind: "stats", text: block(lines), fields: fields}, nil
}
