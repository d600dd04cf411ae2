package judge

// compareSecrets plays games until two must have had different secrets, or luck is ruled out. Games count
// as evidence only with a pause between them, since a seed by the second rightly repeats a secret.
func (p *player) compareSecrets(begin func(game int) bool) (found Result, same []*round) {
	const quickGames, mostGames = 3, 40
	common, odds := p.span, 1.0
	for i := 0; i < mostGames && !p.stopped(); i++ {
		paused := i >= quickGames
		if paused {
			p.letTheClockTick()
		}
		if !begin(i) {
			break
		}
		how := plan{halving, p.span}
		if p.shortOfTries() || paused && len(same) == 0 {
			how.window = common
		}
		r := p.play(how)
		secrets := p.secretsOf(r)
		if secrets.Size() == 0 || !r.over {
			if paused {
				break
			}
			continue
		}
		if overlap(common, secrets).Size() == 0 {
			return Pass, nil
		}
		if paused && common.Size() == 1 && p.won(r) {
			same, odds = append(same, r), odds/float64(p.span.Size())
		}
		if odds < longOdds && len(same) >= quickGames {
			return Fail, same
		}
		common = overlap(common, secrets)
	}
	return Unknown, nil
}

func (p *player) checkRandom() Verdict {
	found, same := p.compareSecrets(func(int) bool { return p.start() })
	if found == Fail {
		shown := joined(ending(same[0].turns, 1), ending(same[1].turns, 1))
		return p.fail(shown, "check.random.same", "games", len(same), "secret", same[0].lastGuess())
	}
	// The checks of the count and the secret need some first games too.
	const firstGames = 6
	for i := len(p.rounds); i < firstGames && !p.stopped() && p.start(); i++ {
		p.play(plan{halving, p.span})
	}
	if found == Unknown && !p.firstSecretsDiffer() {
		return p.unknown(nil, "check.too_few_games")
	}
	return p.pass("check.random.pass")
}

func (p *player) firstSecretsDiffer() bool {
	common := p.span
	for _, r := range p.rounds {
		if secrets := p.secretsOf(r); r.place == 0 && secrets.Size() > 0 {
			common = overlap(common, secrets)
		}
	}
	return common.Size() == 0
}
