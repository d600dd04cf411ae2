package session

import (
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

func (s *session) cmdHints(args []string) (event, error) {
	on := !s.wantsHints()
	switch word := typed.Fold(strings.Join(args, " ")); word {
	case "":
	case "on", "off":
		on = word == "on"
	default:
		return event{}, badOption("hints", word)
	}
	if s.prompt == promptGuess && !s.hintsAllowed() {
		return event{}, refusal.New("no-hints", "The host has hints off in this round.")
	}
	if s.hints = &on; !on {
		return say("Hints are off."), nil
	}
	if s.prompt != promptGuess {
		return say("Hints are on."), nil
	}
	return say("Hints are on.", s.hint()), nil
}

func (s *session) hintsAllowed() bool {
	if s.play.Contest == "" {
		return true
	}
	round, _ := s.playedRound()
	return round.Hints
}

// possible is nil where hints are not allowed.
func (s *session) possible() *game.Range {
	if !s.hintsAllowed() {
		return nil
	}
	return new(s.play.Possible())
}

// wantsHints is so by default in a round that allows them, and not in a solo game.
func (s *session) wantsHints() bool {
	if s.hints != nil {
		return *s.hints
	}
	return s.inRound()
}

func (s *session) hint() string {
	if !s.wantsHints() || !s.hintsAllowed() {
		return ""
	}
	possible := s.play.Possible()
	return "Still possible: " + span(possible) + " (" + draw.Count(possible.Size(), "number") + ")\n" +
		s.rangeBar(s.play.Level.Range, possible, min(s.width()-3, 50))
}

// rangeBar pictures part of a whole, never as less than one cell.
func (s *session) rangeBar(whole, part game.Range, cells int) string {
	cells = max(cells, 1)
	scale := float64(cells) / float64(whole.Size())
	from := min(int(float64(part.Min-whole.Min)*scale+0.5), cells-1)
	to := max(min(int(float64(part.Max-whole.Min+1)*scale+0.5), cells), from+1)
	return "[" + s.paint(draw.Faint, strings.Repeat(".", from)) + s.paint(draw.Green, strings.Repeat("#", to-from)) +
		s.paint(draw.Faint, strings.Repeat(".", cells-to)) + "]"
}
