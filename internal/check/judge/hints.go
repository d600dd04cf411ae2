package judge

import (
	"cmp"
	"math"
	"slices"
)

// leastContradictions keeps one odd game from counting as evidence.
const leastContradictions = 2

// contradiction is a hint to go up from one guess, and one to go down from a guess that leaves no room.
type contradiction struct {
	round    *round
	up, down int
}

func (p *player) checkHints() Verdict {
	if found := p.contradictions(); len(found) >= leastContradictions {
		c := found[0]
		shown := transcript(c.round.turns, c.up+1, c.down+1)
		low, high := c.round.guesses[c.up], c.round.guesses[c.down]
		return p.fail(shown, "check.hints.contradict", "low", low, "high", high)
	}
	if r := p.hintAtTheWin(); r != nil {
		return p.fail(ending(r.turns, 2), "check.hints.at_the_win", "secret", r.lastGuess())
	}
	if p.oddsOfOurLuck(p.toldAsWon()) < longOdds {
		r := slices.MaxFunc(p.wins(), func(a, b *round) int {
			return cmp.Compare(p.choicesAtLastGuess(a), p.choicesAtLastGuess(b))
		})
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

func (p *player) contradictions() []contradiction {
	var found []contradiction
	for _, r := range p.deadEnds() {
		c := contradiction{round: r, up: -1, down: -1}
		for i, hint := range p.sureHints(r) {
			if hint == none || !p.wording.onlyHints(r.replies[i]) {
				c.up, c.down = -1, -1 // a new game may have begun here
				continue
			}
			if hint == goUp && (c.up < 0 || r.guesses[i] > r.guesses[c.up]) {
				c.up = i
			}
			if hint == goDown && (c.down < 0 || r.guesses[i] < r.guesses[c.down]) {
				c.down = i
			}
			if c.up >= 0 && c.down >= 0 && r.guesses[c.down] <= r.guesses[c.up]+1 {
				found = append(found, c)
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
	if _, repeats := p.repeatedSecrets(); repeats || wins <= expected {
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
	for _, meaning := range []direction{goUp, goDown} {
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
	differs := func(r *round) bool { return p.wording.direction(r.lastReply()) != meaning }
	if meaning == none || slices.ContainsFunc(wins, differs) {
		return nil
	}
	if plainMeaning(p.wording.hintSentences(wins[0].lastText())) != meaning {
		return nil
	}
	return wins[0]
}
