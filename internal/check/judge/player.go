package judge

import (
	"slices"
	"time"

	"highlow/game"
)

const (
	// gamesInALaunch keeps a program that plays again by calling itself from running out of stack.
	gamesInALaunch = 40
	// gamesByHand is as many as a person would play. Trouble after more is not held against a program.
	gamesByHand = 5
	// longOdds is how unlikely luck must be before a program is accused by counting.
	longOdds = 1e-7
)

// player guesses a program's secrets in one range.
type player struct {
	*driver
	span  game.Range
	setup []string
	// setupPrompts holds the ending before each setup line, and menu the text before the last one.
	setupPrompts []setupPrompt
	menu         string

	wording *wording
	// lessons agree on what the hints are. In each of alike, both ends of the range got the same reply.
	lessons, alike []lesson

	rounds []*round
	// longest is the most guesses that the program has been seen to allow.
	longest int

	// place counts the games of this launch, up to mostPlaces.
	place, mostPlaces int
	// gameStart is where in the log the current game begins.
	gameStart int
	// atGameOver is set if the last thing typed was the last guess of a game.
	atGameOver bool
	againWorks bool
	// stopsAfterAWin is set once a win was followed by something other than the prompt for a guess.
	stopsAfterAWin bool
	// unplayed shows a game that was over before its first guess, if there was one.
	unplayed []string
}

type setupPrompt struct{ ending, answer string }

func newPlayer(d *driver, span game.Range, setup []string) *player {
	return &player{driver: d, span: span, setup: setup, wording: newWording(), mostPlaces: gamesInALaunch}
}

func (p *player) signed() bool { return p.span.Min < 0 }

// judge plays, and adds its verdicts to the driver's.
func (p *player) judge(survey time.Duration) {
	if !p.judgeAll(survey) {
		for _, check := range []Check{Hints, Range, Random, Secret, Count, Tries, Again} {
			p.found.add(check, p.unknown(nil, "check.not_reached"))
		}
	}
}

// judgeAll reports whether it got to every check.
func (p *player) judgeAll(survey time.Duration) bool {
	if p.stopped() {
		return false
	}
	if !p.learnHints() || p.setupWasAGuess() {
		if _, troubled := p.found[Runs]; !troubled && p.doubt == nil {
			p.found.add(Hints, p.withoutHints())
		}
		return false
	}
	if p.reversed() {
		shown := ending(p.lessons[0].turns, 2)
		p.found.add(Hints, p.fail(shown, "check.hints.reversed", "min", p.span.Min, "max", p.span.Max))
		return false
	}
	random := p.checkRandom()
	var again Verdict
	if p.rules.Again != nil {
		again = p.checkAgain()
	}
	p.survey(survey, random.Result == Fail)
	if p.found.failed(Runs) && len(p.wins()) == 0 {
		return false
	}
	if !p.understood() {
		p.found.add(Hints, p.notLearnt())
		return false
	}
	hints := p.checkHints()
	p.found.add(Hints, hints)
	if hints.Result != Pass {
		return false // all else rests on reading the hints
	}
	// By now the wording is better known.
	if random.Result == Unknown {
		random = p.checkRandom()
	}
	if again.Result == Unknown {
		again = p.checkAgain()
	}
	p.found.add(Range, p.checkRange())
	p.found.add(Random, random)
	p.found.add(Secret, p.checkSecret())
	p.found.add(Again, again)
	if p.rules.Tries > 0 {
		p.found.add(Tries, p.checkTries())
	}
	p.found.add(Count, p.checkCount())
	return true
}

// start launches the program, and reports whether it waits for a first guess.
func (p *player) start() bool {
	p.place, p.gameStart, p.atGameOver = 0, 0, false
	waiting := p.launch(p.setup)
	p.noteUnplayed()
	if !waiting {
		return false
	}
	p.setupPrompts = nil
	for i, turn := range p.log[1:] {
		p.menu = p.log[i].Text
		p.setupPrompts = append(p.setupPrompts, setupPrompt{readReply(p.menu).ending, turn.Typed})
	}
	return true
}

// setupWasAGuess reports whether the program asked for less than the flags say.
func (p *player) setupWasAGuess() bool {
	opensWithAHint := func(l lesson) bool { return p.wording.isHint(readReply(l.turns[0].Text)) }
	return len(p.setupPrompts) > 0 && all(p.lessons, opensWithAHint)
}

// nextGame plays again if the program can, and launches it afresh if not.
func (p *player) nextGame() bool {
	canGoOn := p.againWorks && p.place < p.mostPlaces
	return canGoOn && p.sayYes() || !p.stopped() && p.start()
}

// sayYes answers "play again", and any setup question that comes back. It reports whether a game seems to begin.
func (p *player) sayYes() bool {
	if !p.atGameOver || !p.waiting() {
		return false
	}
	question := p.last().Text
	p.gameStart, p.atGameOver = len(p.log), false
	answer := readReply(p.say(p.rules.Again.Yes).Text)
	for _, prompt := range p.setupPrompts {
		if p.waiting() && answer.ending == prompt.ending && !p.wording.prompts[answer.ending] {
			answer = readReply(p.say(prompt.answer).Text)
		}
	}
	if p.againWorks {
		p.noteUnplayed()
	}
	if p.troubledInPlay(p.takes(question, p.rules.Again.Yes)) || !p.waiting() {
		return false
	}
	stillOver := answer.ending == readReply(question).ending || p.wording.isClosing(answer.ending)
	return (p.wording.prompts[answer.ending] || !stillOver) && !p.wording.isHint(answer)
}

// noteUnplayed looks at the opening of a game. One that is over at once hides its secret from us: the
// program may have begun with a guess that was equal to it.
func (p *player) noteUnplayed() {
	opening := readReply(p.last().Text)
	atPrompt := p.waiting() && p.wording.prompts[opening.ending]
	if !atPrompt && p.wording.closes(opening) {
		p.unplayed = Excerpt(p.last().Text, linesOfATurn)
	}
}

func (p *player) troubledInPlay(valid bool) bool {
	if p.place > gamesByHand && inTrouble(p.last()) {
		p.mostPlaces = gamesByHand
		return true
	}
	return p.troubled(valid)
}

// understood guards against having learnt a menu's replies as hints. One end of the range may have
// been refused, but then the other must have got a real hint.
func (p *player) understood() bool {
	refused := func(meaning direction) bool {
		return slices.ContainsFunc(marks(p.lessons, meaning), refusal.MatchString)
	}
	if refused(goUp) {
		return !refused(goDown) && p.isRealHint(goDown)
	}
	return p.isRealHint(goUp) && (refused(goDown) || p.isRealHint(goDown))
}

// isRealHint reports whether what the lessons taught is in plain words, or came more than once in a game.
func (p *player) isRealHint(meaning direction) bool {
	lessonMarks := marks(p.lessons, meaning)
	marked := func(hint reply) bool { return slices.ContainsFunc(lessonMarks, hint.has) }
	repeats := func(r *round) bool { return len(keep(r.replies, marked)) > 1 }
	return plainMeaning(p.lessons[0].turn(meaning).Text) != none || slices.ContainsFunc(p.rounds, repeats)
}
