package game

import (
	"math"
	"slices"
)

// Style is how a player searched.
type Style string

// The styles. NoStyle is for a game with too few guesses to tell.
const (
	NoStyle   Style = ""
	Halving   Style = "halving"
	Near      Style = "near"
	Stepping  Style = "stepping"
	Scattered Style = "scattered"
	Ignoring  Style = "ignoring"
)

// Styles lists the styles, from the one that needs the least help.
func Styles() []Style { return []Style{Halving, Near, Stepping, Scattered, Ignoring} }

// The limits between the styles. TestStyles shows what a change to one does.
const (
	// A guess among fewer numbers than this is no choice: all styles look alike.
	leastRange = 5
	// Fewer choices than this are too often alike by chance.
	leastChoices = 4
	// Ruled-out guesses are slips while they are under this share of a game or,
	// for a player with a plan, under this count.
	ruledOutShare, leastRuledOut = 0.22, 3
	// One choice in this many may be a slip, and is left out of a mean.
	choicesPerSlip = 7
	// The most that halving loses, in guesses: once in a game, and on each choice.
	gameWaste, choiceWaste = 0.08, 0.015
	// nearMiss is the most by which near misses the middle, on average, where an
	// end of the range is 1. Guessing at random misses by 0.5.
	nearMiss = 0.33
	// A stride is small if it crosses less than this share of the range.
	smallStride = 0.2
	// Stepping takes small or repeated strides for this share of its choices.
	steppingShare = 0.6
	// Working by digits shows over this many choices, as this share of them.
	leastDigitChoices, digitShare = 10, 0.9
)

// Style judges the guesses by what was known when each was made, so luck and how
// the game ended play no part. A slip now and then does not change it. A puzzle shows no style.
func (g Game) Style() Style {
	if g.Level.IsPuzzle() {
		return NoStyle
	}
	var choices []Step
	ruledOut, wasted := 0, 0.0
	for _, step := range g.steps() {
		wasted += step.Waste
		switch {
		case !step.Possible.Contains(step.Guess):
			ruledOut++
		case step.Possible.Size() >= leastRange:
			choices = append(choices, step)
		}
	}
	count := float64(len(choices))
	forgetful := float64(ruledOut) >= ruledOutShare*float64(len(g.Guesses))
	// Whole guesses are lost to slips, and against the adversary to near misses too.
	lost, mayLose := float64(ruledOut), math.Round(1+count/choicesPerSlip)
	if g.Adversary {
		lost = wasted
	}
	switch {
	case forgetful && ruledOut >= leastRuledOut:
		return Ignoring
	case len(choices) < leastChoices:
		return NoStyle
	case g.Adversary && g.Status == Solved && lost == 0,
		lost <= mayLose && meanWithoutSlips(choices, meanWaste) <= choiceWaste+gameWaste/count:
		return Halving
	case countsAlong(choices), worksByDigits(choices):
		return Stepping
	case meanWithoutSlips(choices, miss) <= nearMiss:
		return Near
	case forgetful:
		return Ignoring
	}
	return Scattered
}

func meanWithoutSlips(choices []Step, fault func(Step) float64) float64 {
	faults := make([]float64, len(choices))
	for i, step := range choices {
		faults[i] = fault(step)
	}
	slices.Sort(faults)
	faults = faults[:len(faults)-len(faults)/choicesPerSlip]
	total := 0.0
	for _, f := range faults {
		total += f
	}
	return total / float64(len(faults))
}

// meanWaste is what a guess costs against a random secret, whoever it was played against.
func meanWaste(step Step) float64 { return waste(step.Possible, step.Guess) }

// miss is 0 for the middle of the range, and nearly 1 for its ends.
func miss(step Step) float64 {
	below, above := step.Guess-step.Possible.Min, step.Possible.Max-step.Guess
	return math.Abs(float64(below-above)) / float64(step.Possible.Size())
}

// countsAlong reports whether most strides from one guess to the next are small,
// or equal to a stride beside them.
func countsAlong(choices []Step) bool {
	stride := func(to int) int64 {
		if to < 1 || to >= len(choices) {
			return 0
		}
		return choices[to].Guess - choices[to-1].Guess
	}
	counted := 0
	for i := 1; i < len(choices); i++ {
		small := math.Abs(float64(stride(i))) < smallStride*float64(choices[i].Possible.Size())
		if small || stride(i) == stride(i-1) || stride(i) == stride(i+1) {
			counted++
		}
	}
	return float64(counted) >= steppingShare*float64(len(choices)-1)
}

// worksByDigits reports whether nearly all guesses try the first digit that is
// still unknown, with zeros after it.
func worksByDigits(choices []Step) bool {
	tried, could := 0, 0
	for _, step := range choices {
		place := int64(1)
		for place*10 <= step.Possible.Size() {
			place *= 10
		}
		if place > 1 {
			could++
			if step.Guess%place == 0 {
				tried++
			}
		}
	}
	return could >= leastDigitChoices && float64(tried) >= digitShare*float64(could)
}
