package game

import (
	"cmp"
	"slices"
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
	// Time is a run's playing time. A run has no Games.
	Time time.Duration
}

// Beats reports whether the record is listed before another.
func (r *Record) Beats(other *Record) bool { return r.compare(other) < 0 }

// compare stops at the first difference, which cmp.Or would not, since a start compares millions.
func (r *Record) compare(other *Record) int {
	switch {
	case r.Guesses != other.Guesses:
		return cmp.Compare(r.Guesses, other.Guesses)
	case r.Games != other.Games:
		return cmp.Compare(r.Games, other.Games)
	case r.Time != other.Time:
		return cmp.Compare(r.Time, other.Time)
	}
	return cmp.Or(r.At.Compare(other.At), cmp.Compare(r.Player, other.Player))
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
	// sharesRanks gives equal guesses the same rank.
	sharesRanks bool
}

// NewLeaderboard returns an empty board.
func NewLeaderboard() *Leaderboard {
	return &Leaderboard{
		order:    btree.NewBTreeGOptions((*Record).Beats, btree.Options{NoLocks: true}),
		byPlayer: map[int64]*Record{},
	}
}

// NewSkillBoard returns an empty board of runs, on which equal totals share a rank
// and are listed by playing time.
func NewSkillBoard() *Leaderboard {
	b := NewLeaderboard()
	b.sharesRanks = true
	return b
}

// Fill is Add for all the records of an empty board, and much faster. It keeps the slice.
func (b *Leaderboard) Fill(records []Record) {
	b.mu.Lock()
	defer b.mu.Unlock()
	slices.SortFunc(records, func(a, b Record) int { return a.compare(&b) })
	b.byPlayer = make(map[int64]*Record, len(records))
	for i := range records {
		if record := &records[i]; b.byPlayer[record.Player] == nil {
			b.byPlayer[record.Player] = record
			b.order.Load(record)
		}
	}
}

// Add puts a record on the board unless its player has a better one. Adding
// the same result again updates its name.
func (b *Leaderboard) Add(record Record) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if old, ok := b.byPlayer[record.Player]; ok {
		if old.Beats(&record) {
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
	// Ahead is the row just above Own. Its Rank is 0 if there is none.
	Ahead Ranked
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
		rank := len(page.Top) + 1
		if b.sharesRanks && rank > 1 && page.Top[rank-2].Guesses == record.Guesses {
			rank = page.Top[rank-2].Rank
		}
		page.Top = append(page.Top, Ranked{rank, *record})
		return true
	})
	if own, ok := b.byPlayer[player]; ok {
		place := b.countAhead(func(record *Record) bool { return record.Beats(own) })
		page.Own = b.row(place)
		if place > 0 {
			page.Ahead = b.row(place - 1)
		}
	}
	return page
}

func (b *Leaderboard) row(place int) Ranked {
	record, _ := b.order.GetAt(place)
	if b.sharesRanks {
		place = b.countAhead(func(other *Record) bool { return other.Guesses < record.Guesses })
	}
	return Ranked{place + 1, *record}
}

func (b *Leaderboard) countAhead(ahead func(*Record) bool) int {
	return sort.Search(b.order.Len(), func(i int) bool {
		record, _ := b.order.GetAt(i)
		return !ahead(record)
	})
}
