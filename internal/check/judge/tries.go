package judge

import (
	"cmp"
	"slices"

	"highlow/internal/check/terminal"
)

// limit is the number of guesses after which a game is lost, by the rules or as seen. It is 0 for none.
func (p *player) limit() int { return cmp.Or(p.seenLimit(), p.rules.Tries) }

// seenLimit is the length of the longest games, if too many of them ended for all to be lucky wins.
func (p *player) seenLimit() int {
	odds := 1.0
	for _, r := range p.rounds {
		if r.over && len(r.guesses) == p.longest && !p.wording.wins[r.lastReply().shape()] {
			odds /= float64(max(1, p.choicesAtLastGuess(r)))
		}
	}
	if odds < longOdds {
		return p.longest
	}
	return 0
}

// checkTries judges the end of a game that has a limit.
func (p *player) checkTries() Verdict {
	tries := p.rules.Tries
	sure := keep(p.rounds, p.surelyCounted)
	if long := keep(sure, p.tookOneMore); len(long) >= 2 {
		return p.fail(long[0].whole(), "check.tries.too_many", "tries", tries)
	}
	if seen := p.seenLimit(); seen > 0 && seen < tries {
		for _, r := range sure {
			surelyOver := r.turns[len(r.guesses)].State != terminal.Waiting || lossWords.MatchString(r.lastText())
			if r.over && len(r.guesses) == seen && !p.won(r) && surelyOver {
				return p.fail(r.whole(), "check.tries.too_few", "last", seen, "tries", tries)
			}
		}
	}
	if lost, _ := p.lostAtTheLastTry(); len(lost) >= 2 {
		return p.fail(lost[0].whole(), "check.tries.last_try", "secret", lost[0].lastGuess())
	}
	atLimit := func(r *round) bool { return r.over && len(r.guesses) == tries }
	if p.limitIsInReach() && !slices.ContainsFunc(p.rounds, atLimit) {
		return p.unknown(nil, "check.too_few_games")
	}
	return p.pass("check.tries.pass", "tries", tries)
}

// tookOneMore reports whether the program asked for a guess after the last try, and judged it or lost by it.
func (p *player) tookOneMore(r *round) bool {
	tries := p.rules.Tries
	if len(r.guesses) <= tries || len(p.sureHints(r)) < tries {
		return false
	}
	extra := r.turns[tries+1].Text
	return p.wording.direction(r.replies[tries]) != none || lossWords.MatchString(extra) ||
		p.wording.wins[r.replies[tries].shape()]
}

// limitIsInReach reports whether games can be expected to last until the last try.
func (p *player) limitIsInReach() bool {
	return p.rules.Tries > 0 && int64(p.rules.Tries) <= p.span.Size()/2
}

// triesInDoubt reports whether more games could show a fault at the last try.
func (p *player) triesInDoubt() bool {
	if slices.Contains(p.rules.Skip, Tries) || !p.limitIsInReach() || p.span.Size() > narrowRange {
		return false
	}
	_, seenEnough := p.lostAtTheLastTry()
	return !seenEnough && p.checkTries().Result != Fail
}

// lostAtTheLastTry finds right last guesses that were answered like wrong ones. That takes some games of each kind.
func (p *player) lostAtTheLastTry() (lost []*round, seenEnough bool) {
	atLimit := keep(p.rounds, func(r *round) bool {
		return r.over && len(r.guesses) == p.rules.Tries && p.surelyCounted(r)
	})
	early := keep(p.wins(), p.endedEarly)
	losses := keep(atLimit, func(r *round) bool { return p.choicesAtLastGuess(r) >= 4 })
	rightAtLast := keep(atLimit, func(r *round) bool {
		sure := p.sureHints(r)
		// At an end, the secret may have been outside the range, which is another fault.
		inside := r.lastGuess() != p.span.Min && r.lastGuess() != p.span.Max
		return inside && p.cornered(r) && len(sure) == r.hints() && !slices.Contains(sure, none)
	})
	if len(early) < 3 || len(losses) < 5 || len(rightAtLast) < 2 {
		return nil, false
	}
	ofLosses := keep(commonPhrases(losses), func(phrase string) bool {
		return p.wording.isClosing(phrase) && !endsAny(early, phrase)
	})
	ofWins := keep(commonPhrases(early), func(phrase string) bool {
		return p.wording.isClosing(phrase) && !slices.Contains(commonPhrases(losses), phrase)
	})
	return keep(rightAtLast, func(r *round) bool {
		final := r.lastReply()
		// Without plain words, it must say nothing that a loss does not say.
		likeALoss := len(ofWins) > 0 && !slices.ContainsFunc(ofWins, final.has) &&
			all(final.phrases, func(phrase string) bool { return endsAny(losses, phrase) })
		return final.hasAll(ofLosses) && (slices.ContainsFunc(ofLosses, lossWords.MatchString) || likeALoss)
	}), true
}

func endsAny(rounds []*round, phrase string) bool {
	return slices.ContainsFunc(rounds, func(r *round) bool { return r.lastReply().has(phrase) })
}

// commonPhrases are in the last replies of most of some games.
func commonPhrases(rounds []*round) []string {
	counts := map[string]int{}
	var common []string
	for _, r := range rounds {
		for _, phrase := range r.lastReply().phrases {
			counts[phrase]++
			if counts[phrase] == 2*len(rounds)/3+1 {
				common = append(common, phrase)
			}
		}
	}
	return common
}

// lostTooSoon finds later games of a launch that were plainly lost with tries to spare, as no first game was.
func (p *player) lostTooSoon() []*round {
	soon := keep(p.rounds, func(r *round) bool {
		return p.rules.Tries > 0 && p.endedEarly(r) && !p.won(r) && lossWords.MatchString(r.lastText())
	})
	const mostlyInTime = 10 // a few are games in which we lost our place
	first := func(r *round) bool { return r.place == 0 }
	if mostlyInTime*len(soon) < len(p.rounds) || slices.ContainsFunc(soon, first) {
		return nil
	}
	return soon
}
