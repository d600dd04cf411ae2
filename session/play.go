package session

import (
	"errors"
	"fmt"
	"highlow/internal/protocol"
	"highlow/internal/view"
	"slices"
	"strconv"
	"strings"
	"time"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/draw"
	"highlow/internal/refusal"
	"highlow/internal/store"
	"highlow/internal/typed"
)

const (
	adversaryRule = "I pick no number: I give whichever true answer leaves you the most work. " +
		"Nobody beats par, and halving makes exactly par."
	// recapLength is how many earlier guesses a resumed game shows.
	recapLength = 40
	// lowTime is when answers begin to mention the clock.
	lowTime = 30 * time.Second
)

var (
	errNoGame   = refusal.New("no-game", "No game is running. Type menu to pick one.")
	errNotSaved = refusal.New("not-saved", "Your guess was not saved, because the server's database is failing. "+
		"Try the same guess again in a moment: it will count only once.")
)

type answeredGuess struct {
	Guess   int64        `json:"guess"`
	Verdict game.Verdict `json:"verdict"`
}

type gameFields struct {
	Level string `json:"level"`
	game.Range
	Par       int             `json:"par"`
	Guesses   int             `json:"guesses"`
	Adversary bool            `json:"adversary"`
	History   []answeredGuess `json:"history"`
	// Possible is left out in a round without hints.
	Possible    *game.Range `json:"possible,omitempty"`
	Contest     string      `json:"contest,omitempty"`
	Round       int         `json:"round,omitempty"`
	Practice    bool        `json:"practice,omitempty"`
	SecondsLeft float64     `json:"seconds_left,omitempty"`
}

type verdictFields struct {
	Guess    int64        `json:"guess"`
	Guesses  int          `json:"guesses"`
	Verdict  game.Verdict `json:"verdict"`
	Possible *game.Range  `json:"possible,omitempty"`
}

// parseLevel also takes a level's number in the menu.
func parseLevel(word string) (game.Level, bool) {
	levels := game.Levels()
	if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= len(levels) {
		return levels[n-1], true
	}
	return game.LevelNamed(typed.Fold(word))
}

// badOption refuses a word, and offers the nearest that the command takes.
func badOption(command, word string) error {
	problem := fmt.Sprintf("I don't know %s.", quote(word))
	if nearest, edits := typed.Nearest(word, optionWords(commandNamed[command])); nearest != "" && edits <= 2 && len(word) > 2 {
		problem += " Did you mean " + nearest + "?"
	} else if strings.Contains(commandNamed[command].options, "LEVEL") {
		problem += " The levels are " + strings.Join(levelNames(), ", ") + "."
	}
	return usage(command, problem)
}

// option folds a keyword, which may come with dashes before it.
func option(word string) string { return strings.TrimLeft(typed.Fold(word), "-–—") }

func (s *session) cmdPlay(args []string) (event, error) {
	var level game.Level
	var adversary bool
	for _, word := range args {
		if l, ok := parseLevel(word); ok {
			level = l
			continue
		}
		switch option(word) {
		case "adversary", "random":
			adversary = option(word) == "adversary"
		case "reverse", "5":
			return s.cmdReverse(nil)
		default:
			return event{}, badOption("play", word)
		}
	}
	if e, playing, err := s.roundFirst(); playing {
		return e, err
	}
	if level.Name == "" {
		if level = game.Levels()[0]; s.play != nil {
			level, adversary = s.play.Level, adversary || len(args) == 0 && s.play.Adversary
		}
	}
	return s.playSolo(level, adversary)
}

func (s *session) playSolo(level game.Level, adversary bool) (event, error) {
	play, err := s.Arena.PlaySolo(s.player.ID, level, adversary)
	if err != nil {
		return event{}, err
	}
	var intro string
	if adversary {
		intro = "You are playing the adversary. " + adversaryRule
	}
	return s.begin(play, intro), nil
}

// begin shows a game, new or resumed, and asks for a guess.
func (s *session) begin(play *arena.Play, intro string) event {
	s.play, s.prompt, s.reverse = play, promptGuess, nil
	level := play.Level
	fields := gameFields{
		Level: level.Name, Range: level.Range, Par: level.Par(), Guesses: len(play.Guesses), Adversary: play.Adversary,
		History: []answeredGuess{}, Possible: s.possible(), Contest: play.Contest, Round: play.Round,
	}
	if round, ok := s.playedRound(); ok {
		fields.Practice, fields.SecondsLeft = round.Practice, seconds(s.timeLeft(round))
	}
	for _, n := range play.Guesses {
		fields.History = append(fields.History, answeredGuess{n, play.Judge(n)})
	}
	var recap string
	if len(play.Guesses) > 0 {
		recap = "You have made " + draw.Count(len(play.Guesses), "guess") + " so far:\n" + s.recap(play.Guesses)
	}
	challenge := fmt.Sprintf("Guess my number from %d to %d...", level.Min, level.Max)
	return event{kind: "game", fields: fields, text: joinLines(intro, s.paint(draw.Bold, challenge), recap, s.hint())}
}

func (s *session) recap(guesses []int64) string {
	var rows [][]string
	if hidden := len(guesses) - recapLength; hidden > 0 {
		rows, guesses = append(rows, []string{"...", ""}), guesses[hidden:]
	}
	for _, n := range guesses {
		rows = append(rows, []string{strconv.FormatInt(n, 10), s.verdictText(n)})
	}
	return block(draw.Indent(2, draw.Table("rl", rows)))
}

func (s *session) verdictText(n int64) string {
	higher, lower := "Too low, try again.", "Too high, try again."
	if s.play.Level.Digits == 0 {
		higher, lower = "Higher!", "Lower!"
	}
	switch s.play.Judge(n) {
	case game.Higher:
		return s.paint(draw.Cyan, higher)
	case game.Lower:
		return s.paint(draw.Magenta, lower)
	default:
		return s.paint(draw.Green, "Congratulations, you guessed my number with "+plainCount(len(s.play.Guesses))+"!")
	}
}

// plainCount has no thousands separator, since programs read the line it is in.
func plainCount(guesses int) string { return strings.ReplaceAll(draw.Count(guesses, "guess"), ",", "") }

func (s *session) guess(line string) (event, error) {
	n, err := typed.Number(line)
	if err != nil {
		return event{}, withHint(err, line)
	}
	if level := s.play.Level; !level.Contains(n) {
		return event{}, refusal.New("out-of-range", "That is out of range: my number is from %s.", span(level.Range))
	}
	known := len(s.play.Guesses)
	outcome, err := s.Arena.Guess(s.play, n)
	if err != nil {
		return event{}, s.moveFailed(err)
	}
	play := s.play
	var meanwhile string
	if missed := outcome.Before.Guesses[known:]; len(missed) > 0 {
		meanwhile = "These guesses of yours came first:\n" + s.recap(missed)
	}
	text := joinLines(meanwhile, s.verdictText(n), alreadyKnown(outcome.Before, n))
	if play.Status == game.Open {
		text = joinLines(text, s.hint(), s.hurry())
	} else {
		text = joinLines(text, s.ending(outcome))
	}
	return event{kind: "verdict", text: text, fields: verdictFields{n, len(play.Guesses), play.Judge(n), s.possible()}}, nil
}

// moveFailed leaves a game that cannot go on.
func (s *session) moveFailed(err error) error {
	switch {
	case refusal.Code(err) == "":
		return errNotSaved
	case errors.Is(err, protocol.ErrOtherGame):
		s.prompt = promptLobby
		e, _, _ := s.roundFirst()
		return refusal.New(refusal.Code(err), "%s", joinLines(view.Explain(err), e.text))
	case s.play.Contest != "":
		s.prompt = promptLobby
	default:
		s.prompt = promptAgain
	}
	return err
}

func alreadyKnown(before game.Game, n int64) string {
	switch possible := before.Possible(); {
	case possible.Contains(n):
		return ""
	case slices.Contains(before.Guesses, n):
		return "You had already tried " + draw.Number(n) + ". It still counts."
	}
	return "You had already ruled out " + draw.Number(n) + ". It still counts."
}

// ending is said when a game has just ended, and moves on to the next prompt.
func (s *session) ending(outcome arena.Outcome) string {
	play := s.play
	if play.Contest != "" {
		s.prompt = promptLobby
		return s.roundEnding()
	}
	s.prompt = promptAgain
	par, over := play.Level.Par(), len(play.Guesses)-play.Level.Par()
	var text string
	switch {
	case play.Status != game.Solved:
		if play.Status == game.OutOfGuesses {
			text = "That was guess " + draw.Number(game.MaxGuesses) + ", the last one. "
		}
		if play.Adversary {
			text += fmt.Sprintf("I had not picked yet, but my number could have been %d.", play.Secret)
		} else {
			text += fmt.Sprintf("My number was %d.", play.Secret)
		}
	case play.Adversary && over == 0:
		text = fmt.Sprintf("Par is %d, and you made it. Nobody can do better.", par)
	case play.Adversary:
		text = fmt.Sprintf("Par is %d: you were %d over.", par, over)
	default:
		text = fmt.Sprintf("Par is %d.%s", par, s.recordNews(outcome))
	}
	if len(play.Guesses) > 0 {
		text += " Type review to see how you did."
	}
	return text
}

func (s *session) recordNews(outcome arena.Outcome) string {
	if !outcome.BestToday {
		return ""
	}
	board := store.Board{Level: s.play.Level.Name, Bots: s.player.Bot, Today: !outcome.Best}
	news := " A new best"
	if board.Today {
		news = " Your best today"
	}
	page := s.Arena.Board(board, 0, s.player.ID)
	if page.Own.Rank == 0 {
		return news + "!"
	}
	return fmt.Sprintf("%s: you are #%s of %s on %s.", news, draw.Number(page.Own.Rank), draw.Number(page.Players), boardName(board))
}

func (s *session) answerAgain(line string) (event, error) {
	if _, isLevel := game.LevelNamed(firstWord(line)); isLevel {
		return s.choose(line)
	}
	yes, err := yesOrNo(line)
	if err != nil {
		return event{}, err
	}
	if yes {
		return s.cmdPlay(nil)
	}
	s.goHome()
	return event{}, nil
}

type gaveUpFields struct {
	Guesses int `json:"guesses"`
	// Secret is left out in a contest, where the round may be live.
	Secret *int64 `json:"secret,omitempty"`
}

func (s *session) cmdGiveUp([]string) (event, error) {
	if s.reverse != nil {
		s.goHome()
		return say("The dinosaur will never know. Type reverse to give it another try."), nil
	}
	if s.prompt != promptGuess {
		if _, playing, err := s.roundFirst(); err != nil {
			return event{}, err
		} else if !playing {
			return event{}, errNoGame
		}
	}
	if err := s.Arena.GiveUp(s.play); refusal.Code(err) != "" {
		return event{}, s.moveFailed(err)
	} else if err != nil {
		return event{}, err
	}
	fields := gaveUpFields{Guesses: len(s.play.Guesses)}
	if s.play.Contest == "" {
		fields.Secret = &s.play.Secret
	}
	return event{kind: "gave-up", text: s.ending(arena.Outcome{}), fields: fields}, nil
}
