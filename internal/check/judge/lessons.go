package judge

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"highlow/internal/check/terminal"
)

const (
	leastLessons = 4
	mostLessons  = 40
	// variedLessons are enough for the hints to outnumber lucky wins, which look like one more wording.
	variedLessons = 20
	// alikeLessons in a row, each with one reply for both ends, show that there are no hints to learn.
	alikeLessons = 24
)

// lesson is a launch in which both ends of the range are guessed. The secret is above the one and
// below the other, unless one of them wins.
type lesson struct {
	lowFirst bool
	// turns are the opening and the two guesses.
	turns []terminal.Turn
}

func (l lesson) turn(meaning direction) terminal.Turn {
	if l.lowFirst == (meaning == goUp) {
		return l.turns[1]
	}
	return l.turns[2]
}

func (l lesson) reply(meaning direction) reply { return readReply(l.turn(meaning).Text) }

// learnHints takes lessons until they agree. It reports whether they did.
func (p *player) learnHints() bool {
	var telling []lesson
	began := time.Now()
	for i := 0; i < mostLessons && !p.stopped(); i++ {
		if len(telling) == 0 && (len(p.alike) >= alikeLessons || i >= 2*leastLessons && len(p.alike) == 0) {
			break
		}
		if i == leastLessons && len(p.lessons) == 0 {
			p.letTheClockTick() // the secret may be one of the ends for as long as the seed stays
		}
		l, complete := p.takeLesson(i%2 == 0)
		if !complete {
			continue
		}
		if l.reply(goUp).shape() == l.reply(goDown).shape() {
			p.alike = append(p.alike, l)
			continue
		}
		telling = append(telling, l)
		p.lessons = agreeing(telling)
		settled := len(p.lessons) >= leastLessons && 5*len(p.lessons) >= 3*len(telling)
		sure := heardItAll(p.lessons) && (wordedAlike(p.lessons) || len(telling) >= variedLessons)
		if settled && (sure || time.Since(began) > p.options.Survey) {
			break
		}
	}
	if len(p.lessons) < leastLessons {
		return false
	}
	p.study()
	return true
}

// phraseCounts says how often each phrase came in the hints of some directions.
func phraseCounts(lessons []lesson, meanings ...direction) map[string]int {
	counts := map[string]int{}
	for _, l := range lessons {
		for _, meaning := range meanings {
			for _, phrase := range l.reply(meaning).phrases {
				counts[phrase]++
			}
		}
	}
	return counts
}

// heardItAll reports whether few phrases came only once, which means that few are still to come.
func heardItAll(lessons []lesson) bool {
	counts := slices.Collect(maps.Values(phraseCounts(lessons, goUp, goDown)))
	rare := keep(counts, func(count int) bool { return count == 1 })
	return 10*len(rare) <= len(lessons)
}

// wordedAlike reports whether each direction has a mark that came in every lesson.
func wordedAlike(lessons []lesson) bool {
	return all(directions, func(meaning direction) bool {
		return slices.ContainsFunc(marks(lessons, meaning), func(phrase string) bool {
			return all(lessons, func(l lesson) bool { return l.reply(meaning).has(phrase) })
		})
	})
}

func (p *player) takeLesson(lowFirst bool) (l lesson, complete bool) {
	guesses := []int64{p.span.Min, p.span.Max}
	if len(p.alike) >= alikeLessons/2 { // it may refuse both ends
		guesses = []int64{p.span.Min + 1, p.span.Max - 1}
	}
	if !lowFirst {
		slices.Reverse(guesses)
	}
	if !p.start() {
		return l, false
	}
	l = lesson{lowFirst: lowFirst, turns: []terminal.Turn{p.last()}}
	valid := p.wantsAGuess(p.last().Text)
	for i, guess := range guesses {
		if i > 0 && p.rules.Tries == len(guesses) && !p.start() { // the second guess would end the game
			return l, false
		}
		turn := p.say(strconv.FormatInt(guess, 10))
		if p.troubled(valid) || !p.waiting() {
			return l, false
		}
		offersNewGame := newGameWords.MatchString(turn.Text) && !newGameWords.MatchString(l.turns[0].Text)
		if offersNewGame && plainMeaning(turn.Text) == none {
			return l, false // a lucky win
		}
		l.turns = append(l.turns, turn)
		valid = valid && (plainMeaning(turn.Text) != none || p.wantsAGuess(turn.Text))
	}
	return l, true
}

// wantsAGuess reports whether a guess is a valid answer to a text. After the teacher's setup it is, unless
// the text plainly asks for something else.
func (p *player) wantsAGuess(text string) bool {
	return (p.rules.Given["setup"] || guessWords.MatchString(text)) && !asksForSetup(text)
}

// agreeing keeps the lessons in which each reply has a phrase that marks its direction. A lesson that
// a lucky win has spoilt may lend support to another, so it repeats until none drops out.
func agreeing(lessons []lesson) []lesson {
	upMarks, downMarks := marks(lessons, goUp), marks(lessons, goDown)
	kept := keep(lessons, func(l lesson) bool {
		return slices.ContainsFunc(upMarks, l.reply(goUp).has) && slices.ContainsFunc(downMarks, l.reply(goDown).has)
	})
	if len(kept) == len(lessons) {
		return kept
	}
	return agreeing(kept)
}

// marks are the phrases that come with one direction only, whether it was guessed first or second.
// A program may word its first hint differently, which is believed only in plain words.
func marks(lessons []lesson, meaning direction) []string {
	with, against := phraseCounts(lessons, meaning), phraseCounts(lessons, meaning.opposite())
	lowFirst := phraseCounts(keep(lessons, func(l lesson) bool { return l.lowFirst }), meaning)
	found := keep(slices.Collect(maps.Keys(with)), func(phrase string) bool {
		inBothOrders := lowFirst[phrase] > 0 && lowFirst[phrase] < with[phrase]
		plain := with[phrase] > 1 && plainMeaning(phrase) == meaning
		return (inBothOrders || plain) && 4*against[phrase] <= with[phrase]
	})
	// Beside a phrase that nearly always comes, any other is more likely a random taunt than a hint.
	if main := keep(found, func(phrase string) bool { return 3*with[phrase] >= 2*len(lessons) }); len(main) > 0 {
		return main
	}
	return found
}

func (p *player) study() {
	for _, l := range p.lessons {
		p.wording.prompts[readReply(l.turns[0].Text).ending] = true
		p.wording.learn(l.reply(goUp), goUp)
		p.wording.learn(l.reply(goDown), goDown)
	}
	prompt := p.lessons[0].reply(goUp).ending
	endsInIt := func(l lesson) bool { return l.reply(goUp).ending == prompt && l.reply(goDown).ending == prompt }
	p.wording.onePrompt = all(p.lessons, endsInIt)
	p.wording.settle(len(p.lessons))
	p.longest = min(3, cmp.Or(p.rules.Tries, 3)) // the program asked for a third guess, if it allows one
}

// withoutHints is the verdict on a program from which nothing could be learnt.
func (p *player) withoutHints() Verdict {
	if len(p.alike) >= alikeLessons && p.runner.Exact() && p.answersAllAlike() {
		return p.fail(ending(p.alike[0].turns, 2), "check.hints.none", "min", p.span.Min, "max", p.span.Max)
	}
	return p.notLearnt()
}

// notLearnt advises only the flags that the first screen leaves room for.
func (p *player) notLearnt() Verdict {
	var flags []string
	opening := p.log[min(len(p.setup), len(p.log)-1)].Text
	if len(p.setup) > 0 || !asksForAGuess(opening) {
		flags = append(flags, "setup")
	}
	if p.rules.Assignment == Digits {
		flags = append(flags, "menu")
	} else if !includes(figures(opening, p.signed()), p.span.Max) {
		flags = append(flags, "range")
	}
	return p.advise(p.unknown(ending(p.log, 4), "check.hints.not_learnt"), flags...)
}

// answersAllAlike rules out a menu that refuses what we type, and hints that are given in numbers.
func (p *player) answersAllAlike() bool {
	model := p.alike[0]
	if !asksForAGuess(model.turns[0].Text) || refusal.MatchString(model.turns[1].Text) {
		return false
	}
	return all(p.alike, func(l lesson) bool {
		sameNumbers := slices.Equal(p.numbersTold(l.turns[1]), p.numbersTold(model.turns[1]))
		return sameNumbers && l.reply(goUp).shape() == model.reply(goUp).shape()
	})
}

// numbersTold leaves out a number that only echoes the guess.
func (p *player) numbersTold(turn terminal.Turn) (numbers []string) {
	for _, f := range figures(turn.Text, p.signed()) {
		numbers = append(numbers, strconv.FormatFloat(f.value, 'f', -1, 64))
	}
	if slices.Equal(numbers, []string{turn.Typed}) {
		return nil
	}
	return numbers
}
