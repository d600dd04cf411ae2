package describe

import (
	"cmp"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

const (
	// BoardRows is how many rows one board has, unless another number is asked for.
	BoardRows    = 10
	overviewRows = 3
)

// BoardQuery asks for one board, or for the boards of every level if Level is empty.
type BoardQuery struct {
	arena.Board
	// Rows is 0 for the usual number.
	Rows int
	// Join and WatchedSince are set for one who is watching.
	Join         *protocol.Join
	WatchedSince time.Time
}

// Boards answers a query.
func (v Viewer) Boards(query BoardQuery) (protocol.Reply, error) {
	setting := protocol.Setting{Join: query.Join}
	if query.Class != "" {
		class, err := v.Arena.Class(query.Class)
		if err != nil {
			return nil, err
		}
		setting.Class = PublicClassName(class)
		if !class.Aliases {
			setting.Outsider = v.outsiderTo(class.Code)
			query.RosterNames = !setting.Outsider
		}
	}
	if query.Level != "" {
		query.Rows = cmp.Or(query.Rows, BoardRows)
		board := v.board(query)
		board.Setting = setting
		return board, nil
	}
	all := protocol.Boards{Setting: setting, Rows: query.Rows}
	query.Rows = cmp.Or(query.Rows, overviewRows)
	for _, level := range slices.Insert(game.Levels(), 0, game.Daily(v.Arena.Now())) {
		query.Level, query.Skill = level.Name, false
		if level.IsPuzzle() {
			all.Puzzles = append(all.Puzzles, v.board(query))
			continue
		}
		all.Boards = append(all.Boards, v.board(query))
		query.Skill = true
		all.Skill = append(all.Skill, v.board(query))
	}
	return all, nil
}

// board is the first rows of one board, and the viewer's own.
func (v Viewer) board(query BoardQuery) protocol.Board {
	which := query.Board
	level, _ := game.LevelNamed(which.Level)
	if which.Level == game.DailyName {
		level, which.Period = game.Daily(v.Arena.Now()), arena.Today
	}
	which.Skill = which.Skill || level.IsPuzzle() // a puzzle's one board is that of its runs of one game
	page := v.Arena.Board(which, query.Rows, v.Player.ID)
	board := protocol.Board{
		BoardName: boardName(which, level),
		Range:     level.Range,
		Rule:      level.Rule,
		Par:       level.Par(),
		Players:   page.Players,
		Rows:      []protocol.BoardRow{},
		You:       v.ownRow(which, page.Own, page.Players),
	}
	if board.Skill {
		board.Par, board.Length = level.RunPar(), level.RunLength()
	}
	for _, record := range page.Top {
		row := v.boardRow(which, record)
		if !query.WatchedSince.IsZero() && record.At.After(query.WatchedSince) {
			row.SetAt = record.At.UnixMilli()
		}
		board.Rows = append(board.Rows, *row)
	}
	return board
}

func boardName(board arena.Board, level game.Level) protocol.BoardName {
	return protocol.BoardName{
		Level: board.Level,
		Today: board.Period == arena.Today && !level.IsDaily(),
		Week:  board.Period == arena.Week,
		Bots:  board.Bots,
		Skill: board.Skill && !level.IsPuzzle(),
	}
}

// boardRow is nil for one who has no rank.
func (v Viewer) boardRow(which arena.Board, record game.Ranked) *protocol.BoardRow {
	if record.Rank == 0 {
		return nil
	}
	row := &protocol.BoardRow{
		Rank:    record.Rank,
		Name:    record.Name,
		Guesses: record.Guesses,
		Games:   record.Games,
		Date:    protocol.Date(record.At),
		Own:     record.Player == v.Player.ID,
	}
	if which.Skill {
		row.Seconds = new(protocol.SecondsOf(record.Time))
	} else {
		level, _ := game.LevelNamed(which.Level)
		row.Lucky = record.Guesses < level.Par()
	}
	return row
}

// ownRow is the viewer's row. On a board the last place is low too, since a first win often earns it.
func (v Viewer) ownRow(which arena.Board, record game.Ranked, players int) *protocol.BoardRow {
	row := v.boardRow(which, record)
	if row != nil {
		row.Low = isLowRank(row.Rank, players) || row.Rank == players && players > 1
	}
	return row
}

// newBest is nil unless a game has set a record.
func (v Viewer) newBest(play *arena.Play, outcome arena.Outcome) *protocol.NewBest {
	if !outcome.BestToday {
		return nil
	}
	which := arena.Board{Level: play.Level.Name, Bots: v.Player.Bot, Skill: play.Adversary}
	if !outcome.Best {
		which.Period = arena.Today
	}
	page := v.Arena.Board(which, 0, v.Player.ID)
	best := &protocol.NewBest{BoardName: boardName(which, play.Level), Players: page.Players}
	if own := v.ownRow(which, page.Own, page.Players); own != nil && !own.Low {
		best.Rank = own.Rank
	}
	return best
}

// run sets a run beside the viewer's best, and the next row to beat.
func (v Viewer) run(level game.Level, run game.Run) *protocol.Run {
	which := arena.Board{Level: level.Name, Bots: v.Player.Bot, Skill: true}
	page := v.Arena.Board(which, 1, v.Player.ID)
	if page.Own.Rank == 0 && len(page.Top) > 0 {
		page.Ahead = page.Top[0]
	}
	described := &protocol.Run{
		Level:   level.Name,
		Length:  level.RunLength(),
		Par:     level.RunPar(),
		Games:   []int{},
		Guesses: run.Guesses(),
		Seconds: protocol.SecondsOf(run.Time()),
		Players: page.Players,
		Best:    v.ownRow(which, page.Own, page.Players),
		ToBeat:  v.boardRow(which, page.Ahead),
	}
	for _, win := range run.Games {
		described.Games = append(described.Games, win.Guesses)
	}
	return described
}
