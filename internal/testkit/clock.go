package testkit

import "time"

// From starts a node's clock at a time. That is the database's on SQLite only.
func From(start time.Time) func(*Setup) {
	return func(setup *Setup) {
		clock, offset := setup.Store.Clock, time.Until(start)
		setup.Store.Clock = func() time.Time { return clock().Add(offset) }
	}
}

// Monday is 9 o'clock on 4 January 2027, whose daily puzzle has two eggs.
var Monday = time.Date(2027, 1, 4, 9, 0, 0, 0, time.Local)
