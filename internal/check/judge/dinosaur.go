package judge

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"

	"highlow/game"
)

// askedRanges are given to a dinosaur that asks for a range: the usual one, a power of two,
// one that does not start at 1, and the smallest.
var askedRanges = []game.Range{{Min: 1, Max: 100}, {Min: 1, Max: 8}, {Min: 37, Max: 61}, {Min: 5, Max: 6}}

// secretsInARange is how many secrets are tried, if a range has more.
const secretsInARange = 128

// riddle is a secret for the program to find.
type riddle struct {
	span   game.Range
	secret int64
}

func judgeDinosaur(d *driver) {
	h := &hider{driver: d, answers: d.rules.Answers, spans: askedRanges, questions: map[slot]bool{}}
	if d.rules.Given["range"] {
		h.spans = []game.Range{d.rules.Range}
	}
	if verdict, learnt := h.learnQuestion(); !learnt {
		if !d.found.failed(Runs) {
			d.found.add(Finds, verdict)
		}
		return
	}
	searches := h.hideAll()
	d.found.add(Finds, h.checkFinds(searches))
	if !d.found.failed(Finds) || slices.ContainsFunc(searches, h.tooLong) {
		d.found.add(Halves, h.checkHalves(searches))
	}
}

// riddles puts the ends of every range first, in case there is no time for all.
func (h *hider) riddles() []riddle {
	var ends, others []riddle
	most := int64(min(secretsInARange, h.options.Games))
	for _, span := range h.spans {
		ends = append(ends, riddle{span, span.Max}, riddle{span, span.Min})
		inner := span.Size() - 2
		for i := range min(inner, most) {
			if inner > most {
				i = rand.Int64N(inner)
			}
			others = append(others, riddle{span, span.Min + 1 + i})
		}
	}
	rand.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	return append(ends, others...)
}

func (h *hider) hideAll() []search {
	var searches []search
	began := time.Now()
	for _, r := range h.riddles() {
		enough := time.Since(began) > h.options.Survey || slices.ContainsFunc(searches, search.failed)
		if h.stopped() || enough && len(searches) >= 2*len(h.spans) {
			break
		}
		repeating := h.runner.Repeating()
		s := h.hide(r)
		if repeating && inTrouble(h.last()) {
			s = h.hide(r) // in a launch of its own
		}
		if s.outcome != refused {
			searches = append(searches, s)
		}
	}
	return searches
}

func (h *hider) checkFinds(searches []search) Verdict {
	misses := keep(searches, search.failed)
	unclear := keep(searches, func(s search) bool { return s.outcome != named })
	switch {
	case len(searches) == 0:
		return h.otherAnswers(ending(h.log, 3))
	case len(unclear) == 0:
		return h.pass("check.finds.pass", "count", len(searches))
	case len(misses) == 0:
		return h.otherAnswers(ending(unclear[0].turns, 3))
	}
	s := slices.MinFunc(misses, func(a, b search) int { return len(a.turns) - len(b.turns) })
	shown := ending(s.turns, len(s.turns))
	namesNoNumber := s.outcome == missed && len(figures(s.turns[len(s.turns)-1].Text, false)) == 0
	if namesNoNumber && len(unclear) == len(searches) || h.mayWantOtherAnswers() {
		return h.otherAnswers(shown)
	}
	if s.outcome == stuck {
		shown = ending(s.turns[:len(s.turns)-sameQuestions+3], linesOfAnAnswer)
		return h.fail(shown, "check.finds.stuck", "secret", s.secret, "min", s.span.Min, "max", s.span.Max)
	}
	return h.fail(shown, "check.finds.missed", "secret", s.secret, "min", s.span.Min, "max", s.span.Max)
}

// mayWantOtherAnswers reports whether a miss could come from our answer to the secret itself: the
// question may be "at least?", or have a third answer.
func (h *hider) mayWantOtherAnswers() bool {
	if h.plain || !h.yesOrNo() {
		return false
	}
	if h.offersEqual {
		return true
	}
	given := h.answers
	defer func() { h.answers = given }()
	h.answers.Equal = given.Lower
	if given.Equal == given.Lower {
		h.answers.Equal = given.Higher
	}
	return !slices.ContainsFunc(h.hideAll(), search.failed)
}

// best is the fewest questions that always do. With an answer for equal, the last question names the number.
func (h *hider) best(span game.Range) int {
	if h.yesOrNo() {
		return bits.Len64(uint64(span.Size() - 1))
	}
	return span.Par()
}

func (h *hider) tooLong(s search) bool {
	return !s.doubtful && (s.outcome == named || s.outcome == endless) && s.questions > h.best(s.span)+1
}

func (h *hider) checkHalves(searches []search) Verdict {
	if long := keep(searches, h.tooLong); len(long) > 0 {
		s := slices.MinFunc(long, func(a, b search) int { return a.questions - b.questions })
		return h.fail(ending(s.turns, len(s.turns)), "check.halves.too_many",
			"questions", s.questions, "best", h.best(s.span), "secret", s.secret, "min", s.span.Min, "max", s.span.Max)
	}
	if h.found[Finds].Result != Pass {
		return h.unknown(nil, "check.not_reached")
	}
	return h.pass("check.halves.pass")
}
