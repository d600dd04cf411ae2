package session

import (
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// heard is what the player knows of their contest. News is the difference between
// this and the newest snapshot.
type heard struct {
	// round is the newest round that they know of. open says that they have been
	// told of its start, and not yet of its end.
	round int
	open  bool
	// deadline is the seat's own. timeUp says that they have been told that it has passed.
	deadline time.Time
	timeUp   bool
	// untouched is the first round that cannot have been begun before the session was listening.
	untouched int
	seat      int
	name      string
	kicked    bool
	finished  bool
	// calledIn is set when their class's contest has seated them, and they have yet to hear of it.
	calledIn bool
	// entered is set once this session has taken them into the contest, however old that is.
	entered bool
}

// heardSoFar takes all that is past as known.
func heardSoFar(contest *arena.Snapshot, seat *game.Seat) heard {
	last := contest.LastRound()
	known := heard{round: last.Number, untouched: last.Number + 1, finished: contest.Finished}
	if last.Open {
		known.round--
	}
	if seat != nil {
		known.seat, known.name = seat.Number, seat.Name
		known.kicked = seat.Status == game.Kicked
	}
	return known
}

// tellContestNews tells a player what has happened in their contest, wherever they are in the dialogue.
func (s *session) tellContestNews() {
	contest, seat := s.confirmedSeat()
	if s.subscription.Code(arena.Seated) == "" {
		return
	}
	heard := &s.player.heard
	if seat == nil {
		s.tell(s.unseat(contest))
		return
	}
	s.tellSeatNews(contest, seat)
	if seat.Status == game.Kicked {
		return
	}
	s.tellRoundNews(contest, seat)
	if heard.finished == contest.Finished {
		return
	}
	heard.finished = contest.Finished
	if contest.Finished {
		s.leaveRound()
		s.tell(s.viewer().ContestOver(contest))
	} else {
		s.tell(protocol.NoteReopened.With())
	}
}

func (s *session) tellSeatNews(contest *arena.Snapshot, seat *game.Seat) {
	heard := &s.player.heard
	switch {
	case seat.Status == game.Kicked:
		if !heard.kicked {
			heard.kicked, heard.open = true, false
			s.leaveRound()
			s.tell(protocol.NoteKicked.With().About(contest.Code))
		}
	case heard.calledIn:
		heard.calledIn, heard.entered = false, true
		_, playing := s.activity().(guessing)
		if playing && !contest.LastRound().Open { // a solo game need not stop for a lobby
			s.tell(s.viewer().Joined(contest, seat))
		} else if entered, err := s.enterContest(); err == nil {
			s.tell(entered)
		}
	case heard.kicked, seat.Number != heard.seat:
		why := protocol.NoteReseated.With()
		if heard.kicked {
			why = protocol.NoteReadmitted.With()
		}
		*heard = heardSoFar(contest, seat)
		entered, err := s.enterContest()
		if err != nil {
			entered = protocol.Failure(err)
		}
		s.tell(protocol.Preceded(entered, why))
	case seat.Name != heard.name:
		heard.name = seat.Name
		renamed := protocol.NoteSeatRenamed.With("name", seat.Name)
		renamed.Name = seat.Name
		s.tell(renamed)
	}
}

func (s *session) tellRoundNews(contest *arena.Snapshot, seat *game.Seat) {
	heard := &s.player.heard
	if heard.open && !contest.Rounds[heard.round-1].Open {
		heard.open = false
		s.leaveRound()
		s.tell(s.viewer().RoundOver(contest, seat, contest.Rounds[heard.round-1]))
	}
	round := contest.LastRound()
	switch {
	case !round.Open:
	case round.Number > heard.round:
		s.tellRound()
	case !seat.Done(round.Number):
		s.tellClockNews(contest, seat)
	}
}

// selectContest listens to a contest that the player hosts. What the snapshot holds is no news.
func (s *session) selectContest(contest *arena.Snapshot) error {
	if s.subscription.Code(arena.Hosting) != contest.Code {
		if _, err := s.subscription.Enter(arena.Hosting, contest.Code); err != nil {
			return err
		}
	}
	s.player.classIsNewest = false
	s.player.hostsOpenRound = contest.LastRound().Open
	heard := &s.player.heard
	if contest.Finished && !heard.finished && s.subscription.Code(arena.Seated) == contest.Code { // a host who plays
		heard.finished, heard.open = true, false
		s.leaveRound()
	}
	return nil
}

// tellHostNews tells a host that their round has closed by itself.
func (s *session) tellHostNews() {
	contest := s.subscription.Contest(arena.Hosting)
	if contest == nil {
		return
	}
	wasOpen := s.player.hostsOpenRound
	s.player.hostsOpenRound = contest.LastRound().Open
	if _, watches := s.state.(watching); wasOpen && !s.player.hostsOpenRound && !watches {
		s.tell(protocol.RoundClosed{Contest: s.viewer().Contest(contest)})
	}
}
