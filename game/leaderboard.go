package game

import (
	"cmp"
	"sort"
	"sync"
	"time"

	"github.com/tidwall/btree"
)

// Record is a player's best result on one board.
type Record struct {
	Player  int64
	Name    string
	Guesses int
	// Games is how many games the player had started on the level by then.
	Games int
	At    time.Time
}

func (r *Record) beats(other *Record) bool {
	if r.Guesses != other.Guesses {
		return r.Guesses < other.Guesses
	}
	return cmp.Or(
		cmp.Compare(r.Games, other.Games),
		r.At.Compare(other.At),
		cmp.Compare(r.Player, other.Player),
	) < 0
}

// Ranked is a record with its place on the board, counted from 1.
type Ranked struct {
	Rank int
	Record
}

// Leaderboard ranks one record a player: by fewest guesses, then fewest games,
// then the earlier time. It is safe for concurrent use, and no operation visits
// every record.
type Leaderboard struct {
	mu       sync.RWMutex
	order    *btree.BTreeG[*Record]
	byPlayer map[int64]*Record
}

// NewLeaderboard returns an empty board.
func NewLeaderboard() *Leaderboard {
	return &Leaderboard{
		order:    btree.NewBTreeGOptions((*Record).beats, btree.Options{NoLocks: true}),
		byPlayer: map[int64]*Record{},
	}
}

// Add puts a record on the board unless its player has a better one. Adding
// the same result again updates its name.
func (b *Leaderboard) Add(record Record) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if old, ok := b.byPlayer[record.Player]; ok {
		if old.beats(&record) {
			return
		}
		b.order.Delete(old)
	}
	b.byPlayer[record.Player] = &record
	b.order.Set(&record)
}

// Remove takes a player off the board.
func (b *Leaderboard) Remove(player int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if old, ok := b.byPlayer[player]; ok {
		b.order.Delete(old)
		delete(b.byPlayer, player)
	}
}

// Page is a consistent look at a board.
type Page struct {
	Top []Ranked
	// Own is the asker's row. Its Rank is 0 if they have none.
	Own     Ranked
	Players int
}

// Page returns the first n rows and the row of one player.
func (b *Leaderboard) Page(n int, player int64) Page {
	b.mu.RLock()
	defer b.mu.RUnlock()
	page := Page{Players: b.order.Len()}
	b.order.Scan(func(record *Record) bool {
		if len(page.Top) >= n {
			return false
		}
		page.Top = append(page.Top, Ranked{len(page.Top) + 1, *record})
		return true
	})
	if own, ok := b.byPlayer[player]; ok {
		ahead := sort.Search(page.Players, func(i int) bool {
			record, _ := b.order.GetAt(i)
			return !record.beats(own)
		})
		page.Own = Ranked{ahead + 1, *own}
	}
	return page
}
