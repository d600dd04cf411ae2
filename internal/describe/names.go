package describe

import (
	"highlow/game"
	"highlow/internal/arena"
)

// outsiderTo decides who may see a roster name: a class's teachers, and its students who are signed in.
// Everybody else is an outsider, and sees aliases. Nobody is an outsider to what is of no class.
func (v Viewer) outsiderTo(class string) bool {
	if class == "" || v.Player.Class == class {
		return false
	}
	taught, err := v.Arena.Class(class)
	return err != nil || !taught.TaughtBy(v.Player.ID)
}

// seatNames gives the name under which the viewer sees each seat, on a view that others may see too.
func (v Viewer) seatNames(c *arena.Snapshot) func(*game.Seat) string {
	if v.outsiderTo(c.Class) {
		return func(seat *game.Seat) string { return seat.Alias }
	}
	return c.NameInRoom
}
