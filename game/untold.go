package game

// Untold is a set of things that were done to a player or to their seat, and that they have yet
// to be told of. It is stored, so that news outlasts being away.
type Untold int

// The values are stored. UntoldName and UntoldNameShown belong to a player, UntoldSeat to a player
// and to the seat that was handed to them, and the others to a seat.
const (
	UntoldName Untold = 1 << iota
	UntoldNameShown
	UntoldSeat
	UntoldSeatName
	UntoldReadmission
)

// Has reports whether something is in the set.
func (u Untold) Has(news Untold) bool { return u&news != 0 }
