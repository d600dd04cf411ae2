package game

// eggs is a position of the puzzle in which each guess that is too high breaks an egg.
type eggs struct {
	possible Range
	left     int
}

func (e eggs) after(guess int64, answer Verdict) position {
	e.possible = e.possible.narrow(guess, answer)
	if answer == Lower {
		e.left--
	}
	return e
}

func (e eggs) known() Known { return Known{Possible: e.possible, WholeEggs: e.left} }

func (e eggs) needs() (guesses int) {
	size := e.possible.Size()
	if size > 0 && e.left == 0 {
		return hopeless
	}
	// covered[n] is how many numbers n eggs can search in so many guesses: the first guess itself,
	// those below it with an egg fewer, and those above it with all of them.
	covered := make([]int64, e.left+1)
	for ; covered[e.left] < size; guesses++ {
		for n := e.left; n > 0; n-- {
			covered[n] += 1 + covered[n-1]
		}
	}
	return guesses
}
