package session

import (
	"cmp"
	"fmt"
	"strings"

	"highlow/internal/draw"
	"highlow/internal/identity"
	"highlow/internal/refusal"
)

func (s *session) cmdNewCode([]string) (event, error) {
	code, err := s.Arena.NewCode(s.player.ID, s.peer.Key)
	if err != nil { // it may have been saved all the same
		return event{}, refusal.New("unavailable",
			"The server's database is failing, so keep your old player code. If that stops working, the new one is %s.", code)
	}
	s.player.CodeHash = identity.HashCode(s.player.ID, code)
	return event{kind: "code", fields: codeField{code}, text: fmt.Sprintf(
		"Your new player code is %s. The old one no longer works, and you are signed out everywhere else.",
		s.paint(draw.Bold, code))}, nil
}

var errNoKey = refusal.New("no-key", "This connection has no SSH key. Your player code works everywhere.")

func (s *session) answerRemember(line string) (event, error) {
	var e event
	yes, err := yesOrNo(cmp.Or(line, "no"))
	if yes {
		e, err = s.cmdRemember(nil)
	}
	if err != nil {
		return event{}, err
	}
	return s.proceed(e, s.signIn.pending), nil
}

func (s *session) cmdRemember([]string) (event, error) {
	if s.peer.Key == "" {
		return event{}, errNoKey
	}
	return say("This key now signs you in. Type forget to undo that."), s.Arena.Remember(s.peer.Key, s.player.ID)
}

func (s *session) cmdForget([]string) (event, error) {
	if s.peer.Key == "" {
		return event{}, errNoKey
	}
	known, err := s.Arena.Forget(s.peer.Key)
	if !known {
		return say("This key was not remembered."), err
	}
	return say("This key is forgotten. Next time, use your name and player code."), err
}

// maskFrom finds where a player code begins in a line that is being typed. Codes
// begin with a digit, so a name or a command stays readable.
func (s *session) maskFrom(line string) int {
	nameWords := 0 // these are masked only once they look like a code
	switch c := findCommand(firstWord(strings.TrimLeft(line, " "))); {
	case c != nil && (c.name == "login" || c.name == "bot"):
		nameWords = 2
	case s.prompt == promptName:
		nameWords = 1
	case s.prompt != promptCode:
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
