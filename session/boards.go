package session

import (
	"cmp"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
	"highlow/internal/view"
)

const (
	overviewRows = 3
	boardRows    = 10
	maxBoardRows = 100
)

// boardQuery asks for one board, or for both of every level if Level is empty.
type boardQuery struct {
	arena.Board
	// rows is 0 for the usual number.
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
		case keyword(word) == "week":
			q.Period = arena.Week
		case keyword(word) == "bots":
			q.Bots = true
		case keyword(word) == "skill", keyword(word) == "ranked":
			q.Skill = true
		case identity.IsClassCode(word):
			q.Class = identity.PlainCode(word)
		case err != nil:
			return q, c.badOption(word)
		case n < 1:
			return q, c.usage(protocol.ErrRowCount.With("max", maxBoardRows))
		default:
			q.rows = int(min(n, maxBoardRows))
		}
	}
	return q, nil
}

func (s *session) cmdTop(c call) (protocol.Reply, error) {
	q, err := parseBoardQuery(c)
	if err != nil {
		return nil, err
	}
	return s.boards(q, s.player.ID, nil)
}

// Board gives a level's public board as one JSON object, or an error object if
// there is no such level.
func (service *Service) Board(level string) (line string, found bool) {
	var reply protocol.Reply = protocol.Failure(protocol.ErrUnknownLevel.With("word", identity.Quote(typed.Clean(level)), "levels", strings.Join(levelNames(), ", ")))
	l, found := game.LevelNamed(level)
	if found {
		reply = service.board(arena.Board{Level: l.Name}, boardRows, 0)
	}
	return object(view.Screen{JSON: true}.Word(reply), protocol.PromptMenu, "", false), found
}

// boards answers a query. join is for one who is watching.
func (service *Service) boards(q boardQuery, asker int64, join *protocol.Join) (protocol.Reply, error) {
	setting := protocol.Setting{Join: join}
	if q.Class != "" {
		class, err := service.Arena.Class(q.Class)
		if err != nil {
			return nil, err
		}
		setting.Class = publicClassName(class)
	}
	if q.Level != "" {
		board := service.board(q.Board, cmp.Or(q.rows, boardRows), asker)
		board.Setting = setting
		return board, nil
	}
	all, rows := protocol.Boards{Setting: setting}, cmp.Or(q.rows, overviewRows)
	for _, level := range game.Levels() {
		q.Level, q.Skill = level.Name, false
		all.Boards = append(all.Boards, service.board(q.Board, rows, asker))
		q.Skill = true
		all.Skill = append(all.Skill, service.board(q.Board, rows, asker))
	}
	return all, nil
}

func boardName(b arena.Board) protocol.BoardName {
	return protocol.BoardName{Level: b.Level, Today: b.Period == arena.Today, Week: b.Period == arena.Week, Bots: b.Bots, Skill: b.Skill}
}

func (service *Service) board(which arena.Board, rows int, asker int64) protocol.Board {
	level, _ := game.LevelNamed(which.Level)
	page := service.Arena.Board(which, rows, asker)
	board := protocol.Board{
		BoardName: boardName(which), Range: level.Range, Par: level.Par(), Players: page.Players,
		Rows: []protocol.BoardRow{}, You: boardRow(which, page.Own, asker),
	}
	if which.Skill {
		board.Par, board.Length = level.RunPar(), level.RunLength()
	}
	for _, r := range page.Top {
		board.Rows = append(board.Rows, *boardRow(which, r, asker))
	}
	return board
}

// boardRow is nil for one who has no rank.
func boardRow(which arena.Board, r game.Ranked, asker int64) *protocol.BoardRow {
	if r.Rank == 0 {
		return nil
	}
	row := &protocol.BoardRow{
		Rank: r.Rank, Name: r.Name, Guesses: r.Guesses, Games: r.Games, Date: protocol.Date(r.At), Own: r.Player == asker,
	}
	if level, _ := game.LevelNamed(which.Level); which.Skill {
		row.Seconds = new(protocol.SecondsOf(r.Time))
	} else {
		row.Lucky = r.Guesses < level.Par()
	}
	return row
}

// newBest is nil unless a game has set a record.
func (s *session) newBest(play *arena.Play, outcome arena.Outcome) *protocol.NewBest {
	if !outcome.BestToday {
		return nil
	}
	which := arena.Board{Level: play.Level.Name, Bots: s.player.Bot, Skill: play.Adversary}
	if !outcome.Best {
		which.Period = arena.Today
	}
	page := s.Arena.Board(which, 0, s.player.ID)
	return &protocol.NewBest{BoardName: boardName(which), Rank: page.Own.Rank, Players: page.Players}
}

// describeRun sets a run beside the player's best, and the next row to beat.
func (s *session) describeRun(level game.Level, run game.Run) *protocol.Run {
	which := arena.Board{Level: level.Name, Bots: s.player.Bot, Skill: true}
	page := s.Arena.Board(which, 1, s.player.ID)
	if page.Own.Rank == 0 && len(page.Top) > 0 {
		page.Ahead = page.Top[0]
	}
	described := &protocol.Run{
		Level: level.Name, Length: level.RunLength(), Par: level.RunPar(), Games: []int{}, Guesses: run.Guesses(),
		Seconds: protocol.SecondsOf(run.Time()), Players: page.Players,
		Best: boardRow(which, page.Own, s.player.ID), ToBeat: boardRow(which, page.Ahead, s.player.ID),
	}
	for _, win := range run.Games {
		described.Games = append(described.Games, win.Guesses)
	}
	return described
}
