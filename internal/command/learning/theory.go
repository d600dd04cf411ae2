package learning

import (
	"cmp"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// Theory says how many guesses a level or a range takes.
var Theory = command.Command{
	Name: "theory",
	Params: []command.Param{
		command.Optional(command.Level, command.Keyword(game.DailyName), command.Phrase("MIN MAX")),
		command.Unlisted(command.Filler("to")),
	},
	Right: arena.Anyone,
	Run:   theory,
}

func theory(c *command.Call) (command.Result, error) {
	if inRoundWithoutHints(c) {
		return command.Result{}, protocol.ErrTheoryWaits
	}
	level := cmp.Or(c.Level, c.LastLevel, game.Levels()[0])
	if c.Has(game.DailyName) || level.IsDaily() && len(c.Words) == 0 {
		return dailyTheory(c)
	}
	if level.IsPuzzle() && len(c.Words) == 0 {
		return command.Say(puzzleTheory(level)), nil
	}
	numbers, err := rangeMeant(c, level)
	if err != nil {
		return command.Result{}, err
	}
	theory := protocol.Theory{
		Range:    numbers,
		Fewest:   1,
		Most:     numbers.Size(),
		Par:      numbers.Par(),
		BestMean: numbers.BestMean(),
		Covered:  1<<(numbers.Par()-1) - 1,
	}
	for left := numbers.Size(); left > 0; left /= 2 {
		theory.Halves = append(theory.Halves, left)
	}
	return command.Say(theory), nil
}

// dailyTheory waits until the player's try has ended.
func dailyTheory(c *command.Call) (command.Result, error) {
	solos, err := c.Arena.Solos(c.Player.ID)
	if err != nil {
		return command.Result{}, err
	}
	daily := solos.Due
	if c.LastLevel.IsDaily() { // it may be yesterday's, which was finished after midnight
		daily = c.LastLevel
	}
	if try, begun := solos.Dailies[daily.Date]; !begun || try.Status == game.Open {
		return command.Result{}, protocol.ErrDailyFirst
	}
	return command.Say(puzzleTheory(daily)), nil
}

func puzzleTheory(level game.Level) protocol.PuzzleTheory {
	theory := protocol.PuzzleTheory{
		Level: level.Name, Range: level.Range, Rule: level.Rule, Par: level.Par(), Covered: level.Covered(),
	}
	if level.Eggs > 0 {
		theory.Ladder = level.Ladder()
	}
	return theory
}

func inRoundWithoutHints(c *command.Call) bool {
	if c.Seated == nil {
		return false
	}
	round, seat := c.Seated.LastRound(), c.Seated.Seat(c.Player.ID)
	return round.Open && !round.Hints && seat != nil && seat.Status == game.Seated
}

func rangeMeant(c *command.Call, level game.Level) (game.Range, error) {
	switch len(c.Words) {
	case 0:
		return level.Range, nil
	case 1:
		if _, err := typed.Number(c.Words[0]); err != nil {
			return game.Range{}, c.BadOption(c.Words[0])
		}
	case 2:
		low, err := rangeEnd(c.Words[0], -game.Limit, protocol.ErrTooBig.With("max", game.Limit))
		if err != nil {
			return game.Range{}, err
		}
		high, err := rangeEnd(c.Words[1], low, protocol.ErrBelowMinimum.With("min", low))
		return game.Range{Min: low, Max: high}, err
	}
	return game.Range{}, c.WithUsage(protocol.ErrWhichRange.With())
}

// rangeEnd reads a number from least to game.Limit.
func rangeEnd(text string, least int64, tooSmall error) (int64, error) {
	n, err := typed.Number(text)
	switch {
	case err != nil:
		return 0, err
	case n > game.Limit:
		return 0, protocol.ErrTooBig.With("max", game.Limit)
	case n < least:
		return 0, tooSmall
	}
	return n, nil
}
