package view

import (
	"bytes"
	"slices"

	"highlow/game"
	"highlow/internal/draw"
	"highlow/internal/protocol"
)

// recapLength is how many earlier guesses a resumed game shows.
const recapLength = 40

func (s Screen) game(g protocol.Game) Rendered {
	challenge := s.text("play.challenge", "min", digits(g.Min), "max", digits(g.Max))
	var recap string
	if g.Guesses > 0 {
		recap = lines(s.text("play.so_far", "count", g.Guesses), s.recap(g.Level, g.History, g.Guesses))
	}
	if g.IsPuzzle() {
		g.RuleLines = s.ruleLines(g.Rule, g.Par)
	}
	g.Ending = s.withWhy(g.Ending)
	text := lines(s.gameIntro(g), s.bold(challenge), recap, s.eggsAtHand(g), s.hint(g.Hint), s.ending(g.Ending))
	return Rendered{Text: text, Fields: g}
}

func (s Screen) gameIntro(g protocol.Game) string {
	if g.InRace {
		heading := sentences(s.text("race.go", "time", g.SecondsLeft), s.text("race.rule"))
		return lines(s.paint(draw.Yellow, heading), s.ruleOfRound(g))
	}
	if g.Round > 0 {
		round := protocol.RoundKind{Number: g.Round, Level: g.Level, Adversary: g.Adversary, Practice: g.Practice}
		heading := s.paint(draw.Yellow, s.text("play.round_begins", "round", round, "time", g.SecondsLeft))
		if g.TimeFactor > 0 {
			heading = lines(heading, s.text("time.yours", "factor", s.factor(g.TimeFactor)))
		}
		return lines(heading, s.ruleOfRound(g))
	}
	if g.ForHomework {
		g.Run = nil
	}
	intro := lines(block(g.RuleLines), when(g.Lies > 0 && g.Hint == nil, s.text("puzzle.liar.try_hints")))
	if g.IsDaily() {
		intro = lines(s.paint(draw.Yellow, s.text("daily.one_try", "puzzle", s.dailyTitle(g.Rule))), intro)
	}
	if midRun := g.Run != nil && len(g.Run.Games) > 0; g.Adversary && !g.IsPuzzle() && !midRun {
		intro = sentences(s.text("play.adversary"), s.text("play.adversary_rule"))
	}
	if g.Run != nil {
		intro = lines(intro, s.runSoFar(*g.Run))
	}
	return lines(intro, s.homeworkAhead(g.AboutHomework))
}

func (s Screen) ruleOfRound(g protocol.Game) string {
	switch {
	case g.IsPuzzle():
		return lines(g.RuleLines...)
	case g.Adversary:
		return s.text("play.adversary_rule")
	}
	return s.text("play.random_rule")
}

func (s Screen) recap(level string, answers []protocol.Answer, guesses int) string {
	var rows [][]string
	if hidden := len(answers) - recapLength; hidden > 0 {
		rows = append(rows, []string{"...", ""})
		answers = answers[hidden:]
	}
	for _, answer := range answers {
		rows = append(rows, []string{digits(answer.Guess), s.verdictLine(level, answer.Verdict, guesses)})
	}
	return indented(draw.Table("rl", rows))
}

// verdictLine is read by programs that play in text, so its English is fixed.
func (s Screen) verdictLine(levelName string, verdict game.Verdict, guesses int) string {
	level, _ := game.LevelNamed(levelName)
	classic := level.Digits == 0
	switch {
	case verdict == game.Higher && classic:
		return s.pointing(draw.Cyan, s.text("play.higher"), "↑")
	case verdict == game.Higher:
		return s.pointing(draw.Cyan, s.text("play.too_low"), "↑")
	case verdict == game.Lower && classic:
		return s.pointing(draw.Magenta, s.text("play.lower"), "↓")
	case verdict == game.Lower:
		return s.pointing(draw.Magenta, s.text("play.too_high"), "↓")
	}
	return s.paint(draw.Green, s.text("play.won", "count", guesses, "guesses", digits(guesses)))
}

// pointing adds the way to go, since "Higher!" and "Too high" mean opposite ways. Only a terminal gets the arrow.
func (s Screen) pointing(ink draw.Ink, words, arrow string) string {
	if s.Width == 0 || s.Plain {
		return s.paint(ink, words)
	}
	return s.paint(ink, words) + " " + s.paint(ink, arrow)
}

func (s Screen) verdict(v protocol.Verdict) Rendered {
	text := s.verdictLine(v.Level, v.Verdict, v.Guesses)
	if len(v.Missed) > 0 {
		text = lines(s.text("play.missed"), s.recap(v.Level, v.Missed, v.Guesses), text)
	}
	if v.Reread {
		text = lines(text, s.text("play.reread", "guess", v.Guess))
	}
	switch v.Needless {
	case protocol.Tried:
		text = lines(text, s.text("play.tried", "guess", v.Guess))
	case protocol.RuledOut:
		text = lines(text, s.text("play.ruled_out", "guess", v.Guess))
	}
	v.Ending = s.withWhy(v.Ending)
	text = lines(text, s.eggNews(v), s.hint(v.Hint), s.ending(v.Ending))
	if left := v.SecondsLeft.Duration(); 0 < left && left < protocol.LowTime {
		text = lines(text, s.paint(draw.Yellow, s.text("play.low_time", "time", left)))
	}
	return Rendered{Text: text, Fields: v}
}

func (s Screen) gaveUp(g protocol.GaveUp) Rendered {
	g.Ending = *s.withWhy(&g.Ending)
	return Rendered{Text: s.ending(&g.Ending), Fields: g}
}

func (s Screen) ending(e *protocol.Ending) string {
	if e == nil {
		return ""
	}
	if e.Secret == nil {
		return lines(s.whyItEnded(e), s.endingInContest(e))
	}
	next := s.text("play.try_review")
	if e.Status == game.OutOfEggs {
		next = s.text("puzzle.try_theory")
	}
	text := sentences(
		when(e.Status == game.OutOfGuesses, s.text("play.last_guess", "number", e.Guesses)),
		s.outcome(e),
		when(e.Guesses > 0, next),
	)
	if e.Run != nil && !e.ForHomework {
		text = lines(text, s.runAfter(*e.Run, e.Record))
	}
	return lines(s.whyItEnded(e), text, s.dailyResult(e.Daily), s.homeworkAfter(e.AboutHomework))
}

func (s Screen) endingInContest(e *protocol.Ending) string {
	result := s.text("play.round_unsolved")
	switch e.Status {
	case game.Solved:
		result = s.text("play.par", "par", e.Par)
	case game.OutOfTime:
		result = s.text("contest.round_out_of_time")
	}
	return sentences(result, when(e.RoundOpen && !e.InRace, s.text("play.wait")))
}

func (s Screen) outcome(e *protocol.Ending) string {
	switch {
	case e.Status == game.OutOfEggs:
		return ""
	case e.Status != game.Solved && e.Adversary:
		return s.text("play.possible_secret", "secret", digits(*e.Secret))
	case e.Status != game.Solved:
		return s.text("play.secret", "secret", digits(*e.Secret))
	}
	result := s.text("play.par", "par", e.Par)
	switch {
	case e.Adversary && e.Guesses == e.Par:
		result = s.text("play.made_par", "par", e.Par)
	case e.Adversary:
		result = s.text("play.over_par", "par", e.Par, "count", e.Guesses-e.Par)
	}
	return sentences(result, when(e.Run == nil, s.newBest(e.Record))) // a run tells of its own record
}

func (s Screen) newBest(best *protocol.NewBest) string {
	switch {
	case best == nil:
		return ""
	case best.Rank == 0 && best.Today:
		return s.text("play.best_today")
	case best.Rank == 0:
		return s.text("play.new_best")
	case best.Today:
		return s.text("play.best_today_ranked", "rank", best.Rank, "count", best.Players, "board", best.BoardName)
	}
	return s.text("play.new_best_ranked", "rank", best.Rank, "count", best.Players, "board", best.BoardName)
}

func (s Screen) hint(h *protocol.Hint) string {
	if h == nil {
		return ""
	}
	words := s.text("play.hint", "min", h.Possible.Min, "max", h.Possible.Max, "count", h.Possible.Size())
	if len(h.Fits)+len(h.NeedLie) > 0 {
		words = s.liarHint(h.Known)
	}
	return lines(words, s.rangeBar(h.Whole, h.Known, min(s.width()-3, 50)))
}

// rangeBar pictures the possible parts of a whole, none as less than one cell. Those that need the lie are paler.
func (s Screen) rangeBar(whole game.Range, known game.Known, cells int) string {
	if s.Plain {
		return ""
	}
	cells = max(cells, 1)
	scale := float64(cells) / float64(whole.Size())
	cellOf := func(n int64) int { return int(float64(n)*scale + 0.5) }
	bar := bytes.Repeat([]byte("."), cells)
	for _, part := range slices.Backward(known.Numbers()) {
		mark := byte('#')
		if slices.Contains(known.NeedLie, part) {
			mark = '~'
		}
		from := min(cellOf(part.Min-whole.Min), cells-1)
		to := max(min(cellOf(part.Max-whole.Min+1), cells), from+1)
		copy(bar[from:to], bytes.Repeat([]byte{mark}, to-from))
	}
	inks := map[byte]draw.Ink{'.': draw.Faint, '#': draw.Green, '~': draw.Yellow}
	painted := ""
	for len(bar) > 0 {
		rest := bytes.TrimLeft(bar, string(bar[:1]))
		painted += s.paint(inks[bar[0]], string(bar[:len(bar)-len(rest)]))
		bar = rest
	}
	return "[" + painted + "]"
}
