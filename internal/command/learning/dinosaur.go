package learning

import (
	"highlow/game"
	"highlow/internal/protocol"
)

// Dinosaur searches for the player's number. It asks for the two ends, and then halves.
// The zero value has asked nothing yet.
type Dinosaur struct {
	// minimum is 0 until it is known, and search is nil until both ends are.
	minimum int64
	search  *game.Reverse
	// wizard is the costume last shown.
	wizard bool
}

// Question is what the dinosaur asks next.
func (d *Dinosaur) Question() protocol.Question {
	switch {
	case d.minimum == 0:
		return protocol.Question{Prompt: protocol.PromptMinimum}
	case d.search == nil:
		return protocol.Question{Prompt: protocol.PromptMaximum}
	}
	return protocol.Question{Prompt: protocol.PromptGreater, Number: d.search.Question()}
}

// Answered counts the answers of yes or no so far.
func (d *Dinosaur) Answered() int {
	if d.search == nil {
		return 0
	}
	return d.search.Answered()
}

// Greet is the first scene.
func (d *Dinosaur) Greet() protocol.Reverse { return d.speak(protocol.Met) }

// TakeEnd reads the minimum, or after that the maximum.
func (d *Dinosaur) TakeEnd(line string) (protocol.Reverse, error) {
	if d.minimum == 0 {
		minimum, err := rangeEnd(line, 1, protocol.ErrNotPositive)
		if err != nil {
			return protocol.Reverse{}, err
		}
		d.minimum = minimum
		return d.speak(protocol.GotMinimum), nil
	}
	maximum, err := rangeEnd(line, d.minimum, protocol.ErrBelowMinimum.With("min", d.minimum))
	if err != nil {
		return protocol.Reverse{}, err
	}
	d.search = game.NewReverse(game.Range{Min: d.minimum, Max: maximum})
	return d.speak(protocol.GotMaximum), nil
}

// TakeAnswer hears whether the player's number is greater than the one asked about.
func (d *Dinosaur) TakeAnswer(greater bool) protocol.Reverse {
	d.search.Answer(greater)
	return d.speak(protocol.GotAnswer)
}

// Undo takes back the last thing that the player said.
func (d *Dinosaur) Undo() (protocol.Reverse, error) {
	switch {
	case d.minimum == 0:
		return protocol.Reverse{}, protocol.ErrNothingToUndo
	case d.search == nil:
		scene := d.speak(protocol.TookBack)
		d.minimum = 0
		return scene, nil
	case !d.search.Undo():
		d.search = nil
	}
	return d.speak(protocol.TookBack), nil
}

// Object puts a refusal into the dinosaur's mouth.
func (d *Dinosaur) Object(refusal error) protocol.Objection {
	return protocol.Objection{Error: protocol.Failure(refusal), Scene: d.scene("")}
}

// speak gives the scene after a moment, or the last scene if one number is left.
func (d *Dinosaur) speak(moment protocol.Moment) protocol.Reverse {
	scene := d.scene(moment)
	d.wizard = scene.Wizard
	if d.search != nil && scene.Possible.Size() == 1 {
		scene.Moment, scene.Secret, scene.GreaterThan = protocol.Found, scene.Possible.Min, 0
	}
	return scene
}

func (d *Dinosaur) scene(moment protocol.Moment) protocol.Reverse {
	scene := protocol.Reverse{Moment: moment, Start: game.Range{Min: d.minimum}}
	if search := d.search; search != nil {
		scene.Start = search.Start()
		scene.Possible = search.Possible()
		scene.GreaterThan = search.Question()
		scene.Answered = search.Answered()
		scene.MostQuestions = search.MostQuestions()
		scene.Wizard = scene.Answered >= max(scene.MostQuestions/2, 1)
	}
	scene.NewCostume = moment == protocol.Met || scene.Wizard != d.wizard
	return scene
}
