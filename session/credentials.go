package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"highlow/internal/identity"
	"highlow/internal/protocol"
)

const wrongCodePause = 300 * time.Millisecond

// wrongCodes are the errors that tell somebody who is trying codes that one is not in use.
var wrongCodes = []string{protocol.ErrWrongCode.Code(), protocol.ErrNoSuchContest.Code(), protocol.ErrNoSuchClass.Code()}

// refuse makes an error a reply. Every wrong code is charged for here, whatever the command,
// so it can take time and end the session.
func (s *session) refuse(err error) protocol.Error {
	failure := protocol.Failure(err)
	if slices.Contains(wrongCodes, failure.Code) && !s.over && !tooShortForACode(failure.Refusal) {
		if last := s.chargeWrongCode(); last != nil {
			return protocol.Failure(last)
		}
	}
	return failure
}

// tooShortForACode spares a slip such as "report Sam", which tells nobody anything.
func tooShortForACode(refusal protocol.Refusal) bool {
	return refusal.Reason == protocol.ErrNoSuchContest && len(fmt.Sprint(refusal.Values[1])) < identity.ContestCodeLength
}

// chargeWrongCode waits, longer each time. After too many, it ends the session and says so.
func (s *session) chargeWrongCode() error {
	s.pause(time.Duration(s.peer.Quota.wrongCodes.Add(1)-1) * wrongCodePause)
	if !s.peer.Quota.Spent() {
		return nil
	}
	s.over = true
	return protocol.ErrTooManyCodes
}

func (s *session) cmdNewCode(call) (protocol.Reply, error) {
	code, err := s.Arena.NewCode(s.player.ID, s.peer.Key)
	if err != nil { // it may have been saved all the same
		return nil, protocol.ErrCodeUnconfirmed.With("code", code)
	}
	s.player.CodeHash = identity.HashCode(s.player.ID, code)
	return protocol.NewCode{Code: code}, nil
}

func (s *session) takeRemember(st askingRemember, line string) (reply protocol.Reply, err error) {
	yes, err := s.yesOrNo(cmp.Or(line, "no"))
	if reply = (protocol.Nothing{}); yes {
		reply, err = s.cmdRemember(call{})
	}
	if err != nil {
		return nil, err
	}
	return s.proceed(reply, st.pending), nil
}

func (s *session) cmdRemember(call) (protocol.Reply, error) {
	if s.peer.Key == "" {
		return nil, protocol.ErrNoKey
	}
	return protocol.NoteKeyKept.With(), s.Arena.Remember(s.peer.Key, s.player.ID)
}

func (s *session) cmdForget(call) (protocol.Reply, error) {
	if s.peer.Key == "" {
		return nil, protocol.ErrNoKey
	}
	known, err := s.Arena.Forget(s.peer.Key)
	if !known {
		return protocol.NoteKeyUnknown.With(), err
	}
	return protocol.NoteKeyForgotten.With(), err
}

// maskFrom finds where a player code begins in a line that is being typed. Codes
// begin with a digit, so a name or a command stays readable.
func (s *session) maskFrom(line string) int {
	nameWords := 0 // these are masked only once they look like a code
	switch c, prompt := findCommand(firstWord(strings.TrimLeft(line, " "))), rowOf(s.state).prompt; {
	case c != nil && (c.name == "login" || c.name == "bot"):
		nameWords = 2
	case prompt == protocol.PromptName:
		nameWords = 1
	case prompt != protocol.PromptCode:
		return len(line)
	}
	at, words := 0, 0
	for word := range strings.SplitSeq(line, " ") {
		if word != "" {
			words++
			if strings.HasPrefix(word, "code=") || '0' <= word[0] && word[0] <= '9' && (words > nameWords || len(word) > 4) {
				return at
			}
		}
		at += len(word) + 1
	}
	return len(line)
}
