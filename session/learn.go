package session

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// zoomFactor is how much smaller than its picture a range gets before the picture zooms in on it.
const zoomFactor = 8

func (s *session) cmdReview(c call) (protocol.Reply, error) {
	if len(c.args) == 0 {
		last, err := s.Arena.LastGame(s.player.ID)
		if err != nil {
			return nil, err
		}
		return review(last), nil
	}
	if keyword(c.args[0]) == "round" && len(c.args) > 1 {
		c.args = c.args[1:]
	}
	round, err := strconv.Atoi(c.args[0])
	if err != nil {
		return nil, c.usage(protocol.ErrWhichRound.With())
	}
	if len(c.args) > 1 {
		return s.reviewOfStudent(c, round)
	}
	code := cmp.Or(c.request.Contest, s.subscription.Code(arena.Seated))
	if code == "" {
		return nil, protocol.ErrNotInContest
	}
	own, err := s.Arena.RoundGame(s.player.ID, code, round)
	if err != nil {
		return nil, err
	}
	judged := review(own)
	judged.Round = round
	return judged, nil
}

func (s *session) reviewOfStudent(c call, round int) (protocol.Reply, error) {
	if err := s.authorize(&c, arena.HostOfContest); err != nil {
		return nil, err
	}
	seat, err := findSeat(c.contest, strings.Join(c.args[1:], " "))
	if err != nil {
		return nil, err
	}
	theirs, err := s.host(c).Game(seat.Player, round)
	if err != nil {
		return nil, err
	}
	judged := review(theirs)
	judged.Round, judged.Name, judged.Style = round, seat.Name, theirs.Style()
	return judged, nil
}

func review(g game.Game) protocol.Review {
	judged := g.Review()
	review := protocol.Review{
		Level: g.Level.Name, Adversary: g.Adversary, Status: g.Status, Guesses: len(g.Guesses), Par: g.Level.Par(),
		BestMean: g.Level.BestMean(), Waste: judged.Waste, Luck: judged.Luck, Steps: []protocol.ReviewStep{},
	}
	window := g.Level.Range
	for _, step := range judged.Steps {
		if g.Level.Digits > 0 && step.Possible.Size() <= window.Size()/zoomFactor {
			window = step.Possible
		}
		review.Steps = append(review.Steps, protocol.ReviewStep{Step: step, Window: window})
	}
	if g.Status == game.Solved && !g.Adversary {
		round := func(x float64) float64 { return math.Round(x*100) / 100 }
		perfect, wasted := round(review.BestMean), round(review.Waste)
		review.Sum = &protocol.Sum{Perfect: perfect, Wasted: wasted, Luck: round(float64(review.Guesses) - perfect - wasted)}
	}
	return review
}

func (s *session) cmdTheory(c call) (protocol.Reply, error) {
	r, err := s.theoryRange(c)
	if err != nil {
		return nil, err
	}
	theory := protocol.Theory{Range: r, Fewest: 1, Most: r.Size(), Par: r.Par(), BestMean: r.BestMean(), Covered: 1<<(r.Par()-1) - 1}
	for left := r.Size(); left > 0; left /= 2 {
		theory.Halves = append(theory.Halves, left)
	}
	return theory, nil
}

func (s *session) theoryRange(c call) (game.Range, error) {
	args := slices.DeleteFunc(slices.Clone(c.args), func(word string) bool { return typed.Fold(word) == "to" })
	switch len(args) {
	case 0:
		if last := s.player.lastGame; last != nil {
			return last.Level.Range, nil
		}
		return game.Levels()[0].Range, nil
	case 1:
		if level, ok := levelNamed(args[0]); ok {
			return level.Range, nil
		}
		if _, err := typed.Number(args[0]); err != nil {
			return game.Range{}, c.badOption(args[0])
		}
	case 2:
		low, err := rangeEnd(args[0], -game.Limit, protocol.ErrTooBig.With("max", game.Limit))
		if err != nil {
			return game.Range{}, err
		}
		high, err := rangeEnd(args[1], low, protocol.ErrBelowMinimum.With("min", low))
		return game.Range{Min: low, Max: high}, err
	}
	return game.Range{}, c.usage(protocol.ErrWhichRange.With())
}

// rangeEnd reads a number from least to game.Limit.
func rangeEnd(text string, least int64, tooSmall error) (int64, error) {
	n, err := typed.Number(text)
	switch {
	case err != nil:
		return 0, err
	case n > game.Limit:
		return 0, protocol.ErrTooBig.With("max", game.Limit)
	case n < least:
		return 0, tooSmall
	}
	return n, nil
}
