package judge

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"highlow/game"
	"highlow/internal/check/terminal"
)

// spareGuesses is how many guesses over par a game may take, to get past replies that are not understood.
const spareGuesses = 25

// pace is how a game is searched.
type pace int

const (
	halving pace = iota
	// endsFirst guesses both ends of the range, and then halves.
	endsFirst
	// stalling wastes guesses so as to win at the last try.
	stalling
	// crawling counts up one by one, to lose.
	crawling
)

// plan is a pace, and the part of the range that is searched first.
type plan struct {
	pace   pace
	window game.Range
}

// play plays one game from its first prompt.
func (p *player) play(how plan) *round {
	r := &round{plan: how, place: p.place, turns: []terminal.Turn{p.last()}}
	for _, turn := range p.log[p.gameStart:] {
		r.preamble += turn.Text + "\n"
	}
	// A game after "yes" might be none at all, until one has been seen.
	begun := p.place == 0 || p.againWorks
	p.place++
	for len(r.guesses) < p.span.Par()+p.rules.Tries+spareGuesses && p.waiting() && !r.over {
		guess, found := p.choose(r)
		if !found {
			break
		}
		atEnd := p.meaningAtEnd(r, guess)
		p.guess(r, guess)
		if p.troubledInPlay(begun) {
			return r
		}
		p.atGameOver = true
		r.over = p.isOver(r)
		p.atGameOver = p.atGameOver && r.over
		begun = begun || p.directed(r) > 0
		if last := r.lastReply(); !r.over && atEnd != none && guess == r.lastGuess() && !p.wording.familiar(last) {
			p.wording.learn(last, atEnd)
		}
	}
	if begun && len(r.guesses) > 0 {
		p.record(r)
	}
	return r
}

func (p *player) guess(r *round, guess int64) {
	turn := p.say(strconv.FormatInt(guess, 10))
	r.turns, r.guesses = append(r.turns, turn), append(r.guesses, guess)
	r.replies = append(r.replies, readReply(turn.Text))
}

// meaningAtEnd is what any hint must mean, if a guess is at an end of what is possible.
func (p *player) meaningAtEnd(r *round, guess int64) direction {
	const leastChoices = 10 // with fewer, the guess is too likely to win
	switch left := p.possible(r, len(r.guesses)); {
	case left.Size() < leastChoices || p.directed(r) == 0:
		return none
	case guess == left.Min:
		return goUp
	case guess == left.Max:
		return goDown
	}
	return none
}

// choose picks a guess that is in the range, and new in this game.
func (p *player) choose(r *round) (guess int64, found bool) {
	made := len(r.guesses)
	left := p.possible(r, made)
	if left.Size() == 0 {
		// A phrase may have been misread. Finding the secret nearby would show which.
		deadEnd := min(max(left.Min, p.span.Min), p.span.Max)
		return untriedNear(deadEnd, p.span, r)
	}
	puzzled := made > 0 && p.wording.direction(r.lastReply()) == none
	switch pace := r.plan.pace; {
	case puzzled && made%2 == 0, pace == endsFirst && made == 1:
		return left.Max, true
	case puzzled, pace == endsFirst && made == 0, pace == crawling:
		return left.Min, true
	case pace == stalling && p.rules.Tries-made > left.Par():
		return left.Min, true
	}
	target := overlap(left, r.plan.window)
	if target.Size() == 0 {
		target = left
	}
	guess = target.Middle()
	if made == 0 && target == p.span { // so that no secret is always found in the same number of guesses
		guess += rand.Int64N(target.Size()/4+1) - target.Size()/8
	}
	return untriedNear(guess, left, r)
}

func untriedNear(wanted int64, within game.Range, r *round) (guess int64, found bool) {
	for distance := range int64(len(r.guesses)) + 1 {
		for _, guess := range []int64{wanted - distance, wanted + distance} {
			if within.Contains(guess) && !slices.Contains(r.guesses, guess) {
				return guess, true
			}
		}
	}
	return 0, false
}
