package session

import (
	"slices"

	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// lessonPlan scores nothing until the class has had two rounds to find the method.
var lessonPlan = []protocol.RoundKind{
	{Level: "classic", Practice: true},
	{Level: "easy", Adversary: true, Practice: true},
	{Level: "easy", Adversary: true},
	{Level: "medium", Adversary: true},
}

// plannedRound is the next round of the plan, whatever the host has played in place of
// the earlier ones. It is not ok once the plan is through.
func plannedRound(played []game.Round) (next protocol.RoundKind, ok bool) {
	firstScored := slices.IndexFunc(lessonPlan, func(round protocol.RoundKind) bool { return !round.Practice })
	practices, scored := 0, 0
	for _, round := range played {
		if round.Counts() {
			scored++
		} else if !round.Void {
			practices++
		}
	}
	step := min(practices, firstScored)
	if scored > 0 {
		step = firstScored + scored
	}
	if step >= len(lessonPlan) {
		return next, false
	}
	next = lessonPlan[step]
	next.Number = len(played) + 1
	return next, true
}

func (s *session) nextStep(c *arena.Snapshot) protocol.NextStep {
	last := c.LastRound()
	round, planned := plannedRound(c.Rounds)
	switch {
	case c.Finished:
		return protocol.NextStep{Next: "export " + c.Code, Stage: protocol.StageFinished, SSH: s.peer.Invite.SSH}
	case last.Open:
		return protocol.NextStep{Next: "who", Stage: protocol.StageInRound}
	case !planned:
		return protocol.NextStep{Next: "finish", Stage: protocol.StageLast}
	}
	step := protocol.NextStep{Next: "start " + round.Level, Stage: protocol.StageBetween, NextRound: &round}
	if !round.Adversary {
		step.Next += " random"
	}
	if round.Practice {
		step.Next += " practice"
	}
	if last.Number == 0 {
		step.Stage = protocol.StageGathering
	} else if last.Practice && !last.Void {
		step.Stage = protocol.StageReview
	}
	return step
}
