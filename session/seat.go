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
	_, err := s.subscription.Enter(arena.Seated, code)
	s.player.entered = false
	if contest, seat := s.ownSeat(); err == nil && seat != nil {
		s.player.told.seating = s.knownSeating(contest, seat)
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

// confirmedSeat is ownSeat, but reloads the profile before it reports no seat. A round's start can mark
// a student absent while they connect, and their profile then invites them back at once.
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
	return s.sitDown(code)
}

// sitDown takes the session into a contest in which the player has just been seated.
func (s *session) sitDown(code string) (protocol.Reply, error) {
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
	if identity.HoldsSlippedCode(line) || identity.HoldsCodeOf(line, s.player.Owner(), s.player.CodeHash) {
		return nil, protocol.ErrHoldsCode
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
	s.enter(s.betweenGames())
	s.oneShot = false
	s.output.dropDigits = true
	s.player.entered = true
	notices := s.takeSeating(contest, seat)
	if seat.Status == game.Kicked {
		return protocol.NoteKicked.With().About(contest.Code), nil
	}
	playing, err := s.enterRoundOf(contest, seat)
	if err != nil {
		return nil, err
	}
	joined, round := s.viewer().Joined(contest, seat), contest.LastRound()
	var after []protocol.Reply
	switch {
	case playing != nil:
		return protocol.Sequence{Before: append(notices, joined), Main: playing}, nil
	case contest.Finished:
		after = append(after, s.viewer().ContestOver(contest))
	case round.Open:
		joined.DoneWith = round.Number
	default:
		joined.Waiting = true
		if round.Number > 0 && seat.TookPart(round.Number) {
			after = append(after, s.viewer().RoundOver(contest, seat, round))
		}
	}
	return protocol.Sequence{Before: notices, Main: joined, After: after}, nil
}

func (s *session) cmdLeave(c *command.Call) (protocol.Reply, error) {
	contest, seat := s.ownSeat()
	if seat == nil {
		return nil, protocol.ErrNotInContest
	}
	if meant := c.Request.Contest; meant != "" && meant != contest.Code {
		return nil, protocol.ErrStale
	}
	leave := s.Arena.Leave
	left := protocol.NoteLeft.With("contest", s.viewer().ContestName(contest), "code", contest.Code)
	if contest.IsRace() {
		leave, left = s.Arena.LeaveRace, protocol.NoteRaceLeft.With()
	}
	if err := leave(s.player.ID, contest.Code); err != nil {
		return nil, err
	}
	if !contest.IsRace() {
		s.player.lessonWaiting = ""
	}
	s.subscription.Exit(arena.Seated)
	s.player.told.seating = seating{}
	s.goHome()
	return left.About(contest.Code), nil
}
