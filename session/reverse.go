package session

import (
	"fmt"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/dino"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

const (
	danceBeat = 220 * time.Millisecond
	// A scene that is printed, not redrawn, has one size.
	printedSceneHeight = 16
)

type reverseState struct {
	minimum int64
	// search is nil until both ends are known.
	search *game.Reverse
	// printed is the costume last shown where the scene cannot be redrawn.
	printed dino.Costume
	// beat is the step of the dance on screen, until nextBeat.
	beat     int
	nextBeat time.Time
}

// sceneRun is a stretch of a row of the scene, for pages to colour.
type sceneRun struct {
	Ink  string `json:"ink,omitempty"`
	Text string `json:"text"`
}

type reverseFields struct {
	// Says is the text without the picture.
	Says   string `json:"says"`
	Secret int64  `json:"secret,omitempty"`
	// Frames has one scene, or the steps of the dance.
	Frames [][][]sceneRun `json:"frames"`
}

var inkNames = map[draw.Ink]string{
	draw.Faint: "faint", draw.Red: "red", draw.Green: "green", draw.Yellow: "yellow",
	draw.Blue: "blue", draw.Magenta: "magenta", draw.Cyan: "cyan",
}

// pageFrames draws the scene at the size that suits a web page.
func pageFrames(costume dino.Costume, steps []dino.Step) (frames [][][]sceneRun) {
	for beat, step := range steps {
		var rows [][]sceneRun
		for _, runs := range dino.Scene(74, 18, costume, step, beat).Runs() {
			row := []sceneRun{}
			for _, run := range runs {
				row = append(row, sceneRun{inkNames[run.Ink], run.Text})
			}
			rows = append(rows, row)
		}
		frames = append(frames, rows)
	}
	return frames
}

func (s *session) cmdReverse([]string) (event, error) {
	if e, playing, err := s.roundFirst(); playing {
		return e, err
	}
	s.goHome()
	s.reverse, s.prompt = &reverseState{printed: -1}, promptMinimum
	return s.dinosaurSays("Rawr! I am Detective Rex. Think of a positive whole number, and keep it secret."), nil
}

func (s *session) answerBound(line string) (event, error) {
	r := s.reverse
	n, err := typed.Number(line)
	switch {
	case err != nil:
		return s.dinosaurObjects(withHint(err, line)), nil
	case n > game.Limit:
		return s.dinosaurObjects(errBeyondLimit), nil
	case s.prompt == promptMinimum && n < 1:
		return s.dinosaurObjects(refusal.New("out-of-range", "The minimum must be positive: 1 or more.")), nil
	case s.prompt == promptMinimum:
		r.minimum, s.prompt = n, promptMaximum
		return s.dinosaurSays(fmt.Sprintf("At least %s. A clue!", draw.Number(n))), nil
	case n < r.minimum:
		return s.dinosaurObjects(belowMinimum(r.minimum)), nil
	}
	r.search = game.NewReverse(game.Range{Min: r.minimum, Max: n})
	return s.searchOn(fmt.Sprintf("%s? I need %s at most.",
		draw.Count(r.search.Start().Size(), "suspect"), draw.Count(r.search.MostQuestions(), "question"))), nil
}

func (s *session) answerGreater(line string) (event, error) {
	greater, err := yesOrNo(line)
	if err != nil {
		return s.dinosaurObjects(err), nil
	}
	r := s.reverse
	before := r.costume()
	r.search.Answer(greater)
	if r.costume() != before {
		return s.searchOn("Poof! This calls for a wizard. " + r.remaining()), nil
	}
	return s.searchOn(r.remaining()), nil
}

func (s *session) cmdUndo([]string) (event, error) {
	switch r := s.reverse; {
	case r == nil:
		return event{}, refusal.New("no-game", "Only an answer to the dinosaur can be taken back. Type reverse to meet it.")
	case r.search != nil && r.search.Undo():
		return s.searchOn("Forget I heard that. " + r.remaining()), nil
	case r.search != nil:
		r.search, s.prompt = nil, promptMaximum
	case s.prompt == promptMaximum:
		s.prompt = promptMinimum
	default:
		return s.dinosaurObjects(refusal.New("nothing-to-undo", "There is nothing to take back yet.")), nil
	}
	return s.dinosaurSays("Forget I heard that."), nil
}

func (r *reverseState) remaining() string {
	possible := r.search.Possible()
	return fmt.Sprintf("%s left: %s.", draw.Count(possible.Size(), "number"), span(possible))
}

// costume changes halfway through the questions.
func (r *reverseState) costume() dino.Costume {
	if r.search != nil && r.search.Answered() >= max(r.search.MostQuestions()/2, 1) {
		return dino.Wizard
	}
	return dino.Detective
}

func (s *session) searchOn(says string) event {
	if s.reverse.search.Possible().Size() == 1 {
		return s.celebrate()
	}
	s.prompt = promptGreater
	return s.dinosaurSays(says)
}

func (s *session) dinosaurSays(says string) event {
	r := s.reverse
	costume := r.costume()
	e := event{
		kind: "reverse", text: says, frame: s.stage(says, costume, dino.Step{}, 0),
		fields: reverseFields{Says: says, Frames: pageFrames(costume, []dino.Step{{}})},
	}
	if r.printed != costume {
		r.printed = costume
		scene := dino.Scene(s.width()-1, printedSceneHeight, costume, dino.Step{}, 0)
		e.text = joinLines(block(scene.Lines(s.pen())), says)
	}
	return e
}

func (s *session) dinosaurObjects(err error) event {
	e := failure(err)
	e.frame = s.stage(s.paint(draw.Yellow, e.aside), s.reverse.costume(), dino.Step{}, 0)
	return e
}

// stage draws the scene above some words, and leaves room for the prompt.
func (s *session) stage(words string, costume dino.Costume, step dino.Step, beat int) func() string {
	return func() string {
		width := s.screen.Width - 1
		caption := strings.Split(draw.Wrap(words, s.width()-1), "\n")
		// The scene keeps its height while the words below it change.
		below := max(len(caption)+1+(len(s.question())+8)/max(width, 1), 4)
		scene := dino.Scene(width, s.screen.Height-below, costume, step, beat)
		return block(append(scene.Lines(s.pen()), caption...)) + "\n"
	}
}

func (s *session) revelation() string {
	search := s.reverse.search
	how := fmt.Sprintf("That took %s for %s: each answer ruled out half.",
		draw.Count(search.Answered(), "question"), draw.Count(search.Start().Size(), "number"))
	if search.Answered() == 0 {
		how = "One suspect, no questions. Give me more next time!"
	}
	return s.paint(draw.Bold, fmt.Sprintf("I know your secret! It is %d.", search.Possible().Min)) + "\n" + how
}

func (s *session) celebrate() event {
	says := s.revelation()
	e := event{
		kind: "reverse", text: joinLines(block(dino.Strip(s.width()-1).Lines(s.pen())), says),
		fields: reverseFields{says, s.reverse.search.Possible().Min, pageFrames(dino.Champion, dino.Dance)},
	}
	if s.canRedraw() {
		s.prompt = promptDance
		e.frame = s.danceStep()
	} else {
		s.goHome()
	}
	return e
}

func (s *session) dancing() bool { return s.prompt == promptDance }

func (s *session) danceStep() func() string {
	r := s.reverse
	r.nextBeat = time.Now().Add(danceBeat)
	s.wakeAt(r.nextBeat)
	return s.stage(s.revelation(), dino.Champion, dino.Dance[r.beat], r.beat)
}

func (s *session) danceOn() {
	switch r := s.reverse; {
	case !s.dancing():
	case time.Now().Before(r.nextBeat):
		s.wakeAt(r.nextBeat)
	case r.beat+1 < len(dino.Dance):
		r.beat++
		s.push(event{frame: s.danceStep()})
	default:
		s.endDance()
	}
}

// endDance leaves the last step and the secret on the ordinary screen.
func (s *session) endDance() {
	last := len(dino.Dance) - 1
	still := s.stage(s.revelation(), dino.Champion, dino.Dance[last], last)()
	s.goHome()
	s.push(event{text: still, verbatim: true})
}
