package judge

import (
	"cmp"
	"math"
	"slices"

	"highlow/game"
)

// leastContradictions keeps one odd game from counting as evidence.
const leastContradictions = 2

func (p *player) checkHints() Verdict {
	if found := p.contradictions(); len(found) >= leastContradictions {
		return found[0]
	}
	if r := p.hintAtTheWin(); r != nil {
		return p.fail(ending(r.turns, 2), "check.hints.at_the_win", "secret", r.lastGuess())
	}
	if p.oddsOfOurLuck(p.toldAsWon()) < longOdds {
		wins := slices.SortedFunc(slices.Values(p.wins()), func(a, b *round) int {
			return cmp.Compare(p.choicesAtLastGuess(a), p.choicesAtLastGuess(b))
		})
		r := wins[3*len(wins)/4] // the very earliest may be real luck
		left := p.possible(r, r.hints())
		return p.fail(r.whole(), "check.hints.ends_early", "guess", r.lastGuess(), "low", left.Min, "high", left.Max)
	}
	finished := keep(p.rounds, func(r *round) bool { return r.over && p.secretsOf(r).Size() > 0 })
	if _, stray := p.stray(); !stray && 2*len(finished) <= len(p.rounds) {
		return p.advise(p.unknown(ending(p.log, 4), "check.hints.lost_track"), "tries", "again")
	}
	return p.pass("check.hints.pass")
}

// sureHints gives the direction of each of a game's hints, up to the first reply that might have ended it.
func (p *player) sureHints(r *round) []direction {
	var sure []direction
	for i, hint := range r.replies[:r.hints()] {
		if !p.wording.familiar(hint) || p.wording.closes(hint) || lossWords.MatchString(r.turns[i+1].Text) {
			break
		}
		sure = append(sure, p.wording.sureDirection(hint, r.turns[i+1].Text))
	}
	return sure
}

// deadEnds are the games whose hints left no number.
func (p *player) deadEnds() []*round {
	return keep(p.rounds, func(r *round) bool { return p.possible(r, r.hints()).Size() == 0 })
}

// contradictions has a verdict for each game in which a hint to go up and one to go down left no room.
func (p *player) contradictions() (found []Verdict) {
	anyNumber := game.Range{Min: -game.Limit, Max: game.Limit}
	for _, r := range p.deadEnds() {
		left := anyNumber
		for i, hint := range p.sureHints(r) {
			left = hint.narrow(left, r.guesses[i])
			if hint == none || !p.wording.onlyHints(r.replies[i]) {
				left = anyNumber // a new game may have begun here
			}
			if left.Size() == 0 {
				low, high := left.Min-1, left.Max+1
				since := min(slices.Index(r.guesses, low), slices.Index(r.guesses, high))
				shown := ending(r.turns[:i+2], i+1-since)
				found = append(found, p.fail(shown, "check.hints.contradict", "low", low, "high", high))
				break
			}
		}
	}
	return found
}

// oddsOfOurLuck is at most the chance of winning as often as we seem to. However we search, a guess among n numbers
// is right once in n. A program that ends its games on wrong guesses gives far more wins than that.
func (p *player) oddsOfOurLuck(won func(*round) bool) float64 {
	const unevenSecrets = 1.25
	games := keep(p.rounds, func(r *round) bool { return r.plan.window == p.span })
	var expected float64
	for _, r := range games {
		for made := range r.guesses {
			expected += unevenSecrets / float64(max(1, p.possible(r, made).Size()))
		}
	}
	wins := float64(len(keep(games, won)))
	// A hint with no direction, such as "Very close!", helps us in a way that the count of numbers misses.
	helped := keep(games, func(r *round) bool { return p.directed(r) < r.hints() })
	if _, repeats := p.repeatedSecrets(); repeats || 4*len(helped) > len(games) || wins <= expected {
		return 1
	}
	return math.Exp(wins - expected + wins*math.Log(expected/wins)) // Chernoff's bound
}

// toldAsWon tests for the words of a sure win. An early end in others may be a loss by the program's own rules.
func (p *player) toldAsWon() func(*round) bool {
	words := commonPhrases(keep(p.wins(), p.cornered))
	return func(r *round) bool { return p.won(r) && r.lastReply().hasAll(words) }
}

// reversed reports whether both hints plainly say the opposite of what they mean, and none says what it means.
func (p *player) reversed() bool {
	for _, meaning := range directions {
		var said []direction
		for _, l := range p.lessons {
			said = append(said, plainMeaning(p.wording.hintSentences(l.turn(meaning).Text)))
		}
		if slices.Contains(said, meaning) || !slices.Contains(said, meaning.opposite()) {
			return false
		}
	}
	return true
}

// hintAtTheWin returns a game, if every win comes with the same hint: the mark of an else that also takes equal.
func (p *player) hintAtTheWin() *round {
	const leastWins = 8
	wins := p.wins()
	if len(wins) < leastWins {
		return nil
	}
	meaning := p.wording.direction(wins[0].lastReply())
	alike := all(wins, func(r *round) bool { return p.wording.direction(r.lastReply()) == meaning })
	if meaning == none || !alike || plainMeaning(p.wording.hintSentences(wins[0].lastText())) != meaning {
		return nil
	}
	return wins[0]
}
