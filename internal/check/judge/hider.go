package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/check/terminal"
)

// hider thinks of numbers, and answers a program's questions about them.
type hider struct {
	*driver
	answers Answers
	spans   []game.Range
	// questions are the slots that hold the number asked about. In new words it is fromEnd numbers before the last.
	questions map[slot]bool
	fromEnd   int
	// plain is set for "greater than X?" with yes for higher. OffersEqual is for a question that speaks of more.
	plain, offersEqual bool
}

func (h *hider) yesOrNo() bool {
	return h.answers.Equal == h.answers.Lower || h.answers.Equal == h.answers.Higher
}

func (h *hider) figures(turn terminal.Turn) []figure { return figures(turn.Text, h.spans[0].Min < 0) }

func (h *hider) otherAnswers(shown []string) Verdict {
	return h.advise(h.unknown(shown, "check.finds.other_answers"), "answers")
}

// open launches the program and gives it a range. It reports whether the program then waits.
func (h *hider) open(span game.Range) bool {
	if !h.launch(h.rules.Setup) {
		return false
	}
	if h.rules.Given["range"] {
		return true
	}
	for _, end := range []int64{span.Min, span.Max} {
		h.say(strconv.FormatInt(end, 10))
		if h.troubled(len(h.questions) > 0) || !h.waiting() {
			return false
		}
	}
	return true
}

// learnQuestion finds the number that is asked about: the one that falls after lower, and rises after higher.
func (h *hider) learnQuestion() (verdict Verdict, learnt bool) {
	for range attempts {
		var runs [2][]terminal.Turn
		for i, answer := range []string{h.answers.Lower, h.answers.Higher} {
			if h.stopped() || !h.open(h.spans[0]) {
				return h.advise(h.unknown(ending(h.log, 3), "check.finds.no_question"), "range", "setup"), false
			}
			question := h.last()
			runs[i] = []terminal.Turn{question, h.say(answer)}
			h.troubled(mentions(lastLine(question.Text), answer) && len(h.figures(question)) > 0)
		}
		if !h.findQuestion(runs[0], runs[1]) {
			continue
		}
		// A program that has a range of its own asks its first question before we give one.
		beforeLastAnswers := h.log[:len(h.log)-2]
		if !h.rules.Given["range"] && slices.ContainsFunc(beforeLastAnswers, h.asks) {
			return h.advise(h.unknown(ending(h.log, 4), "check.finds.no_question"), "range", "setup"), false
		}
		return Verdict{}, true
	}
	return h.otherAnswers(ending(h.log, 4)), false
}

func (h *hider) findQuestion(lower, higher []terminal.Turn) bool {
	first := h.figures(lower[0])
	for fromEnd := range first {
		asked := first[len(first)-1-fromEnd]
		down, downSlot := h.move(lower, fromEnd)
		up, upSlot := h.move(higher, fromEnd)
		saysYes := slices.Contains([]string{"y", "yes"}, strings.ToLower(h.answers.Higher))
		h.offersEqual = equalWords.MatchString(asked.line.text + lastLine(lower[0].Text))
		h.plain = greaterThan.MatchString(asked.clause.text) && !h.offersEqual &&
			saysYes && h.answers.Equal == h.answers.Lower
		// A search that counts up one by one is over after one of the answers.
		follows := down < 0 && up > 0 || up > 0 && downSlot != asked.clause || down < 0 && upSlot != asked.clause
		if follows || h.plain && down > 0 && up < 0 {
			h.fromEnd, h.questions[asked.clause] = fromEnd, true
			if down*up < 0 && upSlot == downSlot {
				h.questions[upSlot] = true
			}
			return true
		}
	}
	return false
}

// move compares a number of a question with its like in the next turn, and gives the slot of that.
func (h *hider) move(turns []terminal.Turn, fromEnd int) (sign int, to slot) {
	before, after := h.figures(turns[0]), h.figures(turns[1])
	if fromEnd >= len(before) || turns[1].State != terminal.Waiting {
		return 0, slot{}
	}
	from := before[len(before)-1-fromEnd]
	at := len(after) - 1 - fromEnd
	for i, f := range after {
		if f.clause == from.clause {
			at = i
		}
	}
	if at < 0 {
		return 0, slot{}
	}
	return cmp.Compare(after[at].value, from.value), after[at].clause
}

// question finds the number that a turn asks about in known words.
func (h *hider) question(turn terminal.Turn) (asked figure, found bool) {
	for _, f := range slices.Backward(h.figures(turn)) {
		if h.questions[f.clause] {
			return f, turn.State == terminal.Waiting
		}
	}
	return figure{}, false
}

func (h *hider) asks(turn terminal.Turn) bool {
	_, found := h.question(turn)
	return found
}
