package view

import (
	"fmt"
	"strings"

	"highlow/internal/dino"
	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

// printedSceneHeight is for a scene that cannot be redrawn, and so has one size.
const printedSceneHeight = 16

// DanceBeats is how many steps the dinosaur's dance has.
var DanceBeats = len(dino.Dance)

func init() {
	wording(Screen.reverse)
	wording(Screen.objection)
	wording(Screen.dance)
	wordNotes(map[p.Note]string{p.NoteDinosaurLeft: "The dinosaur will never know." + tip + "Type reverse to give it another try."})
}

func (s Screen) dinosaurSays(r p.Reverse) string {
	left := draw.Count(r.Possible.Size(), "number") + " left: " + span(r.Possible) + "."
	switch r.Moment {
	case p.Met:
		return "Rawr! I am Detective Rex. Think of a positive whole number, and keep it secret."
	case p.GotMinimum:
		return "At least " + draw.Number(r.Start.Min) + ". A clue!"
	case p.GotMaximum:
		return draw.Count(r.Start.Size(), "suspect") + "? I need " + draw.Count(r.MostQuestions, "question") + " at most."
	case p.GotAnswer:
		return when(r.NewCostume && r.Wizard, "Poof! This calls for a wizard. ") + left
	case p.TookBack:
		return sentences("Forget I heard that.", when(r.GreaterThan > 0, left))
	}
	how := fmt.Sprintf("That took %s for %s: each answer ruled out half.",
		draw.Count(r.Answered, "question"), draw.Count(r.Start.Size(), "number"))
	if r.Answered == 0 {
		how = "One suspect, no questions. Give me more next time!"
	}
	return s.paint(draw.Bold, "I know your secret! It is "+digits(r.Secret)+".") + "\n" + how
}

func costume(r p.Reverse) dino.Costume {
	switch {
	case r.Moment == p.Found:
		return dino.Champion
	case r.Wizard:
		return dino.Wizard
	}
	return dino.Detective
}

func (s Screen) reverse(r p.Reverse) Words {
	r.Says = s.dinosaurSays(r)
	if s.Redraws() {
		return s.scene(r, r.Says, dino.Step{}, 0)
	}
	var picture []string
	steps := []dino.Step{{}}
	if r.Moment == p.Found {
		picture, steps = dino.Strip(s.width()-1).Lines(draw.Pen(s.Color)), dino.Dance
	} else if r.NewCostume {
		picture = dino.Scene(s.width()-1, printedSceneHeight, costume(r), dino.Step{}, 0).Lines(draw.Pen(s.Color))
	}
	if s.JSON {
		r.Frames = pageFrames(costume(r), steps)
	}
	return Words{Text: lines(when(!s.Plain, block(picture)), r.Says), Fields: r}
}

func (s Screen) objection(o p.Objection) Words {
	words := s.refusal(o.Error)
	if s.Redraws() {
		return s.scene(o.Scene, s.paint(draw.Yellow, words.Aside), dino.Step{}, 0)
	}
	return words
}

func (s Screen) dance(d p.Dance) Words {
	words := s.scene(d.Found, s.dinosaurSays(d.Found), dino.Dance[d.Beat], d.Beat)
	words.Frame = !d.Over
	return words
}

// scene draws the dinosaur above some words, and leaves room for the prompt.
func (s Screen) scene(r p.Reverse, words string, step dino.Step, beat int) Words {
	width := s.Width - 1
	caption := strings.Split(draw.Wrap(words, s.width()-1), "\n")
	// The scene keeps its height while the words below it change.
	question := s.Ask(p.Question{Prompt: p.PromptGreater, Number: r.GreaterThan})
	below := max(len(caption)+1+(len(question)+8)/max(width, 1), 4)
	picture := dino.Scene(width, s.Height-below, costume(r), step, beat).Lines(draw.Pen(s.Color))
	return Words{Text: block(append(picture, caption...)) + "\n", Frame: true, Verbatim: true}
}

var inkNames = map[draw.Ink]string{
	draw.Faint: "faint", draw.Red: "red", draw.Green: "green", draw.Yellow: "yellow",
	draw.Blue: "blue", draw.Magenta: "magenta", draw.Cyan: "cyan",
}

// pageFrames draws the scene at the size that suits a web page.
func pageFrames(costume dino.Costume, steps []dino.Step) (frames [][][]p.SceneRun) {
	for beat, step := range steps {
		var rows [][]p.SceneRun
		for _, runs := range dino.Scene(74, 18, costume, step, beat).Runs() {
			row := []p.SceneRun{}
			for _, run := range runs {
				row = append(row, p.SceneRun{Ink: inkNames[run.Ink], Text: run.Text})
			}
			rows = append(rows, row)
		}
		frames = append(frames, rows)
	}
	return frames
}
