package session

import (
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// told is what the player has heard of their contest. News is the difference between
// this and the newest snapshot.
type told struct {
	// round is the newest round that they know of. open says that they have been
	// told of its start, and not yet of its end.
	round    int
	open     bool
	deadline time.Time
	// untouched is the first round that cannot have been begun before the session was listening.
	untouched int
	seat      int
	name      string
	kicked    bool
	finished  bool
	// takenIn is set when their class's contest has seated them, and they have yet to hear of it.
	takenIn bool
}

// tellSeatNews tells a player what has happened in their contest, wherever they are in the dialogue.
func (s *session) tellSeatNews() {
	if s.subscription.Code(arena.Seated) == "" {
		return
	}
	c, seat := s.ownSeat()
	told := &s.player.told
	switch {
	case seat == nil:
		s.tell(s.unseat(c))
		return
	case seat.Status == game.Kicked:
		if !told.kicked {
			told.kicked, told.open = true, false
			s.leaveRound()
			s.tell(protocol.NoteKicked.With().About(c.Code))
		}
		return
	case told.takenIn:
		told.takenIn = false
		if _, playing := s.activity().(guessing); playing && !c.LastRound().Open { // a solo game need not stop for a lobby
			s.tell(s.joined(c, seat))
		} else if entered, err := s.enterContest(); err == nil {
			s.tell(entered)
		}
	case told.kicked, seat.Number != told.seat:
		why := protocol.NoteReseated
		if told.kicked {
			why = protocol.NoteReadmitted
		}
		*told = newlyTold(c, seat)
		entered, err := s.enterContest()
		if err != nil {
			entered = protocol.Failure(err)
		}
		s.tell(protocol.Preceded(entered, why.With()))
	case seat.Name != told.name:
		told.name = seat.Name
		renamed := protocol.NoteSeatRenamed.With("name", seat.Name)
		renamed.Name = seat.Name
		s.tell(renamed)
	}
	s.tellRoundNews(c, seat)
	if told.finished != c.Finished {
		if told.finished = c.Finished; c.Finished {
			s.leaveRound()
			s.tell(s.contestOver(c))
		} else {
			s.tell(protocol.NoteReopened.With())
		}
	}
}

// newlyTold takes all that is past as heard.
func newlyTold(c *arena.Snapshot, seat *game.Seat) told {
	last := c.LastRound()
	heard := told{round: last.Number, untouched: last.Number + 1, finished: c.Finished}
	if last.Open {
		heard.round--
	}
	if seat != nil {
		heard.seat, heard.name, heard.kicked = seat.Number, seat.Name, seat.Status == game.Kicked
	}
	return heard
}

func (s *session) tellRoundNews(c *arena.Snapshot, seat *game.Seat) {
	told := &s.player.told
	if told.open && !c.Rounds[told.round-1].Open {
		told.open = false
		s.leaveRound()
		s.tell(s.roundOver(c, seat, c.Rounds[told.round-1]))
	}
	switch round := c.LastRound(); {
	case !round.Open:
	case round.Number > told.round:
		if playing, err := s.enterRound(); err != nil {
			s.timing.retrySoon()
		} else if playing != nil {
			s.tell(playing)
		}
	case s.inRound() && !round.Deadline.Equal(told.deadline):
		told.deadline = round.Deadline
		s.tell(protocol.MoreTime{Contest: c.Code, Round: round.Number, SecondsLeft: s.secondsLeft(round)})
	}
}

// leaveRound ends the session's part in a round's game, if it is in one.
func (s *session) leaveRound() {
	if s.inRound() {
		s.enter(inLobby{})
		s.output.dropDigits = true
	}
}

// unseat takes the session out of a contest where it has no seat any more. c is nil if that is deleted.
func (s *session) unseat(c *arena.Snapshot) protocol.Reply {
	s.subscription.Exit(arena.Seated)
	if s.leaveRound(); s.activity() == (inLobby{}) {
		s.goHome()
	}
	if c == nil {
		return protocol.NoteContestDeleted.With().About(s.player.Joined)
	}
	return protocol.NoteUnseated.With("contest", s.nameOf(c)).About(c.Code)
}

func (s *session) roundOver(c *arena.Snapshot, seat *game.Seat, round game.Round) protocol.RoundOver {
	result, _ := seat.Result(round.Number)
	over := protocol.RoundOver{
		Contest: c.Code, Round: round.Number, Void: round.Void, Solved: result.Status == game.Solved,
		Guesses: result.Guesses, Par: round.Level.Par(),
	}
	next, _ := plannedRound(c.Rounds)
	if over.Unaided = round.Practice && next.Practice && !c.Finished; round.Counts() {
		over.Place = s.place(c.Overall(), false)
	} else if round.Practice && round.Number == len(c.Rounds) {
		over.Place = s.place(c.InRound(), true)
	}
	return over
}

// place is nil where nobody has scored.
func (s *session) place(table arena.Table, practice bool) *protocol.Place {
	own, ok := table.Of(s.player.ID)
	if !ok || table.Sharing(1) == 0 {
		return nil
	}
	return &protocol.Place{
		Rank: own.Rank, Of: len(table.Rows), Tied: table.Sharing(own.Rank) - 1, Practice: practice, Solved: own.Solved,
		Low: own.Solved == 0 || own.Rank > publicRows && 2*own.Rank > len(table.Rows),
	}
}

func (s *session) contestOver(c *arena.Snapshot) protocol.Over {
	return protocol.Over{Contest: s.describe(c, false), Place: s.place(c.Overall(), false), Old: !s.recent(c)}
}

// tellHostNews tells a host that their round has closed by itself.
func (s *session) tellHostNews() {
	c := s.subscription.Contest(arena.Hosting)
	if c == nil {
		return
	}
	waitedFor := s.player.hostedRound
	s.noteHostedRound(c)
	if _, watches := s.state.(watching); waitedFor > 0 && s.player.hostedRound == 0 && !watches {
		s.tell(protocol.RoundClosed{Contest: s.describe(c, false)})
	}
}

func (s *session) noteHostedRound(c *arena.Snapshot) {
	if s.player.hostedRound = 0; c.LastRound().Open {
		s.player.hostedRound = len(c.Rounds)
	}
}
