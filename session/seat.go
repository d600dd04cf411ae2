package session

import (
	"errors"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// followSeat listens to a contest in which the player has a seat. What is past is no news.
func (s *session) followSeat(code string) error {
	contest, err := s.subscription.Enter(arena.Seated, code)
	if err == nil {
		s.player.heard = heardSoFar(contest, contest.Seat(s.player.ID))
	}
	return err
}

// ownSeat returns a nil seat unless the player is in a contest, kicked or not.
func (s *session) ownSeat() (*arena.Snapshot, *game.Seat) {
	contest := s.subscription.Contest(arena.Seated)
	if contest == nil {
		return nil, nil
	}
	if seat := contest.Seat(s.player.ID); seat != nil && seat.Status != game.Left {
		return contest, seat
	}
	return contest, nil
}

// confirmedSeat is ownSeat for a caller who would act on a seat being gone. A round's start can mark a student
// absent while they connect. Their profile, which changes no later than the snapshot, then calls them back in.
func (s *session) confirmedSeat() (*arena.Snapshot, *game.Seat) {
	if contest, seat := s.ownSeat(); seat != nil {
		return contest, seat
	}
	s.refreshPlayer()
	return s.ownSeat()
}

func (s *session) cmdJoin(c *command.Call) (protocol.Reply, error) {
	switch {
	case s.isCardLine(c.Text()):
		return s.login(login{code: c.Text(), prompted: true})
	case identity.IsPlayerCode(c.Text()):
		return nil, protocol.ErrPlayerCodeGiven
	}
	if command.ClassWithCode(s.Arena, c.Code()) != nil {
		return nil, protocol.ErrClassCode.With("code", c.Code())
	}
	return s.join(c.Code(), "")
}

// join takes a seat, or asks the host's question first.
func (s *session) join(code, answer string) (protocol.Reply, error) {
	err := s.Arena.Join(s.player.Player, code, answer)
	if errors.Is(err, protocol.ErrAnswerNeeded) {
		return s.askPrivately(code)
	}
	if err != nil {
		return nil, err
	}
	if err := s.followSeat(code); err != nil {
		return nil, err
	}
	s.player.Joined, s.player.SeatKeptIn, s.player.Invited = code, "", ""
	return s.enterContest()
}

// answering is the host's private question.
type answering struct{ contest string }

func (answering) mode() mode {
	return mode{prompt: protocol.PromptAnswer, freeText: true, private: true}
}

func (a answering) take(s *session, line string) (protocol.Reply, error) {
	if err := command.CheckText(line, protocol.ErrAnswerTooLong); err != nil {
		return nil, err
	}
	entered, err := s.join(a.contest, line)
	if err != nil {
		if !protocol.IsFault(err) {
			s.goHome()
		}
		return nil, err
	}
	return protocol.Preceded(entered, protocol.NoteAnswerSaved.With()), nil
}

func (s *session) askPrivately(code string) (protocol.Reply, error) {
	contest, err := s.subscription.Enter(arena.Asking, code)
	if err != nil {
		return nil, err
	}
	s.enter(answering{code})
	return protocol.Ask{ContestName: s.viewer().ContestName(contest), Asks: contest.Question}, nil
}

func (s *session) cmdAnswer(*command.Call) (protocol.Reply, error) {
	contest, seat := s.ownSeat()
	switch {
	case seat == nil:
		return nil, protocol.ErrNotInContest
	case contest.Question == "":
		return nil, protocol.ErrNoQuestion
	}
	return s.askPrivately(contest.Code)
}

// enterContest puts the player where their contest is, in its round or its lobby, and says where they stand.
func (s *session) enterContest() (protocol.Reply, error) {
	contest, seat := s.confirmedSeat()
	if seat == nil {
		return nil, protocol.ErrNotInContest
	}
	s.enter(inLobby{})
	s.oneShot = false
	s.output.dropDigits = true
	s.player.heard.calledIn, s.player.heard.entered = false, true
	if seat.Status == game.Kicked {
		return protocol.NoteKicked.With().About(contest.Code), nil
	}
	joined := s.viewer().Joined(contest, seat)
	playing, err := s.enterRound()
	switch {
	case err != nil:
		return nil, err
	case playing != nil:
		return protocol.Preceded(playing, joined), nil
	case contest.Finished:
		return protocol.Then(joined, s.viewer().ContestOver(contest)), nil
	}
	round := contest.LastRound()
	if round.Open {
		s.player.heard.round, s.player.heard.open = round.Number, true
		joined.DoneWith = round.Number
		return joined, nil
	}
	joined.Waiting = true
	if round.Number > 0 && seat.TookPart(round.Number) {
		return protocol.Then(joined, s.viewer().RoundOver(contest, seat, round)), nil
	}
	return joined, nil
}

// returnToSeat puts a player who signs in back in their contest, or out of one that is gone, and says so.
func (s *session) returnToSeat() []protocol.Reply {
	contest, seat := s.confirmedSeat()
	switch {
	case seat == nil && s.player.Joined == "": // they have just been signed out, or left on another connection
		return nil
	case seat == nil:
		news := s.unseat(contest)
		_ = s.Arena.ForgetContest(s.player.ID, s.player.Joined) // if that fails, they are told once more
		return []protocol.Reply{news}
	case contest.Finished && seat.Status != game.Kicked:
		return []protocol.Reply{s.viewer().ContestOver(contest)}
	case !contest.Running(s.Arena.Now()):
		return nil
	}
	entered, err := s.enterContest()
	if err != nil {
		entered = protocol.Failure(err)
	}
	return []protocol.Reply{entered}
}

// unseat takes the session out of a contest where it has no seat any more. The contest is nil if it is deleted.
func (s *session) unseat(contest *arena.Snapshot) protocol.Reply {
	s.subscription.Exit(arena.Seated)
	s.leaveRound()
	if s.activity() == (inLobby{}) {
		s.goHome()
	}
	if contest == nil {
		return protocol.NoteContestDeleted.With().About(s.player.Joined)
	}
	return protocol.NoteUnseated.With("contest", s.viewer().ContestName(contest)).About(contest.Code)
}

func (s *session) cmdLeave(c *command.Call) (protocol.Reply, error) {
	contest, seat := s.ownSeat()
	if seat == nil {
		return nil, protocol.ErrNotInContest
	}
	if meant := c.Request.Contest; meant != "" && meant != contest.Code {
		return nil, protocol.ErrStale
	}
	if err := s.Arena.Leave(s.player.ID, contest.Code); err != nil {
		return nil, err
	}
	s.subscription.Exit(arena.Seated)
	s.goHome()
	left := protocol.NoteLeft.With("contest", s.viewer().ContestName(contest), "code", contest.Code)
	return left.About(contest.Code), nil
}
