package arena

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"highlow/game"
	"highlow/internal/store"
)

// historyLife is how long a history is kept before it is read afresh.
const historyLife = time.Hour

// history sums up the closed rounds of a class's contests. Those are final, so a report
// reads only the rounds that have closed since the last one. Its size is that of the class.
type history struct {
	madeAt time.Time
	// turn is filled during a report or a gradebook, and guards the fields below.
	turn chan struct{}

	// read says how much of each contest is in growth.
	read   map[string]store.ContestProgress
	growth map[int64]game.Growth
}

func (a *Arena) historyOf(class string) *history {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.histories[class] == nil {
		h := &history{madeAt: time.Now(), turn: make(chan struct{}, 1)}
		h.clear()
		a.histories[class] = h
	}
	return a.histories[class]
}

func (a *Arena) forgetOldHistories() {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.histories, func(_ string, h *history) bool { return time.Since(h.madeAt) > historyLife })
}

func (h *history) clear() {
	h.read = map[string]store.ContestProgress{}
	h.growth = map[int64]game.Growth{}
}

// holds reports whether all that has been read is still there. In a class, no seat changes hands.
func (h *history) holds(contests map[string]store.ContestProgress) bool {
	for code, read := range h.read {
		now, exists := contests[code]
		if !exists || now.ClosedRounds < read.ClosedRounds {
			return false
		}
	}
	return true
}

// takeTurn waits until nobody else reads the class's contests, so that asking on many
// connections gets a class no larger share of the long reads. End it with endTurn.
func (t Teacher) takeTurn() (*history, error) {
	h := t.arena.historyOf(t.code)
	select {
	case h.turn <- struct{}{}:
		return h, nil
	case <-t.ctx.Done():
		return nil, t.ctx.Err()
	}
}

func (h *history) endTurn() { <-h.turn }

// growthInContests sums up each student's games in the class's contests.
func (t Teacher) growthInContests(h *history) (map[int64]game.Growth, error) {
	contests, err := readClass(t, (*store.Tx).ProgressOfContests)
	if err != nil {
		return nil, err
	}
	if !h.holds(contests) {
		h.clear()
	}
	codes := slices.Sorted(maps.Keys(contests))
	for _, code := range codes {
		closed := contests[code].ClosedRounds
		if closed == h.read[code].ClosedRounds {
			continue
		}
		if err := t.readRounds(h.growth, code, h.read[code].ClosedRounds+1, closed); err != nil {
			if !errors.Is(err, context.Canceled) { // it may have taken in a part of the games
				h.clear()
			}
			return nil, err
		}
		h.read[code] = contests[code]
	}
	growth := maps.Clone(h.growth)
	for _, code := range codes {
		if progress := contests[code]; progress.HasOpenRound {
			open := progress.ClosedRounds + 1
			if err := t.readRounds(growth, code, open, open); err != nil {
				return nil, err
			}
		}
	}
	return growth, nil
}

// readRounds takes the games of some rounds into growth.
func (t Teacher) readRounds(growth map[int64]game.Growth, code string, first, last int) error {
	return t.arena.store.ReadLong(t.ctx, func(tx *store.Tx) error {
		c := tx.Contest(code)
		if c == nil { // deleted a moment ago
			return nil
		}
		for _, round := range c.Rounds[first-1 : last] {
			tx.GamesOfRound(code, round, func(player int64, played game.Played) {
				growth[player] = growth[player].With(played)
			})
		}
		return nil
	})
}
