package session

import (
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// parseTime is not ok for what is no time, and refuses one that no round can have.
func parseTime(text string) (d time.Duration, ok bool, err error) {
	if d, ok = typed.Duration(text); ok && (d < time.Second || d > arena.MaxRoundTime) {
		err = protocol.ErrBadTime.With("hours", int(arena.MaxRoundTime.Hours()))
	}
	return d, ok, err
}

func parseRound(c call) (round game.Round, length time.Duration, err error) {
	round.Adversary = true
	var timeWords []string
	for _, word := range c.args {
		switch level, isLevel := levelNamed(word); {
		case word == "": // a form's empty field
		case isLevel:
			round.Level = level
		case isLevelOption(word):
			round.Adversary = keyword(word) == "adversary"
		case keyword(word) == "practice":
			round.Practice = true
		case keyword(word) == "hints":
			round.Hints = true
		default:
			timeWords = append(timeWords, word)
			var ok bool
			if length, ok, err = parseTime(strings.Join(timeWords, " ")); !ok {
				return round, 0, c.badOption(word)
			}
		}
	}
	if round.Level.Name == "" {
		return round, 0, c.whichLevel()
	}
	if len(timeWords) == 0 {
		length = round.Level.RoundTime
	}
	return round, length, err
}

func (s *session) cmdStart(c call) (protocol.Reply, error) {
	round, length, err := parseRound(c)
	if err != nil {
		return nil, err
	}
	round, err = s.host(c).Start(round, length)
	return s.done(c, err, protocol.NoteStarted.With("round", protocol.KindOf(round), "time", length))
}

func (s *session) cmdExtend(c call) (protocol.Reply, error) {
	more, ok, err := parseTime(strings.Join(c.args, " "))
	if !ok {
		err = c.usage(protocol.ErrHowLong.With())
	}
	if err != nil {
		return nil, err
	}
	round, err := s.host(c).Extend(more)
	return s.done(c, err, protocol.NoteExtended.With("round", round.Number, "time", s.timeLeft(round)))
}

func (s *session) cmdEnd(c call) (protocol.Reply, error) {
	contest, err := s.followChange(c, s.host(c).End())
	if err != nil {
		return nil, err
	}
	return protocol.RoundClosed{Contest: s.describe(contest, false)}, nil
}

func (s *session) cmdVoid(c call) (protocol.Reply, error) {
	number, void, note := 0, true, protocol.NoteVoided
	for _, word := range c.args {
		switch n, err := strconv.Atoi(word); {
		case err == nil && number != 0:
			return nil, c.usage(protocol.ErrWhichRound.With())
		case err == nil:
			number = n
		case keyword(word) == "undo":
			void, note = false, protocol.NoteUnvoided
		case keyword(word) != "round":
			return nil, c.badOption(word)
		}
	}
	if number == 0 {
		return nil, c.usage(protocol.ErrWhichRound.With())
	}
	return s.done(c, s.host(c).Void(number, void), note.With("round", number))
}

func (s *session) cmdFinish(c call) (protocol.Reply, error) {
	switch keyword(strings.Join(c.args, " ")) {
	case "":
	case "undo":
		return s.done(c, s.host(c).Reopen(), protocol.NoteGoesOn.With())
	default:
		return nil, c.usage(protocol.ErrFinishOrEnd.With())
	}
	contest, err := s.followChange(c, s.host(c).Finish())
	if err != nil {
		return nil, err
	}
	finished := protocol.Finished{Contest: s.describe(contest, false)}
	if told := &s.player.told; s.subscription.Code(arena.Seated) == contest.Code { // a host who plays has now heard
		told.finished, told.open, finished.Place = true, false, s.place(contest.Overall(), false)
		s.leaveRound()
	}
	return finished, nil
}
