package session

import (
	"errors"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// followSeat listens to a contest in which the player has a seat. What is past is no news.
func (s *session) followSeat(code string) error {
	c, err := s.subscription.Enter(arena.Seated, code)
	if err == nil {
		s.player.told = newlyTold(c, c.Seat(s.player.ID))
	}
	return err
}

// ownSeat returns a nil seat unless the player is in a contest, kicked or not.
func (s *session) ownSeat() (*arena.Snapshot, *game.Seat) {
	c := s.subscription.Contest(arena.Seated)
	if c == nil {
		return nil, nil
	}
	if seat := c.Seat(s.player.ID); seat != nil && seat.Status != game.Left {
		return c, seat
	}
	return c, nil
}

// roundOf is the round that a game belongs to.
func (s *session) roundOf(play *arena.Play) (game.Round, bool) {
	if c := s.subscription.Contest(arena.Seated); c != nil && c.Code == play.Contest && play.Round <= len(c.Rounds) {
		return c.Rounds[play.Round-1], true
	}
	return game.Round{}, false
}

func (s *session) timeLeft(round game.Round) time.Duration { return round.Deadline.Sub(s.Arena.Now()) }

// secondsLeft is 0 for a round that is closed.
func (s *session) secondsLeft(round game.Round) protocol.Seconds {
	if !round.Open {
		return 0
	}
	return protocol.SecondsOf(s.timeLeft(round))
}

func (s *session) inRound() bool {
	st, playing := s.activity().(guessing)
	return playing && st.play.Contest != ""
}

func (s *session) cmdJoin(c call) (protocol.Reply, error) {
	code := c.code()
	if code == "" {
		return nil, c.usage(protocol.ErrWhichContest.With())
	}
	if s.classWithCode(code) != nil {
		return nil, protocol.ErrClassCode.With("code", code)
	}
	return s.join(code, "")
}

// join takes a seat, or asks the host's question first.
func (s *session) join(code, answer string) (protocol.Reply, error) {
	err := s.Arena.Join(s.player.Player, code, answer)
	if errors.Is(err, protocol.ErrAnswerNeeded) {
		return s.askPrivately(code)
	}
	if err == nil {
		err = s.followSeat(code)
	}
	if err != nil {
		return nil, err
	}
	s.player.Joined, s.player.SeatKeptIn, s.player.Invited = code, "", ""
	return s.enterContest()
}

func (s *session) askPrivately(code string) (protocol.Reply, error) {
	c, err := s.subscription.Enter(arena.Asking, code)
	if err != nil {
		return nil, err
	}
	s.enter(answering{code})
	return protocol.Ask{ContestName: s.nameOf(c), Asks: c.Question}, nil
}

func (s *session) cmdAnswer(call) (protocol.Reply, error) {
	switch c, seat := s.ownSeat(); {
	case seat == nil:
		return nil, protocol.ErrNotInContest
	case c.Question == "":
		return nil, protocol.ErrNoQuestion
	default:
		return s.askPrivately(c.Code)
	}
}

func (s *session) takeAnswer(st answering, line string) (protocol.Reply, error) {
	if err := checkText(line, protocol.ErrAnswerTooLong); err != nil {
		return nil, err
	}
	entered, err := s.join(st.contest, line)
	if err != nil {
		if !protocol.IsFault(err) {
			s.goHome()
		}
		return nil, err
	}
	return protocol.Preceded(entered, protocol.NoteAnswerSaved.With()), nil
}

// enterContest puts the player where their contest is, in its round or its lobby, and says where they stand.
func (s *session) enterContest() (protocol.Reply, error) {
	c, seat := s.ownSeat()
	if seat == nil {
		return nil, protocol.ErrNotInContest
	}
	s.enter(inLobby{})
	s.oneShot, s.output.dropDigits, s.player.told.takenIn = false, true, false
	if seat.Status == game.Kicked {
		return protocol.NoteKicked.With().About(c.Code), nil
	}
	joined := s.joined(c, seat)
	switch playing, err := s.enterRound(); {
	case err != nil:
		return nil, err
	case playing != nil:
		return protocol.Preceded(playing, joined), nil
	case c.Finished:
		return protocol.Then(joined, s.contestOver(c)), nil
	}
	round := c.LastRound()
	if round.Open {
		s.player.told.round, s.player.told.open, joined.DoneWith = round.Number, true, round.Number
		return joined, nil
	}
	if joined.Waiting = true; round.Number > 0 && seat.TookPart(round.Number) {
		return protocol.Then(joined, s.roundOver(c, seat, round)), nil
	}
	return joined, nil
}

func (s *session) joined(c *arena.Snapshot, seat *game.Seat) protocol.Joined {
	joined := protocol.Joined{ContestName: s.nameOf(c), Name: seat.Name, Asks: c.Question}
	if c.Aliases {
		joined.Alias = seat.Alias
	}
	return joined
}

// returnToSeat puts a player who signs in back in their contest, or out of one that is gone, and says so.
func (s *session) returnToSeat() []protocol.Reply {
	c, seat := s.ownSeat()
	switch {
	case seat == nil:
		news := s.unseat(c)
		_ = s.Arena.Leave(s.player.ID, s.player.Joined) // if that fails, they are told once more
		return []protocol.Reply{news}
	case c.Finished && seat.Status != game.Kicked:
		return []protocol.Reply{s.contestOver(c)}
	case !s.running(c):
		return nil
	}
	entered, err := s.enterContest()
	if err != nil {
		entered = protocol.Failure(err)
	}
	return []protocol.Reply{entered}
}

// enterRound takes the player to the round that they have yet to finish, which comes before
// any other game. It returns nothing if there is none.
func (s *session) enterRound() (protocol.Reply, error) {
	c, seat := s.ownSeat()
	if seat == nil || seat.Status != game.Seated {
		return nil, nil
	}
	round, told := c.LastRound(), &s.player.told
	if !round.Open || seat.Done(round.Number) || s.timeLeft(round) <= 0 {
		return nil, nil
	}
	play := arena.FreshEntry(s.player.ID, c.Code, round)
	if round.Number < told.untouched || !s.output.pushes {
		var err error
		if play, err = s.Arena.Entry(s.player.ID, c.Code, round); err != nil {
			return nil, err
		}
	}
	told.round, told.open, told.deadline, told.untouched = round.Number, true, round.Deadline, round.Number+1
	if play.Status != game.Open {
		return nil, nil
	}
	s.output.dropDigits = true
	return s.enterGame(play), nil
}

func (s *session) takeInLobby(_ inLobby, line string) (protocol.Reply, error) {
	c, seat := s.ownSeat()
	if seat == nil { // a program that takes no news has not heard
		s.goHome()
	}
	if _, err := typed.Number(line); seat == nil || errors.Is(err, protocol.ErrNotANumber) {
		return s.choose(line)
	}
	// After a game that was cut short, a number is a late guess, not a first one.
	if last := s.player.lastGame; last == nil || last.Contest != c.Code || last.Status != game.Open || last.Round == len(c.Rounds) {
		if round, err := s.enterRound(); err != nil {
			return nil, err
		} else if round != nil {
			return s.guess(s.player.lastGame, line, nil)
		}
	}
	switch {
	case seat.Status == game.Kicked:
		return nil, protocol.ErrKicked
	case c.Finished:
		return nil, protocol.ErrAfterFinish
	case len(c.Rounds) == 0:
		return nil, protocol.ErrBeforeFirstRound
	case c.LastRound().Open && seat.Done(len(c.Rounds)):
		return nil, protocol.ErrRoundDone
	}
	return nil, protocol.ErrTooLate
}

func (s *session) cmdLeave(asked call) (protocol.Reply, error) {
	c, seat := s.ownSeat()
	if seat == nil {
		return nil, protocol.ErrNotInContest
	}
	if meant := asked.request.Contest; meant != "" && meant != c.Code {
		return nil, protocol.ErrStale
	}
	if err := s.Arena.Leave(s.player.ID, c.Code); err != nil {
		return nil, err
	}
	s.subscription.Exit(arena.Seated)
	s.goHome()
	return protocol.NoteLeft.With("contest", s.nameOf(c), "code", c.Code).About(c.Code), nil
}

// cmdWait holds a program's line until there is something to answer. People get the news later.
func (s *session) cmdWait(call) (protocol.Reply, error) {
	for !s.over {
		c, seat := s.ownSeat()
		switch round, err := s.enterRound(); {
		case round != nil || err != nil:
			return round, err
		case seat == nil:
			return nil, protocol.ErrNotInContest
		case seat.Status == game.Kicked:
			return nil, protocol.ErrKicked
		case c.Finished:
			s.player.told.finished = true
			s.leaveRound()
			return s.contestOver(c), nil
		}
		if s.enter(inLobby{}); !s.output.json {
			return protocol.NoteWaiting.With(), nil
		}
		s.await()
	}
	return nil, nil
}
