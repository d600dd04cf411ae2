package judge

import (
	"time"

	"highlow/game"
)

const (
	// wideSurveyGames are for a range so wide that no number of games would meet one stray.
	wideSurveyGames = 30
	wideRange       = 1 << 15
	// mostSurveyGames are enough to show at long odds that one number in 100 is never picked.
	mostSurveyGames = 8000
	// batch is how many games are played between two looks at the evidence.
	batch = 10
)

// survey plays many games, for the faults that one game does not show. It goes on
// for longer while an end of the range has not come up.
func (p *player) survey(budget time.Duration, sameSecret bool) {
	wanted := p.options.Games
	switch {
	case p.span.Size() > wideRange || sameSecret:
		wanted = wideSurveyGames
	case p.span.Size() < 100:
		wanted = min(wanted, 6*int(p.span.Size())+wideSurveyGames)
	}
	began, short, nextLook := time.Now(), p.shortOfTries(), batch
	for played := 0; played < mostSurveyGames && !p.stopped(); played++ {
		spent := time.Since(began)
		if played == nextLook {
			nextLook += min(max(batch, played), wanted/3)
			short = p.shortOfTries()
			if _, stray := p.stray(); stray || len(p.contradictions()) >= leastContradictions {
				return
			}
			// Short of tries, only every other game looks at the ends.
			enough := played >= 2*wanted || played >= wanted && !short || spent > budget
			if enough && !p.coverage().inDoubt() {
				return
			}
		}
		// A slow program would never play enough games for the longer look.
		if spent > 3*budget || spent > budget && played < wanted/2 {
			return
		}
		if p.nextGame() {
			p.play(p.planFor(played, short))
		}
	}
}

// shortOfTries reports whether halving can lose.
func (p *player) shortOfTries() bool {
	limit := p.limit()
	return limit > 0 && limit <= p.span.Par()
}

// planFor varies the play, so that a game with a limit is also lost, and won at the last try.
func (p *player) planFor(played int, short bool) plan {
	window := p.span
	if short { // as many numbers as the tries can search
		window = overlap(window, game.Range{Min: p.span.Min, Max: p.span.Min + 1<<p.limit() - 2})
	}
	switch {
	case p.rules.Tries > 0 && played%8 == 1:
		return plan{crawling, p.span}
	case p.rules.Tries > 0 && played%4 == 3:
		return plan{stalling, window}
	case short && played%2 == 0:
		return plan{endsFirst, p.span}
	}
	return plan{halving, window}
}
