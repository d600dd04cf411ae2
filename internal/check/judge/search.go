package judge

import (
	"math"

	"highlow/game"
	"highlow/internal/check/terminal"
)

const (
	// sameQuestions in one search show that it will never end.
	sameQuestions = 25
	mostQuestions = 300
)

// outcome is how a search ended.
type outcome int

const (
	unclear outcome = iota
	named
	missed
	stuck
	endless
	// refused is a range that the program would not take.
	refused
)

// search is the program's try at a riddle.
type search struct {
	riddle
	turns     []terminal.Turn
	questions int
	outcome   outcome
	// doubtful is set if a question in new words was answered, which makes the search no evidence.
	doubtful bool
}

func (s search) failed() bool { return !s.doubtful && (s.outcome == missed || s.outcome == stuck) }

// hide answers truly until the program stops asking.
func (h *hider) hide(r riddle) search {
	s := search{riddle: r}
	if !h.open(r.span) {
		s.outcome = refused
		return s
	}
	s.turns = []terminal.Turn{h.last()}
	left, saidEqual := r.span, false
	timesAsked := map[float64]int{}
	var newWords []slot
	opening, _ := h.question(h.last())
	for {
		asked, known := h.question(h.last())
		settled := saidEqual || left.Size() == 1
		if known && settled && asked.value == opening.value && len(h.figures(h.last())) > 1 && s.questions > 1 {
			known = false // it has begun the next game by itself
		}
		if !known {
			var isQuestion bool
			asked, isQuestion = h.newQuestion(left, settled, r.secret)
			if !isQuestion {
				s.outcome = h.outcomeOf(s, saidEqual)
				break
			}
			s.doubtful, newWords = true, append(newWords, asked.clause)
		}
		s.questions++
		timesAsked[asked.value]++
		switch {
		case saidEqual:
			return s // it did not take our word for equal
		case timesAsked[asked.value] == sameQuestions:
			s.outcome = stuck
			return s
		case s.questions == mostQuestions:
			s.outcome = endless
			return s
		}
		answer := h.answer(asked.value, r.secret)
		if !known && left.Size() == 2 && h.yesOrNo() && !greaterThan.MatchString(asked.clause.text) {
			answer, newWords = h.answers.Equal, nil // "Is it 36?", and it is not
		}
		left = h.narrow(left, asked.value, r.secret)
		saidEqual = !h.yesOrNo() && answer == h.answers.Equal
		s.turns = append(s.turns, h.say(answer))
		if h.troubled(!s.doubtful && !saidEqual) {
			return s
		}
	}
	if s.outcome == named {
		for _, words := range newWords {
			h.questions[words] = true
		}
	}
	return s
}

// newQuestion takes a turn in new words for a question, if it has a number that would narrow the search.
func (h *hider) newQuestion(left game.Range, settled bool, secret int64) (asked figure, found bool) {
	numbers := h.figures(h.last())
	if settled || !h.waiting() || h.fromEnd >= len(numbers) || newGameWords.MatchString(h.last().Text) {
		return figure{}, false
	}
	asked = numbers[len(numbers)-1-h.fromEnd]
	namesIt := left.Size() == 2 && asked.value == float64(secret)
	return asked, left.Contains(int64(asked.value)) && !namesIt
}

func (h *hider) answer(asked float64, secret int64) string {
	switch {
	case float64(secret) < asked:
		return h.answers.Lower
	case float64(secret) > asked:
		return h.answers.Higher
	}
	return h.answers.Equal
}

// narrow is what the program can know after a true answer.
func (h *hider) narrow(left game.Range, asked float64, secret int64) game.Range {
	below, above := int64(math.Ceil(asked))-1, int64(math.Floor(asked))+1
	switch h.answers.Equal {
	case h.answers.Lower:
		below = above - 1
	case h.answers.Higher:
		above = below + 1
	}
	if secret <= below {
		left.Max = min(left.Max, below)
	}
	if secret >= above {
		left.Min = max(left.Min, above)
	}
	return left
}

// outcomeOf reads the turn in which the questions stopped.
func (h *hider) outcomeOf(s search, saidEqual bool) outcome {
	switch turn := h.last(); {
	case saidEqual || includes(h.figures(turn), s.secret) && s.questions > 0:
		return named
	case s.questions == 0:
		return refused
	case turn.State != terminal.Waiting || newGameWords.MatchString(turn.Text) && !refusal.MatchString(turn.Text):
		return missed
	}
	return unclear
}
