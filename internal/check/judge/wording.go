package judge

import (
	"slices"
	"strings"

	"highlow/game"
)

// direction is where a hint sends the player.
type direction int

const (
	none direction = iota
	goUp
	goDown
)

var directions = []direction{goUp, goDown}

func (d direction) opposite() direction { return [...]direction{none, goDown, goUp}[d] }

// narrow is what a hint leaves of a range.
func (d direction) narrow(left game.Range, guess int64) game.Range {
	switch d {
	case goUp:
		left.Min = max(left.Min, guess+1)
	case goDown:
		left.Max = min(left.Max, guess-1)
	}
	return left
}

// sightings is what is known of one phrase.
type sightings struct {
	// with counts it in the hints of each direction and, under none, at the ends of games.
	with [3]int
	// inLessons is set if any lesson had it, and usual if nearly every hint of one direction there did.
	inLessons, usual bool
	// neutral is a phrase that the lessons had in both directions, such as the prompt. It must not come to
	// lean when secrets near one end of the range make most hints point one way.
	neutral bool
}

func (s sightings) inHints() int { return s.with[goUp] + s.with[goDown] }

// lean is the direction that a phrase goes with, and how often it did.
func (s sightings) lean() (direction, int) {
	const leastSightings, mostExceptions = 2, 8 // one in so many
	for _, d := range directions {
		if !s.neutral && s.with[d] >= leastSightings && s.with[d.opposite()]*mostExceptions < s.with[d] {
			return d, s.with[d]
		}
	}
	return none, 0
}

// wording is what one program's phrases have been seen to mean.
type wording struct {
	seen map[string]sightings
	// prompts are the endings after which the program takes a guess.
	prompts map[string]bool
	// onePrompt is set if every hint ends in the same one.
	onePrompt bool
	// wins are the shapes of replies that surely were wins.
	wins map[string]bool
}

func newWording() *wording {
	return &wording{seen: map[string]sightings{}, prompts: map[string]bool{}, wins: map[string]bool{}}
}

// learn takes in a hint, or with none the end of a game.
func (w *wording) learn(r reply, meaning direction) {
	for _, phrase := range r.phrases {
		s := w.seen[phrase]
		s.with[meaning]++
		w.seen[phrase] = s
	}
	if meaning != none {
		w.prompts[r.ending] = true
	}
}

// settle marks the usual and the neutral phrases, once so many lessons and nothing else have been learnt.
func (w *wording) settle(lessons int) {
	nearlyAll := func(count int) bool { return 4*count >= 3*lessons }
	for phrase, s := range w.seen {
		_, count := s.lean()
		s.inLessons, s.usual = true, nearlyAll(count)
		s.neutral = nearlyAll(s.with[goUp]) && nearlyAll(s.with[goDown])
		w.seen[phrase] = s
	}
}

func (w *wording) direction(r reply) direction { return w.firmDirection(r, 1) }

// firmDirection follows the phrase that has been seen most, since a random taunt may seem to lean for a while.
// It gives none unless that was seen so many times.
func (w *wording) firmDirection(r reply, times int) direction {
	var support [3]int
	for _, phrase := range r.phrases {
		lean, count := w.seen[phrase].lean()
		support[lean] = max(support[lean], count)
	}
	for _, d := range directions {
		if support[d] >= max(times, 2*support[d.opposite()]) {
			return d
		}
	}
	return none
}

// onlyPromptIsNew reports whether a reply is a familiar hint before a prompt that has never ended a game.
func (w *wording) onlyPromptIsNew(r reply) bool {
	rest := keep(r.phrases, func(phrase string) bool { return phrase != r.ending })
	return len(rest) > 0 && w.inHints(1, rest...) && !w.isClosing(r.ending)
}

// inHints reports whether every phrase has been seen in so many hints. Once may have been by mistake.
func (w *wording) inHints(times int, phrases ...string) bool {
	return all(phrases, func(phrase string) bool { return w.seen[phrase].inHints() >= times })
}

func (w *wording) familiar(r reply) bool { return w.inHints(1, r.phrases...) }

// onlyHints is stricter: every phrase is from the lessons, where no game ended, or is a hint in plain words.
func (w *wording) onlyHints(r reply) bool {
	return all(r.phrases, func(phrase string) bool { return w.seen[phrase].inLessons || plainMeaning(phrase) != none })
}

// isHint reports whether a reply gives a direction, and has nothing that is new to a hint.
func (w *wording) isHint(r reply) bool { return w.direction(r) != none && w.familiar(r) }

// closes reports whether a reply has a phrase that belongs to the end of a game.
func (w *wording) closes(r reply) bool { return slices.ContainsFunc(r.phrases, w.isClosing) }

// closedTwice is stricter, so that one misread hint is not taken for an end ever after.
func (w *wording) closedTwice(r reply) bool {
	return slices.ContainsFunc(r.phrases, func(phrase string) bool {
		return w.isClosing(phrase) && w.seen[phrase].with[none] > 1
	})
}

// isClosing is never true of a usual hint, although most games may be lost with one.
func (w *wording) isClosing(phrase string) bool {
	s := w.seen[phrase]
	return s.with[none] > 2*s.inHints() && !s.usual
}

// hintSentences is the part of a text that holds its direction, without the prompt or any banter.
func (w *wording) hintSentences(text string) string {
	directed := func(sentence string) bool { return w.direction(readReply(sentence)) != none }
	return strings.Join(keep(strings.FieldsFunc(text, endsSentence), directed), "\n")
}

// sureDirection is for evidence. It gives none unless the reply is a hint and nothing else, and is
// either the program's usual one or borne out by its words.
func (w *wording) sureDirection(r reply, text string) direction {
	learnt := w.direction(r)
	if learnt == none || !w.familiar(r) || lossWords.MatchString(text) {
		return none
	}
	usual := slices.ContainsFunc(r.phrases, func(phrase string) bool {
		lean, _ := w.seen[phrase].lean()
		return w.seen[phrase].usual && lean == learnt && !closeness.MatchString(phrase) && !refusal.MatchString(phrase)
	})
	if usual || plainMeaning(w.hintSentences(text)) == learnt {
		return learnt
	}
	return none
}
