package command

import (
	"slices"

	"highlow/internal/protocol"
)

// Plan is what a command is about to do, and the question that comes first.
type Plan struct {
	// Question says what will be lost or given away. If it is nil, there is nothing to ask.
	Question protocol.Reply
	// Caution is for what neither erases nor gives power. Only a caller who TakesCautions is asked.
	Caution bool
	// IfUnasked, if set, refuses the plan to a caller who will not see its question.
	IfUnasked error
	// Logged is keys and values that tell the server's log what was acted on. It holds no student's name.
	Logged []any
	// Do acts on what Question showed, and on nothing that has come since.
	Do func() (Result, error)
}

// Unasked is the Plan for a call that turns out to need no question.
func Unasked(c *Call, run func(*Call) (Result, error)) Plan {
	return Plan{Do: func() (Result, error) { return run(c) }}
}

// TakesCautions reports whether the caller is asked a Plan's Caution. Programs never are, unless they want to be.
func (c *Call) TakesCautions() bool { return c.AtTerminal || c.Request.Ask }

// Ask puts a plan's question, or carries the plan out if that needs no answer.
func (c *Call) Ask(plan Plan) (Result, error) {
	if plan.Question == nil {
		return plan.Do()
	}
	act := func() (Result, error) {
		result, err := plan.Do()
		if err == nil && !plan.Caution {
			c.logAct(plan.Logged)
		}
		return result, err
	}
	switch {
	case !c.Has("yes") && (!plan.Caution || c.TakesCautions()):
		return Result{Reply: plan.Question, Confirm: act}, nil
	case plan.IfUnasked != nil:
		return Result{}, plan.IfUnasked
	}
	return act()
}

// logAct gives a card holder's alias, and never their name on the roster.
func (c *Call) logAct(subject []any) {
	fields := []any{"command", c.Name, "by", c.Player.Name}
	if c.Contest != nil {
		fields = append(fields, "contest", c.Contest.Code)
	}
	if c.Class != nil {
		fields = append(fields, "class", c.Class.Code)
	}
	c.Log.Info("agreed and done", append(fields, subject...)...)
}

// cutYes takes the first --yes out of Typed, for a command that asks. A second one may be a name.
func (c *Call) cutYes() {
	from := c.firstOption()
	at := slices.IndexFunc(c.Typed[from:], func(word string) bool { return isFlag(word) && AsKeyword(word) == "yes" })
	if c.AsksFirst != nil && at >= 0 {
		c.keywords = append(c.keywords, "yes")
		c.Typed = slices.Delete(slices.Clone(c.Typed), from+at, from+at+1)
	}
}
