package session

import (
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// situation is where a player stands at one moment. All their news is the difference between the
// situation that they have been told of and the present one.
type situation struct {
	personal
	seating
}

// personal is the part of a situation that belongs to no seat.
type personal struct {
	name string
	// nameNote is why the name is kept off public views, if it is.
	nameNote protocol.Note
	// seatWaits is a contest that keeps a seat for the player.
	seatWaits string
}

// seating is the player's Seat, with what only news needs. It is zero for one who is in no contest.
type seating struct {
	protocol.Seat
	// number changes when the host gives the player another seat.
	number int
	// since is when they took the seat.
	since time.Time
	// round is the newest, and deadline the player's own in it.
	round    int
	open     bool
	deadline time.Time
}

func (s *session) personalNow() personal {
	now := personal{name: ownName(s.player.Profile), seatWaits: s.player.SeatKeptIn}
	if note := s.viewer().NameNote(); note != nil {
		now.nameNote = note.Note
	}
	return now
}

func (s *session) seatingIn(contest *arena.Snapshot, seat *game.Seat) seating {
	if seat == nil {
		return seating{}
	}
	round := contest.LastRound()
	return seating{
		Seat:     s.viewer().Seat(contest, seat),
		number:   seat.Number,
		since:    seat.Since,
		round:    round.Number,
		open:     round.Open,
		deadline: round.DeadlineWith(seat.ExtraTime),
	}
}

// knownSeating is what a player who was not listening is taken to know: all but a game that waits for them.
func (s *session) knownSeating(contest *arena.Snapshot, seat *game.Seat) seating {
	known := s.seatingIn(contest, seat)
	known.deadline = time.Time{}
	return known
}
