package judge

import "slices"

// telling is a number in the reply to a win.
type telling struct {
	round *round
	value float64
	// untold is set if the true count is nowhere in that reply.
	untold bool
}

func (t telling) guesses() float64 { return float64(len(t.round.guesses)) }
func (t telling) first() bool      { return t.round.place == 0 }

// tally is what one slot held at each win.
type tally struct {
	slot     slot
	tellings []telling
}

func (t tally) always(holds func(telling) bool) bool {
	return len(keep(t.tellings, holds)) == len(t.tellings)
}

// varied reports whether there are enough games, of different lengths, to see a pattern.
func (t tally) varied() bool {
	const leastGames = 3
	asLongAsTheFirst := func(x telling) bool { return x.guesses() == t.tellings[0].guesses() }
	return len(t.tellings) >= leastGames && !t.always(asLongAsTheFirst)
}

func (t tally) only(wanted func(telling) bool) tally { return tally{t.slot, keep(t.tellings, wanted)} }

func (t tally) right() bool { return t.always(func(x telling) bool { return x.value == x.guesses() }) }

// ofSomethingElse reports whether the slot's words speak of misses, records or the like.
func (t tally) ofSomethingElse() bool {
	return otherTally.MatchString(thisRound.ReplaceAllString(t.slot.text, ""))
}

// meantAsCount reports whether the slot can only be the number of guesses, right or wrong.
func (t tally) meantAsCount() bool {
	if !t.varied() || t.ofSomethingElse() {
		return false
	}
	model := t.tellings[0]
	limit := model.value > 1 && t.always(func(x telling) bool { return x.value == model.value })
	triesLeft := t.always(func(x telling) bool { return x.value+x.guesses() == model.value+model.guesses() })
	aGuess := t.always(func(x telling) bool { return slices.Contains(x.round.guesses, int64(x.value)) })
	if limit || triesLeft || aGuess {
		return false
	}
	oneOver := t.always(func(x telling) bool { return x.value == x.guesses()+1 })
	firstGames := t.only(telling.first)
	return countWords.MatchString(t.slot.text) || oneOver || firstGames.varied() && firstGames.right()
}

// checkCount also returns what the later games of a launch show, which belongs to Again.
func (p *player) checkCount() (count, later Verdict) {
	later = p.pass("check.again.pass")
	if soon := p.lostTooSoon(); len(soon) >= 2 {
		later = p.fail(soon[0].whole(), "check.again.keeps_tries", "last", len(soon[0].guesses), "tries", p.rules.Tries)
	}
	tallies := p.tallies()
	for _, t := range tallies {
		if sumWords.MatchString(t.slot.text) {
			t = t.only(telling.first)
		}
		wrong := keep(t.tellings, func(x telling) bool { return x.untold && p.surelyCounted(x.round) })
		inPrompt := p.wording.prompts[readReply(t.slot.text).ending] // it may count the guess to come
		if inPrompt || !t.wrongByRule(wrong) || !t.meantAsCount() {
			continue
		}
		shortest := slices.MinFunc(wrong, func(a, b telling) int { return len(a.round.guesses) - len(b.round.guesses) })
		told, guesses := int64(shortest.value), len(shortest.round.guesses)
		firstGames := t.only(telling.first)
		if len(firstGames.tellings) > 0 && firstGames.right() && !t.wrongOnlyAt(shortest.guesses()) {
			next := slices.MinFunc(wrong, func(a, b telling) int { return a.round.place - b.round.place })
			later = p.fail(next.round.whole(), "check.again.keeps_count",
				"count", len(next.round.guesses), "told", int64(next.value))
			return p.pass("check.count.pass"), later
		}
		return p.fail(shortest.round.whole(), "check.count.wrong", "count", guesses, "told", told), later
	}
	wins := p.wins()
	if len(wins) == 0 {
		return p.advise(p.unknown(nil, "check.no_win"), "tries"), later
	}
	if slices.ContainsFunc(tallies, func(t tally) bool { return t.tellsTheCount(len(wins)) }) {
		return p.pass("check.count.pass"), later
	}
	return p.unknown(ending(wins[0].turns, 1), "check.count.not_told", "count", len(wins[0].guesses)), later
}

// wrongByRule rules out a few later games in which we lost our place: a bug is wrong every time.
func (t tally) wrongByRule(wrong []telling) bool {
	if len(wrong) < 2 {
		return false
	}
	untold := func(x telling) bool { return x.untold }
	ofOneLength := t.only(func(x telling) bool { return x.guesses() == wrong[0].guesses() })
	return len(keep(wrong, telling.first)) >= 2 || 2*len(keep(t.tellings, untold)) >= len(t.tellings) ||
		len(ofOneLength.tellings) >= 3 && ofOneLength.always(untold)
}

// wrongOnlyAt reports a slip that hangs on the length of a game, rather than on its place in the launch.
func (t tally) wrongOnlyAt(guesses float64) bool {
	return t.only(func(x telling) bool { return x.guesses() != guesses }).right()
}

// tellsTheCount is lenient, since it can only make a check pass.
func (t tally) tellsTheCount(wins int) bool {
	if len(t.tellings) < min(wins, 3) {
		return false
	}
	right := t.only(func(x telling) bool { return x.value == x.guesses() })
	misses := t.always(func(x telling) bool { return x.value == x.guesses()-1 }) && t.ofSomethingElse()
	firstGames := t.only(telling.first)
	return misses || 4*len(right.tellings) >= 3*len(t.tellings) || firstGames.varied() && firstGames.right()
}

func (p *player) tallies() []tally {
	var all []tally
	at := map[slot]int{}
	for _, r := range p.wins() {
		numbers := figures(r.lastText(), false)
		untold := !includes(numbers, int64(len(r.guesses)))
		for _, f := range numbers {
			i, known := at[f.clause]
			if !known {
				i, at[f.clause], all = len(all), len(all), append(all, tally{slot: f.clause})
			}
			all[i].tellings = append(all[i].tellings, telling{r, f.value, untold})
		}
	}
	return all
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
