package view

import (
	"strings"

	"highlow/internal/draw"
	p "highlow/internal/protocol"
)

// runSlots shows the wins so far, and a blank for each game to come: 7 + 8 + _ + _ + _.
func (s Screen) runSlots(run p.Run) string {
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

func runScore(guesses int, seconds p.Seconds) string {
	return digits(guesses) + " in " + draw.Clock(seconds.Duration())
}

// runSoFar opens a ranked game.
func (s Screen) runSoFar(run p.Run) string {
	heading := printer.Sprintf("Ranked %s: game %d of %d, par %d.", run.Level, len(run.Games)+1, run.Length, run.Par)
	soFar := when(len(run.Games) > 0, "So far "+s.runSlots(run)+" = "+runScore(run.Guesses, run.Seconds)+".")
	return lines(sentences(s.paint(draw.Yellow, heading), soFar), when(len(run.Games) == 0 || run.Best != nil, runTargets(run)))
}

// runAfter follows a ranked game.
func (s Screen) runAfter(run p.Run, best *p.NewBest) string {
	score := s.runSlots(run) + " = " + s.paint(draw.Bold, runScore(run.Guesses, run.Seconds))
	switch left := run.Length - len(run.Games); {
	case left == run.Length:
		return "That ends your run. The next win begins a new one."
	case left > 0:
		return "Your run: " + score + ". " + draw.Count(left, "game") + " to go."
	}
	// The next win takes the place of the oldest game, so one bad start never means starting over.
	again := when(run.Length > 1 && run.Games[0]*run.Length > run.Par, "One more win replaces that "+digits(run.Games[0])+".")
	if best != nil && !best.Today {
		run.Best = nil // the news has said it
	}
	return lines(sentences("A whole run! "+score+", par "+digits(run.Par)+".", again), s.paint(draw.Green, record(best)), runTargets(run))
}

func runTargets(run p.Run) (text string) {
	if best := run.Best; best != nil {
		text = printer.Sprintf("Your best is %s, #%d of %d.", runScore(best.Guesses, *best.Seconds), best.Rank, run.Players)
	}
	if rival := run.ToBeat; rival != nil {
		text = sentences(text, "To beat: "+draw.Isolate(rival.Name)+", "+runScore(rival.Guesses, *rival.Seconds)+".")
	}
	return text
}
