package view

import (
	"strings"

	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// runSlots shows the wins so far, and a blank for each game to come: 7 + 8 + _ + _ + _.
func (s Screen) runSlots(run protocol.Run) string {
	var slots []string
	for _, guesses := range run.Games {
		ink := draw.Yellow
		if guesses*run.Length == run.Par {
			ink = draw.Green
		}
		slots = append(slots, s.paint(ink, digits(guesses)))
	}
	for len(slots) < run.Length && !s.Plain {
		slots = append(slots, "_")
	}
	return strings.Join(slots, " + ")
}

func (s Screen) runScore(guesses int, seconds protocol.Seconds) string {
	return s.text("run.score", "count", guesses, "time", seconds)
}

// runSoFar opens a ranked game.
func (s Screen) runSoFar(run protocol.Run) string {
	heading := s.paint(draw.Yellow, s.text("run.heading",
		"level", run.Level, "game", len(run.Games)+1, "count", run.Length, "par", run.Par))
	if len(run.Games) == 0 {
		return lines(heading, s.runTargets(run))
	}
	sum := s.runSlots(run) + " = " + s.runScore(run.Guesses, run.Seconds)
	soFar := s.text("run.so_far", "sum", sum)
	return lines(sentences(heading, soFar), when(run.Best != nil, s.runTargets(run)))
}

// runAfter follows a ranked game.
func (s Screen) runAfter(run protocol.Run, best *protocol.NewBest) string {
	if len(run.Games) == 0 {
		return s.text("run.broken")
	}
	sum := s.runSlots(run) + " = " + s.bold(s.runScore(run.Guesses, run.Seconds))
	if left := run.Length - len(run.Games); left > 0 {
		return s.text("run.to_go", "sum", sum, "count", left)
	}
	text := s.text("run.whole", "sum", sum, "par", run.Par)
	// The next win takes the place of the oldest game, so one bad start never means starting over.
	if oldest := run.Games[0]; run.Length > 1 && oldest*run.Length > run.Par {
		text = sentences(text, s.text("run.replace", "guesses", oldest))
	}
	if best != nil && !best.Today {
		run.Best = nil // newBest says it
	}
	return lines(text, s.paint(draw.Green, s.newBest(best)), s.runTargets(run))
}

func (s Screen) runTargets(run protocol.Run) (text string) {
	if best := run.Best; best != nil {
		score := s.runScore(best.Guesses, *best.Seconds)
		text = s.text("run.your_best", "score", score, "rank", best.Rank, "count", run.Players)
		if best.Low {
			text = s.text("run.your_best_score", "score", score)
		}
	}
	if rival := run.ToBeat; rival != nil {
		score := s.runScore(rival.Guesses, *rival.Seconds)
		text = sentences(text, s.text("run.to_beat", "name", rival.Name, "score", score))
	}
	return text
}
