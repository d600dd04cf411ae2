package view

import (
	"highlow/game"
	"highlow/internal/describe"
	"highlow/internal/protocol"
)

func puzzleSamples() map[string]protocol.Reply {
	eggs, _ := game.LevelNamed("eggs")
	liar, _ := game.LevelNamed("liar")
	splat := game.New(eggs, true).Guess(50).Guess(25)
	doubted := game.New(liar, true).Guess(20).Guess(90)
	doubted.Secret = 95
	lost := describe.FirstWaste(splat.Review())
	lie := &protocol.NumberedStep{Number: 2, Step: doubted.Review().Steps[1]}
	theory := func(level game.Level) protocol.PuzzleTheory {
		return protocol.PuzzleTheory{Level: level.Name, Range: level.Range, Rule: level.Rule, Ladder: eggs.Ladder()}
	}
	return map[string]protocol.Reply{
		"eggs": protocol.Game{Level: "eggs", Rule: game.Rule{Puzzle: "eggs", Eggs: 4}, EggsLeft: new(3)},
		"liar": protocol.Game{
			Level: "liar", Rule: liar.Rule, Hint: &protocol.Hint{Whole: liar.Range, Known: doubted.Known()},
		},
		"splat": protocol.Verdict{
			Answer: protocol.Answer{Guess: 25, Verdict: game.Lower}, Rule: eggs.Rule, Cracked: true, EggsLeft: new(0),
			Ending: &protocol.Ending{Status: game.OutOfEggs, Telling: lost},
		},
		"liar caught": protocol.Verdict{Ending: &protocol.Ending{Status: game.Solved, Lie: 2, Telling: lie}},
		"eggs review": describe.Review(splat),
		"liar review": describe.Review(doubted),
		"eggs theory": theory(eggs),
		"liar theory": theory(liar),
		"puzzle report": protocol.Report{
			Rounds:  []protocol.RoundKind{{Number: 1, Level: "eggs"}},
			Puzzles: []protocol.PuzzleRound{{Round: 1, Lost: 1}},
			Visit:   1,
			Rows: []protocol.ReportRow{{Seat: 1, Name: "Іван", Games: []protocol.ReportGame{
				{Round: 1, Puzzle: "eggs", Status: game.OutOfEggs, FirstWaste: lost},
			}}},
		},
	}
}
