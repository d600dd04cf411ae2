// Package account has the commands with which players look after their code and their SSH key.
package account

import (
	"highlow/internal/arena"
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
)

// The commands.
var (
	NewCode  = command.Command{Name: "newcode", Right: arena.SignedIn, AsksFirst: planNewCode}
	Remember = command.Command{Name: "remember", Right: arena.SignedIn, Run: remember}
	Forget   = command.Command{Name: "forget", Right: arena.Anyone, Run: forget}
)

func planNewCode(c *command.Call) (command.Plan, error) {
	replace := func() (command.Result, error) { return newCode(c) }
	return command.Plan{Question: protocol.NoteAskOwnCode.With(), Caution: true, Do: replace}, nil
}

func newCode(c *command.Call) (command.Result, error) {
	code, err := c.Arena.NewCode(c.Player.Player, c.Key)
	if protocol.IsFault(err) { // it may have been saved all the same
		return command.Result{}, protocol.ErrCodeUnconfirmed.With("code", code)
	}
	hash := identity.HashCode(c.Player.Owner(), code)
	return command.Result{Reply: protocol.NewCode{Code: code}, CodeHash: hash}, err
}

func remember(c *command.Call) (command.Result, error) {
	if c.Key == "" {
		return command.Result{}, protocol.ErrNoKey
	}
	err := c.Arena.Remember(c.Key, c.Player.Player)
	return command.Say(protocol.NoteKeyKept.With()), err
}

func forget(c *command.Call) (command.Result, error) {
	if c.Key == "" {
		return command.Result{}, protocol.ErrNoKey
	}
	known, err := c.Arena.Forget(c.Key)
	if !known {
		return command.Say(protocol.NoteKeyUnknown.With()), err
	}
	return command.Say(protocol.NoteKeyForgotten.With()), err
}
