package roster

import "highlow/game"

// Merge gives the students of a list who are new to a class, and the columns of their cells.
func Merge(class, list game.Roster) (columns []game.Column, fresh []game.Student) {
	plan := Reconcile(class, list, nil)
	return plan.Columns, plan.Fresh
}
