package game

// Step is one guess, judged by what was known when it was made.
type Step struct {
	Guess   int64   `json:"guess"`
	Verdict Verdict `json:"verdict"`
	// Possible is the range before the guess.
	Possible Range `json:"possible"`
	// Best is the span of guesses that would have wasted nothing.
	Best Range `json:"best"`
	// Waste is the guesses that this one cost: on average against a random
	// secret, and exactly (0 or 1) against the adversary.
	Waste float64 `json:"waste"`
}

// Review splits a game's score. For a solved game, guesses = Par + Waste
// against the adversary, and BestMean + Waste + Luck otherwise.
type Review struct {
	Steps []Step  `json:"steps"`
	Waste float64 `json:"waste"`
	// Luck is negative when it saved guesses.
	Luck float64 `json:"luck"`
}

// Review judges every guess of the game.
func (g Game) Review() Review {
	review := Review{Steps: make([]Step, 0, len(g.Guesses))}
	possible := g.Level.Range
	for _, n := range g.Guesses {
		step := Step{Guess: n, Verdict: g.Judge(n), Possible: possible}
		if g.Adversary {
			step.Best = possible.ParGuesses()
			if !step.Best.Contains(n) {
				step.Waste = 1
			}
		} else {
			step.Best, step.Waste = possible.BestGuesses(), waste(possible, n)
		}
		review.Steps = append(review.Steps, step)
		review.Waste += step.Waste
		possible = possible.narrow(n, g.Secret)
	}
	if g.Status == Solved && !g.Adversary {
		review.Luck = float64(len(g.Guesses)) - g.Level.BestMean() - review.Waste
	}
	return review
}

func waste(possible Range, n int64) float64 {
	if !possible.Contains(n) {
		return 1
	}
	size := possible.Size()
	extra := size + bestTotal(possible.below(n)) + bestTotal(possible.above(n)) - bestTotal(possible)
	return float64(extra) / float64(size)
}

// bestTotal is the guesses that best play needs, summed over every secret.
// It is exact for ranges of a level's size, and would overflow near Limit.
func bestTotal(r Range) int64 {
	par := r.Par()
	return int64(par)*(r.Size()+1) - int64(1)<<par + 1
}
