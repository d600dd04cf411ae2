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
	OutOfEggs    Status = "out of eggs"
)

// Game is one search for a number. It is a value: a move returns a new Game,
// so a caller can keep the old one until the new one is saved.
type Game struct {
	Level     Level
	Adversary bool
	// Secret is a number that the answers so far allow. The adversary moves it at each guess.
	Secret  int64
	Guesses []int64
	// Answers has the answer to each of Guesses.
	Answers []Verdict
	Status  Status
	// reached saves working the position out again at each guess. It is nil in a game that was read from storage.
	reached position
}

// New starts a game with a uniformly random secret.
func New(level Level, adversary bool) Game {
	return Game{Level: level, Adversary: adversary, Secret: level.pick(), Status: Open}
}

// Guess plays n in an open game.
func (g Game) Guess(n int64) Game {
	answer := g.Judge(n)
	g.reached = g.position()
	if g.Adversary {
		answer = hardestAnswer(g.reached, n)
	}
	if answer != Correct {
		g.reached = g.reached.after(n, answer)
	}
	if g.Adversary && answer != Correct {
		g.Secret = g.reached.known().pick()
	}
	g.Guesses = slices.Concat(g.Guesses, []int64{n})
	g.Answers = slices.Concat(g.Answers, []Verdict{answer})
	switch {
	case answer == Correct:
		g.Status = Solved
	case g.reached.needs() == hopeless:
		g.Status = OutOfEggs
	case len(g.Guesses) >= MaxGuesses:
		g.Status = OutOfGuesses
	}
	return g
}

// Judge gives the true answer to a guess, which the liar need not give.
func (g Game) Judge(n int64) Verdict {
	switch {
	case n < g.Secret:
		return Higher
	case n > g.Secret:
		return Lower
	}
	return Correct
}

// Before is the game as it was after so many guesses, but for its Secret.
func (g Game) Before(guesses int) Game {
	g.Guesses, g.Answers, g.Status = g.Guesses[:guesses], g.Answers[:guesses], Open
	g.reached = nil
	return g
}

// Known is what the answers so far leave.
func (g Game) Known() Known {
	known := g.position().known()
	if g.Status == Solved {
		return Known{Possible: Range{g.Secret, g.Secret}, WholeEggs: known.WholeEggs}
	}
	return known
}

// position is the one after the last wrong guess.
func (g Game) position() position {
	if g.reached != nil {
		return g.reached
	}
	p := g.Level.start()
	for i, answer := range g.Answers {
		if answer != Correct {
			p = p.after(g.Guesses[i], answer)
		}
	}
	return p
}
