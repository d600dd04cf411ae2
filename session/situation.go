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
	// lockedOut is their class's lesson, if they came too late for its lock.
	lockedOut string
}

// seating is the player's Seat, with what only news needs. It is zero for one who is in no contest.
type seating struct {
	protocol.Seat
	// number changes when the host gives the player another seat.
	number int
	// givenName is the seat's name, unless that is the player's own.
	givenName string
	// since is when they took the seat.
	since time.Time
	// round is the newest, and deadline the player's own in it.
	round    int
	open     bool
	deadline time.Time
}

func (s *session) personalNow() personal {
	now := personal{name: ownName(s.player.Profile), seatWaits: s.player.SeatKeptIn, lockedOut: s.player.LockedOut}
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
	now := seating{
		Seat:     s.viewer().Seat(contest, seat),
		number:   seat.Number,
		since:    seat.Since,
		round:    round.Number,
		open:     round.Open,
		deadline: round.DeadlineWith(seat.ExtraTime),
	}
	if seat.Renamed {
		now.givenName = seat.Name
	}
	return now
}

// knownPersonal is what a player who signs in is taken to know. It leaves out an untold rename and
// a hidden name, so that signing in reports those.
func knownPersonal(profile arena.Profile) (known personal) {
	if !profile.Untold.Has(game.UntoldName) {
		known.name = ownName(profile)
	}
	if profile.Untold.Has(game.UntoldNameShown) && !profile.Hidden && !profile.Flagged {
		known.nameNote = protocol.NoteNameHidden
	}
	return known
}

// knownSeating is what a player who was not listening is taken to know: all but what is stored as untold,
// and a game that waits for them.
func (s *session) knownSeating(contest *arena.Snapshot, seat *game.Seat) seating {
	known := s.seatingIn(contest, seat)
	known.deadline = time.Time{}
	known.Kicked = known.Kicked || seat.Untold.Has(game.UntoldReadmission)
	if seat.Untold.Has(game.UntoldSeat) {
		known.number = 0
	}
	if seat.Untold.Has(game.UntoldSeatName) {
		known.givenName = ""
	}
	return known
}

// confirmNews takes a line from the player as the sign that what was sent before has reached them.
// Until then it stays stored, since a connection may be dead, or a page about to load again.
func (s *session) confirmNews() {
	p := &s.player
	isProjector := s.feed() != nil && !s.output.ownNews
	if p.receipt != (arena.Receipt{}) && !isProjector && s.Arena.ForgetTold(p.ID, p.receipt) == nil {
		p.receipt = arena.Receipt{}
	}
}

// noteSeatTold puts a seat's stored news on the receipt.
func (s *session) noteSeatTold(contest *arena.Snapshot, seat *game.Seat) {
	if seat.Untold != 0 {
		s.player.receipt.Contest, s.player.receipt.OfSeat = contest.Code, seat.Untold
	}
}

// leftBehind reports whether a contest is an earlier lesson, of a student who is locked out of today's.
func (s *session) leftBehind(contest *arena.Snapshot) bool {
	return s.player.LockedOut != "" && contest.Class != "" && !s.player.entered
}
