package session

import (
	"errors"
	"fmt"
	"highlow/internal/protocol"
	"highlow/internal/view"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/identity"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

var errNotInContest = refusal.New("not-in-contest", "You are not in a contest. Type join and the code on the host's screen.")

// seatState is what the player has been told about their contest. News is the
// difference between this and the newest snapshot.
type seatState struct {
	// joining is the contest whose private question is being asked.
	joining string
	// round is the newest round that they know of. open says that they have been
	// told of its start, and not yet of its end.
	round    int
	open     bool
	deadline time.Time
	// untouched is the first round that cannot have been begun before the
	// session was listening.
	untouched int
	number    int
	name      string
	kicked    bool
	finished  bool
}

func contestName(c *arena.Snapshot) string {
	if c.Title == "" {
		return "contest " + c.Code
	}
	return c.Title + " (" + c.Code + ")"
}

func seconds(d time.Duration) float64 { return max(d, 0).Round(time.Millisecond).Seconds() }

// contestCode reads a code that may have been typed in several words.
func contestCode(args []string) string { return identity.PlainCode(strings.Join(args, "")) }

// sit listens to a contest in which the player has a seat. What is already past
// is not news.
func (s *session) sit(code string) error {
	c, err := s.visit.Enter(arena.Seated, code)
	if err != nil {
		return err
	}
	last := c.LastRound()
	s.seat = seatState{round: last.Number, untouched: last.Number + 1, finished: c.Finished}
	if last.Open {
		s.seat.round--
	}
	if seat := c.Seat(s.player.ID); seat != nil {
		s.seat.number, s.seat.name, s.seat.kicked = seat.Number, seat.Name, seat.Status == game.Kicked
	}
	return nil
}

// mySeat returns a nil seat unless the player is in a contest, kicked or not.
func (s *session) mySeat() (*arena.Snapshot, *game.Seat) {
	c := s.visit.Contest(arena.Seated)
	if c == nil {
		return nil, nil
	}
	if seat := c.Seat(s.player.ID); seat != nil && seat.Status != game.Left {
		return c, seat
	}
	return c, nil
}

// playedRound is the round that the session's game belongs to.
func (s *session) playedRound() (game.Round, bool) {
	if c := s.visit.Contest(arena.Seated); c != nil && c.Code == s.play.Contest && s.play.Round <= len(c.Rounds) {
		return c.Rounds[s.play.Round-1], true
	}
	return game.Round{}, false
}

func (s *session) cmdJoin(args []string) (event, error) {
	code := contestCode(args)
	if code == "" {
		return event{}, usage("join", "Which contest? Its code is on the host's screen.")
	}
	e, err := s.takeSeat(code, "")
	if !errors.Is(err, protocol.ErrAnswerNeeded) {
		return e, err
	}
	c, err := s.Arena.Contest(code)
	if err != nil {
		return event{}, err
	}
	return s.askPrivately(c), nil
}

func (s *session) askPrivately(c *arena.Snapshot) event {
	s.goHome()
	s.seat.joining, s.prompt = c.Code, promptAnswer
	return event{kind: "ask", text: "The host of " + contestName(c) + " asks:\n" + s.paint(draw.Bold, c.Question)}
}

func (s *session) cmdAnswer([]string) (event, error) {
	c, seat := s.mySeat()
	switch {
	case seat == nil:
		return event{}, errNotInContest
	case c.Question == "":
		return event{}, refusal.New("usage", "The host of this contest has asked no question.")
	}
	return s.askPrivately(c), nil
}

func (s *session) takeSeat(code, answer string) (event, error) {
	if err := checkLength("answer", answer); err != nil {
		return event{}, err
	}
	err := s.Arena.Join(s.player, code, answer)
	if err == nil {
		err = s.sit(code)
	}
	if err != nil {
		if s.prompt == promptAnswer && refusal.Code(err) != "" {
			s.goHome()
		}
		return event{}, err
	}
	e, err := s.enterContest()
	if answer != "" {
		e.text = joinLines("Your answer is saved. If it was wrong, type answer.", e.text)
	}
	return e, err
}

type joinedFields struct {
	Code  string `json:"code"`
	Title string `json:"title"`
	Name  string `json:"name"`
	Alias string `json:"alias,omitempty"`
}

// enterContest puts the player where their contest is: in its round, or its lobby.
func (s *session) enterContest() (event, error) {
	c, seat := s.mySeat()
	if seat == nil {
		return event{}, errNotInContest
	}
	s.prompt, s.reverse, s.oneShot = promptLobby, nil, false
	fields := joinedFields{Code: c.Code, Title: c.Title, Name: seat.Name}
	text := fmt.Sprintf("You are in %s, as %s.", s.paint(draw.Bold, contestName(c)), seat.Name)
	if c.Aliases {
		fields.Alias = seat.Alias
		text += " The big screen calls you " + s.paint(draw.Bold, seat.Alias) + "."
	}
	if e, playing, err := s.roundFirst(); playing {
		e.text = joinLines(text, e.text)
		return e, err
	}
	switch round := c.LastRound(); {
	case seat.Status == game.Kicked:
		text = view.Explain(protocol.ErrKicked)
	case c.Finished:
		text += "\nIt is finished. Type results to see how it went, or menu to play on your own."
	case round.Open:
		s.seat.round, s.seat.open = round.Number, true
		text += fmt.Sprintf("\nYou are done with round %d. Wait here for the others.", round.Number)
	default:
		text += "\nThe next round will appear right here. Until then, type menu to play on your own."
	}
	return event{kind: "joined", text: text, fields: fields, newGame: true}, nil
}

// roundFirst takes the player to the round that they have yet to finish, if there
// is one. It comes before any other game.
func (s *session) roundFirst() (e event, playing bool, err error) {
	c, seat := s.mySeat()
	if seat == nil || seat.Status != game.Seated {
		return event{}, false, nil
	}
	round := c.LastRound()
	if !round.Open || seat.Done(round.Number) || s.timeLeft(round) <= 0 {
		return event{}, false, nil
	}
	play := arena.FreshEntry(s.player.ID, c.Code, round)
	if round.Number < s.seat.untouched || !s.pushes {
		if play, err = s.Arena.Entry(s.player.ID, c.Code, round); err != nil {
			return event{}, true, err
		}
	}
	s.seat.round, s.seat.open, s.seat.deadline, s.seat.untouched = round.Number, true, round.Deadline, round.Number+1
	if play.Status != game.Open {
		return event{}, false, nil
	}
	rule := "Everybody has a random number of their own."
	if round.Adversary {
		rule = adversaryRule
	}
	heading := fmt.Sprintf("%s. You have %s.", roundName(round), draw.Clock(s.timeLeft(round)))
	e = s.begin(play, joinLines(s.paint(draw.Yellow, heading), rule))
	e.newGame = true
	return e, true, nil
}

func roundName(round game.Round) string {
	name := fmt.Sprintf("Round %d", round.Number)
	switch {
	case round.Void:
		name += " (void)"
	case round.Practice:
		name += " (practice)"
	}
	if round.Adversary {
		return name + ": " + round.Level.Name + " against the adversary"
	}
	return name + ": " + round.Level.Name + ", random numbers"
}

func (s *session) hurry() string {
	if round, ok := s.playedRound(); ok && s.timeLeft(round) < lowTime {
		return s.paint(draw.Yellow, draw.Clock(s.timeLeft(round))+" left!")
	}
	return ""
}

// roundEnding never shows the number: others may still be playing.
func (s *session) roundEnding() string {
	text := fmt.Sprintf("Par is %d.", s.play.Level.Par())
	if s.play.Status != game.Solved {
		text = "You leave this round unsolved."
	}
	if round, _ := s.playedRound(); round.Open {
		text += " Wait here for the others."
	}
	return text
}

func (s *session) answerLobby(line string) (event, error) {
	if _, err := typed.Number(line); errors.Is(err, protocol.ErrNotANumber) {
		return s.choose(line)
	}
	c, seat := s.mySeat()
	// After a game that was cut short, a number is a late guess, not a first one.
	if late := s.play; c == nil || late == nil || late.Contest != c.Code || late.Status != game.Open || late.Round == len(c.Rounds) {
		if _, playing, err := s.roundFirst(); err != nil {
			return event{}, err
		} else if playing {
			return s.guess(line)
		}
	}
	switch {
	case seat != nil && seat.Status == game.Kicked:
		return event{}, protocol.ErrKicked
	case seat != nil && len(c.Rounds) == 0:
		return event{}, refusal.New("no-round", "The first round has not started yet. To play on your own until then, type menu.")
	case seat != nil && c.LastRound().Open && seat.Done(len(c.Rounds)):
		return event{}, refusal.New("round-done", "You are done with this round. To play on your own while you wait, type menu.")
	}
	return event{}, refusal.New("too-late", "%s To play on your own, type menu.", view.Explain(protocol.ErrTooLate))
}

func (s *session) cmdLeave([]string) (event, error) {
	c, seat := s.mySeat()
	if seat == nil {
		return event{}, errNotInContest
	}
	if err := s.Arena.Leave(s.player.ID, c.Code); err != nil {
		return event{}, err
	}
	s.visit.Exit(arena.Seated)
	s.goHome()
	return event{kind: "left", text: fmt.Sprintf("You have left %s. Your scores are kept: join %s brings you back.",
		contestName(c), c.Code)}, nil
}

func (s *session) cmdWait([]string) (event, error) {
	final := func() (event, bool) {
		c, seat := s.mySeat()
		switch e, playing, err := s.roundFirst(); {
		case err != nil:
			return failure(err), true
		case playing:
			return e, true
		case seat == nil:
			return failure(errNotInContest), true
		case seat.Status == game.Kicked:
			return failure(protocol.ErrKicked), true
		case c.Finished:
			return s.contestOver(c), true
		}
		return event{}, false
	}
	if e, ready := final(); ready {
		return e, nil
	}
	s.prompt, s.reverse = promptLobby, nil
	return event{text: "The next round will appear right here.", final: final}, nil
}
