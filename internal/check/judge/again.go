package judge

import (
	"strconv"
	"strings"
)

// attempts is how often a test is begun anew, when a lucky guess or a new phrase got in its way.
const attempts = 4

// checkAgain tries both answers, and then whether the next game has a new secret.
func (p *player) checkAgain() Verdict {
	if !p.finishAGame() {
		return p.unknown(nil, "check.too_few_games")
	}
	yes, no := p.rules.Again.Yes, p.rules.Again.No
	question := againQuestion(p.last().Text)
	asks := againWords.MatchString(question)
	// Only a program that offers our answers can be wrong about them.
	offered := mentions(question, yes) && mentions(question, no)
	if !p.waiting() && asks && offered && strings.Contains(question, "?") {
		return p.fail(ending(p.log, 1), "check.again.does_not_wait")
	}
	if !p.waiting() {
		return p.unknown(ending(p.log, 1), "check.again.not_asked")
	}
	otherAnswers := p.unknown(ending(p.log, 1), "check.again.other_answers", "yes", yes, "no", no)

	yesWorks, yesStops := p.tryYes()
	afterYes := ending(p.log, 2)
	noPlaysOn, noRefused := p.tryNo()
	switch {
	case !yesWorks && yesStops && asks && offered && !noPlaysOn && !noRefused && !p.found.failed(Runs):
		return p.fail(afterYes, "check.again.yes_stops", "yes", yes)
	case !yesWorks:
		return otherAnswers
	}
	p.againWorks = true
	if noPlaysOn && mentions(question, no) {
		return p.fail(ending(p.log, 3), "check.again.no_plays_on", "no", no)
	}
	verdict := p.checkNewSecret()
	if verdict.Result == Pass && (noPlaysOn || noRefused) {
		return otherAnswers
	}
	return verdict
}

// finishAGame plays a launch's first game, and stops at whatever follows it.
func (p *player) finishAGame() bool {
	for range 2 * attempts {
		if p.stopped() || !p.start() {
			return false
		}
		p.play(plan{halving, p.span})
		if p.atGameOver {
			return true
		}
	}
	return false
}

// tryYes starts at the end of a game. It reports whether yes starts another, and if not whether it plainly does not.
func (p *player) tryYes() (works, stops bool) {
	for i := range attempts {
		if i > 0 && !p.finishAGame() {
			break
		}
		before := readReply(p.last().Text).ending
		if !p.sayYes() {
			return false, !p.waiting() || readReply(p.last().Text).ending == before
		}
		if p.directed(p.play(plan{halving, p.span})) > 0 {
			return true, false
		}
	}
	return false, false
}

// tryNo reports whether a game follows no, or the same question. The program may also end, or go to a menu.
func (p *player) tryNo() (playsOn, refused bool) {
	for range attempts {
		if !p.finishAGame() || !p.waiting() {
			break
		}
		question := p.last().Text
		p.atGameOver = false
		answer := readReply(p.say(p.rules.Again.No).Text)
		if p.troubled(mentions(againQuestion(question), p.rules.Again.No)) || !p.waiting() {
			break
		}
		if answer.ending == readReply(question).ending && !p.wording.prompts[answer.ending] {
			return false, true
		}
		hint := readReply(p.say(strconv.FormatInt(p.span.Middle(), 10)).Text)
		if p.waiting() && p.wording.direction(hint) != none && p.wording.familiar(hint) {
			return true, false
		}
		if !p.wording.prompts[answer.ending] {
			break
		}
	}
	return false, false
}

func (p *player) checkNewSecret() Verdict {
	begin := func(game int) bool { return game == 0 && p.start() || game > 0 && p.sayYes() }
	for range attempts {
		switch found, same := p.compareSecrets(begin); found {
		case changes:
			return p.pass("check.again.pass")
		case staysTheSame:
			p.againWorks = false // only a new launch gives the other checks a new secret
			shown := joined(ending(same[0].turns, 1), ending(same[1].turns, 1))
			return p.fail(shown, "check.again.keeps_secret", "games", len(same), "secret", same[0].lastGuess())
		}
	}
	return p.unknown(nil, "check.too_few_games")
}
