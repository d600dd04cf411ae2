package session

import (
	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

func (s *session) cmdHints(c call) (protocol.Reply, error) {
	st, playing := s.state.(guessing)
	on, err := c.onOrOff(!s.wantsHints(s.inRound()))
	if err != nil {
		return nil, err
	}
	if playing && s.possible(st.play) == nil {
		return nil, protocol.ErrNoHints
	}
	switch s.player.hints = &on; {
	case !on:
		return protocol.NoteHintsOff.With(), nil
	case !playing:
		return protocol.NoteHintsOn.With(), nil
	}
	return protocol.Then(protocol.NoteHintsOn.With(), *s.hint(st.play)), nil
}

// possible is nil in a round that allows no hints.
func (s *session) possible(play *arena.Play) *game.Range {
	if round, _ := s.roundOf(play); play.Contest != "" && !round.Hints {
		return nil
	}
	return new(play.Possible())
}

// wantsHints is so by default in a round, and not in a solo game.
func (s *session) wantsHints(inRound bool) bool {
	if s.player.hints != nil {
		return *s.player.hints
	}
	return inRound
}

// hint is nil unless one is wanted, allowed and of use.
func (s *session) hint(play *arena.Play) *protocol.Hint {
	if !s.wantsHints(play.Contest != "") || play.Status != game.Open {
		return nil
	}
	if possible := s.possible(play); possible != nil {
		return &protocol.Hint{Whole: play.Level.Range, Possible: *possible}
	}
	return nil
}
