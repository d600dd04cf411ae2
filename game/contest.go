package game

import (
	"cmp"
	"slices"
	"time"
)

// Contest is a series of rounds that a class plays together.
type Contest struct {
	Code  string
	Title string
	// Host is a player, or 0 once that player has been deleted.
	Host int64
	// Race is the level of a contest that is a race, and has no host.
	Race string
	// Question is asked of each player in private, unless it is empty.
	Question  string
	Aliases   bool
	Bots      bool
	Locked    bool
	Finished  bool
	CreatedAt time.Time
	// Rounds holds round n at index n-1. Only the last can be open.
	Rounds []Round
	// Seats is ordered by player. A Seat is never changed once it is here.
	Seats []*Seat
	// keptPoints, by player, takes the place of Seats after KeepOnlyPoints.
	keptPoints map[int64]earnings
	// Class is the code of the class whose students alone may play, if any. Its
	// Teachers all host the contest.
	Class    string
	Teachers []int64
	// HostName is fit for public views.
	HostName      string
	HostModerator bool
	// TitleFlagged is set for a title that must stay off public views.
	TitleFlagged bool
	// Changes has the marks that a teacher has set or excused, by player. Only a gradebook reads them in.
	Changes map[int64]Change
}

// HostedBy reports whether a player may run the contest.
func (c *Contest) HostedBy(player int64) bool {
	if c.Class != "" {
		return slices.Contains(c.Teachers, player)
	}
	return c.Host == player
}

// PublicTitle is the title, or empty if that is flagged.
func (c *Contest) PublicTitle() string {
	if c.TitleFlagged {
		return ""
	}
	return c.Title
}

// Round is one game for every seat. Its Deadline is the common one: see DeadlineWith.
type Round struct {
	Number    int
	Level     Level
	Adversary bool
	Practice  bool
	Hints     bool
	Void      bool
	Open      bool
	StartedAt time.Time
	Deadline  time.Time
	// LastPause is nil unless the round was extended while it was finishing.
	LastPause *Pause
}

// Counts reports whether the round is part of the standings.
func (r Round) Counts() bool { return !r.Practice && !r.Void }

// Marked reports whether the round is part of the marks. A round that is running is not, yet.
func (r Round) Marked() bool { return r.Counts() && !r.Open }

// Mark is why a round does not count: "void" or "practice". It is empty if it does.
func (r Round) Mark() string {
	switch {
	case r.Void:
		return "void"
	case r.Practice:
		return "practice"
	}
	return ""
}

// SeatStatus says whether a seat is in use.
type SeatStatus string

// The states of a seat. Their values are stored.
const (
	Seated SeatStatus = "seated"
	Left   SeatStatus = "left"
	Kicked SeatStatus = "kicked"
)

// Seat is a player's place in a contest. It outlasts leaving and being kicked,
// so that coming back never gives a fresh try.
type Seat struct {
	Player int64
	// Number counts the seats from 1, in the order of joining. In a class it is the row of the roster.
	Number int
	Name   string
	Alias  string
	// Hidden is set when the operator keeps the player's name off public views.
	Hidden  bool
	Answer  string
	Status  SeatStatus
	Results []Result
	// Awaited records, for each round that had closed when Status last changed, whether the player was
	// seated in it, so that leaving later does not change its counts. Later rounds go by Status.
	Awaited []bool
	// Flagged is set while Name seems rude, and neither a moderator nor the host has dealt with it.
	Flagged bool
	Bot     bool
	// Absent marks a seat that is Left only because its student was not connected when a round began.
	Absent bool
	// Since is when Status was last set.
	Since time.Time
	// ExtraTime is a student's, in their class's contests. It is private.
	ExtraTime ExtraTime
	// Renamed is set while Name is one that was given in this contest.
	Renamed bool
	Untold  Untold
}

// Result is how far a seat got in one round.
type Result struct {
	Round   int
	Status  Status
	Guesses int
	MovedAt time.Time
}

// Result finds the seat's result in a round. A missed round has none.
func (s *Seat) Result(round int) (Result, bool) {
	for _, result := range slices.Backward(s.Results) { // the last round is asked for most
		if result.Round == round {
			return result, true
		}
	}
	return Result{}, false
}

// Done reports whether the seat's game in a round has ended.
func (s *Seat) Done(round int) bool {
	result, ok := s.Result(round)
	return ok && result.Status != Open
}

// Aliased reports whether a seat goes by its alias even among the contest's own players.
func (c *Contest) Aliased(seat *Seat) bool { return c.Aliases || seat.Hidden || seat.Flagged }

// NameInRoom is what the other players see of a seat. In a class it is a roster name, which is not for outsiders.
func (c *Contest) NameInRoom(seat *Seat) string {
	if c.Aliased(seat) {
		return seat.Alias
	}
	return seat.Name
}

// Seat finds a player's seat, or returns nil.
func (c *Contest) Seat(player int64) *Seat {
	if i, ok := c.seatIndex(player); ok {
		return c.Seats[i]
	}
	return nil
}

// SetSeat replaces or adds a player's seat, or removes it if seat is nil.
func (c *Contest) SetSeat(player int64, seat *Seat) {
	i, ok := c.seatIndex(player)
	switch {
	case ok && seat == nil:
		c.Seats = slices.Delete(c.Seats, i, i+1)
	case ok:
		c.Seats[i] = seat
	case seat != nil:
		c.Seats = slices.Insert(c.Seats, i, seat)
	}
}

func (c *Contest) seatIndex(player int64) (int, bool) {
	return slices.BinarySearchFunc(c.Seats, player, func(seat *Seat, player int64) int {
		return cmp.Compare(seat.Player, player)
	})
}

// LastRound is the newest round. Its Number is 0 if none has been started.
func (c *Contest) LastRound() Round {
	if len(c.Rounds) == 0 {
		return Round{}
	}
	return c.Rounds[len(c.Rounds)-1]
}

// Awaited says, for each closed round, whether a seat was in use then. It is what to keep in
// Seat.Awaited before the seat's Status changes.
func (c *Contest) Awaited(seat *Seat) (awaited []bool) {
	for _, round := range c.Rounds {
		if !round.Open {
			awaited = append(awaited, seat.seatedIn(round.Number))
		}
	}
	return awaited
}

func (s *Seat) seatedIn(round int) bool {
	if 0 < round && round <= len(s.Awaited) {
		return s.Awaited[round-1]
	}
	return s.Status == Seated
}

// TookPart reports whether a seat belongs to a round: it was in use then, or its
// player began it and then left. Joining or leaving later changes nothing, but a
// kicked seat belongs to none.
func (s *Seat) TookPart(round int) bool {
	_, begun := s.Result(round)
	return s.Status != Kicked && (begun || s.seatedIn(round))
}

// Progress counts the seats that are done with a round, and those that take part in it.
func (c *Contest) Progress(round int) (done, seats int) {
	for _, seat := range c.Seats {
		if seat.TookPart(round) {
			seats++
			if seat.Done(round) {
				done++
			}
		}
	}
	return done, seats
}
