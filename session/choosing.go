package session

import (
	"errors"

	"highlow/internal/command"
	"highlow/internal/protocol"
)

// choosing waits for a person to pick from what a command has offered. Enter alone gives the command up.
type choosing struct {
	choose func(line string) (command.Result, error)
}

func (choosing) mode() mode { return mode{prompt: protocol.PromptChoice, takesEmpty: true} }

func (asked choosing) take(s *session, line string) (protocol.Reply, error) {
	if line == "" {
		s.goHome()
		return protocol.NoteCancelled.With(), nil
	}
	result, err := asked.choose(line)
	if !errors.Is(err, protocol.ErrWhichChoice) && !errors.Is(err, protocol.ErrWhichRow) {
		s.goHome()
	}
	return s.carryOut(result, err)
}
