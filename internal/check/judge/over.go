package judge

import (
	"slices"
	"strings"
)

// isOver reports whether the last reply ended the game.
func (p *player) isOver(r *round) bool {
	last := r.lastReply()
	isHint, atPrompt := p.wording.direction(last) != none, p.wording.prompts[last.ending]
	familiar, triesLeft := p.wording.familiar(last), p.rules.Tries-len(r.guesses)
	atSetup := slices.ContainsFunc(p.setupPrompts, func(s setupPrompt) bool { return s.ending == last.ending })
	switch {
	case !p.waiting():
		return true
	case triesLeft == 0:
		return !isHint || !familiar || !atPrompt
	case isHint && atPrompt:
		return false
	case atPrompt: // it may have begun the next game by itself
		atFirstPrompt := p.wording.onePrompt || last.ending == readReply(r.turns[0].Text).ending
		surelyWon := p.surelyCornered(r) && !p.wording.inHints(2, last.phrases...)
		return !p.stopsAfterAWin && atFirstPrompt && (surelyWon || p.wording.closes(last))
	case triesLeft == 1 && (isHint || p.wording.onlyPromptIsNew(last)):
		return false
	case atSetup, p.wording.closedTwice(last), !isHint && p.wording.onePrompt && !p.wording.onlyPromptIsNew(last):
		return true
	}
	if p.goesOn(r) {
		return p.isOver(r) // by the reply to the newest guess
	}
	return true
}

// surelyCornered reports whether the last guess lay between two that got hints beyond doubt.
func (p *player) surelyCornered(r *round) bool {
	bounded := func(neighbour int64, meaning direction) bool {
		at := slices.Index(r.guesses, neighbour)
		return !p.span.Contains(neighbour) || at >= 0 && p.wording.firmDirection(r.replies[at], leastLessons) == meaning
	}
	return bounded(r.lastGuess()-1, goUp) && bounded(r.lastGuess()+1, goDown)
}

// goesOn finds out what a new prompt is for, by guessing far from the secret. Only a game gives a hint to that.
// If there is no game, the guesses are forgotten and the launch is of no more use.
func (p *player) goesOn(r *round) bool {
	probes := 1
	if len(p.wording.prompts) > 3 { // the hint itself ends the reply, in many wordings
		probes = 4
	}
	before := *r
	farEnd := p.span.Max - 1
	if r.lastGuess() > p.span.Middle() {
		farEnd = p.span.Min + 2
	}
	for range probes {
		guess, found := untriedNear(farEnd, p.span, r)
		if !found {
			break
		}
		p.guess(r, guess)
		if !p.waiting() || p.beganAnew(r) {
			break
		}
		if p.wording.direction(r.lastReply()) != none {
			p.wording.prompts[before.lastReply().ending] = true
			return true
		}
	}
	*r, p.atGameOver = before, false
	return false
}

// beganAnew reports whether the last reply has the game's first prompt where no hint would. The program
// took our number for a yes, and if it read only one digit, it took the others for a guess.
func (p *player) beganAnew(r *round) bool {
	prompt := readReply(r.turns[0].Text).ending
	usually := 0
	if p.wording.inHints(1, prompt) && p.wording.direction(r.lastReply()) != none {
		usually = 1
	}
	return prompt != "" && strings.Count(squeeze(masked(r.lastText())), prompt) > usually
}
