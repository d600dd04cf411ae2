package session

import (
	"errors"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// inLobby waits for a contest's next round.
type inLobby struct{}

func (inLobby) mode() mode { return mode{prompt: protocol.PromptLobby} }

func (inLobby) take(s *session, line string) (protocol.Reply, error) {
	contest, seat := s.ownSeat()
	if seat == nil { // a program that takes no news has not heard
		s.goHome()
		return s.choose(line)
	}
	if _, err := typed.Number(line); errors.Is(err, protocol.ErrNotANumber) {
		return s.choose(line)
	}
	// After a game that was cut short, a number is a late guess, not a first one.
	last := s.player.lastGame
	cutShort := last != nil && last.Contest == contest.Code && last.Status == game.Open &&
		last.Round != len(contest.Rounds)
	if !cutShort {
		round, err := s.enterRound()
		if err != nil {
			return nil, err
		}
		if round != nil {
			return s.guess(s.player.lastGame, line, nil)
		}
	}
	return nil, whyNoGuess(contest, seat)
}

// betweenGames is the state of a player with a seat and no game. One who waits for a race has the menu.
func (s *session) betweenGames() state {
	contest, seat := s.ownSeat()
	switch {
	case seat == nil || !contest.IsRace():
		return inLobby{}
	case contest.Gathering():
		return atMenu{}
	}
	return askingToRace{contest.Race}
}

func whyNoGuess(contest *arena.Snapshot, seat *game.Seat) error {
	switch {
	case seat.Status == game.Kicked:
		return protocol.ErrKicked
	case contest.Finished:
		return protocol.ErrAfterFinish
	case len(contest.Rounds) == 0:
		return protocol.ErrBeforeFirstRound
	case contest.LastRound().Open && seat.Done(len(contest.Rounds)):
		return protocol.ErrRoundDone
	}
	return protocol.ErrTooLate
}

func (s *session) inRound() bool {
	current, playing := s.activity().(guessing)
	return playing && current.play.Contest != ""
}

// enterRound takes the player to the round that they have yet to finish, which comes before
// any other game. It returns nothing if there is none.
func (s *session) enterRound() (protocol.Reply, error) { return s.enterRoundOf(s.ownSeat()) }

func (s *session) enterRoundOf(contest *arena.Snapshot, seat *game.Seat) (protocol.Reply, error) {
	if seat == nil || seat.Status != game.Seated {
		return nil, nil
	}
	round, told := contest.LastRound(), &s.player.told
	if seat.Done(round.Number) || !round.TakesGuesses(seat.ExtraTime, s.Arena.Now()) {
		return nil, nil
	}
	// A round that has begun while the session was listening has no guesses yet, so a whole class needs no read.
	play := arena.FreshEntry(s.player.ID, contest.Code, round)
	if told.Code != contest.Code || round.Number <= told.round || !s.output.pushes {
		var err error
		play, err = s.Arena.Entry(s.player.ID, contest.Code, round)
		if err != nil {
			return nil, err
		}
	}
	told.round, told.open, told.deadline = round.Number, true, round.DeadlineWith(seat.ExtraTime)
	if play.Status != game.Open {
		return nil, nil
	}
	s.output.dropDigits = true
	s.followGame(play)
	s.setRoundAlarm()
	return s.viewer().Game(play), nil
}

// leaveRound ends the session's part in a round's game, if it is in one.
func (s *session) leaveRound() {
	if s.inRound() {
		s.enter(s.betweenGames())
		s.output.dropDigits = true
	}
}

// cmdWait holds a program's line until there is something to answer. People get the news later.
func (s *session) cmdWait(*command.Call) (protocol.Reply, error) {
	for !s.over {
		contest, seat := s.confirmedSeat()
		round, err := s.enterRound()
		switch {
		case round != nil || err != nil:
			return round, err
		case seat == nil:
			return nil, protocol.ErrNotInContest
		case seat.Status == game.Kicked:
			return nil, protocol.ErrKicked
		case contest.Finished:
			s.player.told.Finished = true
			s.leaveRound()
			return s.viewer().ContestOver(contest), nil
		}
		s.enter(s.betweenGames())
		if !s.output.json {
			return protocol.NoteWaiting.With(), nil
		}
		s.await()
	}
	return nil, nil
}
