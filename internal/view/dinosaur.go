package view

import (
	"strings"

	"highlow/internal/dino"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

const (
	// printedSceneHeight is for a scene that cannot be redrawn, and so has one size.
	printedSceneHeight = 16

	pageSceneWidth  = 74
	pageSceneHeight = 18
)

// DanceBeats is how many steps the dinosaur's dance has.
var DanceBeats = len(dino.Dance)

func (s Screen) dinosaurSays(r protocol.Reverse) string {
	left := s.text("dinosaur.left", "count", r.Possible.Size(), "min", r.Possible.Min, "max", r.Possible.Max)
	switch r.Moment {
	case protocol.Met:
		return s.text("dinosaur.hello")
	case protocol.GotMinimum:
		return s.text("dinosaur.minimum", "min", r.Start.Min)
	case protocol.GotMaximum:
		return sentences(
			s.text("dinosaur.suspects", "count", r.Start.Size()),
			s.text("dinosaur.promise", "count", r.MostQuestions),
		)
	case protocol.GotAnswer:
		return sentences(when(r.NewCostume && r.Wizard, s.text("dinosaur.wizard")), left)
	case protocol.TookBack:
		return sentences(s.text("dinosaur.undo"), when(r.GreaterThan > 0, left))
	}
	found := s.bold(s.text("dinosaur.found", "secret", digits(r.Secret)))
	if r.Answered == 0 {
		return lines(found, s.text("dinosaur.too_easy"))
	}
	how := s.text("dinosaur.how", "count", r.Answered, "numbers", r.Start.Size())
	return lines(found, how, when(r.MayUndo && !s.JSON, s.text("dinosaur.may_undo")))
}

func costume(r protocol.Reverse) dino.Costume {
	switch {
	case r.Moment == protocol.Found:
		return dino.Champion
	case r.Wizard:
		return dino.Wizard
	}
	return dino.Detective
}

func (s Screen) reverse(r protocol.Reverse) Rendered {
	r.Says = s.dinosaurSays(r)
	if s.Redraws() {
		return s.scene(r, r.Says, dino.Step{}, 0)
	}
	var picture dino.Picture
	steps := []dino.Step{{}}
	switch {
	case r.Moment == protocol.Found:
		picture = dino.Strip(s.width() - 1)
		steps = dino.Dance
	case r.NewCostume:
		picture = dino.Scene(s.width()-1, printedSceneHeight, costume(r), dino.Step{}, 0)
	}
	if s.JSON {
		r.Frames = pageFrames(costume(r), steps)
	}
	art := when(!s.Plain, block(picture.Lines(draw.Pen(s.Color))))
	return Rendered{Text: lines(art, r.Says), Fields: r}
}

func (s Screen) objection(o protocol.Objection) Rendered {
	refusal := s.refusal(o.Error)
	if s.Redraws() {
		return s.scene(o.Scene, s.paint(draw.Yellow, refusal.Aside), dino.Step{}, 0)
	}
	return refusal
}

func (s Screen) dance(d protocol.Dance) Rendered {
	scene := s.scene(d.Found, s.dinosaurSays(d.Found), dino.Dance[d.Beat], d.Beat)
	scene.Frame = !d.Over
	return scene
}

// scene draws the dinosaur above its speech, and leaves room for the prompt.
func (s Screen) scene(r protocol.Reverse, speech string, step dino.Step, beat int) Rendered {
	// The scene keeps its height while the speech changes, unless that needs more than minRowsBelow.
	const answerWidth, minRowsBelow = 8, 4
	width := s.Width - 1
	caption := strings.Split(draw.Wrap(speech, s.width()-1), "\n")
	question := s.Ask(protocol.Question{Prompt: protocol.PromptGreater, Number: r.GreaterThan})
	questionRows := 1 + (draw.Width(question)+answerWidth)/max(width, 1)
	rowsBelow := max(len(caption)+questionRows, minRowsBelow)

	picture := dino.Scene(width, s.Height-rowsBelow, costume(r), step, beat)
	rows := append(picture.Lines(draw.Pen(s.Color)), caption...)
	return Rendered{Text: block(rows) + "\n", Frame: true, Verbatim: true}
}

// inkNames are the page's names for colours.
var inkNames = map[draw.Ink]string{
	draw.Faint: "faint", draw.Red: "red", draw.Green: "green", draw.Yellow: "yellow",
	draw.Blue: "blue", draw.Magenta: "magenta", draw.Cyan: "cyan",
}

// pageFrames draws the scene at the size that suits a web page.
func pageFrames(costume dino.Costume, steps []dino.Step) (frames [][][]protocol.SceneRun) {
	for beat, step := range steps {
		var rows [][]protocol.SceneRun
		for _, runs := range dino.Scene(pageSceneWidth, pageSceneHeight, costume, step, beat).Runs() {
			row := []protocol.SceneRun{}
			for _, run := range runs {
				row = append(row, protocol.SceneRun{Ink: inkNames[run.Ink], Text: run.Text})
			}
			rows = append(rows, row)
		}
		frames = append(frames, rows)
	}
	return frames
}
