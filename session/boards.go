package session

import (
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
	"highlow/internal/view"
)

const (
	overviewRows = 3
	boardRows    = 10
	maxBoardRows = 100
)

// boardQuery asks for one board, or for those of every level if Level is empty.
type boardQuery struct {
	arena.Board
	rows int
}

func parseBoardQuery(c call) (q boardQuery, err error) {
	for _, word := range c.args {
		level, isLevel := levelNamed(word)
		switch n, err := typed.Number(word); {
		case isLevel:
			q.Level = level.Name
		case keyword(word) == "today":
			q.Period = arena.Today
		case keyword(word) == "bots":
			q.Bots = true
		case err != nil:
			return q, c.badOption(word)
		case n < 1:
			return q, c.usage(protocol.ErrRowCount.With(maxBoardRows))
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

func (s *session) cmdTop(c call) (protocol.Reply, error) {
	q, err := parseBoardQuery(c)
	if err != nil {
		return nil, err
	}
	return s.boards(q, s.player.ID, false), nil
}

// Board gives a level's public board as one JSON object, or an error object if
// there is no such level.
func (service *Service) Board(level string) (line string, found bool) {
	var reply protocol.Reply = protocol.Failure(protocol.ErrUnknownLevel.With(quoted(typed.Clean(level)), strings.Join(levelNames(), ", ")))
	l, found := game.LevelNamed(level)
	if found {
		reply = service.board(l, boardQuery{rows: boardRows}, 0)
	}
	return object(view.Screen{JSON: true}.Word(reply), protocol.PromptMenu, "", false), found
}

func (service *Service) boards(q boardQuery, asker int64, live bool) protocol.Reply {
	if level, one := game.LevelNamed(q.Level); one {
		board := service.board(level, q, asker)
		board.Live = live
		return board
	}
	all := protocol.Boards{Live: live}
	for _, level := range game.Levels() {
		all.Boards = append(all.Boards, service.board(level, q, asker))
	}
	return all
}

func boardName(b arena.Board) protocol.BoardName {
	return protocol.BoardName{Level: b.Level, Today: b.Period == arena.Today, Bots: b.Bots}
}

func (service *Service) board(level game.Level, q boardQuery, asker int64) protocol.Board {
	q.Level = level.Name
	page := service.Arena.Board(q.Board, q.rows, asker)
	row := func(r game.Ranked) protocol.BoardRow {
		return protocol.BoardRow{
			Rank: r.Rank, Name: r.Name, Guesses: r.Guesses, Games: r.Games, Date: r.At.Format(time.DateOnly),
			Lucky: r.Guesses < level.Par(), Own: r.Player == asker,
		}
	}
	board := protocol.Board{
		BoardName: boardName(q.Board), Range: level.Range, Par: level.Par(), Players: page.Players, Rows: []protocol.BoardRow{},
	}
	for _, r := range page.Top {
		board.Rows = append(board.Rows, row(r))
	}
	if page.Own.Rank > 0 {
		board.You = new(row(page.Own))
	}
	return board
}
