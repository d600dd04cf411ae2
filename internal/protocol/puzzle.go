package protocol

import "highlow/game"

// ErrNoRandom refuses a puzzle against a random number.
const ErrNoRandom Reason = "usage/no-random"

// PuzzleTheory explains a puzzle's par.
type PuzzleTheory struct {
	Level string `json:"level"`
	game.Range
	game.Rule
	Par int `json:"par"`
	// Covered is how many numbers one guess fewer than par can cover.
	Covered int64 `json:"covered"`
	// Ladder is the guesses of best play, for as long as no egg breaks.
	Ladder []int64 `json:"ladder,omitempty"`
	// Paragraphs are rendered.
	Paragraphs []string `json:"paragraphs"`
}

// NumberedStep is one guess of a game, and its place in that game, counted from 1.
type NumberedStep struct {
	Number int `json:"number"`
	game.Step
}

// PuzzleRound sums up one round of a puzzle, for a report. A game that was given up or ran out of time is Unfinished.
type PuzzleRound struct {
	Round      int `json:"round"`
	AtPar      int `json:"at_par"`
	OverPar    int `json:"over_par"`
	Lost       int `json:"lost"`
	Unfinished int `json:"unfinished"`
}

func (PuzzleTheory) Type() Type { return "theory" }
