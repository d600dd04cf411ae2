package session

import (
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// serve carries out a Request, if it still fits what it was meant for.
func (s *session) serve(request protocol.Request) (protocol.Reply, error) {
	if !s.fits(request) {
		return nil, protocol.ErrStale
	}
	if request.Game != "" {
		return s.serveInGame(request)
	}
	if request.Say != nil {
		return s.answer(typed.Clean(*request.Say))
	}
	c := call{command: findCommand(request.Do), request: request, whole: true}
	if c.command == nil {
		return nil, s.unknownCommand(typed.Clean(request.Do))
	}
	for _, arg := range request.Args {
		c.args = append(c.args, typed.Clean(arg))
	}
	return s.run(c)
}

func (s *session) fits(request protocol.Request) bool {
	if request.Prompt != "" && request.Prompt != rowOf(s.state).prompt {
		return false
	}
	switch st := s.state.(type) {
	case askingGreater:
		return request.Game != "" || request.Guesses == nil || *request.Guesses == st.search.Answered()
	case answering:
		return request.Say == nil || request.Contest == "" || request.Contest == st.contest
	}
	return true
}

// serveInGame guesses in, gives up or shows one game, wherever the session was. It never starts one.
func (s *session) serveInGame(request protocol.Request) (protocol.Reply, error) {
	if s.player.ID == 0 {
		return nil, protocol.ErrNameNeeded.With("command", "play")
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
	case request.Do == "giveup":
		return s.giveUp(play)
	case request.Do == "play":
		return s.enterGame(play), nil
	}
	return nil, protocol.ErrBadRequest
}

// gameID is the same on every connection, and is never used for another game of the player's.
func gameID(play *arena.Play) string {
	if play.Contest != "" {
		return play.Contest + "/" + strconv.Itoa(play.Round)
	}
	return play.Level.Name + "/" + strconv.FormatBool(play.Adversary) + "/" + strconv.Itoa(play.Serial)
}

// findGame reads the game with an ID, unless the session's own copy will do.
func (s *session) findGame(id string, afresh bool) (*arena.Play, error) {
	if last := s.player.lastGame; last != nil && !afresh && gameID(last) == id {
		return last, nil
	}
	parts := strings.Split(id, "/")
	if level, solo := game.LevelNamed(parts[0]); solo && len(parts) > 1 {
		play, err := s.Arena.SoloGame(s.player.ID, level, parts[1] == "true")
		if err == nil && gameID(play) != id {
			err = protocol.ErrGameOver
		}
		return play, err
	}
	c, seat := s.ownSeat()
	if seat == nil || c.Code != parts[0] {
		return nil, protocol.ErrSeatGone
	}
	number, _ := strconv.Atoi(parts[len(parts)-1])
	if number < 1 || number > len(c.Rounds) {
		return nil, protocol.ErrBadRequest
	}
	round := c.Rounds[number-1]
	play, err := s.Arena.Entry(s.player.ID, c.Code, round)
	if err == nil && !round.Open && play.Status == game.Open { // it was never begun, so it has no row
		play.Status = game.OutOfTime
	}
	return play, err
}
