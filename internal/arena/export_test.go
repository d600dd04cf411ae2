package arena

import (
	"highlow/game"
	"highlow/internal/roster"
)

// Rooms counts the contests that are held in memory.
func (a *Arena) Rooms() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.rooms)
}

// CatchUp brings in what another node has written.
func (a *Arena) CatchUp() error { return a.catchUp() }

// FollowedRooms counts the rooms that are kept current.
func (a *Arena) FollowedRooms() (followed int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, r := range a.rooms {
		if r.followed {
			followed++
		}
	}
	return followed
}

// Add applies a list with no questions asked.
func (t Teacher) Add(list game.Roster) ([]Card, error) {
	class, err := t.Roster()
	if err != nil {
		return nil, err
	}
	plan, err := roster.Reconcile(class, list, nil)
	if err != nil {
		return nil, err
	}
	return t.Apply(plan)
}
