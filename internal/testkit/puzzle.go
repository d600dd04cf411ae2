package testkit

import "highlow/game"

// SolvePuzzle plays a puzzle's game to its end with best guesses, and returns the last verdict.
func (p *Peer) SolvePuzzle(shown Object) Object {
	p.T.Helper()
	level := game.Level{Range: game.Range{Min: int64(shown.Int("min")), Max: int64(shown.Int("max"))}}
	if shown.Has("eggs") {
		level.Eggs = shown.Int("eggs")
	} else {
		level.Lies = shown.Int("lies")
	}
	g := game.New(level, true)
	learn := func(move Object) {
		g.Guesses = append(g.Guesses, int64(move.Int("guess")))
		g.Answers = append(g.Answers, game.Verdict(move.Str("verdict")))
	}
	for _, move := range shown.List("history") {
		learn(move)
	}
	for {
		best := g.Guess(level.Min).Review().Steps[len(g.Guesses)].Best
		verdict := p.Do("%d", best.Middle())
		if verdict.Has("ending") {
			return verdict
		}
		learn(verdict)
	}
}
