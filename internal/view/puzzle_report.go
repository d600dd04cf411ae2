package view

import (
	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// puzzleCell is a game's guesses over par, and the first guess that cost something: +36 #1:50.
func (s Screen) puzzleCell(played protocol.ReportGame) string {
	result := s.paint(draw.Yellow, "+"+digits(played.Waste)+when(played.Status != game.Solved, "?"))
	switch {
	case played.Status == game.OutOfEggs:
		result = s.paint(draw.Red, s.text("puzzle.lost"))
	case played.Status == game.Solved && played.Waste == 0:
		result = s.paint(draw.Green, s.text("histogram.par"))
	}
	if first := played.FirstWaste; first != nil {
		return sentences(result, "#"+digits(first.Number)+":"+digits(first.Guess))
	}
	return result
}

// puzzleRounds has a row for each round of a puzzle.
func (s Screen) puzzleRounds(rounds []protocol.PuzzleRound) string {
	table := [][]string{{
		"", s.text("puzzle.at_par"), s.text("puzzle.over_par"), s.text("puzzle.lost"), s.text("puzzle.unfinished"),
	}}
	for _, r := range rounds {
		table = append(table, []string{
			s.roundNumber(r.Round), digits(r.AtPar), digits(r.OverPar), digits(r.Lost), digits(r.Unfinished),
		})
	}
	return block(s.table("lrrrr", 0, s.width(), table))
}

// puzzleAdvice tells a teacher where a student's game went wrong, and what to ask.
func (s Screen) puzzleAdvice(puzzle string, first *protocol.NumberedStep) string {
	question := s.text("puzzle.ask", "question", s.text("puzzle."+puzzle+".question"))
	if first == nil {
		return sentences(s.text("puzzle.no_waste"), question)
	}
	values := []any{"number", first.Number, "guess", digits(first.Guess), "best", spanOfGuesses(first.Best)}
	if first.Lost {
		return sentences(s.text("puzzle.eggs.first_waste", values...), question)
	}
	return sentences(s.text("puzzle.first_waste", append(values, "waste", int(first.Waste))...), question)
}
