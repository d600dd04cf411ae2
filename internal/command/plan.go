package command

import "highlow/internal/protocol"

// Plan is what a command that erases is about to do.
type Plan struct {
	// Loss tells the player what will be lost. If it is left out, there is nothing to ask.
	Loss protocol.Notice
	// AsksPrograms is set where programs have always been asked too. Elsewhere they must not be.
	AsksPrograms bool
	// Do acts on what Loss named, and on nothing that has come since.
	Do func() (Result, error)
}

// NothingToLose is the Plan for a call that turns out to need no question.
func NothingToLose(c *Call, run func(*Call) (Result, error)) Plan {
	return Plan{Do: func() (Result, error) { return run(c) }}
}

// Asks reports whether the caller is asked before anything is lost: a person at a terminal,
// or a request that wants to be.
func (c *Call) Asks() bool { return c.AtKeyboard || c.Request.Ask }

func (c *Call) askOrDo(plan Plan) (Result, error) {
	if plan.Loss.Note != "" && (plan.AsksPrograms || c.Asks()) {
		return Result{Reply: plan.Loss, Confirm: plan.Do}, nil
	}
	return plan.Do()
}
