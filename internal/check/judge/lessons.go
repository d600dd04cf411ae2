package judge

import (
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

// heardItAll reports whether few phrases came only once, which means that few are still to come.
func heardItAll(lessons []lesson) bool {
	counts := map[string]int{}
	for _, l := range lessons {
		for _, phrase := range slices.Concat(l.reply(goUp).phrases, l.reply(goDown).phrases) {
			counts[phrase]++
		}
	}
	rare := keep(slices.Collect(maps.Values(counts)), func(count int) bool { return count == 1 })
	return 10*len(rare) <= len(lessons)
}

// wordedAlike reports whether each direction has a mark that came in every lesson.
func wordedAlike(lessons []lesson) bool {
	return !slices.ContainsFunc([]direction{goUp, goDown}, func(meaning direction) bool {
		inEvery := func(phrase string) bool {
			return !slices.ContainsFunc(lessons, func(l lesson) bool { return !l.reply(meaning).has(phrase) })
		}
		return !slices.ContainsFunc(marks(lessons, meaning), inEvery)
	})
}

func (p *player) takeLesson(lowFirst bool) (l lesson, complete bool) {
	guesses := []int64{p.span.Min, p.span.Max}
	if len(p.alike) >= alikeLessons/2 && p.span.Size() >= 10 { // it may refuse both ends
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
	kept := slices.DeleteFunc(slices.Clone(lessons), func(l lesson) bool {
		return !slices.ContainsFunc(upMarks, l.reply(goUp).has) || !slices.ContainsFunc(downMarks, l.reply(goDown).has)
	})
	if len(kept) == len(lessons) {
		return kept
	}
	return agreeing(kept)
}

// marks are the phrases that come with one direction only, whether it was guessed first or second.
// A program may word its first hint differently, which is believed only in plain words.
func marks(lessons []lesson, meaning direction) []string {
	lowFirst, highFirst, against := map[string]int{}, map[string]int{}, map[string]int{}
	var phrases []string
	for _, l := range lessons {
		for _, phrase := range l.reply(meaning).phrases {
			phrases = append(phrases, phrase)
			if l.lowFirst {
				lowFirst[phrase]++
			} else {
				highFirst[phrase]++
			}
		}
		for _, phrase := range l.reply(meaning.opposite()).phrases {
			against[phrase]++
		}
	}
	slices.Sort(phrases)
	count := func(phrase string) int { return lowFirst[phrase] + highFirst[phrase] }
	found := keep(slices.Compact(phrases), func(phrase string) bool {
		inBothOrders := lowFirst[phrase] > 0 && highFirst[phrase] > 0
		plain := count(phrase) > 1 && plainMeaning(phrase) == meaning
		return (inBothOrders || plain) && 4*against[phrase] <= count(phrase)
	})
	// Beside a phrase that nearly always comes, any other is more likely a random taunt than a hint.
	if main := keep(found, func(phrase string) bool { return 3*count(phrase) >= 2*len(lessons) }); len(main) > 0 {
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
	p.wording.onePrompt = !slices.ContainsFunc(p.lessons, func(l lesson) bool {
		return l.reply(goUp).ending != prompt || l.reply(goDown).ending != prompt
	})
	p.wording.settle(len(p.lessons))
	p.longest = 3 // the program asked for a third guess
	if p.rules.Tries > 0 {
		p.longest = min(p.longest, p.rules.Tries)
	}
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
	var numbers [2][]float64
	for i, guess := range []int64{p.span.Min + p.span.Size()/4, p.span.Max - p.span.Size()/4} {
		if !p.getsReply(guess, model.reply(goUp)) {
			return false
		}
		for _, f := range figures(p.last().Text, p.signed()) {
			numbers[i] = append(numbers[i], f.value)
		}
		if slices.Equal(numbers[i], []float64{float64(guess)}) {
			numbers[i] = nil // only an echo
		}
	}
	return slices.Equal(numbers[0], numbers[1])
}

// getsReply reports whether a first guess can get a reply like another. It may be the secret, so one try cannot tell.
func (p *player) getsReply(guess int64, like reply) bool {
	for i := 0; i < attempts && p.start(); i++ {
		if readReply(p.say(strconv.FormatInt(guess, 10)).Text).shape() == like.shape() && p.waiting() {
			return true
		}
	}
	return false
}
