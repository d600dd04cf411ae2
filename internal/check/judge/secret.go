package judge

import "strings"

// showing is a slot in one part of the dialogue.
type showing struct {
	line slot
	// part is 0 for the opening of a launch, 1 for that of a later game, and 2 for a hint.
	part int
}

// leak is the evidence that a slot holds the secret.
type leak struct {
	shown, right int
	secrets      map[int64]bool
	// odds is the chance of all those matches by luck.
	odds  float64
	round *round
	turn  int
}

func (l *leak) proven() bool {
	const odds, leastSecrets = 1e-5, 3
	return l.odds < odds && len(l.secrets) >= leastSecrets && 10*l.right >= 9*l.shown
}

func (p *player) checkSecret() Verdict {
	leaks := map[showing]*leak{}
	wins := p.wins()
	for _, r := range wins {
		for i := range r.guesses {
			choices := p.possible(r, i).Size()
			if choices < 4 {
				continue // a program may rightly say how few numbers are left
			}
			part := min(r.place, 1)
			if i > 0 {
				part = 2
			}
			for _, f := range figures(r.textBefore(i), p.signed()) {
				l := leaks[showing{f.line, part}]
				if l == nil {
					l = &leak{secrets: map[int64]bool{}, odds: 1}
					leaks[showing{f.line, part}] = l
				}
				l.shown++
				if f.value != float64(r.lastGuess()) {
					continue
				}
				l.right++
				if !l.secrets[r.lastGuess()] {
					l.secrets[r.lastGuess()], l.odds = true, l.odds/float64(choices)
					l.round, l.turn = r, i
				}
			}
		}
	}
	for _, l := range leaks {
		if l.proven() {
			shown := joined(p.linesWithSecret(l.round, l.turn), ending(l.round.turns, 1))
			return p.fail(shown, "check.secret.shown", "secret", l.round.lastGuess())
		}
	}
	if len(wins) == 0 {
		return p.advise(p.unknown(nil, "check.no_win"), "tries")
	}
	// A secret that never changes cannot be told from any other number in the opening.
	if !p.firstSecretsDiffer() && p.linesWithSecret(wins[0], 0) != nil {
		return p.unknown(p.linesWithSecret(wins[0], 0), "check.too_few_games")
	}
	return p.pass("check.secret.pass")
}

func (p *player) linesWithSecret(r *round, turn int) []string {
	lines := keep(strings.Split(r.textBefore(turn), "\n"), func(line string) bool {
		return includes(figures(line, p.signed()), r.lastGuess())
	})
	return Excerpt(strings.Join(lines, "\n"), linesOfATurn)
}
