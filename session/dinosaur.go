package session

import (
	"time"

	"highlow/internal/command"
	"highlow/internal/command/learning"
	"highlow/internal/protocol"
	"highlow/internal/view"
)

const danceBeat = 220 * time.Millisecond

func (s *session) cmdReverse(*command.Call) (protocol.Reply, error) {
	if round, err := s.enterRound(); round != nil || err != nil {
		return round, err
	}
	dinosaur := &learning.Dinosaur{}
	s.player.dinosaur = nil
	s.enter(withDinosaur{dinosaur})
	return dinosaur.Greet(), nil
}

func (s *session) cmdUndo(*command.Call) (protocol.Reply, error) {
	if found := s.player.dinosaur; found != nil && (atRest(s.state) || s.state == inLobby{}) {
		s.player.dinosaur = nil
		s.enter(withDinosaur{found})
	}
	dinosaur, ok := s.state.(withDinosaur)
	if !ok {
		return nil, protocol.ErrNoDinosaur
	}
	scene, err := dinosaur.Undo()
	if err != nil {
		return dinosaur.Object(err), nil
	}
	return scene, nil
}

// withDinosaur answers the dinosaur's questions.
type withDinosaur struct{ *learning.Dinosaur }

func (d withDinosaur) mode() mode { return mode{prompt: d.Question().Prompt} }

func (d withDinosaur) take(s *session, line string) (protocol.Reply, error) {
	scene, err := d.hear(s, line)
	if err != nil {
		return d.Object(s.orCommand(err, line)), nil
	}
	if scene.Moment != protocol.Found {
		return scene, nil
	}
	s.player.dinosaur, scene.MayUndo = d.Dinosaur, !s.oneShot
	if !s.output.view().Redraws() {
		s.goHome()
		return scene, nil
	}
	dance := &dancing{found: scene}
	s.enter(dance)
	return dance.step(s, 0), nil
}

func (d withDinosaur) hear(s *session, line string) (protocol.Reverse, error) {
	if d.Question().Prompt != protocol.PromptGreater {
		return d.TakeEnd(line)
	}
	greater, err := s.yesOrNo(line)
	if err != nil {
		return protocol.Reverse{}, err
	}
	return d.TakeAnswer(greater), nil
}

// dancing is the dinosaur's celebration, on a screen that can be redrawn.
type dancing struct {
	found protocol.Reverse
	// beat is the step on screen, until nextBeat.
	beat     int
	nextBeat time.Time
}

func (*dancing) mode() mode { return mode{prompt: protocol.PromptDance, takesCommands: true} }

// take is for a Conn that gives a line with no ErrKey before it.
func (d *dancing) take(s *session, line string) (protocol.Reply, error) {
	d.end(s)
	return s.dispatch(line)
}

func (d *dancing) step(s *session, beat int) protocol.Dance {
	d.beat, d.nextBeat = beat, time.Now().Add(danceBeat)
	s.timing.wakeAt(d.nextBeat)
	return protocol.Dance{Found: d.found, Beat: beat}
}

// goOn shows the next step, if it is due.
func (d *dancing) goOn(s *session) {
	switch {
	case time.Now().Before(d.nextBeat):
		s.timing.wakeAt(d.nextBeat)
	case d.beat+1 < view.DanceBeats:
		s.push(d.step(s, d.beat+1))
	default:
		d.end(s)
	}
}

// end leaves the last step and the secret on the ordinary screen.
func (d *dancing) end(s *session) {
	s.goHome()
	s.push(protocol.Dance{Found: d.found, Beat: view.DanceBeats - 1, Over: true})
}
