package judge

import (
	"slices"
	"strings"
)

// direction is where a hint sends the player.
type direction int

const (
	none direction = iota
	goUp
	goDown
)

func (d direction) opposite() direction { return [...]direction{none, goDown, goUp}[d] }

// sightings counts where a phrase was seen: after a guess that was too low, too high, or that ended a game.
type sightings struct {
	up, down, over int
	// neutral is a phrase that the lessons had in both directions, such as the prompt. It must not come to
	// lean when secrets near one end of the range make most hints point one way.
	neutral bool
}

// lean is the direction that a phrase goes with, and how often it did.
func (s sightings) lean() (direction, int) {
	const leastSightings, mostExceptions = 2, 8 // one in so many
	switch {
	case s.neutral:
		return none, 0
	case s.up >= leastSightings && s.down*mostExceptions < s.up:
		return goUp, s.up
	case s.down >= leastSightings && s.up*mostExceptions < s.down:
		return goDown, s.down
	}
	return none, 0
}

// wording is what one program's phrases have been seen to mean.
type wording struct {
	seen map[string]sightings
	// usual has every phrase of the lessons. It is true for those that nearly every hint of one direction had.
	usual map[string]bool
	// prompts are the endings after which the program takes a guess.
	prompts map[string]bool
	// onePrompt is set if every hint ends in the same one.
	onePrompt bool
	// wins are the shapes of replies that surely were wins.
	wins map[string]bool
}

func newWording() *wording {
	return &wording{
		seen: map[string]sightings{}, usual: map[string]bool{}, prompts: map[string]bool{}, wins: map[string]bool{},
	}
}

// learn takes in a hint, or with none the end of a game.
func (w *wording) learn(r reply, meaning direction) {
	for _, phrase := range r.phrases {
		s := w.seen[phrase]
		switch meaning {
		case goUp:
			s.up++
		case goDown:
			s.down++
		default:
			s.over++
		}
		w.seen[phrase] = s
	}
	if meaning != none {
		w.prompts[r.ending] = true
	}
}

// settle marks the usual and the neutral phrases, once so many lessons and nothing else have been learnt.
func (w *wording) settle(lessons int) {
	nearlyAll := func(count int) bool { return 4*count >= 3*lessons }
	for phrase, seen := range w.seen {
		_, count := seen.lean()
		w.usual[phrase] = nearlyAll(count)
		seen.neutral = nearlyAll(seen.up) && nearlyAll(seen.down)
		w.seen[phrase] = seen
	}
}

// direction follows the phrase that has been seen most. A random taunt may seem to lean for a while.
func (w *wording) direction(r reply) direction {
	var support [3]int
	for _, phrase := range r.phrases {
		lean, count := w.seen[phrase].lean()
		support[lean] = max(support[lean], count)
	}
	switch {
	case support[goUp] > 0 && support[goUp] >= 2*support[goDown]:
		return goUp
	case support[goDown] > 0 && support[goDown] >= 2*support[goUp]:
		return goDown
	}
	return none
}

// firmDirection gives none unless the direction rests on so many sightings.
func (w *wording) firmDirection(r reply, sightings int) direction {
	read := w.direction(r)
	firm := slices.ContainsFunc(r.phrases, func(phrase string) bool {
		lean, count := w.seen[phrase].lean()
		return lean == read && count >= sightings
	})
	if !firm {
		return none
	}
	return read
}

// onlyPromptIsNew reports whether a reply is a familiar hint before a prompt that has never ended a game.
func (w *wording) onlyPromptIsNew(r reply) bool {
	rest := keep(r.phrases, func(phrase string) bool { return phrase != r.ending })
	return len(rest) > 0 && w.familiar(reply{phrases: rest}) && !w.isClosing(r.ending)
}

// familiar reports whether every phrase has been seen in a hint.
func (w *wording) familiar(r reply) bool {
	return !slices.ContainsFunc(r.phrases, func(phrase string) bool {
		return w.seen[phrase].up+w.seen[phrase].down == 0
	})
}

// onlyHints is stricter: every phrase is from the lessons, where no game ended, or is a hint in plain words.
func (w *wording) onlyHints(r reply) bool {
	return !slices.ContainsFunc(r.phrases, func(phrase string) bool {
		_, fromLessons := w.usual[phrase]
		return !fromLessons && plainMeaning(phrase) == none
	})
}

// hasRarePhrase reports whether a phrase has hardly been seen in a hint, and then perhaps by mistake.
func (w *wording) hasRarePhrase(r reply) bool {
	return slices.ContainsFunc(r.phrases, func(phrase string) bool { return w.seen[phrase].up+w.seen[phrase].down < 2 })
}

// isHint reports whether a reply gives a direction, and has nothing that is new to a hint.
func (w *wording) isHint(r reply) bool { return w.direction(r) != none && w.familiar(r) }

// closes reports whether a reply has a phrase that belongs to the end of a game.
func (w *wording) closes(r reply) bool { return slices.ContainsFunc(r.phrases, w.isClosing) }

// closedTwice is stricter, so that one misread hint is not taken for an end ever after.
func (w *wording) closedTwice(r reply) bool {
	return slices.ContainsFunc(r.phrases, func(phrase string) bool {
		return w.isClosing(phrase) && w.seen[phrase].over > 1
	})
}

// isClosing is never true of a usual hint, although most games may be lost with one.
func (w *wording) isClosing(phrase string) bool {
	s := w.seen[phrase]
	return s.over > 2*(s.up+s.down) && !w.usual[phrase]
}

// hintSentences is the part of a text that holds its direction, without the prompt or any banter.
func (w *wording) hintSentences(text string) string {
	sentences := slices.DeleteFunc(strings.FieldsFunc(text, endsSentence), func(sentence string) bool {
		return w.direction(readReply(sentence)) == none
	})
	return strings.Join(sentences, "\n")
}

// sureDirection is for evidence. It gives none unless the reply is a hint and nothing else, and is
// either the program's usual one or borne out by its words.
func (w *wording) sureDirection(r reply, text string) direction {
	learnt := w.direction(r)
	if learnt == none || !w.familiar(r) || lossWords.MatchString(text) {
		return none
	}
	hint := w.hintSentences(text)
	usual := slices.ContainsFunc(r.phrases, func(phrase string) bool {
		lean, _ := w.seen[phrase].lean()
		return w.usual[phrase] && lean == learnt && !closeness.MatchString(phrase) && !refusal.MatchString(phrase)
	})
	if usual || plainMeaning(hint) == learnt {
		return learnt
	}
	return none
}
