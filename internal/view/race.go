package view

import (
	"math"
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// race is short while the reader is guessing, and a table once they are done.
func (s Screen) race(race protocol.Race) Rendered {
	rivals := race.Rivals()
	stillGuessing := func(racer protocol.Racer) bool { return racer.Own && racer.Status == game.Open }
	var parts []string
	switch {
	case race.Stage == protocol.RaceWaiting:
		waiting := s.text("race.waiting", "level", race.Level)
		advice := s.text("race.until_then", "word", race.Level)
		return Rendered{Text: lines(s.paint(draw.Yellow, waiting), advice), Message: waiting}
	case race.Stage == protocol.RaceCountdown && len(rivals) > 0:
		for _, rival := range rivals {
			parts = append(parts, draw.Isolate(rival.Name))
		}
		seconds := max(int(math.Round(float64(race.StartsIn))), 1)
		soon := sentences(
			s.text("race.here", "names", s.andList(parts), "count", len(parts)),
			s.text("race.countdown", "level", race.Level, "count", seconds),
		)
		return Rendered{Text: s.paint(draw.Yellow, soon), Message: soon}
	case slices.ContainsFunc(race.Racers, stillGuessing):
		for _, rival := range rivals {
			parts = append(parts, s.rivalProgress(rival))
		}
		return Rendered{Text: when(len(parts) > 0, "  "+commaList(parts...))}
	}
	return Rendered{Text: s.raceStandings(race)}
}

func (s Screen) raceStandings(race protocol.Race) string {
	return lines(s.raceHeadline(race), s.raceTable(race.Racers))
}

func (s Screen) rivalProgress(rival protocol.Racer) string {
	switch rival.Status {
	case game.Open:
		return s.paint(draw.Faint, labelled(draw.Isolate(rival.Name), s.guessCount(rival.Guesses)))
	case game.Solved:
		return s.paint(draw.Yellow, s.text("race.found_it", "name", rival.Name, "count", rival.Guesses))
	}
	return s.paint(draw.Faint, labelled(draw.Isolate(rival.Name), s.text("race.out")))
}

func (s Screen) raceHeadline(race protocol.Race) string {
	switch {
	case race.Stage != protocol.RaceOver:
		return s.text("race.so_far")
	case len(race.Racers) == 0 || race.Racers[0].Rank == 0:
		return s.paint(draw.Yellow, s.text("race.no_winner"))
	case race.Racers[0].Own:
		return s.paint(draw.Green, s.text("race.you_win"))
	}
	return s.paint(draw.Yellow, s.text("race.winner", "name", race.Racers[0].Name))
}

func (s Screen) raceTable(racers []protocol.Racer) string {
	table := [][]string{{"#", s.text("heading.name"), s.text("heading.guesses"), s.text("heading.time"), ""}}
	for _, racer := range racers {
		rank, result := "-", s.text("race.out")
		switch racer.Status {
		case game.Open:
			result = s.text("race.playing")
		case game.Solved:
			rank = digits(racer.Rank)
			result = s.text("race.seconds", "time", s.Language.Decimal(float64(racer.Time), 1))
		}
		table = append(table, []string{rank, racer.Name, digits(racer.Guesses), result, s.ownMark(racer.Own)})
	}
	return s.indentedTable("rlrrl", 1, table)
}

// waitingToRace has a line for each race that the reader could join.
func (s Screen) waitingToRace(all []protocol.Waiting) (text string) {
	for _, waiting := range all {
		line := s.text("race.is_waiting", "names", nameList(waiting.Names), "count", len(waiting.Names),
			"level", waiting.Level)
		text = lines(text, sentences(s.paint(draw.Yellow, line), s.text("race.how", "word", waiting.Level)))
	}
	return text
}
