package game

import "slices"

// MaxGuesses is how many guesses a game takes before it ends unwon.
const MaxGuesses = 2000

// Verdict says where the secret lies, seen from a guess.
type Verdict string

// The three answers to a guess.
const (
	Higher  Verdict = "higher"
	Lower   Verdict = "lower"
	Correct Verdict = "correct"
)

// Status says whether a game is open, or how it ended.
type Status string

// The states of a game. Their values are stored.
const (
	Open         Status = "open"
	Solved       Status = "solved"
	GaveUp       Status = "gave up"
	OutOfGuesses Status = "out of guesses"
	OutOfTime    Status = "out of time"
)

// Game is one search for a number. It is a value: a move returns a new Game,
// so a caller can keep the old one until the new one is saved.
type Game struct {
	Level     Level
	Adversary bool
	// Secret fits the answers given so far. The adversary moves it at each guess.
	Secret  int64
	Guesses []int64
	// Answers has the answer to each of Guesses.
	Answers []Verdict
	Status  Status
}

// New starts a game with a uniformly random secret.
func New(level Level, adversary bool) Game {
	return Game{Level: level, Adversary: adversary, Secret: level.pick(), Status: Open}
}

// Guess plays n in an open game. Judge gives the answer.
func (g Game) Guess(n int64) Game {
	if g.Adversary {
		g.Secret = g.dodge(n)
	}
	g.Guesses = slices.Concat(g.Guesses, []int64{n})
	g.Answers = slices.Concat(g.Answers, []Verdict{g.Judge(n)})
	switch {
	case n == g.Secret:
		g.Status = Solved
	case len(g.Guesses) >= MaxGuesses:
		g.Status = OutOfGuesses
	}
	return g
}

// dodge picks a secret on the side of n that leaves the higher par.
func (g Game) dodge(n int64) int64 {
	possible := g.Possible()
	if possible.Size() == 1 {
		return possible.Min
	}
	below, above := possible.below(n), possible.above(n)
	tails := Range{0, 1}.pick() == 1
	if below.Par() > above.Par() || below.Par() == above.Par() && tails {
		return below.pick()
	}
	return above.pick()
}

// Judge gives the answer to a guess that has been played.
func (g Game) Judge(n int64) Verdict {
	switch {
	case n < g.Secret:
		return Higher
	case n > g.Secret:
		return Lower
	}
	return Correct
}

// Possible is the range that the answers so far leave.
func (g Game) Possible() Range {
	possible := g.Level.Range
	for _, n := range g.Guesses {
		possible = possible.narrow(n, g.Secret)
	}
	return possible
}
