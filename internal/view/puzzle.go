package view

import (
	"strings"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

var (
	wholeEgg   = []string{`  .-.  `, ` /   \ `, `(     )`, ` '---' `}
	crackedEgg = []string{` *   * `, `  (@)  `, `(\/\/\)`, ` '---' `}
	friedEgg   = []string{`    .-~~~~-._`, ` .-~  (>_<)  ~-.`, `(_            _)`, `  '~-.____.-~'`}
	chick      = []string{`  \(o>/`, ` (\/\/\)`, "  '---'"}
	longNose   = []string{`  _/\_`, ` ( 0 0)=======>`, `  \_~/`}
)

// picture is left out for screen readers and programs.
func (s Screen) picture(rows []string) string {
	if s.Plain || s.JSON {
		return ""
	}
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return indented(rows)
}

func (s Screen) inYellow(rows []string) []string {
	painted := make([]string, len(rows))
	for i, row := range rows {
		painted[i] = s.paint(draw.Yellow, row)
	}
	return painted
}

// eggBox shows the cracked eggs, and then the whole ones.
func (s Screen) eggBox(eggs, left int) string {
	if left == 0 {
		return s.picture(s.inYellow(friedEgg))
	}
	box := blankRows(len(wholeEgg))
	for i := range eggs {
		egg := wholeEgg
		if i < eggs-left {
			egg = s.inYellow(crackedEgg)
		}
		box = draw.Beside(box, min(i, 1), egg)
	}
	return s.picture(box)
}

// ruleLines teach a puzzle before its first guess.
func (s Screen) ruleLines(rule game.Rule, par int) []string {
	goal := s.text("puzzle."+rule.Puzzle+".goal", "par", par)
	if rule.Eggs > 0 {
		return []string{s.text("puzzle.eggs.rule", "count", rule.Eggs), goal}
	}
	return []string{s.text("puzzle.liar.rule"), goal}
}

// eggsAtHand opens a game with eggs, new or resumed.
func (s Screen) eggsAtHand(g protocol.Game) string {
	if g.EggsLeft == nil {
		return ""
	}
	left := *g.EggsLeft
	return lines(s.eggBox(g.Eggs, left), when(0 < left && left < g.Eggs, s.text("puzzle.eggs.left", "count", left)))
}

// eggNews follows a guess that broke an egg, or hatched one by winning.
func (s Screen) eggNews(v protocol.Verdict) string {
	if v.Rule.Eggs > 0 && v.Verdict == game.Correct {
		return s.picture(s.inYellow(chick))
	}
	if !v.Cracked {
		return ""
	}
	words := s.text("puzzle.eggs.splat")
	if *v.EggsLeft > 0 {
		words = sentences(s.text("puzzle.eggs.crack"), s.text("puzzle.eggs.left", "count", *v.EggsLeft))
	}
	return lines(s.eggBox(v.Rule.Eggs, *v.EggsLeft), s.paint(draw.Yellow, words))
}

// withWhy fills in an ending's rendered fields.
func (s Screen) withWhy(ending *protocol.Ending) *protocol.Ending {
	if ending == nil {
		return nil
	}
	e := *ending
	if e.Daily != nil {
		e.Daily = new(s.shared(*e.Daily))
	}
	switch {
	case e.Status == game.OutOfEggs:
		e.Why = s.lastEgg(e.Telling.Step)
	case e.Lie > 0:
		told := s.text("verdict." + string(e.Telling.Verdict))
		e.Why = s.text("puzzle.liar.why", "number", e.Lie, "guess", digits(e.Telling.Guess), "answer", told)
		e.Why = sentences(when(e.Status == game.Solved, s.text("puzzle.liar.caught")), e.Why)
	case e.MayLie && e.Status == game.Solved:
		e.Why = s.text("puzzle.liar.honest")
	}
	return &e
}

// whyItEnded is an ending's Why, under the liar's picture if he was caught.
func (s Screen) whyItEnded(e *protocol.Ending) string {
	if e.Lie > 0 && e.Status == game.Solved {
		return lines(s.picture(s.inYellow(longNose)), s.paint(draw.Yellow, e.Why))
	}
	return e.Why
}

// liarHint tells the numbers that fit every answer from those that need the lie.
func (s Screen) liarHint(known game.Known) string {
	list := func(ranges []game.Range) string {
		var spans []string
		for _, r := range ranges {
			spans = append(spans, spanOfGuesses(r))
		}
		return commaList(spans...)
	}
	if len(known.Fits) == 0 {
		return s.text("puzzle.liar.lie_used", "numbers", list(known.NeedLie))
	}
	needLie := s.text("puzzle.liar.need_lie", "numbers", list(known.NeedLie))
	return lines(s.text("puzzle.liar.fits", "numbers", list(known.Fits)), when(len(known.NeedLie) > 0, needLie))
}

func (s Screen) lastEgg(step game.Step) string {
	return s.text("puzzle.eggs.why", "safe", digits(step.Possible.Min), "guess", digits(step.Guess))
}

// puzzleSummary ends the review of a puzzle in which some guess cost something.
func (s Screen) puzzleSummary(review protocol.Review) string {
	advice := s.text("puzzle." + review.Puzzle + ".advice")
	if last := review.Steps[len(review.Steps)-1]; last.Lost {
		return sentences(s.lastEgg(last.Step), advice)
	}
	return sentences(s.text("review.wasted", "count", int(review.Waste)), advice)
}

func (s Screen) puzzleTheory(t protocol.PuzzleTheory) Rendered {
	if t.Eggs > 0 {
		t.Paragraphs = s.eggsTheory(t)
	} else {
		t.Paragraphs = s.liarTheory(t)
	}
	t.Paragraphs = append(t.Paragraphs, s.text("puzzle.bound", "count", t.Par-1, "covered", t.Covered))
	title := s.text("board.title", "board", s.levelName(t.Level), "min", t.Min, "max", t.Max, "par", t.Par)
	return Rendered{Text: lines(s.bold(title), strings.Join(t.Paragraphs, "\n\n")), Fields: t}
}

func (s Screen) eggsTheory(t protocol.PuzzleTheory) []string {
	var rungs []string
	for _, guess := range t.Ladder {
		rungs = append(rungs, digits(guess))
	}
	first, ladder := t.Ladder[0], commaList(rungs...)
	paragraphs := []string{
		s.text("puzzle.eggs.theory.last_egg"),
		s.text("puzzle.eggs.theory.first_step", "par", t.Par, "first", first, "below", first-1),
		s.text("puzzle.eggs.theory.shrinking", "ladder", ladder),
	}
	if t.Eggs > 2 {
		paragraphs[1] = s.text("puzzle.eggs.theory.more_eggs", "par", t.Par, "first", first, "below", first-1)
		paragraphs[2] = s.text("puzzle.eggs.theory.shrinking_faster", "ladder", ladder)
	}
	return paragraphs
}

func (s Screen) liarTheory(t protocol.PuzzleTheory) []string {
	honest := t.Range.Par()
	return []string{
		s.text("puzzle.liar.theory.twice", "numbers", t.Size(), "honest", honest, "twice", 2*honest-1),
		s.text("puzzle.liar.theory.stories", "par", t.Par, "numbers", t.Size(), "stories", t.Size()*int64(t.Par)),
		s.text("puzzle.liar.theory.halving", "par", t.Par, "extra", t.Par-honest),
		s.text("puzzle.liar.theory.how"),
	}
}
