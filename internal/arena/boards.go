package arena

import (
	"maps"
	"sync"

	"highlow/game"
	"highlow/internal/store"
)

// Board names one leaderboard.
type Board = store.Board

// Period is how far back a board looks.
type Period = store.Period

// The periods.
const (
	AllTime = store.AllTime
	Today   = store.Today
	Week    = store.Week
)

// Board returns the first n rows of a board and the row of one player.
func (a *Arena) Board(board Board, n int, player int64) game.Page {
	return a.boards.Load().page(board, n, player)
}

// Run is a player's unbroken wins against the adversary on a level.
func (a *Arena) Run(player int64, level game.Level) (store.Run, error) {
	return look(a.store, func(tx *store.Tx) store.Run { return tx.Run(player, level) })
}

// boards holds every leaderboard that has had a record. Only the follower changes it.
type boards struct {
	mu sync.RWMutex
	// byClass has the public boards under "".
	byClass map[string]map[Board]*game.Leaderboard
	// classOf says on which class's boards a player may be.
	classOf map[int64]string
}

// newBoards takes every record of each board.
func newBoards(all map[Board][]game.Record) *boards {
	b := &boards{byClass: map[string]map[Board]*game.Leaderboard{}, classOf: map[int64]string{}}
	for board, records := range all {
		b.leaderboard(board).Fill(records)
		if board.Class != "" {
			for _, record := range records {
				b.classOf[record.Player] = board.Class
			}
		}
	}
	return b
}

func (b *boards) page(board Board, n int, player int64) game.Page {
	b.mu.RLock()
	leaderboard := b.byClass[board.Class][board]
	b.mu.RUnlock()
	if leaderboard == nil {
		return game.Page{}
	}
	return leaderboard.Page(n, player)
}

// leaderboard makes the board if it is new.
func (b *boards) leaderboard(board Board) *game.Leaderboard {
	leaderboard := b.byClass[board.Class][board]
	if leaderboard == nil {
		if board.Skill {
			leaderboard = game.NewSkillBoard()
		} else {
			leaderboard = game.NewLeaderboard()
		}
		b.mu.Lock()
		if b.byClass[board.Class] == nil {
			b.byClass[board.Class] = map[Board]*game.Leaderboard{}
		}
		b.byClass[board.Class][board] = leaderboard
		b.mu.Unlock()
	}
	return leaderboard
}

// boardRecord is a record on one board.
type boardRecord struct {
	board  Board
	record game.Record
}

// set puts a player on the boards of their records, and takes them off all others.
func (b *boards) set(player int64, records []boardRecord) {
	scopes := []string{""}
	if class, ok := b.classOf[player]; ok {
		scopes = append(scopes, class)
		delete(b.classOf, player)
	}
	on := make(map[Board]bool, len(records))
	for _, p := range records {
		on[p.board] = true
		b.leaderboard(p.board).Add(p.record)
		if p.board.Class != "" {
			b.classOf[player] = p.board.Class
		}
	}
	for _, scope := range scopes {
		for board, leaderboard := range b.byClass[scope] {
			if !on[board] {
				leaderboard.Remove(player)
			}
		}
	}
}

// empty drops the boards that match.
func (b *boards) empty(match func(Board) bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, ofClass := range b.byClass {
		maps.DeleteFunc(ofClass, func(board Board, _ *game.Leaderboard) bool { return match(board) })
	}
}

func (b *boards) forgetClass(code string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.byClass, code)
}
