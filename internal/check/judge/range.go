package judge

import (
	"math"
	"slices"

	"highlow/game"
)

func (p *player) checkRange() Verdict {
	verdict, stray := p.stray()
	seen := p.coverage()
	switch {
	case stray:
	case seen.odds() < longOdds && p.unplayed != nil:
		return p.unknown(p.unplayed, "check.range.unplayed")
	case seen.odds() < longOdds:
		verdict = p.fail(nil, "check.range.not_covered", "games", seen.games,
			"lowest", seen.secrets.Min, "highest", seen.secrets.Max, "min", p.span.Min, "max", p.span.Max)
		if p.span.Size() > wideRange && seen.secrets.Max <= wideRange {
			verdict = p.fail(nil, "check.range.short_rand", "games", seen.games,
				"highest", seen.secrets.Max, "max", p.span.Max)
		}
	default:
		return p.pass("check.range.pass", "count", len(p.rounds), "min", p.span.Min, "max", p.span.Max)
	}
	offered := func(choice string) bool { return mentions(p.menu, choice) }
	if p.rules.Assignment == Digits && len(keep(p.rules.Menu[:], offered)) < len(p.rules.Menu) {
		return p.unknown(Excerpt(p.menu, linesOfAnAnswer), "check.range.other_menu")
	}
	return verdict
}

// stray looks for a hint that points out of the range.
func (p *player) stray() (verdict Verdict, found bool) {
	for _, r := range p.deadEnds() {
		for i, hint := range p.sureHints(r) {
			below, above := hint == goDown && r.guesses[i] == p.span.Min, hint == goUp && r.guesses[i] == p.span.Max
			if !below && !above {
				continue
			}
			shown := ending(r.turns[:i+2], min(3, i+1))
			if below {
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
}

func (p *player) coverage() coverage {
	c := coverage{span: p.span, secrets: game.Range{Min: p.span.Max, Max: p.span.Min}}
	short := p.shortOfTries()
	for _, r := range p.rounds {
		if short && r.plan.pace != endsFirst {
			continue
		}
		secrets := p.secretsOf(r)
		if !r.over || secrets.Size() == 0 || slices.ContainsFunc(r.replies[:r.hints()], p.mayBeMisread) {
			c.unclear++
		}
		if secrets.Size() > 0 {
			c.secrets = game.Range{Min: min(c.secrets.Min, secrets.Min), Max: max(c.secrets.Max, secrets.Max)}
			c.games++
		}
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
	var secrets []int64
	atPlace := map[int]int64{}
	repeated := 0
	for _, r := range p.wins() {
		secret := r.lastGuess()
		before, known := atPlace[r.place]
		if known && before == secret || len(secrets) > 0 && secrets[len(secrets)-1] == secret {
			repeated++
		}
		secrets, atPlace[r.place] = append(secrets, secret), secret
	}
	mostly := 2*repeated >= len(secrets)
	slices.Sort(secrets)
	distinct = len(slices.Compact(secrets))
	return distinct, mostly && distinct > 0
}

// missed is the greater of the parts at the two ends that no secret fell in, as a share of the range.
func (c coverage) missed() float64 {
	size := float64(c.span.Size())
	below, above := float64(c.secrets.Min-c.span.Min)/size, float64(c.span.Max-c.secrets.Max)/size
	if c.span.Size() > wideRange && above < 0.5 {
		above = 0 // sums and products of rand() reach the top, but seldom
	}
	if missed := max(below, above); 4*float64(c.unclear) < missed*float64(c.games) {
		return missed
	}
	return 0
}

// odds is the chance of missing so much by luck. It allows for rounding, which picks an end half as often.
func (c coverage) odds() float64 { return math.Pow(1-c.missed()/2, float64(c.games)) }

// inDoubt reports whether more games could settle that a part is never picked.
func (c coverage) inDoubt() bool {
	const leastProvable = 0.009
	return !c.repeats && c.missed() >= leastProvable && c.odds() >= longOdds &&
		(c.span.Size() <= wideRange || c.missed() >= 0.09)
}
