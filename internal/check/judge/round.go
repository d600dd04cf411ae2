package judge

import (
	"slices"

	"highlow/game"
	"highlow/internal/check/terminal"
)

// round is one game as it was played. What it means is worked out when asked, since the wording keeps growing.
type round struct {
	plan plan
	// place counts the games before it in its launch.
	place int
	// preamble is all that was printed before the first guess, during the setup too.
	preamble string
	// turns has the opening, and then a turn for each guess.
	turns   []terminal.Turn
	guesses []int64
	replies []reply
	over    bool
	// taught is set once the wording has learnt from it as a win.
	taught bool
}

func (r *round) lastGuess() int64 { return r.guesses[len(r.guesses)-1] }
func (r *round) lastReply() reply { return r.replies[len(r.replies)-1] }
func (r *round) lastText() string { return r.turns[len(r.turns)-1].Text }

// hints counts the replies that did not end the game.
func (r *round) hints() int {
	if r.over {
		return len(r.replies) - 1
	}
	return len(r.replies)
}

// textBefore is what was printed just before a guess.
func (r *round) textBefore(guess int) string {
	if guess == 0 {
		return r.preamble
	}
	return r.turns[guess].Text
}

// meaning is what a hint must have meant, in a game that was won.
func (r *round) meaning(hint int) direction {
	if r.guesses[hint] < r.lastGuess() {
		return goUp
	}
	return goDown
}

// whole is the transcript of every guess.
func (r *round) whole() []string { return ending(r.turns, len(r.guesses)) }

// possible is what the first so many replies leave. It is empty if they disagree.
func (p *player) possible(r *round, replies int) game.Range {
	left := p.span
	for i, guess := range r.guesses[:replies] {
		left = p.wording.direction(r.replies[i]).narrow(left, guess)
	}
	for left.Size() > 0 && slices.Contains(r.guesses[:replies], left.Min) {
		left.Min++
	}
	for left.Size() > 0 && slices.Contains(r.guesses[:replies], left.Max) {
		left.Max--
	}
	return left
}

// choicesAtLastGuess is how many numbers were possible then.
func (p *player) choicesAtLastGuess(r *round) int64 { return p.possible(r, len(r.guesses)-1).Size() }

// cornered reports whether the last guess was the only number left.
func (p *player) cornered(r *round) bool {
	return p.possible(r, len(r.guesses)-1) == game.Range{Min: r.lastGuess(), Max: r.lastGuess()}
}

// endedEarly reports whether a game ended with guesses to spare, under any limit that the program may have.
func (p *player) endedEarly(r *round) bool {
	guesses := len(r.guesses)
	return r.over && guesses < p.longest && (p.rules.Tries == 0 || guesses < p.rules.Tries)
}

// won reports whether the last guess was surely the secret.
func (p *player) won(r *round) bool {
	switch {
	case !r.over:
		return false
	case p.wording.wins[r.lastReply().shape()]:
		return true
	case !p.cornered(r) && (!p.endedEarly(r) || p.wording.direction(r.lastReply()) != none):
		return false
	}
	return !slices.ContainsFunc(r.lastReply().phrases, func(phrase string) bool {
		return p.wording.isClosing(phrase) && maybeLossWords.MatchString(phrase)
	})
}

func (p *player) wins() []*round { return keep(p.rounds, p.won) }

// secretsOf is where a game's secret must have been.
func (p *player) secretsOf(r *round) game.Range {
	if p.won(r) {
		return game.Range{Min: r.lastGuess(), Max: r.lastGuess()}
	}
	return p.possible(r, r.hints())
}

// directed counts the hints that had a direction.
func (p *player) directed(r *round) int {
	return len(keep(r.replies[:r.hints()], func(hint reply) bool { return p.wording.direction(hint) != none }))
}

// record keeps a round, and learns from it: once the secret is known, so is the meaning of every hint.
func (p *player) record(r *round) {
	p.rounds = append(p.rounds, r)
	if r.over {
		p.wording.learn(r.lastReply(), none)
		p.longest = max(p.longest, p.directed(r)+1)
		p.stopsAfterAWin = p.stopsAfterAWin || p.cornered(r) && !p.wording.prompts[r.lastReply().ending]
	}
	const recent = 20 // these may only now turn out to be wins
	for _, r := range p.rounds[max(0, len(p.rounds)-recent):] {
		if !r.taught && p.won(r) {
			p.teach(r)
		}
	}
}

func (p *player) teach(r *round) {
	r.taught = true
	if p.endedEarly(r) && p.wording.closes(r.lastReply()) {
		p.wording.wins[r.lastReply().shape()] = true
	}
	for i, hint := range r.replies[:r.hints()] {
		read := p.wording.direction(hint)
		if read == none && p.wording.closes(hint) {
			return // one game may have run into the next
		}
		if read == r.meaning(i).opposite() && plainMeaning(r.turns[i+1].Text) == read {
			return // the hint was false, not misread
		}
	}
	for i, hint := range r.replies[:r.hints()] {
		p.wording.learn(hint, r.meaning(i))
	}
}

func keep[S ~[]T, T any](items S, wanted func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
