package session

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

func (s *session) cmdPlay(c call) (protocol.Reply, error) {
	var level game.Level
	var adversary bool
	for _, word := range c.args {
		switch choice, chosen := choiceFor(word); {
		case choice.Name == "reverse":
			return s.cmdReverse(c)
		case choice.Name == "ranked":
			adversary, level = true, cmp.Or(level, game.Levels()[0])
		case chosen:
			level, _ = game.LevelNamed(choice.Name)
		case isLevelOption(word):
			adversary = keyword(word) == "adversary"
		default:
			return nil, c.badOption(word)
		}
	}
	if last := s.player.lastGame; level.Name == "" && last != nil {
		level, adversary = last.Level, adversary || len(c.args) == 0 && last.Adversary
	} else if level.Name == "" {
		level = game.Levels()[0]
	}
	return s.playSolo(level, adversary)
}

// playSolo starts or resumes a solo game, unless a round comes first.
func (s *session) playSolo(level game.Level, adversary bool) (protocol.Reply, error) {
	if round, err := s.enterRound(); round != nil || err != nil {
		return round, err
	}
	play, err := s.Arena.PlaySolo(s.player.ID, level, adversary)
	if err != nil {
		return nil, err
	}
	return s.enterGame(play), nil
}

// enterGame makes a game the session's, and shows it.
func (s *session) enterGame(play *arena.Play) protocol.Game {
	s.followGame(play)
	level := play.Level
	shown := protocol.Game{
		ID: gameID(play), Level: level.Name, Range: level.Range, Par: level.Par(), Guesses: len(play.Guesses), Adversary: play.Adversary,
		History: answers(play.Game, play.Guesses), Possible: s.possible(play), Contest: play.Contest, Round: play.Round,
		Hint: s.hint(play), Ending: s.ending(play, arena.Outcome{}),
	}
	if ranked(play) && play.Status == game.Open {
		if run, err := s.Arena.Run(s.player.ID, level); err == nil { // the game works without it
			shown.Run = s.describeRun(level, run.Carried())
		}
	}
	if round, ok := s.roundOf(play); ok {
		shown.Practice, shown.SecondsLeft = round.Practice, s.secondsLeft(round)
	}
	return shown
}

// ranked reports whether a game is part of a run.
func ranked(play *arena.Play) bool { return play.Adversary && play.Contest == "" }

// followGame enters the state that goes with a game, open or ended.
func (s *session) followGame(play *arena.Play) {
	if s.player.lastGame = play; play.Status == game.Open {
		s.enter(guessing{play})
	} else {
		s.leaveGame(play)
	}
}

func (s *session) leaveGame(play *arena.Play) {
	switch _, seat := s.ownSeat(); {
	case play.Contest == "":
		s.enter(askingAgain{play})
	case seat != nil:
		s.enter(inLobby{})
	default:
		s.goHome()
	}
}

func answers(g game.Game, guesses []int64) []protocol.Answer {
	answers := make([]protocol.Answer, len(guesses))
	for i, n := range guesses {
		answers[i] = protocol.Answer{Guess: n, Verdict: g.Judge(n)}
	}
	return answers
}

func (s *session) takeGuess(st guessing, line string) (protocol.Reply, error) {
	return s.guess(st.play, line, nil)
}

// guess plays a line. If the sender says how many guesses they know of, it counts once however often it comes.
func (s *session) guess(play *arena.Play, line string, senderKnows *int) (protocol.Reply, error) {
	n, err := typed.Number(line)
	if err != nil {
		return nil, s.orCommand(err, line)
	}
	if !play.Level.Contains(n) {
		return nil, protocol.ErrOutOfRange.With("min", play.Level.Min, "max", play.Level.Max)
	}
	var outcome arena.Outcome
	known := len(play.Guesses)
	if senderKnows == nil {
		outcome, err = s.Arena.Guess(play, n)
	} else {
		known = min(max(*senderKnows, 0), known)
		outcome, err = s.Arena.GuessOnce(play, known, n)
	}
	if protocol.IsFault(err) {
		return nil, protocol.ErrNotSaved
	} else if err != nil {
		return s.gameLost(play, err)
	}
	s.followGame(play)
	verdict := protocol.Verdict{
		Answer: protocol.Answer{Guess: n, Verdict: play.Judge(n)}, Guesses: len(play.Guesses), Level: play.Level.Name,
		Possible: s.possible(play), Missed: answers(play.Game, outcome.Before.Guesses[known:]), Known: knownOf(outcome.Before, n),
		Reread: n > 999 && strings.Count(line, ".") == 1 && !strings.HasSuffix(line, "."),
		Hint:   s.hint(play), Ending: s.ending(play, outcome),
	}
	if round, ok := s.roundOf(play); ok && play.Status == game.Open {
		verdict.SecondsLeft = s.secondsLeft(round)
	}
	return verdict, nil
}

// gameLost leaves a game that has refused a move, and so cannot go on.
func (s *session) gameLost(play *arena.Play, refusal error) (protocol.Reply, error) {
	if s.leaveGame(play); errors.Is(refusal, protocol.ErrOtherGame) {
		if round, _ := s.enterRound(); round != nil {
			return protocol.Then(protocol.Failure(refusal), round), nil
		}
	}
	return nil, refusal
}

func knownOf(before game.Game, n int64) protocol.Known {
	switch {
	case before.Possible().Contains(n):
		return ""
	case slices.Contains(before.Guesses, n):
		return protocol.Tried
	}
	return protocol.RuledOut
}

// ending is nil for a game that is open.
func (s *session) ending(play *arena.Play, outcome arena.Outcome) *protocol.Ending {
	if play.Status == game.Open {
		return nil
	}
	ending := &protocol.Ending{Status: play.Status, Guesses: len(play.Guesses), Par: play.Level.Par(), Adversary: play.Adversary}
	if play.Contest != "" {
		round, _ := s.roundOf(play)
		ending.RoundOpen = round.Open
		return ending
	}
	if ending.Secret, ending.Record = &play.Secret, s.newBest(play, outcome); !ranked(play) {
		return ending
	}
	run := outcome.Run
	if len(run.Games) == 0 && play.Status == game.Solved { // the winning guess came twice
		run, _ = s.Arena.Run(s.player.ID, play.Level)
	}
	ending.Run = s.describeRun(play.Level, run)
	return ending
}

func (s *session) takeAgain(st askingAgain, line string) (protocol.Reply, error) {
	if word := firstWord(line); isLevel(word) || keyword(word) == "ranked" {
		return s.choose(line)
	}
	yes, err := s.yesOrNo(line)
	if err != nil {
		return nil, err
	}
	if yes {
		return s.playSolo(st.ended.Level, st.ended.Adversary)
	}
	s.goHome()
	return protocol.Nothing{}, nil
}

func (s *session) cmdGiveUp(call) (protocol.Reply, error) {
	switch st := s.state.(type) {
	case askingMinimum, askingMaximum, askingGreater:
		s.goHome()
		return protocol.NoteDinosaurLeft.With(), nil
	case guessing:
		return s.giveUp(st.play)
	}
	switch round, err := s.enterRound(); {
	case err != nil:
		return nil, err
	case round == nil:
		return nil, protocol.ErrNoGame
	}
	return s.giveUp(s.player.lastGame)
}

func (s *session) giveUp(play *arena.Play) (protocol.Reply, error) {
	if err := s.Arena.GiveUp(play); protocol.IsFault(err) {
		return nil, err
	} else if err != nil {
		return s.gameLost(play, err)
	}
	s.followGame(play)
	ending := s.ending(play, arena.Outcome{})
	return protocol.GaveUp{Guesses: ending.Guesses, Secret: ending.Secret, Ending: *ending}, nil
}
