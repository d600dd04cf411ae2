package judge

import (
	"strconv"
	"strings"
)

// attempts is how often a test is begun anew, since a lucky guess or a new phrase may get in its way.
const attempts = 5

// effect is what an answer to "play again" did.
type effect int

const (
	unsure effect = iota
	playsOn
	// stops is an end, or anything else that is no game, such as a menu.
	stops
	asksAgain
	// notAsked is a program that had ended before it could be answered.
	notAsked
)

// trial is one answer to "play again".
type trial struct {
	effect   effect
	question string
	shown    []string
}

// takes reports whether a program must take an answer to "play again": the teacher says so, or the question names it.
func (p *player) takes(question, answer string) bool {
	return p.rules.Given["again"] || mentions(againQuestion(question), answer)
}

// checkAgain tries both answers, and then whether the next game has a new secret.
func (p *player) checkAgain() Verdict {
	yes, no := p.rules.Again.Yes, p.rules.Again.No
	p.againWorks = false
	afterYes := p.confirmed(p.playFirstGame, p.tryYes, playsOn)
	plainlyAsked := againWords.MatchString(afterYes.question) && p.takes(afterYes.question, yes) &&
		p.takes(afterYes.question, no)
	switch {
	case afterYes.shown == nil:
		return p.unknown(nil, "check.too_few_games")
	case afterYes.effect == notAsked && plainlyAsked && strings.Contains(afterYes.question, "?"):
		return p.fail(afterYes.shown, "check.again.does_not_wait")
	case afterYes.effect == notAsked:
		return p.advise(p.unknown(afterYes.shown, "check.again.not_asked"), "again")
	}

	afterNo := p.confirmed(p.playFirstGame, p.tryNo, stops)
	otherAnswers := p.advise(p.unknown(afterYes.shown, "check.again.other_answers", "yes", yes, "no", no), "again")
	p.againWorks = afterYes.effect == playsOn
	answersAreRight := p.rules.Given["again"] || plainlyAsked && afterNo.effect == stops
	switch {
	case p.found.failed(Runs) && (!p.againWorks || afterNo.effect != stops):
		return p.unknown(nil, "check.not_reached")
	case !p.againWorks && afterYes.effect != unsure && answersAreRight:
		return p.fail(afterYes.shown, "check.again.yes_stops", "yes", yes)
	case !p.againWorks:
		return otherAnswers
	case afterNo.effect == playsOn && mentions(afterNo.question, no):
		return p.fail(afterNo.shown, "check.again.no_plays_on", "no", no)
	}
	if afterNo.effect == stops && mentions(afterNo.question, no) {
		// A game that plays again by calling itself may return from there into the game before.
		later := p.confirmed(p.playTwoGames, p.tryNo, stops)
		if later.effect == playsOn || later.effect == asksAgain {
			return p.fail(later.shown, "check.again.later_no_plays_on", "no", no)
		}
	}
	verdict := p.checkNewSecret()
	if verdict.Result == Pass && afterNo.effect != stops {
		otherAnswers.Transcript = afterNo.shown
		return otherAnswers
	}
	return verdict
}

// playFirstGame and playTwoGames report whether they got to the end.
func (p *player) playFirstGame() bool {
	p.play(plan{halving, p.span})
	return p.atGameOver
}

func (p *player) playTwoGames() bool {
	return p.playFirstGame() && p.sayYes() && p.directed(p.play(plan{halving, p.span})) > 0 && p.atGameOver
}

// confirmed repeats a trial, after some play in a new launch, until it has the right effect or another three times.
func (p *player) confirmed(play func() bool, try func() effect, right effect) trial {
	const enough = 3
	seen := map[effect]int{}
	var latest trial
	for range 2 * attempts {
		if p.stopped() || !p.start() {
			break
		}
		if !play() {
			continue
		}
		gameOver := len(p.log) - 1
		latest = trial{effect: notAsked, question: againQuestion(p.last().Text)}
		if p.waiting() {
			latest.effect = try()
		}
		turns := p.log[:min(len(p.log), gameOver+3)]
		latest.shown = ending(turns, len(turns)-gameOver)
		seen[latest.effect]++
		if latest.effect == right || latest.effect != unsure && seen[latest.effect] == enough {
			return latest
		}
	}
	latest.effect = unsure
	return latest
}

func (p *player) tryYes() effect {
	question := readReply(againQuestion(p.last().Text))
	repeatsIt := func() bool {
		answer := readReply(p.last().Text)
		return p.waiting() && answer.hasAll(question.phrases) && !p.wording.prompts[answer.ending]
	}
	switch {
	case p.sayYes():
		if p.directed(p.play(plan{halving, p.span})) > 0 {
			return playsOn
		}
	case inTrouble(p.last()):
	case !p.waiting():
		return stops
	case repeatsIt():
		p.say(p.rules.Again.Yes) // some programs ask twice
		if repeatsIt() {
			return asksAgain
		}
	}
	return unsure
}

func (p *player) tryNo() effect {
	question := p.last().Text
	p.atGameOver = false
	answer := readReply(p.say(p.rules.Again.No).Text)
	atPrompt := p.wording.prompts[answer.ending]
	switch {
	case p.troubled(p.takes(question, p.rules.Again.No)):
		return unsure
	case !p.waiting():
		return stops
	case p.wording.isHint(answer):
		return unsure
	case answer.ending == readReply(question).ending && !atPrompt:
		return asksAgain
	}
	hint := readReply(p.say(strconv.FormatInt(p.span.Middle(), 10)).Text)
	switch {
	case p.waiting() && p.wording.isHint(hint):
		return playsOn
	case p.waiting() && atPrompt:
		return unsure
	}
	return stops
}

func (p *player) checkNewSecret() Verdict {
	begin := func(game int) bool { return game == 0 && p.start() || game > 0 && p.sayYes() }
	for range attempts {
		found, same := p.compareSecrets(begin)
		switch found {
		case Pass:
			return p.pass("check.again.pass")
		case Fail:
			p.againWorks = false // only a new launch gives the other checks a new secret
			shown := joined(ending(same[0].turns, 1), ending(same[1].turns, 1))
			return p.fail(shown, "check.again.keeps_secret", "games", len(same), "secret", same[0].lastGuess())
		}
	}
	return p.unknown(nil, "check.too_few_games")
}
