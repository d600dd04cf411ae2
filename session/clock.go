package session

import (
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// tellClockNews tells a player who is not done with the open round that their deadline has moved,
// or that it has passed while the round stays open for others.
func (s *session) tellClockNews(contest *arena.Snapshot, seat *game.Seat) {
	round, heard := contest.LastRound(), &s.player.heard
	deadline := round.DeadlineWith(seat.ExtraTime)
	switch {
	case !round.TakesGuesses(seat.ExtraTime, s.Arena.Now()):
		if !heard.timeUp && contest.Closing().After(deadline) {
			heard.timeUp, heard.deadline = true, deadline
			s.leaveRound()
			s.tell(protocol.TimeUp{Contest: contest.Code, Round: round.Number})
		}
		return
	case deadline.Equal(heard.deadline):
	case s.inRound():
		heard.deadline = deadline
		left := s.viewer().OwnSecondsLeft(round)
		s.tell(protocol.MoreTime{Contest: contest.Code, Round: round.Number, SecondsLeft: left})
	default: // their time was up, and they have been given more
		s.tellRound()
	}
	s.setRoundAlarm(contest)
}

// tellRound takes the player into the open round, as news.
func (s *session) tellRound() {
	playing, err := s.enterRound()
	if err != nil {
		s.timing.retrySoon()
	} else if playing != nil {
		s.tell(playing)
	}
}

// setRoundAlarm wakes a student at their own deadline, since a class's round may not close then.
func (s *session) setRoundAlarm(contest *arena.Snapshot) {
	if contest.Class != "" {
		left := s.viewer().OwnSecondsLeft(contest.LastRound()).Duration()
		s.timing.wakeAt(time.Now().Add(left + time.Millisecond))
	}
}
