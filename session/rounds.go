package session

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

func parseTime(text string) (time.Duration, bool, error) {
	d, ok := typed.Duration(text)
	if ok && (d < time.Second || d > arena.MaxRoundTime) {
		return 0, true, refusal.New("bad-time", "A time must be from 1 second to %.0f hours, like 90s or 10m.", arena.MaxRoundTime.Hours())
	}
	return d, ok, nil
}

func parseRound(args []string) (round game.Round, length time.Duration, err error) {
	round.Adversary = true
	var timeWords []string
	for _, word := range args {
		switch level, isLevel := game.LevelNamed(typed.Fold(word)); {
		case isLevel:
			round.Level = level
		case option(word) == "adversary", option(word) == "random":
			round.Adversary = option(word) == "adversary"
		case option(word) == "practice":
			round.Practice = true
		case option(word) == "hints":
			round.Hints = true
		default:
			timeWords = append(timeWords, word)
			var ok bool
			if length, ok, err = parseTime(strings.Join(timeWords, " ")); !ok {
				return round, 0, badOption("start", word)
			}
		}
	}
	if round.Level.Name == "" {
		return round, 0, usage("start", "Which level: "+strings.Join(levelNames(), ", ")+"?")
	}
	if len(timeWords) == 0 {
		length = round.Level.RoundTime
	}
	return round, length, err
}

func (s *session) cmdStart(args []string) (event, error) {
	round, length, err := parseRound(args)
	if err != nil {
		return event{}, err
	}
	round, err = s.host().Start(round, length)
	return s.hostSays(err, "%s. It has started, with %s on the clock.", roundName(round), draw.Clock(length))
}

func (s *session) cmdExtend(args []string) (event, error) {
	more, ok, err := parseTime(strings.Join(args, " "))
	if !ok {
		err = usage("extend", "By how long? For example 90s or 2m.")
	}
	if err != nil {
		return event{}, err
	}
	round, err := s.host().Extend(more)
	return s.hostSays(err, "Round %d now has %s left.", round.Number, draw.Clock(s.timeLeft(round)))
}

// closeWith closes a round or the contest, and returns the result, which is then no news to the host.
func (s *session) closeWith(closing func() error) (*arena.Snapshot, error) {
	if err := closing(); err != nil {
		return nil, err
	}
	c := s.visit.Contest(arena.Hosting)
	if c == nil {
		return nil, errNotInContest
	}
	s.noteRound(c)
	return c, nil
}

func (s *session) cmdEnd([]string) (event, error) {
	c, err := s.closeWith(s.host().End)
	if err != nil {
		return event{}, err
	}
	return s.roundClosed(c), nil
}

func (s *session) roundClosed(c *arena.Snapshot) event {
	view := s.viewContest(c, false)
	heading := s.paint(draw.Yellow, fmt.Sprintf("Round %d is over.", len(c.Rounds)))
	return event{kind: "round-closed", text: joinLines(heading, s.resultsText(view), s.nextStep(c)), fields: view}
}

func (s *session) cmdVoid(args []string) (event, error) {
	number, void := 0, true
	for _, word := range args {
		switch n, err := strconv.Atoi(word); {
		case err == nil:
			number = n
		case option(word) == "undo":
			void = false
		case option(word) != "round":
			return event{}, badOption("void", word)
		}
	}
	if number == 0 {
		return event{}, usage("void", "Which round?")
	}
	err := s.host().Void(number, void)
	if !void {
		return s.hostSays(err, "Round %d is no longer void.", number)
	}
	return s.hostSays(err, "Round %d is struck from the standings. To put it back: void %[1]d undo", number)
}

func (s *session) cmdFinish(args []string) (event, error) {
	switch word := option(strings.Join(args, " ")); word {
	case "":
	case "undo":
		return s.hostSays(s.host().Reopen(), "The contest goes on.")
	default:
		return event{}, usage("finish", "That ends the whole contest; end closes just a round.")
	}
	c, err := s.closeWith(s.host().Finish)
	if err != nil {
		return event{}, err
	}
	view := s.viewContest(c, false)
	text := joinLines(s.paint(draw.Yellow, "The contest is finished!"), block(s.podium(view, s.width(), "#", 1)), s.nextStep(c))
	return event{kind: "standings", text: text, fields: view}, nil
}
