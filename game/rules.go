package game

import (
	"math"
	"slices"
)

// position is what the answers so far have made known, under the rules of one level. Par, the adversary,
// reviews and hints all follow from it, so a new puzzle is one more position.
type position interface {
	// after is the position once a guess has been answered Higher or Lower. The rules allow that answer if
	// some number is still possible. Of two possible guesses, the higher never leaves more to do after
	// Higher, nor less after Lower.
	after(guess int64, answer Verdict) position
	// needs is how many more guesses best play takes at worst: 0 if no number is possible, or hopeless.
	needs() int
	known() Known
}

// hopeless is what a position needs once the game is lost.
const hopeless = math.MaxInt32

// Known is what a player can tell from the answers so far.
type Known struct {
	// Possible runs from the least to the greatest number that the secret can be.
	Possible Range `json:"possible"`
	// Fits and NeedLie are set where the host may lie. They have the numbers that fit every answer, and
	// those that are possible only if one answer was false.
	Fits    []Range `json:"fits,omitempty"`
	NeedLie []Range `json:"need_lie,omitempty"`
	// WholeEggs is how many are left, on a level that has them.
	WholeEggs int `json:"-"`
}

// Numbers has every number that the secret can be.
func (k Known) Numbers() []Range {
	if len(k.Fits)+len(k.NeedLie) == 0 {
		return []Range{k.Possible}
	}
	return slices.Concat(k.Fits, k.NeedLie)
}

// SameNumbers reports whether both say the same about the secret.
func (k Known) SameNumbers(other Known) bool {
	return k.Possible == other.Possible && slices.Equal(k.Fits, other.Fits) && slices.Equal(k.NeedLie, other.NeedLie)
}

// Count is how many numbers some ranges hold.
func Count(ranges []Range) (count int64) {
	for _, r := range ranges {
		count += r.Size()
	}
	return count
}

// pick draws one of the numbers that the secret can be.
func (k Known) pick() int64 {
	numbers := k.Numbers()
	index := Range{0, Count(numbers) - 1}.pick()
	for index >= numbers[0].Size() {
		index -= numbers[0].Size()
		numbers = numbers[1:]
	}
	return numbers[0].Min + index
}

// halving is a position of the plain levels, where every answer is true and no guess is dangerous.
type halving Range

func (h halving) after(guess int64, answer Verdict) position {
	return halving(Range(h).narrow(guess, answer))
}

func (h halving) needs() int   { return Range(h).Par() }
func (h halving) known() Known { return Known{Possible: Range(h)} }

// hardestAnswer is the adversary's: the one that leaves the most guesses, by a coin if both leave as many.
func hardestAnswer(p position, guess int64) Verdict {
	higher, lower := p.after(guess, Higher).needs(), p.after(guess, Lower).needs()
	switch {
	case higher == 0 && lower == 0:
		return Correct
	case lower > higher, lower == higher && Range{0, 1}.pick() == 1:
		return Lower
	}
	return Higher
}

// bestGuesses is the widest span of possible numbers that leave one guess less to make, whatever the answer.
func bestGuesses(p position) Range {
	needs, best := p.needs(), Range{1, 0}
	for _, numbers := range p.known().Numbers() {
		span := Range{
			Min: numbers.first(func(guess int64) bool { return p.after(guess, Higher).needs() < needs }),
			Max: numbers.first(func(guess int64) bool { return p.after(guess, Lower).needs() >= needs }) - 1,
		}
		if span.Size() > best.Size() {
			best = span
		}
	}
	return best
}
