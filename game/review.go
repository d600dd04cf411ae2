package game

// Step is one guess, judged by what was known when it was made.
type Step struct {
	Guess   int64   `json:"guess"`
	Verdict Verdict `json:"verdict"`
	Known
	// Best is a span of guesses that would have wasted nothing.
	Best Range `json:"best"`
	// Waste is the guesses that this one cost: on average against a random
	// secret, and exactly against the adversary.
	Waste float64 `json:"waste"`
	// Lost marks the guess that lost the game. Its Waste is 1, itself.
	Lost bool `json:"lost,omitempty"`

	before position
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
	review := Review{Steps: g.steps()}
	for i := range review.Steps {
		step := &review.Steps[i]
		review.Waste += step.Waste
		if g.Adversary {
			step.Best = bestGuesses(step.before)
		} else {
			step.Best = step.Possible.BestGuesses()
		}
	}
	if g.Status == Solved && !g.Adversary {
		review.Luck = float64(len(g.Guesses)) - g.Level.BestMean() - review.Waste
	}
	return review
}

// steps has all but each step's Best, which takes a search to find.
func (g Game) steps() []Step {
	steps := make([]Step, len(g.Guesses))
	p := g.Level.start()
	for i, n := range g.Guesses {
		step := Step{Guess: n, Verdict: g.Answers[i], Known: p.known(), before: p}
		left := 0
		if step.Verdict != Correct {
			p = p.after(n, step.Verdict)
			left = p.needs()
		}
		switch {
		case left == hopeless:
			step.Waste, step.Lost = 1, true
		case g.Adversary:
			step.Waste = float64(1 + left - step.before.needs())
		default:
			step.Waste = waste(step.Possible, n)
		}
		steps[i] = step
	}
	return steps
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
