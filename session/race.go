package session

import (
	"cmp"
	"errors"
	"slices"

	"highlow/game"
	"highlow/internal/command"
	"highlow/internal/protocol"
)

func (s *session) cmdRace(c *command.Call) (protocol.Reply, error) {
	if c.Has(game.DailyName) {
		return nil, protocol.ErrNoDailyRace
	}
	lesson, _ := s.ownSeat()
	code, err := s.Arena.Race(s.player.ID, cmp.Or(c.Level, game.Levels()[0]))
	if err != nil {
		return nil, err
	}
	s.player.raceEvents = nil
	if lesson != nil && lesson.Class != "" && lesson.Running(s.Arena.Now()) {
		s.player.lessonWaiting = lesson.Code
	}
	return s.sitDown(code)
}

// backToLesson takes a student who is done with racing back to the lesson that they came from, which may
// have ended meanwhile. It returns nothing for anybody else.
func (s *session) backToLesson() (protocol.Reply, error) {
	code := s.player.lessonWaiting
	contest, seat := s.ownSeat()
	if code == "" || seat != nil && (!contest.IsRace() || seat.Racing() && !contest.Finished) {
		return nil, nil
	}
	s.player.lessonWaiting = ""
	lesson, err := s.join(code, "")
	if errors.Is(err, protocol.ErrNoSuchContest) {
		return protocol.NoteContestDeleted.With().About(code), nil
	}
	return lesson, err
}

// askingToRace follows a game in a race, whether or not the others are done.
type askingToRace struct{ level string }

func (askingToRace) mode() mode { return mode{prompt: protocol.PromptAgain} }

func (a askingToRace) take(s *session, line string) (protocol.Reply, error) {
	return s.takeAgain(line, func() (protocol.Reply, error) { return s.dispatchCommand("race " + a.level) })
}

// withRivals adds the other racers' progress to the answer to a move. The final result is pushed apart from it.
func (s *session) withRivals(contest string, answer protocol.Reply) protocol.Reply {
	seated, _ := s.ownSeat()
	race := s.viewer().Race(seated)
	if race == nil || seated.Code != contest || !race.Undecided() {
		return answer
	}
	return protocol.Then(answer, *race)
}

// raceEvent is a rival's coming, going or finishing.
type raceEvent struct{ name, kind string }

// isRaceNews reports whether something has happened that the player has yet to hear of. Each event is
// news once, so that one who comes and goes in a loop cannot fill their screen.
func (s *session) isRaceNews(was, now protocol.Race) (isNews bool) {
	_, atTheFinish := s.activity().(askingToRace)
	followsRace := now.Undecided() && (atTheFinish || s.inRound())
	note := func(rival protocol.Racer, kind string) {
		if event := (raceEvent{rival.Name, kind}); !slices.Contains(s.player.raceEvents, event) {
			s.player.raceEvents, isNews = append(s.player.raceEvents, event), true
		}
	}
	for _, rival := range was.Rivals() {
		if now.Stage == protocol.RaceWaiting {
			note(rival, "went")
		}
	}
	for _, rival := range now.Rivals() {
		switch {
		case now.Stage == protocol.RaceCountdown && !slices.Contains(was.Racers, rival):
			note(rival, "came")
		case now.Stage == protocol.RaceRunning && rival.Status != game.Open && followsRace:
			note(rival, "finished")
		}
	}
	return isNews
}

// tellRaceGone says why a player who did not ask to leave is out of their race.
func (s *session) tellRaceGone(tell teller, was seating) {
	switch {
	case was.Finished:
	case s.Arena.Now().Sub(was.since) >= game.RaceWait && was.Race.Stage == protocol.RaceWaiting:
		tell(protocol.NoteNobodyCame.With().About(was.Code))
	default:
		tell(protocol.NoteRaceLeft.With().About(was.Code))
	}
}
