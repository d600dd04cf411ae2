package judge

import (
	"slices"
	"time"

	"highlow/game"
)

const (
	// wideSurveyGames are for a range so wide that no number of games would meet one stray.
	wideSurveyGames = 30
	wideRange       = 1 << 15
	// mostSurveyGames are enough to show at long odds that one end of a narrowRange is never picked.
	mostSurveyGames = 12_000
	narrowRange     = 250
	// shortOdds is luck that is worth a longer look.
	shortOdds = 0.2
	// batch is how many games are played between two looks at the evidence.
	batch = 10
)

// survey plays many games, for the faults that one game does not show. It goes on
// for longer while an end of the range has not come up, the last try has not been seen, or we seem too lucky.
func (p *player) survey(budget time.Duration, sameSecret bool) {
	wanted := p.options.Games
	switch {
	case p.span.Size() > wideRange || sameSecret:
		wanted = wideSurveyGames
	case p.span.Size() < 100:
		wanted = min(wanted, 6*int(p.span.Size())+wideSurveyGames)
	}
	if p.shortOfTries() { // only every other game looks at the ends
		wanted *= 2
	}
	began := time.Now()
	for played := 0; played < mostSurveyGames && !p.stopped(); {
		_, stray := p.stray()
		luck := p.oddsOfOurLuck(p.toldAsWon())
		if stray || len(p.contradictions()) >= leastContradictions || luck < longOdds {
			return
		}
		enough := played >= wanted || time.Since(began) > budget
		onlyForTheEnds := enough && !p.triesInDoubt()
		tooSlow := played < wanted/2 || time.Since(began) > 3*budget
		rangeInDoubt := !slices.Contains(p.rules.Skip, Range) && p.coverage().inDoubt()
		if enough && tooSlow || onlyForTheEnds && luck > shortOdds && !rangeInDoubt {
			return
		}
		// A look goes through all games so far, so looks grow rarer.
		games, limit := max(batch, played/2), 3*budget
		if !enough {
			games, limit = min(max(batch, played), wanted-played), budget
		}
		if len(p.lostTooSoon()) > 0 { // later games tell little
			p.mostPlaces = gamesByHand
		}
		forTheEnds, window := p.planForTheEnds(), p.searchable()
		for next := played + games; played < next && time.Since(began) <= limit && !p.stopped(); played++ {
			how := forTheEnds
			if !onlyForTheEnds {
				how = p.planFor(played, forTheEnds, window)
			}
			if p.nextGame() {
				p.play(how)
			}
		}
	}
}

// shortOfTries reports whether halving can lose.
func (p *player) shortOfTries() bool {
	limit := p.limit()
	return limit > 0 && limit <= p.span.Par()
}

// planForTheEnds finds a secret at either end of the range, however few the tries.
func (p *player) planForTheEnds() plan {
	if p.shortOfTries() {
		return plan{endsFirst, p.span}
	}
	return plan{halving, p.span}
}

// searchable is as many numbers as the tries can search.
func (p *player) searchable() game.Range {
	if p.shortOfTries() {
		return overlap(p.span, game.Range{Min: p.span.Min, Max: p.span.Min + 1<<p.limit() - 2})
	}
	return p.span
}

// planFor varies the play, so that a game with a limit is also lost, and won at the last try.
func (p *player) planFor(played int, forTheEnds plan, window game.Range) plan {
	switch {
	case p.rules.Tries > 0 && played%8 == 1:
		return plan{crawling, p.span}
	case p.rules.Tries > 0 && played%4 == 3:
		return plan{stalling, window}
	case played%2 == 0:
		return forTheEnds
	}
	return plan{halving, window}
}
