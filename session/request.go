package session

import (
	"errors"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/describe"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// serve carries out a Request, if it still fits what it was meant for.
func (s *session) serve(request protocol.Request) (protocol.Reply, error) {
	switch {
	case !fits(request, s.state):
		return nil, protocol.ErrStale
	case request.Agree != "":
		return s.agree(request.Agree)
	case request.Game != "":
		return s.serveInGame(request)
	case request.Say != nil:
		return s.answer(typed.Clean(*request.Say))
	}
	call := &command.Call{Command: commands.Find(request.Do), Request: request}
	if call.Command == nil {
		return nil, commands.Unknown(typed.Clean(request.Do), s.caller())
	}
	for _, arg := range request.Args {
		call.Typed = append(call.Typed, typed.Clean(arg))
	}
	return s.run(call, "")
}

func fits(request protocol.Request, current state) bool {
	prompt := current.mode().prompt
	if request.Prompt != "" && request.Prompt != prompt {
		return false
	}
	switch current := current.(type) {
	case withDinosaur:
		countsAnswers := prompt == protocol.PromptGreater && request.Game == "" && request.Guesses != nil
		return !countsAnswers || *request.Guesses == current.Answered()
	case answering:
		return request.Say == nil || request.Contest == "" || request.Contest == current.contest
	}
	return true
}

// serveInGame guesses in, gives up, shows or reviews one game, wherever the session was. It never starts one.
func (s *session) serveInGame(request protocol.Request) (protocol.Reply, error) {
	if s.player.ID == 0 {
		return nil, protocol.ErrNameNeeded.With("command", "play")
	}
	if request.Do == "review" {
		return s.reviewSoloGame(request.Game)
	}
	play, err := s.findGame(request.Game, request.Say == nil)
	if err != nil {
		return nil, err
	}
	if play.Contest == "" && play.Status == game.Open {
		if round, err := s.enterRound(); round != nil || err != nil {
			return protocol.Then(protocol.Failure(protocol.ErrStale), round), err
		}
	}
	switch {
	case request.Say != nil:
		return s.guess(play, typed.Clean(*request.Say), request.Guesses)
	case request.Do == "giveup" && play.Status == game.GaveUp: // the first reply was lost
		return s.viewer().GaveUp(play), nil
	case request.Do == "giveup":
		return s.giveUp(play)
	case request.Do == "play":
		s.followGame(play)
		return s.viewer().Game(play), nil
	}
	return nil, protocol.ErrBadRequest
}

// reviewSoloGame reviews a game that has ended. A round's game is reviewed by its number, once the round is over.
func (s *session) reviewSoloGame(id string) (protocol.Reply, error) {
	play, err := s.findGame(id, true)
	switch {
	case errors.Is(err, protocol.ErrGameOver):
		return nil, protocol.ErrReviewGone
	case err != nil:
		return nil, err
	case play.Contest != "" || play.Status == game.Open:
		return nil, protocol.ErrNoReview
	}
	return describe.Review(play.Game), nil
}

// findGame reads the game with an ID, unless the session's own copy will do.
func (s *session) findGame(id string, afresh bool) (*arena.Play, error) {
	if last := s.player.lastGame; last != nil && !afresh && describe.GameID(last) == id {
		return last, nil
	}
	parts := strings.Split(id, "/")
	if level, solo := game.LevelWithKey(parts[0]); solo && len(parts) > 1 {
		play, err := s.Arena.SoloGame(s.player.ID, level, parts[1] == "true")
		if err == nil && describe.GameID(play) != id {
			err = protocol.ErrGameOver
		}
		return play, err
	}
	contest, seat := s.ownSeat()
	if seat == nil || contest.Code != parts[0] {
		return nil, protocol.ErrSeatGone
	}
	number, _ := strconv.Atoi(parts[len(parts)-1])
	if number < 1 || number > len(contest.Rounds) {
		return nil, protocol.ErrBadRequest
	}
	round := contest.Rounds[number-1]
	play, err := s.Arena.Entry(s.player.ID, contest.Code, round)
	if err == nil && !round.Open && play.Status == game.Open { // it was never begun, so it has no row
		play.Status = game.OutOfTime
	}
	return play, err
}
