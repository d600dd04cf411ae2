package arena

import (
	"slices"
	"strconv"
	"time"

	"highlow/internal/protocol"
	"highlow/internal/store"
)

// MaxSweep is how far back a sweep may reach.
const MaxSweep = 7 * 24 * time.Hour

// PlanSweep finds the names made since a time, except those of moderators and card holders.
func (m Moderation) PlanSweep(since time.Time) (store.Sweep, error) {
	return moderatorRead(m, func(tx *store.Tx) (store.Sweep, error) {
		if tx.Now().Sub(since) > MaxSweep+time.Minute { // since was worked out a moment ago
			return store.Sweep{}, protocol.ErrSweepTooLong.With("days", int(MaxSweep.Hours()/24))
		}
		return tx.PlanSweep(since), nil
	})
}

// Sweep hides the names of a plan, and never more than it counted. It returns how many.
func (m Moderation) Sweep(plan store.Sweep) (hidden int, err error) {
	err = m.change(m.store.WriteBulk, func(tx *store.Tx) error {
		hidden = tx.Sweep(plan)
		if hidden > plan.Names { // somebody has shown a name meanwhile
			return protocol.ErrMoreToLose
		}
		if hidden > 0 {
			tx.Log(m.moderator, "sweep", 0, strconv.Itoa(hidden))
		}
		return nil
	})
	return hidden, err
}

// LastSweep is the newest sweep that still hides anybody.
func (m Moderation) LastSweep() (store.PastSweep, error) {
	return moderatorRead(m, func(tx *store.Tx) (store.PastSweep, error) {
		last := tx.LastSweep()
		if last.Names == 0 {
			return last, protocol.ErrNoSweep
		}
		return last, nil
	})
}

// UndoSweep shows a sweep's names again, if it is still the last one, and counts them.
func (m Moderation) UndoSweep(sweep store.PastSweep) (shown int, err error) {
	err = m.change(m.store.WriteBulk, func(tx *store.Tx) error {
		if !slices.Equal(tx.LastSweep().Sample, sweep.Sample) {
			return protocol.ErrStale
		}
		shown = tx.UndoSweep()
		tx.Log(m.moderator, "sweep undo", 0, strconv.Itoa(shown))
		return nil
	})
	return shown, err
}
