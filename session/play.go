package session

import (
	"cmp"
	"errors"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// guessing is a game in hand, solo or of a round.
type guessing struct{ play *arena.Play }

func (guessing) mode() mode { return mode{prompt: protocol.PromptGuess} }

func (g guessing) take(s *session, line string) (protocol.Reply, error) {
	return s.guess(g.play, line, nil)
}

// askingAgain follows a solo game.
type askingAgain struct{ ended *arena.Play }

func (askingAgain) mode() mode { return mode{prompt: protocol.PromptAgain} }

func (a askingAgain) take(s *session, line string) (protocol.Reply, error) {
	return s.takeAgain(line, func() (protocol.Reply, error) { return s.playSolo(a.ended.Level, a.ended.Adversary) })
}

// takeAgain reads the answer to PromptAgain: yes, no, or a choice from the menu.
func (s *session) takeAgain(line string, again func() (protocol.Reply, error)) (protocol.Reply, error) {
	number, _ := typed.Number(line)
	if _, chosen := choiceFor(command.FirstWord(line)); chosen && number != 1 { // here 1 is yes
		return s.choose(line)
	}
	yes, err := s.yesOrNo(line)
	if err != nil {
		return nil, err
	}
	if yes {
		return again()
	}
	s.goHome()
	if lesson, err := s.backToLesson(); lesson != nil || err != nil {
		return lesson, err
	}
	return protocol.Nothing{}, nil
}

func (s *session) cmdPlay(c *command.Call) (protocol.Reply, error) {
	var level game.Level
	var adversary bool
	for _, word := range c.Typed {
		choice, chosen := choiceFor(word)
		switch keyword := command.AsKeyword(word); {
		case choice.Name == "reverse":
			return s.cmdReverse(c)
		case choice.Name == game.DailyName:
			return s.cmdDaily(c)
		case choice.Name == "ranked":
			level, adversary = cmp.Or(level, game.Levels()[0]), true
		case chosen:
			level, _ = game.LevelNamed(choice.Name)
		case keyword == "adversary", keyword == "random":
			adversary = keyword == "adversary"
		default:
			return nil, c.BadOption(word)
		}
	}
	// With nothing named, the last game goes on or comes again, unless that was the day's one try.
	if last := s.player.lastGame; last != nil && (!last.Level.IsDaily() || last.Status == game.Open) {
		level = cmp.Or(level, last.Level)
		adversary = adversary || last.Adversary && len(c.Typed) == 0
	}
	level = cmp.Or(level, game.Levels()[0])
	if level.IsPuzzle() && c.Has("random") {
		return nil, protocol.ErrNoRandom.With("level", level.Name)
	}
	if len(c.Typed) > 0 {
		s.player.homework = 0
	}
	return s.playSolo(level, adversary || level.IsPuzzle())
}

func (s *session) cmdDaily(*command.Call) (protocol.Reply, error) {
	solos, err := s.Arena.Solos(s.player.ID)
	if err != nil {
		return nil, err
	}
	s.player.homework = 0
	return s.playSolo(solos.Due, true)
}

// playHomework is playSolo, and says why if a round comes first.
func (s *session) playHomework(work *game.Homework) (protocol.Reply, error) {
	s.player.homework = work.Number
	playing, err := s.playSolo(work.Level, true)
	if err == nil && s.inRound() {
		return protocol.Preceded(playing, protocol.NoteRoundFirst.With("round", s.player.lastGame.Round)), nil
	}
	return playing, err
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
	s.followGame(play)
	if play.Status != game.Open { // the day's one try
		return *s.viewer().Daily(play), nil
	}
	return s.viewer().Game(play), nil
}

// followGame makes a game the session's, and enters the state that goes with it, open or ended.
func (s *session) followGame(play *arena.Play) {
	s.player.lastGame, s.player.dinosaur = play, nil
	if play.Status == game.Open {
		s.enter(guessing{play})
	} else {
		s.leaveGame(play)
	}
}

func (s *session) leaveGame(play *arena.Play) {
	_, seat := s.ownSeat()
	switch {
	case play.Level.IsDaily():
		s.goHome()
	case play.Contest == "":
		s.enter(askingAgain{play})
	case seat != nil:
		s.enter(s.betweenGames())
	default:
		s.goHome()
	}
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
	verdict := s.viewer().Verdict(play, known, outcome)
	verdict.Reread = typed.Doubtful(line, n, s.output.language())
	return s.withRivals(play.Contest, verdict), nil
}

// gameLost leaves a game that has refused a move, and so cannot go on.
func (s *session) gameLost(play *arena.Play, refusal error) (protocol.Reply, error) {
	s.leaveGame(play)
	if errors.Is(refusal, protocol.ErrOtherGame) {
		if round, _ := s.enterRound(); round != nil {
			return protocol.Then(protocol.Failure(refusal), round), nil
		}
	}
	return nil, refusal
}

func (s *session) cmdGiveUp(*command.Call) (protocol.Reply, error) {
	switch current := s.state.(type) {
	case withDinosaur:
		s.goHome()
		return protocol.NoteDinosaurLeft.With(), nil
	case guessing:
		return s.giveUp(current.play)
	}
	round, err := s.enterRound()
	if err != nil {
		return nil, err
	}
	if round == nil {
		return nil, protocol.ErrNoGame
	}
	return s.giveUp(s.player.lastGame)
}

func (s *session) giveUp(play *arena.Play) (protocol.Reply, error) {
	err := s.Arena.GiveUp(play)
	if protocol.IsFault(err) {
		return nil, err
	} else if err != nil {
		return s.gameLost(play, err)
	}
	s.followGame(play)
	return s.withRivals(play.Contest, s.viewer().GaveUp(play)), nil
}

func (s *session) cmdHints(c *command.Call) (protocol.Reply, error) {
	current, playing := s.state.(guessing)
	if playing && !s.viewer().HintsAllowed(current.play) {
		return nil, protocol.ErrNoHints
	}
	on := !s.viewer().WantsHints(s.inRound())
	if choice := c.Choice("on", "off"); choice != "" {
		on = choice == "on"
	}
	s.player.hints = &on
	switch {
	case !on:
		return protocol.NoteHintsOff.With(), nil
	case !playing:
		return protocol.NoteHintsOn.With(), nil
	}
	return protocol.Then(protocol.NoteHintsOn.With(), *s.viewer().Hint(current.play)), nil
}
