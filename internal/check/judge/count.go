package judge

import "slices"

// telling is a number in the reply to a win.
type telling struct {
	round *round
	figure
	// untold is set if the true count is nowhere in that reply.
	untold bool
}

func (t telling) guesses() float64 { return float64(len(t.round.guesses)) }
func (t telling) first() bool      { return t.round.place == 0 }
func (t telling) right() bool      { return t.value == t.guesses() }

// tally is what one slot held at each win.
type tally []telling

// varied reports whether there are enough games, of different lengths, to see a pattern.
func (t tally) varied() bool {
	const leastGames = 3
	asLongAsTheFirst := func(x telling) bool { return x.guesses() == t[0].guesses() }
	return len(t) >= leastGames && !all(t, asLongAsTheFirst)
}

// rightAtFirst reports whether it is the count in the first games of launches.
func (t tally) rightAtFirst() bool {
	firstGames := keep(t, telling.first)
	return firstGames.varied() && all(firstGames, telling.right)
}

// ofSomethingElse reports whether the slot's words speak of misses, records or the like.
func (t tally) ofSomethingElse() bool {
	return otherTally.MatchString(thisRound.ReplaceAllString(t[0].clause.text, ""))
}

// meantAsCount reports whether the slot can only be the number of guesses, right or wrong.
func (t tally) meantAsCount() bool {
	if !t.varied() || t.ofSomethingElse() {
		return false
	}
	model := t[0]
	limit := model.value > 1 && all(t, func(x telling) bool { return x.value == model.value })
	triesLeft := all(t, func(x telling) bool { return x.value+x.guesses() == model.value+model.guesses() })
	aGuess := all(t, func(x telling) bool { return slices.Contains(x.round.guesses, int64(x.value)) })
	if limit || triesLeft || aGuess {
		return false
	}
	oneOver := all(t, func(x telling) bool { return x.value == x.guesses()+1 })
	return countWords.MatchString(model.clause.text) || oneOver || t.rightAtFirst()
}

// checkCount leaves to Again what only the later games of a launch get wrong.
func (p *player) checkCount() Verdict {
	if soon := p.lostTooSoon(); len(soon) >= 2 {
		last := len(soon[0].guesses)
		p.found.add(Again, p.fail(soon[0].whole(), "check.again.keeps_tries", "last", last, "tries", p.rules.Tries))
	}
	wins := p.wins()
	tallies := talliesOf(wins)
	for _, t := range tallies {
		words, firstGames := t[0].clause.text, keep(t, telling.first)
		if sumWords.MatchString(words) {
			t = firstGames
		}
		wrong := keep(t, func(x telling) bool { return x.untold && p.surelyCounted(x.round) })
		inPrompt := p.wording.prompts[readReply(words).ending] // it may count the guess to come
		if inPrompt || !t.wrongByRule(wrong) || !t.meantAsCount() {
			continue
		}
		x := slices.MinFunc(wrong, func(a, b telling) int { return len(a.round.guesses) - len(b.round.guesses) })
		// A slip may hang on the length of a game, rather than on its place in the launch.
		onlyAtOneLength := all(t, func(other telling) bool { return other.right() || other.guesses() == x.guesses() })
		if len(firstGames) == 0 || !all(firstGames, telling.right) || onlyAtOneLength {
			return p.fail(x.round.whole(), "check.count.wrong", "count", len(x.round.guesses), "told", int64(x.value))
		}
		x = slices.MinFunc(wrong, func(a, b telling) int { return a.round.place - b.round.place })
		p.found.add(Again, p.fail(x.round.whole(), "check.again.keeps_count",
			"count", len(x.round.guesses), "told", int64(x.value)))
		return p.pass("check.count.pass")
	}
	if len(wins) == 0 {
		return p.advise(p.unknown(nil, "check.no_win"), "tries")
	}
	if slices.ContainsFunc(tallies, func(t tally) bool { return t.tellsTheCount(len(wins)) }) {
		return p.pass("check.count.pass")
	}
	return p.unknown(ending(wins[0].turns, 1), "check.count.not_told", "count", len(wins[0].guesses))
}

// wrongByRule rules out a few later games in which we lost our place: a bug is wrong every time.
func (t tally) wrongByRule(wrong []telling) bool {
	if len(wrong) < 2 {
		return false
	}
	untold := func(x telling) bool { return x.untold }
	ofOneLength := keep(t, func(x telling) bool { return x.guesses() == wrong[0].guesses() })
	return len(keep(wrong, telling.first)) >= 2 || 2*len(keep(t, untold)) >= len(t) ||
		len(ofOneLength) >= 3 && all(ofOneLength, untold)
}

// tellsTheCount is lenient, since it can only make a check pass.
func (t tally) tellsTheCount(wins int) bool {
	misses := all(t, func(x telling) bool { return x.value == x.guesses()-1 }) && t.ofSomethingElse()
	return len(t) >= min(wins, 3) && (misses || 4*len(keep(t, telling.right)) >= 3*len(t) || t.rightAtFirst())
}

func talliesOf(wins []*round) (tallies []tally) {
	at := map[slot]int{}
	for _, r := range wins {
		numbers := figures(r.lastText(), false)
		for _, f := range numbers {
			if _, known := at[f.clause]; !known {
				at[f.clause], tallies = len(tallies), append(tallies, nil)
			}
			i := at[f.clause]
			tallies[i] = append(tallies[i], telling{r, f, !includes(numbers, int64(len(r.guesses)))})
		}
	}
	return tallies
}

// surelyCounted reports whether the program took every line as a guess, and no other line as one.
func (p *player) surelyCounted(r *round) bool {
	const leastSightings = 8
	doubtful := func(hint reply) bool {
		refused := slices.ContainsFunc(hint.phrases, refusal.MatchString)
		return refused || p.wording.firmDirection(hint, leastSightings) == none
	}
	likeAGuess := func(prompt setupPrompt) bool { return p.wording.prompts[prompt.ending] }
	begunAnew := r.place == 0 || p.wording.direction(readReply(r.turns[0].Text)) == none
	return begunAnew && !slices.ContainsFunc(r.replies[:r.hints()], doubtful) &&
		!slices.ContainsFunc(p.setupPrompts, likeAGuess)
}
