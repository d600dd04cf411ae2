package session

import (
	"cmp"

	"highlow/internal/protocol"
)

// confirm puts an action off until the player has said yes to a question.
func (s *session) confirm(question protocol.Reply, act func() (protocol.Reply, error)) (protocol.Reply, error) {
	s.enter(confirming{act: act, beneath: s.activity()})
	return question, nil
}

func (s *session) takeConfirmation(st confirming, line string) (protocol.Reply, error) {
	yes, err := s.yesOrNo(cmp.Or(line, "no"))
	if err != nil {
		return nil, err
	}
	if s.enter(st.beneath); !yes {
		return protocol.NoteCancelled.With(), nil
	}
	return st.act()
}
