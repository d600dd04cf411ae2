package session

import (
	"time"

	"highlow/game"
	"highlow/internal/protocol"
	"highlow/internal/view"
)

const danceBeat = 220 * time.Millisecond

// dinosaur is a search for the player's number.
type dinosaur struct {
	minimum int64
	// search is nil until both ends are known.
	search *game.Reverse
	// wizard is the costume last shown.
	wizard bool
}

// scene describes the search as it stands.
func (d *dinosaur) scene(moment protocol.Moment) protocol.Reverse {
	scene := protocol.Reverse{Moment: moment, Start: game.Range{Min: d.minimum}}
	if search := d.search; search != nil {
		scene.Start, scene.Possible, scene.GreaterThan = search.Start(), search.Possible(), search.Question()
		scene.Answered, scene.MostQuestions = search.Answered(), search.MostQuestions()
		scene.Wizard = scene.Answered >= max(scene.MostQuestions/2, 1)
	}
	scene.NewCostume = moment == protocol.Met || scene.Wizard != d.wizard
	return scene
}

// speak moves on to a state, or to the end if one number is left.
func (s *session) speak(d *dinosaur, moment protocol.Moment, next state) (protocol.Reply, error) {
	scene := d.scene(moment)
	d.wizard = scene.Wizard
	if d.search == nil || scene.Possible.Size() > 1 {
		s.enter(next)
		return scene, nil
	}
	scene.Moment, scene.Secret, scene.GreaterThan = protocol.Found, scene.Possible.Min, 0
	if !s.screen().Redraws() {
		s.goHome()
		return scene, nil
	}
	steps := &dance{found: scene}
	s.enter(dancing{steps})
	return s.danceTo(steps, 0), nil
}

func (d *dinosaur) object(err error) (protocol.Reply, error) {
	return protocol.Objection{Error: protocol.Failure(err), Scene: d.scene("")}, nil
}

func (s *session) cmdReverse(call) (protocol.Reply, error) {
	if round, err := s.enterRound(); round != nil || err != nil {
		return round, err
	}
	d := &dinosaur{}
	return s.speak(d, protocol.Met, askingMinimum{d})
}

func (s *session) takeMinimum(st askingMinimum, line string) (protocol.Reply, error) {
	n, err := rangeEnd(line, 1, protocol.ErrNotPositive)
	if err != nil {
		return st.object(s.orCommand(err, line))
	}
	st.minimum = n
	return s.speak(st.dinosaur, protocol.GotMinimum, askingMaximum(st))
}

func (s *session) takeMaximum(st askingMaximum, line string) (protocol.Reply, error) {
	n, err := rangeEnd(line, st.minimum, protocol.ErrBelowMinimum.With("min", st.minimum))
	if err != nil {
		return st.object(s.orCommand(err, line))
	}
	st.search = game.NewReverse(game.Range{Min: st.minimum, Max: n})
	return s.speak(st.dinosaur, protocol.GotMaximum, askingGreater(st))
}

func (s *session) takeGreater(st askingGreater, line string) (protocol.Reply, error) {
	greater, err := s.yesOrNo(line)
	if err != nil {
		return st.object(err)
	}
	st.search.Answer(greater)
	return s.speak(st.dinosaur, protocol.GotAnswer, st)
}

func (s *session) cmdUndo(call) (protocol.Reply, error) {
	switch st := s.state.(type) {
	case askingMinimum:
		return st.object(protocol.ErrNothingToUndo)
	case askingMaximum:
		return s.speak(st.dinosaur, protocol.TookBack, askingMinimum(st))
	case askingGreater:
		if st.search.Undo() {
			return s.speak(st.dinosaur, protocol.TookBack, st)
		}
		st.search = nil
		return s.speak(st.dinosaur, protocol.TookBack, askingMaximum(st))
	}
	return nil, protocol.ErrNoDinosaur
}

// dance is the dinosaur's celebration, on a screen that can be redrawn.
type dance struct {
	found protocol.Reverse
	// beat is the step on screen, until nextBeat.
	beat     int
	nextBeat time.Time
}

func (s *session) danceTo(d *dance, beat int) protocol.Dance {
	d.beat, d.nextBeat = beat, time.Now().Add(danceBeat)
	s.timing.wakeAt(d.nextBeat)
	return protocol.Dance{Found: d.found, Beat: beat}
}

func (s *session) danceOn() {
	switch st, dances := s.state.(dancing); {
	case !dances:
	case time.Now().Before(st.nextBeat):
		s.timing.wakeAt(st.nextBeat)
	case st.beat+1 < view.DanceBeats:
		s.push(s.danceTo(st.dance, st.beat+1))
	default:
		s.endDance()
	}
}

// endDance leaves the last step and the secret on the ordinary screen.
func (s *session) endDance() {
	if st, dances := s.state.(dancing); dances {
		s.goHome()
		s.push(protocol.Dance{Found: st.found, Beat: view.DanceBeats - 1, Over: true})
	}
}

// takeWhileDancing is for a Conn that gives a line with no ErrKey before it.
func (s *session) takeWhileDancing(_ dancing, line string) (protocol.Reply, error) {
	s.endDance()
	return s.dispatch(line)
}
