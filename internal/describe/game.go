package describe

import (
	"slices"
	"strconv"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// GameID is the same on every connection, and is never used for another game of the player's.
func GameID(play *arena.Play) string {
	if play.Contest != "" {
		return play.Contest + "/" + strconv.Itoa(play.Round)
	}
	return play.Level.Key() + "/" + strconv.FormatBool(play.Adversary) + "/" + strconv.Itoa(play.Serial)
}

// Game shows one of the viewer's games, new or resumed.
func (v Viewer) Game(play *arena.Play) protocol.Game {
	level, known := play.Level, play.Known()
	shown := protocol.Game{
		ID:        GameID(play),
		Level:     level.Name,
		Range:     level.Range,
		Rule:      level.Rule,
		EggsLeft:  eggsLeft(level, known),
		Par:       level.Par(),
		Guesses:   len(play.Guesses),
		Adversary: play.Adversary,
		History:   answers(play.Game, 0),
		Known:     v.ifHintsAllowed(play, known),
		Contest:   play.Contest,
		Round:     play.Round,
		Hint:      v.Hint(play),
		Ending:    v.ending(play, arena.Outcome{}),
	}
	if play.Status == game.Open {
		shown.AboutHomework = v.homeworkOf(play)
	}
	if isRanked(play) && play.Status == game.Open {
		shown.Run = v.runBefore(play)
	}
	if round, ok := v.roundOf(play); ok {
		shown.Practice, shown.InRace = round.Practice, v.Seated.IsRace()
		shown.SecondsLeft = v.OwnSecondsLeft(round)
		shown.TimeFactor = TimeFactor(v.extraTime())
	}
	return shown
}

// runBefore is what an open ranked game builds on. It is nil after a fault: the game works without it.
func (v Viewer) runBefore(play *arena.Play) *protocol.Run {
	run, err := v.Arena.Run(v.Player.ID, play.Level)
	if err != nil {
		return nil
	}
	described := v.run(play.Level, run.Carried())
	if len(play.Guesses) > 0 {
		described.GameSeconds = protocol.SecondsOf(run.Elapsed)
	}
	return described
}

// RunGame is the number of the game that the viewer's unfinished run on a level has come to, or 0.
func (v Viewer) RunGame(level game.Level) int {
	run, _ := v.Arena.Run(v.Player.ID, level) // the boards work without it
	if !run.Playing && (len(run.Games) == 0 || run.Complete()) {
		return 0
	}
	return len(run.Carried().Games) + 1
}

// Verdict answers a guess that has been saved. seen is how many guesses its sender knew of.
func (v Viewer) Verdict(play *arena.Play, seen int, outcome arena.Outcome) protocol.Verdict {
	made := len(outcome.Before.Guesses)
	answer := protocol.Answer{Guess: play.Guesses[made], Verdict: play.Answers[made]}
	known := play.Known()
	verdict := protocol.Verdict{
		Answer:   answer,
		Guesses:  len(play.Guesses),
		Level:    play.Level.Name,
		Rule:     play.Level.Rule,
		Known:    v.ifHintsAllowed(play, known),
		EggsLeft: eggsLeft(play.Level, known),
		Cracked:  play.Level.Eggs > 0 && answer.Verdict == game.Lower,
		Missed:   answers(outcome.Before, seen),
		Needless: needless(outcome.Before, known, answer),
		Hint:     v.Hint(play),
		Ending:   v.ending(play, outcome),
	}
	if round, ok := v.roundOf(play); ok && play.Status == game.Open {
		verdict.SecondsLeft = v.OwnSecondsLeft(round)
	}
	return verdict
}

// GaveUp describes a game that the viewer has just given up.
func (v Viewer) GaveUp(play *arena.Play) protocol.GaveUp {
	ending := v.ending(play, arena.Outcome{})
	return protocol.GaveUp{Guesses: ending.Guesses, Secret: ending.Secret, Ending: *ending}
}

// HintsAllowed is false in a round without hints.
func (v Viewer) HintsAllowed(play *arena.Play) bool {
	round, _ := v.roundOf(play)
	return play.Contest == "" || round.Hints
}

func (v Viewer) ifHintsAllowed(play *arena.Play, known game.Known) *game.Known {
	if !v.HintsAllowed(play) {
		return nil
	}
	return &known
}

// eggsLeft is nil on a level without eggs.
func eggsLeft(level game.Level, known game.Known) *int {
	if level.Eggs == 0 {
		return nil
	}
	return new(known.WholeEggs)
}

// WantsHints is true by default in a round, and false in a solo game.
func (v Viewer) WantsHints(inRound bool) bool {
	if v.Hints != nil {
		return *v.Hints
	}
	return inRound
}

// Hint is nil unless one is wanted, allowed and of use.
func (v Viewer) Hint(play *arena.Play) *protocol.Hint {
	if !v.WantsHints(play.Contest != "") || !v.HintsAllowed(play) || play.Status != game.Open {
		return nil
	}
	return &protocol.Hint{Whole: play.Level.Range, Known: play.Known()}
}

// ending is nil for a game that is open.
func (v Viewer) ending(play *arena.Play, outcome arena.Outcome) *protocol.Ending {
	if play.Status == game.Open {
		return nil
	}
	ending := &protocol.Ending{
		Status:    play.Status,
		Guesses:   len(play.Guesses),
		Par:       play.Level.Par(),
		Adversary: play.Adversary,
		Lie:       play.Lie(),
		MayLie:    play.Level.Lies > 0,
	}
	switch {
	case play.Status == game.OutOfEggs:
		ending.Telling = stepNumber(play.Game, len(play.Guesses))
	case ending.Lie > 0:
		ending.Telling = stepNumber(play.Game, ending.Lie)
	}
	if play.Contest != "" {
		round, seated := v.roundOf(play)
		ending.RoundOpen, ending.InRace = round.Open, seated && v.Seated.IsRace()
		return ending
	}
	ending.Secret = &play.Secret
	ending.AboutHomework = v.homeworkOf(play)
	ending.Record = v.newBest(play, outcome)
	if play.Level.IsDaily() {
		ending.Daily = v.Daily(play)
	}
	if isRanked(play) {
		run := outcome.Run
		if len(run.Games) == 0 && play.Status == game.Solved { // the winning guess came twice
			stored, _ := v.Arena.Run(v.Player.ID, play.Level)
			run = stored.Run
		}
		ending.Run = v.run(play.Level, run)
	}
	return ending
}

// OwnSecondsLeft is on the viewer's own clock, in a round of the contest that they are in.
func (v Viewer) OwnSecondsLeft(round game.Round) protocol.Seconds {
	return v.SecondsLeftWith(v.extraTime(), round)
}

func (v Viewer) extraTime() game.ExtraTime {
	if v.Seated == nil { // it has just been deleted
		return 0
	}
	if seat := v.Seated.Seat(v.Player.ID); seat != nil {
		return seat.ExtraTime
	}
	return 0
}

// roundOf is the round that a game belongs to.
func (v Viewer) roundOf(play *arena.Play) (game.Round, bool) {
	if c := v.Seated; c != nil && c.Code == play.Contest && play.Round <= len(c.Rounds) {
		return c.Rounds[play.Round-1], true
	}
	return game.Round{}, false
}

// isRanked reports whether a game is part of a run.
func isRanked(play *arena.Play) bool {
	return play.Adversary && play.Contest == "" && !play.Level.IsPuzzle()
}

// answers lists a game's guesses with their answers, but for so many of the first.
func answers(g game.Game, skipped int) []protocol.Answer {
	answers := make([]protocol.Answer, 0, len(g.Guesses)-skipped)
	for i := skipped; i < len(g.Guesses); i++ {
		answers = append(answers, protocol.Answer{Guess: g.Guesses[i], Verdict: g.Answers[i]})
	}
	return answers
}

func stepNumber(g game.Game, number int) *protocol.NumberedStep {
	return &protocol.NumberedStep{Number: number, Step: g.Review().Steps[number-1]}
}

// needless is empty for a guess that told something, as a repeated one can against the liar.
func needless(before game.Game, after game.Known, answer protocol.Answer) protocol.Needless {
	switch {
	case answer.Verdict == game.Correct, !before.Known().SameNumbers(after):
		return ""
	case slices.Contains(before.Guesses, answer.Guess):
		return protocol.Tried
	}
	return protocol.RuledOut
}
