package arena

import (
	"time"

	"highlow/internal/store"
)

const (
	housekeepingInterval = 500 * time.Millisecond
	pruneInterval        = time.Minute
	// emptyRoomLife outlasts any call of loadRoom, so that a room is never dropped
	// between being loaded and being entered.
	emptyRoomLife = 15 * time.Minute
)

// housekeeping ignores faults: the store logs them, and the work comes round again.
func (a *Arena) housekeeping() {
	var prunedAt time.Time
	for a.sleep(housekeepingInterval, nil) {
		a.forgetOldHistories()
		a.tendRaces()
		attendance, prune := a.tidyRooms(), time.Since(prunedAt) > pruneInterval
		if prune {
			prunedAt = time.Now()
		} else if len(attendance) == 0 {
			continue
		}
		_ = a.store.Write(func(tx *store.Tx) error {
			for code, present := range attendance {
				tx.SaveAttendance(code, a.node, present)
			}
			if prune {
				tx.Prune()
				tx.PruneRaces()
			}
			return nil
		})
	}
}

// tidyRooms drops unused rooms, and returns the attendance that is due for saving.
func (a *Arena) tidyRooms() map[string]store.Attendance {
	attendance := map[string]store.Attendance{}
	now := time.Now()
	a.mu.Lock()
	defer a.mu.Unlock()
	for code, r := range a.rooms {
		exists := r.snapshot.Load() != nil
		attended := len(r.members[Seated])+len(r.members[Asking]) > 0
		if exists && (r.attendanceDue.IsZero() || attended && now.After(r.attendanceDue)) {
			attendance[code] = r.present()
			r.attendanceDue = now.Add(store.AttendanceLife / 3)
		}
		if r.empty() && (!exists || now.Sub(r.usedAt) > emptyRoomLife) {
			delete(a.rooms, code)
			r.dropped.Store(true)
		}
	}
	return attendance
}

// present lists the players who are in the room. It needs Arena.mu.
func (r *room) present() store.Attendance {
	in := func(role Role) (players []int64) {
		for subscription := range r.members[role] {
			players = append(players, subscription.player)
		}
		return players
	}
	return store.Attendance{Seated: in(Seated), Asking: in(Asking)}
}

// present is room.present for a contest that may have no room here.
func (a *Arena) present(code string) store.Attendance {
	a.mu.Lock()
	defer a.mu.Unlock()
	if r := a.rooms[code]; r != nil {
		return r.present()
	}
	return store.Attendance{}
}
