package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/typed"
)

type theoryFields struct {
	game.Range
	Fewest   int     `json:"fewest"`
	Most     int64   `json:"most"`
	Par      int     `json:"par"`
	BestMean float64 `json:"best_mean"`
}

func (s *session) theoryRange(args []string) (game.Range, error) {
	args = slices.DeleteFunc(args, func(word string) bool { return typed.Fold(word) == "to" })
	switch len(args) {
	case 0:
		if s.play != nil {
			return s.play.Level.Range, nil
		}
		return game.Levels()[0].Range, nil
	case 1:
		if level, ok := game.LevelNamed(typed.Fold(args[0])); ok {
			return level.Range, nil
		}
		if _, err := typed.Number(args[0]); err != nil {
			return game.Range{}, badOption("theory", args[0])
		}
	case 2:
		var ends [2]int64
		for i, word := range args {
			var err error
			if ends[i], err = typed.Number(word); err != nil {
				return game.Range{}, err
			}
			if ends[i] < -game.Limit || ends[i] > game.Limit {
				return game.Range{}, errBeyondLimit
			}
		}
		if ends[1] < ends[0] {
			return game.Range{}, belowMinimum(ends[0])
		}
		return game.Range{Min: ends[0], Max: ends[1]}, nil
	}
	return game.Range{}, usage("theory", "I need a level, or both ends of a range.")
}

var errBeyondLimit = refusal.New("out-of-range", "That is too big: I can count up to %s.", draw.Number(game.Limit))

func belowMinimum(minimum int64) error {
	return refusal.New("out-of-range", "The maximum cannot be below the minimum, which is %d.", minimum)
}

func (s *session) cmdTheory(args []string) (event, error) {
	r, err := s.theoryRange(args)
	if err != nil {
		return event{}, err
	}
	par, size := r.Par(), r.Size()
	var halves []string
	for left := size; left > 0; left /= 2 {
		halves = append(halves, draw.Number(left))
	}
	if len(halves) > 10 {
		halves = slices.Concat(halves[:3], []string{"..."}, halves[len(halves)-3:])
	}
	point := func(label, value, why string) string { return s.paint(draw.Bold, label+": "+value) + "\n  " + why }
	bound := fmt.Sprintf("k guesses can cover at most 2^k - 1 numbers, so %s would cover only %s.",
		draw.Count(par-1, "guess"), draw.Number(int64(1)<<(par-1)-1))
	text := joinLines(
		fmt.Sprintf("From %s there %s.", span(r), thereAre(size)),
		point("Fewest guesses possible", "1", "Your first guess can be right, by pure luck."),
		point("Most guesses, with no repeats", draw.Number(size), "Try them one by one, and the secret can be the last one."),
		point("Most guesses with best play", strconv.Itoa(par),
			"This is par. Guess the middle, and at most half of the numbers are left: "+strings.Join(halves, ", then ")+
				". Each of those takes one guess, counting the right one. No plan can promise fewer: "+bound),
		point("Best average", strconv.FormatFloat(r.BestMean(), 'f', 2, 64),
			"Halving finds 1 secret on the first guess, 2 on the second, 4 on the third, and so on. "+
				"Most are found near the end."),
	)
	return event{kind: "theory", text: text, fields: theoryFields{r, 1, size, par, r.BestMean()}}, nil
}

func thereAre(numbers int64) string {
	if numbers == 1 {
		return "is 1 number"
	}
	return "are " + draw.Count(numbers, "number")
}
