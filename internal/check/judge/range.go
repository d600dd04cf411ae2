package judge

import (
	"math"
	"slices"

	"highlow/game"
)

func (p *player) checkRange() Verdict {
	// gamesForEachNumber bring up a given number 99 times in 100.
	const gamesForEachNumber = 5
	verdict, stray := p.stray()
	seen := p.coverage()
	lowest, highest := seen.secrets.Min, seen.secrets.Max
	switch {
	case stray:
	case seen.endsMet:
		return p.pass("check.range.pass", "games", len(p.rounds), "min", p.span.Min, "max", p.span.Max)
	case !seen.provenShort() && int64(seen.games)/gamesForEachNumber < p.span.Size():
		return p.pass("check.range.too_large", "games", len(p.rounds), "min", p.span.Min, "max", p.span.Max)
	case p.unplayed != nil:
		return p.unknown(p.unplayed, "check.range.unplayed")
	case !seen.provenShort():
		return p.unknown(nil, "check.range.end_not_met", "games", len(p.rounds), "min", p.span.Min, "max", p.span.Max)
	case p.span.Size() > wideRange && highest <= wideRange:
		verdict = p.fail(nil, "check.range.short_rand", "games", seen.games, "highest", highest, "max", p.span.Max)
	default:
		verdict = p.fail(nil, "check.range.not_covered", "games", seen.games,
			"lowest", lowest, "highest", highest, "min", p.span.Min, "max", p.span.Max)
	}
	offered := func(choice string) bool { return mentions(p.menu, choice) }
	if p.rules.Assignment == Digits && len(keep(p.rules.Menu, offered)) < len(p.rules.Menu) {
		return p.advise(p.unknown(Excerpt(p.menu, linesOfAnAnswer), "check.range.other_menu"), "menu")
	}
	return verdict
}

// stray looks for a hint that points out of the range.
func (p *player) stray() (verdict Verdict, found bool) {
	for _, r := range p.deadEnds() {
		for i, hint := range p.sureHints(r) {
			if hint.narrow(p.span, r.guesses[i]).Size() > 0 {
				continue
			}
			shown := ending(r.turns[:i+2], min(3, i+1))
			if hint == goDown {
				return p.fail(shown, "check.range.below", "min", p.span.Min, "max", p.span.Max), true
			}
			return p.fail(shown, "check.range.above", "min", p.span.Min, "max", p.span.Max), true
		}
	}
	return Verdict{}, false
}

// coverage is the least range that holds the secrets of some games, each drawn afresh.
type coverage struct {
	span, secrets game.Range
	games         int
	// unclear counts the games that we may have misread. The missing secrets might be among them.
	unclear int
	// repeats is set if more games would only bring the same secrets.
	repeats bool
	// endsMet is set once each end of the range has won a game.
	endsMet bool
}

func (p *player) coverage() coverage {
	c := coverage{span: p.span, secrets: game.Range{Min: p.span.Max, Max: p.span.Min}}
	wonAt := func(end int64) bool {
		return slices.ContainsFunc(p.rounds, func(r *round) bool { return r.lastGuess() == end && p.won(r) })
	}
	c.endsMet = wonAt(p.span.Min) && wonAt(p.span.Max)
	searching := p.planForTheEnds()
	for _, r := range keep(p.rounds, func(r *round) bool { return r.plan == searching }) {
		secrets := p.secretsOf(r)
		if !r.over || secrets.Size() == 0 || slices.ContainsFunc(r.replies[:r.hints()], p.mayBeMisread) {
			c.unclear++
		}
		if secrets.Size() > 0 {
			c.secrets = game.Range{Min: min(c.secrets.Min, secrets.Min), Max: max(c.secrets.Max, secrets.Max)}
			c.games++
		}
	}
	if p.oddsOfOurLuck(p.won) < longOdds { // many a last guess was not the secret
		c.unclear = c.games
	}
	if distinct, repeats := p.repeatedSecrets(); repeats {
		c.games, c.repeats = min(c.games, distinct), true
	}
	return c
}

// mayBeMisread is for a reply that was taken for a hint, but has no firm direction or a phrase that ends games.
func (p *player) mayBeMisread(hint reply) bool {
	return p.wording.firmDirection(hint, leastLessons) == none || p.wording.closes(hint) ||
		slices.ContainsFunc(hint.phrases, newGameWords.MatchString)
}

// repeatedSecrets reports whether most games only repeat an earlier one, as when quick games share a seed.
func (p *player) repeatedSecrets() (distinct int, repeats bool) {
	wins := p.wins()
	secrets, atPlace := map[int64]bool{}, map[int]int64{}
	repeated := 0
	for i, r := range wins {
		secret := r.lastGuess()
		before, known := atPlace[r.place]
		if known && before == secret || i > 0 && wins[i-1].lastGuess() == secret {
			repeated++
		}
		secrets[secret], atPlace[r.place] = true, secret
	}
	return len(secrets), len(wins) > 0 && 2*repeated >= len(wins)
}

// missed is the greater of the parts at the two ends that no secret fell in, as a share of the range.
func (c coverage) missed() float64 {
	size := float64(c.span.Size())
	below, above := float64(c.secrets.Min-c.span.Min)/size, float64(c.span.Max-c.secrets.Max)/size
	if c.span.Size() > wideRange && above < 0.5 {
		above = 0 // sums and products of rand() reach the top, but seldom
	}
	return max(below, above)
}

// provenShort reports whether luck cannot explain what was missed. It allows for rounding, which picks an end
// half as often.
func (c coverage) provenShort() bool {
	games := float64(c.games)
	return !c.endsMet && 4*float64(c.unclear) < c.missed()*games && math.Pow(1-c.missed()/2, games) < longOdds
}

// inDoubt reports whether more games could show both ends, or prove that a part is never picked.
func (c coverage) inDoubt() bool {
	switch size := c.span.Size(); {
	case c.endsMet || c.repeats || c.provenShort():
		return false
	case size > wideRange:
		return c.missed() >= 0.09
	default:
		return size <= narrowRange || c.missed() >= 0.009
	}
}
