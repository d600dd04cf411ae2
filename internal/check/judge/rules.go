package judge

import (
	"slices"

	"highlow/game"
)

// Assignment is what the student was asked to write.
type Assignment string

// The assignments.
const (
	HighLow  Assignment = "highlow"
	Digits   Assignment = "digits"
	Dinosaur Assignment = "dinosaur"
)

// Check is one thing that is judged.
type Check string

// The checks.
const (
	Builds Check = "builds"
	Runs   Check = "runs"
	Hints  Check = "hints"
	Range  Check = "range"
	Random Check = "random"
	Secret Check = "secret"
	Count  Check = "count"
	Tries  Check = "tries"
	Again  Check = "again"
	Finds  Check = "finds"
	Halves Check = "halves"
)

// Checks lists all checks of an assignment, in the order of the report.
func (a Assignment) Checks() []Check {
	switch a {
	case Dinosaur:
		return []Check{Builds, Runs, Finds, Halves}
	case Digits:
		return []Check{Builds, Runs, Hints, Range, Random, Secret, Count, Tries}
	}
	return []Check{Builds, Runs, Hints, Range, Random, Secret, Count, Tries, Again}
}

// YesNo is what answers "play again?".
type YesNo struct{ Yes, No string }

// Answers is what tells a dinosaur that the secret is lower than, higher than or equal to its number.
type Answers struct{ Lower, Higher, Equal string }

// Rules are an assignment as one teacher has set it.
type Rules struct {
	Assignment Assignment
	// Range is not for digits, or for a dinosaur that asks for one.
	Range game.Range
	// Setup is typed before the first game.
	Setup []string
	// Menu chooses 3, 6 and 9 digits.
	Menu []string
	// Tries is 0 if a game cannot be lost.
	Tries int
	// Again is nil if the program does not ask.
	Again   *YesNo
	Answers Answers
	Skip    []Check
	// Given has the flags that the teacher gave, by name. They are trusted, and never advised.
	Given map[string]bool
}

// Checks lists the checks that these rules ask for.
func (r Rules) Checks() []Check {
	return slices.DeleteFunc(r.Assignment.Checks(), func(check Check) bool {
		return slices.Contains(r.Skip, check) || check == Again && r.Again == nil || check == Tries && r.Tries == 0
	})
}

func overlap(a, b game.Range) game.Range {
	return game.Range{Min: max(a.Min, b.Min), Max: min(a.Max, b.Max)}
}
