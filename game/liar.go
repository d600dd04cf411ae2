package game

import (
	"slices"
	"sort"
	"sync"
)

// mostLiarNumbers is the largest range on which the liar can be played.
const mostLiarNumbers = 150

// liar is a position of the puzzle in which one answer may be false. The numbers of fits agree with
// every answer. Those below and above them disagree with one, and so need the lie.
type liar struct{ below, fits, above Range }

// after rules out the guess itself, since a right one is always admitted.
func (l liar) after(guess int64, answer Verdict) position {
	next := liar{l.below.narrow(guess, answer), l.fits.narrow(guess, answer), l.above.narrow(guess, answer)}
	if passed := l.fits.below(guess); answer == Higher && passed.Size() > 0 {
		next.below = passed
	}
	if passed := l.fits.above(guess); answer == Lower && passed.Size() > 0 {
		next.above = passed
	}
	return next
}

func (l liar) known() Known {
	filled := func(ranges ...Range) []Range {
		return slices.DeleteFunc(ranges, func(r Range) bool { return r.Size() == 0 })
	}
	all := filled(l.below, l.fits, l.above)
	return Known{
		Possible: Range{all[0].Min, all[len(all)-1].Max},
		Fits:     filled(l.fits),
		NeedLie:  filled(l.below, l.above),
	}
}

func (l liar) needs() int {
	liarSolutions.Lock()
	defer liarSolutions.Unlock()
	return int(liarNeeds(int(l.below.Size()), int(l.fits.Size()), int(l.above.Size())))
}

// liarSolutions keeps what liarNeeds has worked out. A position that nobody has reached yet has 0.
var liarSolutions struct {
	sync.Mutex
	guesses [mostLiarNumbers + 1][mostLiarNumbers + 1][mostLiarNumbers + 1]uint8
}

// liarNeeds is the guesses that best play takes, by how many numbers lie below, fit and lie above.
func liarNeeds(below, fits, above int) uint8 {
	if fits == 0 { // the lie has been told, and halving does the rest
		return uint8(Range{1, int64(below + above)}.Par())
	}
	solution := &liarSolutions.guesses[fits][below][above]
	if *solution == 0 {
		*solution = bestAgainstLiar(below, fits, above)
	}
	return *solution
}

func bestAgainstLiar(below, fits, above int) uint8 {
	count := below + fits + above
	// after is what each answer leaves, if so many of the possible numbers are less than the guess.
	after := func(less int) (higher, lower uint8) {
		more := count - 1 - less
		switch {
		case less < below:
			return liarNeeds(below-1-less, fits, above), liarNeeds(less, 0, fits)
		case more < above:
			return liarNeeds(fits, 0, more), liarNeeds(below, fits, above-1-more)
		}
		return liarNeeds(less-below, more-above, above), liarNeeds(below, less-below, more-above)
	}
	// Higher gets easier as the guess rises, and Lower harder, so the best guess is where they cross.
	cross := sort.Search(count-1, func(less int) bool {
		higher, lower := after(less)
		return higher <= lower
	})
	worst := func(less int) uint8 {
		higher, lower := after(less)
		return max(higher, lower)
	}
	return 1 + min(worst(cross), worst(max(cross-1, 0)))
}

// Lie is the number of the guess whose answer was false, or 0 if the secret agrees with all.
func (g Game) Lie() int {
	for i, answer := range g.Answers {
		if answer != g.Judge(g.Guesses[i]) {
			return i + 1
		}
	}
	return 0
}
