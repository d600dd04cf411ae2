package session

import (
	"time"

	"highlow/internal/protocol"
)

const wrongCodePause = 300 * time.Millisecond

// refuse makes an error a reply. Every wrong code is charged for here, whatever the command,
// so it can take time and end the session.
func (s *session) refuse(err error) protocol.Error {
	failure := protocol.Failure(err)
	if revealsUnusedCode(failure) && !s.over {
		if last := s.chargeWrongCode(); last != nil {
			return protocol.Failure(last)
		}
	}
	return failure
}

// revealsUnusedCode reports whether a refusal tells somebody who is trying codes that one is not in use.
func revealsUnusedCode(failure protocol.Error) bool {
	if failure.Refusal.Slip {
		return false
	}
	switch failure.Code {
	case protocol.ErrWrongCode.Code(), protocol.ErrNoSuchContest.Code(), protocol.ErrNoSuchClass.Code():
		return true
	}
	return false
}

// chargeWrongCode waits, longer each time. After too many, it ends the session and says so.
func (s *session) chargeWrongCode() error {
	earlier := s.peer.Quota.wrongCodes.Add(1) - 1
	pause(s.ctx, time.Duration(earlier)*wrongCodePause)
	if !s.peer.Quota.Spent() {
		return nil
	}
	s.over = true
	return protocol.ErrTooManyCodes
}
